package panel

import (
	"fmt"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/internal/testkit/scenes"
	"example.com/hanoi/solve"
)

// Package layout tests the panels together, on canvases of every size.

var scale = geometry.Scale{Unit: 1, Fonts: scenes.NewStyle().Fonts}

func slide() geometry.Rect { return geometry.XYWH(40, 40, 1200, 640) }

// subjectOf tells the classic puzzle in English, with its pseudocode.
func subjectOf(t *testing.T, disks int) *content.Subject {
	t.Helper()
	english := language.Builtin(language.English)
	code, err := listing.Builtin(listing.Pseudocode, "hanoi", english)
	testkit.OK(t, err)
	course := content.Course{Words: english, Fonts: scale.Fonts, Listing: code, ShowsCode: true}
	s, err := content.NewSubject(puzzles.Solve(t, solve.Puzzle{Disks: disks}), course)
	testkit.OK(t, err)
	return s
}

func atStep(s *content.Subject, step uint64) *content.Content {
	return s.At(s.StillAt(solve.CountOf(step)))
}

type drawer interface {
	Draw(geometry.Builder, *content.Content)
}

func drawn(panel drawer, c *content.Content) *scene.Scene {
	style := theme.NewStyle(theme.Options{}, solve.MaxDisks, true)
	style.Fonts = scale.Fonts
	return scene.Build(1280, 720, style, nil, func(g scene.Group) { panel.Draw(geometry.Builder{Group: g, Style: style}, c) })
}

// said returns the lines of text that a panel draws, with a bar between them.
func said(panel drawer, c *content.Content) string {
	var lines []string
	for runs := range drawn(panel, c).Lines {
		line := ""
		for _, run := range runs {
			line += run.Text
		}
		if line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "|")
}

func TestALongTitleShrinksThenWrapsThenIsCutShort(t *testing.T) {
	title := func(words int) *Title {
		area := slide()
		return NewTitle(scale, strings.TrimSpace(strings.Repeat("Hanoi ", words)), "the title", &area, 36, 10)
	}
	testkit.Equal(t, "the size of a short title", title(3).size, 36)
	testkit.Equal(t, "the lines of a longer title", len(title(12).lines), 1)
	testkit.Below(t, "the size of that title", title(12).size, 36)
	testkit.Equal(t, "the words of a title that wraps", strings.Count(said(title(40), nil), "Hanoi"), 40)
	testkit.Matches(t, "a title that is far too long, with words left on its last line", said(title(300), nil), `\|(Hanoi ){10}[^|]*…$`)
	testkit.Equal(t, "the notes on that title", len(title(300).Remarks), 1)
}

func TestACaptionKeepsItsCounterAtAnyWidth(t *testing.T) {
	s := subjectOf(t, 3)
	for _, width := range []float64{1200, 500, 260} {
		area := slide()
		area.W = width
		caption := NewCaption(scale, s.CaptionSpec(), width, 0, area.CutTop)
		testkit.Equal(t, fmt.Sprint("at a width of ", width), said(caption, atStep(s, 2)), "Move disk 2 from A to B|2 of 7")
	}
}

func TestADeepStackKeepsItsFirstAndLatestCalls(t *testing.T) {
	s := subjectOf(t, 8)
	stack := NewStack(scale, s.StackSpec(), geometry.XYWH(0, 0, 600, 170), 20)
	want := "Call stack|hanoi(8, A, B, C)|7 disks aside|… 5 more calls|hanoi(2, A, B, C)|1 disk aside|hanoi(1, A, C, B)|move disk 1"
	testkit.Equal(t, "the stack", said(stack, atStep(s, 1)), want)
}

func TestTheCodeLightsOnlyItsRunningLine(t *testing.T) {
	s := subjectOf(t, 3)
	lit := ""
	for _, shape := range drawn(NewCode(scale, s.CodeSpec(content.OmitNothing), slide(), 20), atStep(s, 4)).Shapes {
		if shape.Ink == theme.OnLit {
			lit += shape.Text
		}
	}
	testkit.Equal(t, "the lit text", lit, "move(from, to)")
}

func TestTheProgressBarColoursTheMovesThatAreMade(t *testing.T) {
	s := subjectOf(t, 2)
	area := slide()
	var inks []scene.Ink
	for _, shape := range drawn(NewProgress(scale, s.ProgressSpec(), &area), atStep(s, 2)).Shapes {
		if shape.Stroke == 0 {
			inks = append(inks, shape.Ink)
		}
	}
	testkit.Same(t, "the marks", inks, []scene.Ink{theme.Disk(1).Fill, theme.Disk(2).Fill, theme.Track})
}

func TestEachPanelSaysWhatItShows(t *testing.T) {
	s := subjectOf(t, 2)
	tree, _ := s.TreeSpec()
	area := slide()
	for name, c := range map[string]struct {
		panel drawer
		want  string
	}{
		"the tree":    {NewTree(scale, tree, slide()), "1|A→B|2|A→C|3|B→C|hanoi(2, A, B, C)|hanoi(1, A, C, B)|hanoi(1, B, A, C)|"},
		"the bars":    {NewCallBars(scale, tree, &area, 200), "Call tree|hanoi(2, A, B, C)|hanoi(1, A, C, B)|hanoi(1, B, A, C)"},
		"the counter": {NewCounter(scale, s.CounterSpec(), slide()), "2|1|The digit that turns to 1 is the disk that moves|0|1|1|1|0|2"},
		"the growth":  {NewGrowth(scale, s.GrowthSpec(), slide()), "1 disk|1|2 disks|1 + 1 + 1 =|3|"},
		"the graph":   {NewGraph(scale, s.GraphSpec(), slide(), slide()), "|CB|9 positions|"},
	} {
		t.Run(name, func(t *testing.T) { testkit.Contains(t, "the texts", said(c.panel, atStep(s, 2)), c.want) })
	}
}

func TestTheFirstMoveOfManyFillsNoRowOfTheGrowth(t *testing.T) {
	s := subjectOf(t, 64).Framed(content.Framing{ShowsGrowth: true})
	var track scene.Shape
	for _, shape := range drawn(NewGrowth(scale, s.GrowthSpec(), slide()), atStep(s, 1)).Shapes {
		switch {
		case shape.Name != "row":
		case shape.Ink == theme.Track:
			track = shape
		case shape.Ink == theme.Muted:
			testkit.AtMost(t, "the filled width of a row", shape.W, track.W/20)
		}
	}
}
