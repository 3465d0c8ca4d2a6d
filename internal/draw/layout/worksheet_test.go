package layout

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

// treeAnswers counts what the call tree of a scene has: its boxes to write in, and its calls and
// moves that are written out. The first call is no answer.
type treeAnswers struct{ blanks, calls, moves int }

func countAnswers(s *scene.Scene) (count treeAnswers) {
	count.calls = -1
	for _, shape := range s.Shapes {
		switch {
		case shape.Name == geometry.BlankName && shape.Stroke == 0:
			count.blanks++
		case (shape.Name == "call" || shape.Name == "call tree") && strings.Count(shape.Text, ",") >= 2:
			count.calls++
		case shape.Name == "move" && strings.ContainsAny(shape.Text, "→↓"):
			count.moves++
		}
	}
	count.calls = max(0, count.calls)
	return count
}

func TestAKeyShowsWhateverItsWorksheetLeavesBlank(t *testing.T) {
	t.Parallel()
	testkit.NeedFonts(t, testkit.ChineseFont)
	toZero, err := listing.Read("", strings.ReplaceAll(plainFunction, "h(", "moverTorre("))
	testkit.OK(t, err)
	names := []string{"A,B,C", "Izquierda,Centro,Derecha", "Source,Spare,Target", "左,中央,右", "Peg 1,Peg 2,Peg 3", "שמאל,אמצע,ימין"}
	rapid.Check(t, func(r *rapid.T) {
		o := Options{
			View:      rapid.SampledFrom([]View{CallTree, CallTree, Recursion}).Draw(r, "view"),
			PegLabels: strings.Split(rapid.SampledFrom(names).Draw(r, "names"), ","),
			Lang:      rapid.SampledFrom(language.Names()).Draw(r, "language"),
			Listing:   rapid.SampledFrom([]*listing.Listing{nil, toZero}).Draw(r, "listing"),
			Paper:     rapid.SampledFrom(append([]Paper{"", "", ""}, Papers...)).Draw(r, "paper"),
			Width:     rapid.IntRange(600, 2000).Draw(r, "width"),
			Height:    rapid.IntRange(400, 1400).Draw(r, "height"),
		}
		solution := puzzles.Solve(t, solve.Puzzle{Disks: rapid.IntRange(2, 6).Draw(r, "disks")})
		answersWith := func(blank content.Blank) treeAnswers {
			o.Blank = blank
			l, err := New(o, solution)
			if err != nil {
				r.Skip(err)
			}
			return countAnswers(stillScene(l, 0))
		}
		key := answersWith(0)
		testkit.AtMost(r, "the boxes for calls", answersWith(content.BlankCalls).blanks, key.calls)
		testkit.AtMost(r, "the boxes for moves", answersWith(content.BlankMoves).blanks, key.moves)
	})
}

func TestACrowdedTreeShortensThePegsBeforeItDropsAnything(t *testing.T) {
	t.Parallel()
	own, err := listing.Read("", strings.NewReplacer("h(", "moverTorre(", "n == 0: return", "n == 1: move(a, c); return").Replace(plainFunction))
	testkit.OK(t, err)
	o := Options{View: CallTree, Paper: A4Landscape, Listing: own, PegLabels: []string{"Izquierda", "Centro", "Derecha"}}
	l, err := New(o, puzzles.Solve(t, solve.Puzzle{Disks: 3}))
	testkit.OK(t, err)
	testkit.Equal(t, "the answers", countAnswers(stillScene(l, 0)), treeAnswers{calls: 6, moves: 7})
	testkit.Same(t, "the legend", texts(named(stillScene(l, 0), "legend")), []string{"I = Izquierda, C = Centro, D = Derecha"})
	testkit.Same(t, "the notes", l.noteTexts(), nil)

	l, err = New(o, puzzles.Solve(t, solve.Puzzle{Disks: 5}))
	testkit.OK(t, err)
	testkit.Contains(t, "the notes with five disks", strings.Join(l.noteTexts(), ""), "the pegs of every call")
}

func TestEveryBoxForAMoveHasTheSameRoom(t *testing.T) {
	t.Parallel()
	for name, hide := range map[string]content.Element{"with a counter": 0, "without one": content.CounterElement} {
		for _, paper := range Papers {
			t.Run(name+" on "+string(paper), func(t *testing.T) {
				l := laidOut(t, solve.Puzzle{Disks: 4}, Options{Paper: paper, Blank: content.BlankMoves, Hide: hide})
				grid, err := l.Sheet(16, OnA4)
				testkit.OK(t, err)
				page := grid.Page([]content.Frame{l.StillAt(solve.CountOf(1)), l.StillAt(solve.CountOf(10)), l.StillAt(solve.CountOf(15))})
				boxes := fills(page, geometry.BlankName)
				testkit.Same(t, "the widths", []float64{boxes[1].W, boxes[2].W}, []float64{boxes[0].W, boxes[0].W})
				if hide == 0 {
					testkit.Same(t, "the counters", texts(named(page, "counter")), []string{"Move 1 of 15", "Move 10 of 15", "Move 15 of 15"})
				}
			})
		}
	}
}
