package layout

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// stillsOf returns the stills of some steps.
func stillsOf(l *Layout, steps ...uint64) (frames []content.Frame) {
	for _, step := range steps {
		frames = append(frames, l.StillAt(solve.CountOf(step)))
	}
	return frames
}

func TestADescriptionSaysWhatItsFigureTeaches(t *testing.T) {
	t.Parallel()
	two := solve.Puzzle{Disks: 2}
	for name, c := range map[string]struct {
		puzzle  solve.Puzzle
		options Options
		steps   []uint64
		want    string
	}{
		"a tree's calls": {two, Options{View: CallTree}, []uint64{3},
			"The steps of hanoi(2, A, B, C): hanoi(1, A, C, B), disk 2 from A to C, hanoi(1, B, A, C). The steps of hanoi(1, A, C, B): disk 1 from A to B."},
		"a tree's moves":     {two, Options{View: CallTree}, []uint64{0}, "The moves are: A to B, A to C, B to C."},
		"a tall tree's root": {solve.Puzzle{Disks: 64}, Options{View: CallTree}, []uint64{0}, "disk 64 from A to C, hanoi(63, B, A, C). Moves on"},
		"a tall tree's sum":  {solve.Puzzle{Disks: 10}, Options{View: CallTree}, []uint64{0}, "level: 1 + 2 + 4 + 8 × 127 = 2¹⁰ − 1 = 1,023.$"},
		"a graph's size":     {two, Options{View: Graph}, []uint64{0}, "Graph: 9 positions"},
		"a graph's side":     {two, Options{View: Graph}, []uint64{0}, "straight along one side, from the corner “all on A”"},
		"a graph's way":      {two, Options{View: Graph}, []uint64{2}, "The positions so far: AA, AB, CB."},
		"a winding way":      {solve.Puzzle{Disks: 1, Rule: solve.Adjacent}, Options{View: Graph}, []uint64{2}, "legal move. The positions so far: A, B, C."},
		"a sheet's middle":   {two, Options{}, []uint64{0, 1, 2, 3}, "is empty. Move 1 of 3: disk 1 from A to B. Move 2 of 3: disk 2 from A to C. Move 3"},
		"a run's calls":      {two, Options{View: Recursion}, []uint64{0, 3}, "The steps of hanoi(1, B, A, C): disk 1 from B to C."},
		"a step's stack":     {two, Options{View: Recursion}, []uint64{1}, "Call stack: hanoi(2, A, B, C), hanoi(1, A, C, B). The steps of hanoi(2,"},
		"a deep stack":       {solve.Puzzle{Disks: 64}, Options{View: Recursion}, []uint64{1}, "hanoi(64, A, B, C), … 57 more calls, hanoi(6,"},
		"an exercise": {solve.Puzzle{Disks: 3, From: 'B', To: 'A'}, Options{View: CallTree, Blank: content.BlankCalls}, []uint64{0},
			"Call tree: hanoi(3, B, C, A). Moves on this level: 1 + 2 + 4 = 2³ − 1 = 7. Write each call in its box.$"},
		"given calls":     {two, Options{View: CallTree, Blank: content.BlankMoves}, []uint64{0}, "Call tree: hanoi(2, A, B, C), hanoi(1, A, C, B), hanoi(1, B, A, C)."},
		"a block":         {solve.Puzzle{Disks: 3}, Options{Depth: 1}, []uint64{3}, "1. Move n − 1 aside"},
		"the blocks' sum": {solve.Puzzle{Disks: 3}, Options{Depth: 1}, []uint64{0, 3, 4, 7}, "3 + 1 + 3 = 7.$"},
		"the key idea":    {solve.Puzzle{Disks: 3}, Options{Depth: 1}, []uint64{0, 3, 4, 7}, "2. Move the largest. Move 4 of 7: disk 3 from A to C."},
	} {
		t.Run(name, func(t *testing.T) {
			l := laidOut(t, c.puzzle, c.options)
			testkit.Contains(t, "the description", l.Describe(stillsOf(l, c.steps...)...)+"$", c.want)
		})
	}
}

// The texts of a picture that are a rule, a formula or a call.
var (
	lessonText = regexp.MustCompile(`^\w+\(\d.*\)$|^T\(n\)|^[+=] |digit|disk that moves|^Write|^Draw`)
	callText   = regexp.MustCompile(`hanoi\(\d[^)]*\)`)
)

func TestADescriptionHasEachRuleFormulaAndGivenCallThatItsPicturePrints(t *testing.T) {
	t.Parallel()
	for _, view := range views {
		for _, blank := range []content.Blank{0, content.BlankCalls, content.BlankMoves} {
			t.Run(fmt.Sprint(view.name, " ", blank), func(t *testing.T) {
				if blank == content.BlankCalls && !view.showsCalls || blank != 0 && view.showsGrowth {
					t.Skip("the view has nothing of that kind to leave blank")
				}
				l := laidOut(t, solve.Puzzle{Disks: 3}, Options{View: view.name, Blank: blank})
				frames := stillsOf(l, 0, 7)
				description := l.Describe(frames...)
				var printed []string
				for _, frame := range frames {
					printed = append(printed, texts(l.Scene(frame).Shapes)...)
				}
				lessons := slices.DeleteFunc(slices.Clone(printed), func(text string) bool { return !lessonText.MatchString(text) })
				for _, lesson := range lessons {
					testkit.Contains(t, "the description", description, lesson)
				}
				if hasLesson := view.showsCalls || view.showsDigits || view.showsGrowth; hasLesson {
					testkit.Above(t, "the lessons that are printed", len(lessons), 0)
				}
				for _, frame := range frames {
					testkit.Equal(t, "whether a still names a call", callText.MatchString(l.Describe(frame)), view.showsCalls)
				}
			})
		}
	}
}

func TestAComparisonsDescriptionHasItsRuleOnce(t *testing.T) {
	l := compared(t, Options{View: Binary}, 2, 3)
	testkit.Equal(t, "the rules", strings.Count(l.Describe(stillsOf(l, 1)...), "is the disk that moves"), 1)
}

func TestAWorksheetsDescriptionGivesNothingAway(t *testing.T) {
	t.Parallel()
	for _, view := range views {
		if view.showsGrowth {
			continue // It has nothing to leave blank.
		}
		t.Run(string(view.name), func(t *testing.T) {
			blank := content.BlankMoves | content.BlankDisks
			if view.showsCalls {
				blank |= content.BlankCalls
			}
			l := laidOut(t, solve.Puzzle{Disks: 2}, Options{View: view.name, Blank: blank})
			description := l.Describe(stillsOf(l, 0, 1, 2, 3)...) + l.Describe(stillsOf(l, 1)...)
			for _, answer := range []string{"to B", "B to", "AB", "hanoi(1"} {
				testkit.Lacks(t, "the description", description, answer)
			}
		})
	}
}
