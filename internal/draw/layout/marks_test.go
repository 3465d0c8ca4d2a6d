package layout

import (
	"math"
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
	for _, p := range []solve.Puzzle{{}, {Pegs: 5, Disks: 6}, {Rule: solve.Cyclic, Disks: 3}} {
		l := laidOut(t, p, Options{})
		for step := uint64(1); step <= l.Solution().Len().Lo; step++ {
			drawn := stillScene(l, step)
			move := l.Solution().At(solve.CountOf(step), 0).Move
			before := fills(stillScene(l, step-1), "disk")[move.Disk-1]
			origins := named(drawn, "origin")
			if len(origins) != 1 || box(origins[0]) != box(before) {
				t.Fatalf("step %d: the outlines are %v, and the disk was at %v", step, origins, box(before))
			}
			arrow := named(drawn, "arrow")
			now := box(fills(drawn, "disk")[move.Disk-1])
			left, right := min(now.MidX(), box(before).MidX()), max(now.MidX(), box(before).MidX())
			if arch, head := box(arrow[0]), box(arrow[1]); arch.X != left || arch.Right() != right || math.Abs(head.MidX()-now.MidX()) > 1 {
				t.Fatalf("step %d: the arrow at %v, with its head at %v, does not lead to %v", step, arch, head, now)
			}
		}
	}
}

func TestTheStartOutlinesTheGoal(t *testing.T) {
	for _, view := range []View{Towers, Recursion} {
		l := laidOut(t, solve.Puzzle{To: 'B'}, Options{View: view})
		outlines := named(stillScene(l, 0), "target")
		solved := fills(stillScene(l, 15), "disk")
		if !slices.EqualFunc(outlines, solved, func(a, b scene.Shape) bool { return box(a) == box(b) }) {
			t.Errorf("%s: the outlines are not where the disks end", view)
		}
	}
}

func TestMarksCanBeHidden(t *testing.T) {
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
			if len(named(with, name)) == 0 || len(named(without, name)) > 0 {
				t.Errorf("hiding %b does not take the %s away", c.hide, name)
			}
		}
		if len(with.Shapes)-lost != len(without.Shapes) {
			t.Errorf("hiding %b takes more than the %s", c.hide, c.names)
		}
	}
}

func TestOnlyTheLastStepOfASolutionSaysSolved(t *testing.T) {
	for _, view := range Views() {
		l := laidOut(t, solve.Puzzle{}, Options{View: view})
		for step := range uint64(16) {
			if said := strings.Join(texts(named(stillScene(l, step), "solved")), ""); strings.HasPrefix(said, "Solved") != (step == 15 && view != Growth) {
				t.Errorf("%s: step %d says %q", view, step, said)
			}
		}
	}
	for list, want := range map[string][]string{"A->B\nA->C\nB->C": {"Solved in 3 moves"}, "A->B\nA->C": nil, "A->B\nA->C\nB->C\nB->C": nil} {
		verdict, err := solve.Check(t.Context(), strings.NewReader(list), solve.Puzzle{Disks: 2})
		testkit.OK(t, err)
		l, err := New(Options{}, verdict.Solution)
		testkit.OK(t, err)
		if said := texts(named(stillScene(l, 9), "solved")); !slices.Equal(said, want) {
			t.Errorf("%q ends with %q", list, said)
		}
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
	sheet := sheetOf(t, laidOut(t, solve.Puzzle{Disks: 5}, Options{Depth: 1}))
	for name, want := range map[string][]string{
		"caption": {"Start", "1. Move n − 1 aside", "2. Move the largest", "3. Move n − 1 back on top"},
		"counter": {"n = 5", "15 moves", "1 move", "15 + 1 + 15 = 31"},
		"brace":   {"n−1", "n−1"},
		"solved":  {"Solved"},
	} {
		if got := texts(named(sheet, name)); !slices.Equal(got, want) {
			t.Errorf("the %ss are %q", name, got)
		}
	}
	if braces := texts(named(sheetOf(t, laidOut(t, solve.Puzzle{Disks: 5}, Options{Depth: 2})), "brace")); !slices.Equal(braces, slices.Repeat([]string{"n−2"}, 4)) {
		t.Errorf("two deep, the braces are %q", braces)
	}
}

func TestASheetFillsItsCanvasWithCaptionsOfOneSize(t *testing.T) {
	for _, o := range []Options{{Depth: 1, Width: 1280, Height: 560, Hide: content.TitleElement}, {Depth: 2, Width: 900, Height: 1400}, {Depth: 1, Width: 2000, Height: 300}, {Depth: 3}} {
		sheet := sheetOf(t, laidOut(t, solve.Puzzle{Disks: 6}, o))
		cells := named(sheet, "cell")
		captions := named(sheet, "caption")
		if bottom := box(cells[len(cells)-1]).Bottom(); float64(sheet.Height)-bottom > 60 {
			t.Errorf("%+v: the cells end at %v", o, bottom)
		}
		if slices.ContainsFunc(captions, func(s scene.Shape) bool { return s.Size != captions[0].Size }) || len(captions) < len(cells) {
			t.Errorf("%+v: the captions differ in size, or are missing", o)
		}
	}
}

func TestComparedTowersShareTheStepAndStaySolved(t *testing.T) {
	l := compared(t, Options{}, 2, 3, 4)
	drawn := stillScene(l, 6)
	testkit.OK(t, checkTidy(drawn))
	for name, want := range map[string][]string{
		"title":   {"Tower of Hanoi", "2 disks, 3 moves", "3 disks, 7 moves", "4 disks, 15 moves"},
		"caption": {"Disk 2: B → C", "Disk 2: C → B"},
		"solved":  {"Solved"},
	} {
		if got := texts(named(drawn, name)); !slices.Equal(got, want) {
			t.Errorf("the %ss are %q", name, got)
		}
	}
	if disks := fills(drawn, "disk"); len(disks) != 9 || disks[0].Appearance() != disks[2].Appearance() || disks[0].Appearance() != disks[5].Appearance() {
		t.Error("disk 1 does not look the same on each board")
	}
}

func TestDashesMeanOnlyWhereADiskMustGo(t *testing.T) {
	for _, view := range []View{Towers, Recursion} {
		l := laidOut(t, solve.Puzzle{Disks: 3}, Options{View: view})
		for step := range uint64(8) {
			origins := named(stillScene(l, step), "origin")
			targets := named(stillScene(l, step), "target")
			if len(origins) > 0 && (len(targets) > 0 || origins[0].Dash > 0) {
				t.Errorf("%s, step %d: the origins are %v, beside %d targets", view, step, origins, len(targets))
			}
		}
	}
}

func TestNoDiskHidesAnOutlineOfTheGoal(t *testing.T) {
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
	verdict, err := solve.Check(t.Context(), strings.NewReader("B->C"), solve.Puzzle{Disks: 4})
	testkit.OK(t, err)
	l, err := New(Options{}, verdict.Solution)
	testkit.OK(t, err)
	drawn := stillScene(l, 1)
	if head, peg := box(named(drawn, "arrow")[1]), box(named(drawn, "peg")[2]); head.Bottom() > peg.Y {
		t.Errorf("the head at %v overlaps the peg at %v", head, peg)
	}
}

func TestANumberOfDisksNeverReadsAsADisksNumber(t *testing.T) {
	bare := regexp.MustCompile(`^\d+($|:)|move \d`)
	for _, view := range []View{Recursion, CallTree} {
		drawn := stillScene(laidOut(t, solve.Puzzle{Disks: 5}, Options{View: view}), 9)
		said := texts(slices.Concat(named(drawn, "stack"), named(drawn, "call"), named(drawn, "call tree")))
		if i := slices.IndexFunc(said, bare.MatchString); i >= 0 || len(said) < 15 {
			t.Errorf("%s says %q", view, said)
		}
	}
}

func TestTitlesHaveOneSizeAndPlace(t *testing.T) {
	for _, size := range [][2]int{{1280, 720}, {1920, 1080}, {640, 720}} {
		o := Options{Title: "Hanoi", Width: size[0], Height: size[1]}
		titles := []scene.Shape{
			named(sheetOf(t, laidOut(t, solve.Puzzle{Disks: 2}, o)), "title")[0], named(stillScene(compared(t, o, 2, 3), 0), "title")[0],
		}
		for _, o.View = range Views() {
			titles = append(titles, named(stillScene(laidOut(t, solve.Puzzle{}, o), 0), "title")[0])
		}
		for i, title := range titles {
			if box(title) != box(titles[0]) || title.Size != titles[0].Size {
				t.Errorf("%v: title %d has %v px at %v", size, i, title.Size, box(title))
			}
		}
	}
}

func TestTheGraphNamesItsCorners(t *testing.T) {
	for disks, want := range map[int]string{2: "AA BB CC", 5: "all on A all on B all on C", 64: "all on A all on B all on C"} {
		drawn := stillScene(laidOut(t, solve.Puzzle{Disks: disks}, Options{View: Graph}), 1)
		said := slices.DeleteFunc(texts(slices.Concat(named(drawn, "position"), named(drawn, "corner"))), func(text string) bool {
			return len(text) == 2 && text[0] != text[1]
		})
		if strings.Join(said, " ") != want {
			t.Errorf("%d disks: %q", disks, said)
		}
	}
}
