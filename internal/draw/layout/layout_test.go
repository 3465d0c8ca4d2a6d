package layout

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func anyLayout(t *rapid.T, width, height int) *Layout {
	p := solve.Puzzle{Disks: rapid.OneOf(rapid.IntRange(1, 8), rapid.IntRange(1, 64)).Draw(t, "disks")}
	o := Options{
		Width: width, Height: height,
		View:  rapid.SampledFrom(Views()).Draw(t, "view"),
		Title: rapid.SampledFrom([]string{"", "Quigley's tower", strings.Repeat("a long title ", 12), strings.Repeat("W", 400)}).Draw(t, "title"),
		Depth: rapid.SampledFrom([]int{0, 0, 1, 3}).Draw(t, "depth"),
	}
	if rapid.Bool().Draw(t, "hides") {
		o.Hide = content.Element(rapid.IntRange(0, 1<<len(content.ElementNames)-1).Draw(t, "hide"))
	}
	if rapid.IntRange(0, 5).Draw(t, "worksheet") == 5 {
		o.Blank = content.BlankMoves
		if ShowsCalls(o.View) {
			o.Blank |= content.BlankCalls
		}
	}
	switch rapid.IntRange(0, 4).Draw(t, "solver") {
	case 1:
		p.Pegs = rapid.IntRange(4, 8).Draw(t, "pegs")
	case 2:
		p.Rule = rapid.SampledFrom([]solve.Rule{solve.Adjacent, solve.Cyclic}).Draw(t, "rule")
	case 3:
		p.Disks = 0
		p.Start, _ = solve.ParsePosition("A=5,2 B=4,1 C=3")
	default:
		o.Code = rapid.SampledFrom(listing.Names()).Draw(t, "code")
	}
	solution, err := solve.Solve(p)
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(o, solution)
	if problem, isProblem := errors.AsType[*advice.Problem](err); isProblem && problem.Kind == advice.WrongView {
		t.Skip("the view does not draw this puzzle")
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// anyEvents returns the start, and a few events from anywhere.
func anyEvents(t *rapid.T, s *Layout) []solve.Event {
	after := solve.Count{Lo: rapid.Uint64().Draw(t, "low"), Hi: rapid.Uint64().Draw(t, "high")}.Mod(s.Solution().Len())
	events := []solve.Event{s.Solution().At(solve.Count{}, 0), s.Solution().At(s.Solution().Len(), s.options.Depth)}
	for event := range s.Solution().Events(after, s.options.Depth) {
		event.Stack = slices.Clone(event.Stack)
		events = append(events, event)
		if len(events) > 6 {
			break
		}
	}
	return events
}

func ink(drawn *scene.Scene, shape *scene.Shape) geometry.Rect {
	if shape.Text == "" {
		return geometry.XYWH(shape.X, shape.Y, shape.W, shape.H)
	}
	line, x := drawn.Line(shape)
	box := line.Ink
	size := shape.Size
	return geometry.XYWH(x+box.Left*size, shape.Y+box.Top*size, (box.Right-box.Left)*size, (box.Bottom-box.Top)*size)
}

func overlap(a, b geometry.Rect) bool {
	const slack = 1e-6
	return a.X+slack < b.Right() && b.X+slack < a.Right() && a.Y+slack < b.Bottom() && b.Y+slack < a.Bottom()
}

func checkTidy(drawn *scene.Scene) error {
	for i := range drawn.Shapes {
		shape := &drawn.Shapes[i]
		if r := ink(drawn, shape); !scene.Enclose(r.X+1e-6, r.Y+1e-6, r.Right()-1e-6, r.Bottom()-1e-6).In(image.Rect(0, 0, drawn.Width, drawn.Height)) {
			return fmt.Errorf("%s %q at %v leaves the canvas", shape.Name, shape.Text, r)
		}
		if i > 0 && shape.ID <= drawn.Shapes[i-1].ID {
			return fmt.Errorf("%s %v has no ID of its own", shape.Name, shape.ID)
		}
		for j := range i {
			if other := &drawn.Shapes[j]; shape.Text != "" && other.Text != "" && overlap(ink(drawn, shape), ink(drawn, other)) {
				return fmt.Errorf("%q overlaps %q", shape.Text, other.Text)
			}
		}
	}
	return nil
}

// checkLegible is checkTidy for a slide, which has no text under 16 px.
func checkLegible(drawn *scene.Scene) error {
	for _, shape := range drawn.Shapes {
		if shape.Kind == scene.Text && shape.Size < 16 {
			return fmt.Errorf("%q is %v px", shape.Text, shape.Size)
		}
	}
	return checkTidy(drawn)
}

func anySide(t *rapid.T, name string) int {
	return rapid.OneOf(rapid.IntRange(400, 2000), rapid.IntRange(MinSide, 400), rapid.IntRange(MinSide, MaxSide)).Draw(t, name)
}

func TestNothingLeavesTheCanvasOrOverlaps(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := anyLayout(t, anySide(t, "width"), anySide(t, "height"))
		for _, event := range anyEvents(t, s) {
			moment := content.Still(&event)
			for _, moment.Flight = range []float64{0.5, 1} {
				drawn := s.Scene(moment)
				if err := checkTidy(drawn); err != nil {
					t.Fatal(err)
				}
				if disks := len(fills(drawn, "disk")); disks != s.subject.Disks() && s.board != nil {
					t.Fatalf("%d disks are drawn", disks)
				}
			}
		}
	})
}

func TestSheetsAreTidy(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := anyLayout(t, 0, 0)
		events := anyEvents(t, s)
		grid, err := s.Sheet(len(events), rapid.SampledFrom([]Paging{OneCanvas, OnA4, OnSlides}).Draw(t, "paging"))
		if err != nil {
			t.Fatal(err)
		}
		var frames []content.Frame
		for i := range grid.Cells[0] {
			frames = append(frames, content.Still(&events[i]))
		}
		if err := checkTidy(grid.Page(frames)); err != nil {
			t.Fatal(err)
		}
	})
}

func TestSlidesHaveNoSmallOrMissingText(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := anyLayout(t, 1280, 720)
		for _, event := range anyEvents(t, s) {
			drawn := s.Scene(content.Still(&event))
			if err := checkLegible(drawn); err != nil {
				t.Fatal(err)
			}
			if s.options.Blank != 0 {
				continue
			}
			if !s.framing.Hide.Has(content.CaptionElement) && len(named(drawn, "caption"))+len(named(drawn, "recurrence")) == 0 {
				t.Fatal("there is no caption")
			}
			if top := len(event.Stack) - 1; s.options.View == Recursion && !s.framing.Hide.Has(content.StackElement) && top >= 0 {
				if !slices.ContainsFunc(named(drawn, "stack"), func(s scene.Shape) bool { return s.Text == event.Stack[top].Call.String() }) {
					t.Fatal("the stack does not show the running call")
				}
			}
		}
	})
}

func TestDisksPassThroughNothing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := anyLayout(t, anySide(t, "width"), anySide(t, "height"))
		if !s.HasFlights() {
			t.Skip("no disk flies")
		}
		for _, event := range anyEvents(t, s) {
			moment := content.Still(&event)
			for i := range 21 {
				moment.Flight = float64(i) / 20
				drawn := s.Scene(moment)
				disks := fills(drawn, "disk")
				for i := range disks {
					disk := ink(drawn, &disks[i])
					for _, other := range disks[:i] {
						if overlap(disk, ink(drawn, &other)) {
							t.Fatalf("disk %d hits another at %v", i+1, moment.Flight)
						}
					}
					for _, shape := range named(drawn, "peg") {
						peg := ink(drawn, &shape)
						if threaded := max(peg.MidX()-disk.MidX(), disk.MidX()-peg.MidX()) < 0.01 && peg.W < disk.W; !threaded && overlap(disk, peg) {
							t.Fatalf("disk %d hits a peg at %v", i+1, moment.Flight)
						}
					}
				}
			}
		}
	})
}

func TestHiddenElementsGiveUpTheirRoom(t *testing.T) {
	t.Parallel()
	towers := func(o Options) float64 {
		pegs := named(stillScene(laidOut(t, solve.Puzzle{Disks: 3}, o), 0), "peg")
		return pegs[0].H * pegs[3].W // a peg, and the base
	}
	for hide, view := range map[content.Element]View{
		content.TitleElement: Towers, content.CaptionElement: Towers, content.ProgressElement: Towers, content.LabelsElement: Towers,
		content.CodeElement | content.StackElement: Recursion, content.TreeElement: Recursion,
	} {
		t.Run(fmt.Sprint(hide), func(t *testing.T) {
			if with, without := towers(Options{View: view}), towers(Options{View: view, Hide: hide}); without <= with {
				t.Errorf("hiding %b leaves the towers %v pixels, from %v", hide, without, with)
			}
		})
	}
}

func TestCallsOfOneLengthAreLabelledAlike(t *testing.T) {
	t.Parallel()
	for width := 900; width < 1100; width += 5 {
		l := laidOut(t, solve.Puzzle{Disks: 6}, Options{View: Recursion, Width: width, Height: width})
		labels := map[byte][]string{} // by the number of disks, which is a label's first digit
		for _, label := range texts(named(l.Scene(l.StillAt(solve.Count{})), "call tree"))[1:] {
			if !strings.Contains(label, "levels") {
				disks := label[strings.IndexAny(label, "123456")]
				labels[disks] = append(labels[disks], label)
			}
		}
		if len(labels) < 4 {
			t.Fatalf("%d pixels wide: only %d rows have labels, want at least 4", width, len(labels))
		}
		for disks, row := range labels {
			differs := slices.ContainsFunc(row, func(label string) bool { return len(label) != len(row[0]) })
			what := fmt.Sprintf("%d pixels wide, the labels %q", width, row)
			testkit.Equal(t, what+": whether their lengths differ", differs, false)
			testkit.Equal(t, what+": their number", len(row), 1<<('6'-disks))
		}
	}
}

func TestAShortHandoutFillsItsPage(t *testing.T) {
	t.Parallel()
	l := laidOut(t, solve.Puzzle{Disks: 3}, Options{})
	grid, err := l.Sheet(8, OnA4)
	if err != nil {
		t.Fatal(err)
	}
	page := grid.Page(slices.Repeat([]content.Frame{l.StillAt(solve.Count{})}, 8))
	if frame := page.Shapes[len(page.Shapes)-1]; frame.Y+frame.H < 0.9*A4.canvas().H {
		t.Errorf("the last cell ends at %v", frame.Y+frame.H)
	}
}
