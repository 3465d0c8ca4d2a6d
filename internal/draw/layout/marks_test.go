package layout

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func stillScene(l *Layout, step uint64) *scene.Scene { return l.Scene(l.StillAt(solve.CountOf(step))) }

func box(s scene.Shape) geometry.Rect { return geometry.XYWH(s.X, s.Y, s.W, s.H) }

func TestAStillShowsWhereTheDiskWasAndWent(t *testing.T) {
	t.Parallel()
	for _, p := range []solve.Puzzle{{}, {Pegs: 5, Disks: 6}, {Rule: solve.Cyclic, Disks: 3}} {
		t.Run(fmt.Sprintf("%d disks %d pegs %s", p.Disks, p.Pegs, p.Rule), func(t *testing.T) {
			l := laidOut(t, p, Options{})
			for step := uint64(1); step <= l.Solution().Len().Lo; step++ {
				drawn := stillScene(l, step)
				move := l.Solution().At(solve.CountOf(step), 0).Move
				before := fills(stillScene(l, step-1), "disk")[move.Disk-1]
				origins := named(drawn, "origin")
				testkit.Equal(t, fmt.Sprint("the outlines at step ", step), len(origins), 1)
				testkit.Equal(t, fmt.Sprint("the outline at step ", step), box(origins[0]), box(before))
				arrow := named(drawn, "arrow")
				now := box(fills(drawn, "disk")[move.Disk-1])
				left, right := min(now.MidX(), box(before).MidX()), max(now.MidX(), box(before).MidX())
				arch := box(arrow[0])
				testkit.Equal(t, fmt.Sprint("the arrow's ends at step ", step), [2]float64{arch.X, arch.Right()}, [2]float64{left, right})
				testkit.Near(t, fmt.Sprint("the arrow's head at step ", step), box(arrow[1]).MidX(), now.MidX(), 1)
			}
		})
	}
}

func TestTheStartOutlinesTheGoal(t *testing.T) {
	t.Parallel()
	for _, view := range []View{Towers, Recursion} {
		t.Run(string(view), func(t *testing.T) {
			l := laidOut(t, solve.Puzzle{To: 'B'}, Options{View: view})
			outlines := named(stillScene(l, 0), "target")
			solved := fills(stillScene(l, 15), "disk")
			if !slices.EqualFunc(outlines, solved, func(a, b scene.Shape) bool { return box(a) == box(b) }) {
				t.Errorf("%s: the outlines are not where the disks end", view)
			}
		})
	}
}

func TestMarksCanBeHidden(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		hide  content.Element
		step  uint64
		names string
	}{{content.ArrowElement, 3, "arrow,origin"}, {content.GoalElement, 0, "target"}, {content.CounterElement, 3, "counter"}, {content.CaptionElement, 15, "caption,solved"}} {
		with := stillScene(laidOut(t, solve.Puzzle{}, Options{}), c.step)
		without := stillScene(laidOut(t, solve.Puzzle{}, Options{Hide: c.hide}), c.step)
		lost := 0
		for name := range strings.SplitSeq(c.names, ",") {
			lost += len(named(with, name))
			testkit.Above(t, "the shapes of the shown "+name, len(named(with, name)), 0)
			testkit.Equal(t, "the shapes of the hidden "+name, len(named(without, name)), 0)
		}
		if len(with.Shapes)-lost != len(without.Shapes) {
			t.Errorf("hiding %b takes more than the %s", c.hide, c.names)
		}
	}
}

func TestOnlyTheLastStepOfASolutionSaysSolved(t *testing.T) {
	t.Parallel()
	for _, view := range Views() {
		t.Run(string(view), func(t *testing.T) {
			l := laidOut(t, solve.Puzzle{}, Options{View: view})
			for step := range uint64(16) {
				if said := strings.Join(texts(named(stillScene(l, step), "solved")), ""); strings.HasPrefix(said, "Solved") != (step == 15 && view != Growth) {
					t.Errorf("%s: step %d says %q", view, step, said)
				}
			}
		})
	}
	for list, want := range map[string][]string{"A->B\nA->C\nB->C": {"Solved in 3 moves"}, "A->B\nA->C": nil, "A->B\nA->C\nB->C\nB->C": nil} {
		t.Run(list, func(t *testing.T) {
			verdict, err := solve.Check(t.Context(), strings.NewReader(list), solve.Puzzle{Disks: 2})
			testkit.OK(t, err)
			l, err := New(Options{}, verdict.Solution)
			testkit.OK(t, err)
			if said := texts(named(stillScene(l, 9), "solved")); !slices.Equal(said, want) {
				t.Errorf("%q ends with %q, want %v", list, said, want)
			}
		})
	}
}

// sheetOf lays out every move or block on one sheet.
func sheetOf(t *testing.T, l *Layout) *scene.Scene {
	frames := []content.Frame{l.StillAt(solve.Count{})}
	for last := frames[0]; last.Step != l.Solution().Len(); frames = append(frames, last) {
		last = l.StillAt(last.Step.Add64(1))
	}
	grid, err := l.Sheet(len(frames), OneCanvas)
	testkit.OK(t, err)
	return grid.Page(frames)
}

func TestTheKeyIdeaInOneFigure(t *testing.T) {
	t.Parallel()
	sheet := sheetOf(t, laidOut(t, solve.Puzzle{Disks: 5}, Options{Depth: 1}))
	for name, want := range map[string][]string{
		"caption": {"Start", "1. Move n − 1 aside", "2. Move the largest", "3. Move n − 1 back on top"},
		"counter": {"n = 5", "15 moves", "1 move", "15 + 1 + 15 = 31"},
		"brace":   {"n−1", "n−1"},
		"solved":  {"Solved"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := texts(named(sheet, name)); !slices.Equal(got, want) {
				t.Errorf("the %ss are %q, want %v", name, got, want)
			}
		})
	}
	if braces := texts(named(sheetOf(t, laidOut(t, solve.Puzzle{Disks: 5}, Options{Depth: 2})), "brace")); !slices.Equal(braces, slices.Repeat([]string{"n−2"}, 4)) {
		t.Errorf("two deep, the braces are %q, want %v", braces, slices.Repeat([]string{"n−2"}, 4))
	}
}

func TestASheetFillsItsCanvasWithCaptionsOfOneSize(t *testing.T) {
	t.Parallel()
	for _, o := range []Options{{Depth: 1, Width: 1280, Height: 560, Hide: content.TitleElement}, {Depth: 2, Width: 900, Height: 1400}, {Depth: 1, Width: 2000, Height: 300}, {Depth: 3}} {
		sheet := sheetOf(t, laidOut(t, solve.Puzzle{Disks: 6}, o))
		cells := named(sheet, "cell")
		captions := named(sheet, "caption")
		if bottom := box(cells[len(cells)-1]).Bottom(); float64(sheet.Height)-bottom > 60 {
			t.Errorf("%+v: the cells end at %v", o, bottom)
		}
		testkit.AtLeast(t, "the captions", len(captions), len(cells))
		for _, caption := range captions {
			testkit.Equal(t, "the size of "+caption.Text, caption.Size, captions[0].Size)
		}
	}
}

func TestComparedTowersShareTheStepAndStaySolved(t *testing.T) {
	t.Parallel()
	l := compared(t, Options{}, 2, 3, 4)
	drawn := stillScene(l, 6)
	testkit.OK(t, checkTidy(drawn))
	for name, want := range map[string][]string{
		"title":   {"Tower of Hanoi", "2 disks, 3 moves", "3 disks, 7 moves", "4 disks, 15 moves"},
		"caption": {"Disk 2: B → C", "Disk 2: C → B"},
		"solved":  {"Solved"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := texts(named(drawn, name)); !slices.Equal(got, want) {
				t.Errorf("the %ss are %q, want %v", name, got, want)
			}
		})
	}
	disks := fills(drawn, "disk")
	testkit.Equal(t, "the disks", len(disks), 9)
	testkit.Equal(t, "disk 1 on the second board", disks[2].Appearance(), disks[0].Appearance())
	testkit.Equal(t, "disk 1 on the third board", disks[5].Appearance(), disks[0].Appearance())
}

func TestDashesMeanOnlyWhereADiskMustGo(t *testing.T) {
	t.Parallel()
	for _, view := range []View{Towers, Recursion} {
		t.Run(string(view), func(t *testing.T) {
			l := laidOut(t, solve.Puzzle{Disks: 3}, Options{View: view})
			for step := range uint64(8) {
				origins := named(stillScene(l, step), "origin")
				targets := named(stillScene(l, step), "target")
				if len(origins) > 0 {
					testkit.Equal(t, "the targets beside an origin", len(targets), 0)
					testkit.Equal(t, "the dashes of an origin", origins[0].Dash, 0)
				}
			}
		})
	}
}

func TestNoDiskHidesAnOutlineOfTheGoal(t *testing.T) {
	t.Parallel()
	start, err := solve.ParsePosition("A=3 B=2,1")
	testkit.OK(t, err)
	goal, err := solve.ParsePosition("A=2,1 B=3")
	testkit.OK(t, err)
	drawn := stillScene(laidOut(t, solve.Puzzle{Start: start, Goal: goal}, Options{}), 0)
	for _, outline := range named(drawn, "target") {
		for _, disk := range fills(drawn, "disk") {
			covers := disk.X <= outline.X && box(disk).Right() >= box(outline).Right() && box(disk).MidY() == box(outline).MidY()
			if covers && disk.ID > outline.ID {
				t.Errorf("the disk at %v hides the outline at %v", box(disk), box(outline))
			}
		}
	}
}

func TestTheArrowStaysOverThePegs(t *testing.T) {
	t.Parallel()
	verdict, err := solve.Check(t.Context(), strings.NewReader("B->C"), solve.Puzzle{Disks: 4})
	testkit.OK(t, err)
	l, err := New(Options{}, verdict.Solution)
	testkit.OK(t, err)
	drawn := stillScene(l, 1)
	if head, peg := box(named(drawn, "arrow")[1]), box(named(drawn, "peg")[2]); head.Bottom() > peg.Y {
		t.Errorf("the head at %v overlaps the peg at %v, want at most %v", head, peg, peg.Y)
	}
}

func TestANumberOfDisksNeverReadsAsADisksNumber(t *testing.T) {
	t.Parallel()
	bare := regexp.MustCompile(`^\d+($|:)|move \d`)
	for _, view := range []View{Recursion, CallTree} {
		t.Run(string(view), func(t *testing.T) {
			drawn := stillScene(laidOut(t, solve.Puzzle{Disks: 5}, Options{View: view}), 9)
			said := texts(slices.Concat(named(drawn, "stack"), named(drawn, "call"), named(drawn, "call tree")))
			testkit.AtLeast(t, "the texts", len(said), 15)
			for _, text := range said {
				testkit.Equal(t, "the bare number in "+text, bare.FindString(text), "")
			}
		})
	}
}

func TestTitlesHaveOneSizeAndPlace(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{1280, 720}, {1920, 1080}, {640, 720}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			o := Options{Title: "Hanoi", Width: size[0], Height: size[1]}
			titles := []scene.Shape{
				named(sheetOf(t, laidOut(t, solve.Puzzle{Disks: 2}, o)), "title")[0], named(stillScene(compared(t, o, 2, 3), 0), "title")[0],
			}
			for _, o.View = range Views() {
				titles = append(titles, named(stillScene(laidOut(t, solve.Puzzle{}, o), 0), "title")[0])
			}
			for i, title := range titles {
				testkit.Equal(t, fmt.Sprint("the place of title ", i), box(title), box(titles[0]))
				testkit.Equal(t, fmt.Sprint("the size of title ", i), title.Size, titles[0].Size)
			}
		})
	}
}

func TestTheGraphNamesItsCorners(t *testing.T) {
	t.Parallel()
	for disks, want := range map[int]string{2: "AA BB CC", 5: "all on A all on B all on C", 64: "all on A all on B all on C"} {
		t.Run(fmt.Sprint(disks), func(t *testing.T) {
			drawn := stillScene(laidOut(t, solve.Puzzle{Disks: disks}, Options{View: Graph}), 1)
			said := slices.DeleteFunc(texts(slices.Concat(named(drawn, "position"), named(drawn, "corner"))), func(text string) bool {
				return len(text) == 2 && text[0] != text[1]
			})
			if strings.Join(said, " ") != want {
				t.Errorf("%d disks: %q, want %v", disks, said, want)
			}
		})
	}
}
