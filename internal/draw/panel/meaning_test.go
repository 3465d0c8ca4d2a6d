package panel

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/testkit"
)

// These tests hold what a viewer reads from a panel's places, lengths and colours.

// shapesOf returns the shapes that have a name and a kind, in the order of drawing.
func shapesOf(s *scene.Scene, name string, kind scene.Kind) []scene.Shape {
	return slices.DeleteFunc(slices.Clone(s.Shapes), func(shape scene.Shape) bool { return shape.Name != name || shape.Kind != kind })
}

func inInk(shapes []scene.Shape, ink scene.Ink) []scene.Shape {
	return slices.DeleteFunc(slices.Clone(shapes), func(shape scene.Shape) bool { return shape.Ink != ink })
}

func textsOf(shapes []scene.Shape) string {
	var texts []string
	for _, shape := range shapes {
		texts = append(texts, shape.Text)
	}
	return strings.Join(texts, "|")
}

// extent returns the area that a shape covers. For a text it runs from the baseline to the top of a capital.
func extent(shape scene.Shape) geometry.Rect {
	if shape.Kind != scene.Text {
		return geometry.XYWH(shape.X, shape.Y, shape.W, shape.H)
	}
	width := scale.Ems(shape.Font, shape.Text) * shape.Size
	height := geometry.CapHeight * shape.Size
	return geometry.XYWH(shape.X-width*float64(shape.Anchor), shape.Y-height, width, height)
}

func overlap(a, b geometry.Rect) bool {
	const rounding = 1
	return min(a.Right(), b.Right())-max(a.X, b.X) > rounding && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > rounding
}

func holds(outer, inner geometry.Rect) bool {
	outer = outer.Inset(-1, -1)
	return outer.X <= inner.X && inner.Right() <= outer.Right() && outer.Y <= inner.Y && inner.Bottom() <= outer.Bottom()
}

// panelsIn returns each panel that fills an area, by name.
func panelsIn(s *content.Subject, area geometry.Rect) map[string]drawer {
	tree, _ := s.TreeSpec()
	forBars, forCaption, forTitle, forLead := area, area, area, area
	onPaper := scale
	onPaper.Handwriting = 40
	longText := strings.Repeat("Move the tower. ", 9)
	return map[string]drawer{
		"bars":    NewCallBars(scale, tree, &forBars, area.H),
		"caption": NewCaption(scale, s.CaptionSpec(), area.W, 0, forCaption.CutBottom),
		"code":    NewCode(scale, s.CodeSpec(content.OmitNothing), area, 18),
		"counter": NewCounter(scale, s.CounterSpec(), area),
		"graph":   NewGraph(scale, s.GraphSpec(), area, area),
		"growth":  NewGrowth(scale, s.GrowthSpec(), area),
		"lead":    NewLead(onPaper, []string{longText}, "Name", &forLead),
		"stack":   NewStack(scale, s.StackSpec(), area, 20),
		"title":   NewTitle(scale, longText, "the title", &forTitle, 36, 10),
		"tree":    NewTree(scale, tree, area),
	}
}

func TestAPanelStaysInItsAreaAndNoTextCoversAnother(t *testing.T) {
	t.Parallel()
	const overhang = 12 // Rings, badges and the tree's outer boxes may reach into the margin.
	for _, disks := range []int{2, 4, 10} {
		s := subjectOf(t, disks)
		for _, area := range []geometry.Rect{slide(), geometry.XYWH(300, 100, 640, 480)} {
			for name, panel := range panelsIn(s, area) {
				t.Run(fmt.Sprint(name, " of ", disks, " disks in a width of ", area.W), func(t *testing.T) {
					var texts []scene.Shape
					for _, shape := range drawn(panel, atStep(s, 3)).Shapes {
						testkit.Equal(t, fmt.Sprint("whether the area holds ", shape), holds(area.Inset(-overhang, -overhang), extent(shape)), true)
						if shape.Kind != scene.Text || name == "code" { // The runs of a line of code share an anchor.
							continue
						}
						testkit.AtLeast(t, "the size of "+shape.Text, shape.Size, geometry.MinTextSize)
						for _, other := range texts {
							testkit.Equal(t, "whether "+shape.Text+" covers "+other.Text, overlap(extent(shape), extent(other)), false)
						}
						texts = append(texts, shape)
					}
				})
			}
		}
	}
}

func TestAPlainBarIsFilledByTheShareOfTheMovesThatAreMade(t *testing.T) {
	s := subjectOf(t, 10)
	area := slide()
	progress := NewProgress(scale, s.ProgressSpec(), &area)
	for step, share := range map[uint64]float64{0: 0, 341: 1.0 / 3, 1023: 1} {
		t.Run(fmt.Sprint(step), func(t *testing.T) {
			boxes := shapesOf(drawn(progress, atStep(s, step)), "progress", scene.Box)
			var filled float64
			for _, fill := range inInk(boxes, theme.Muted) {
				testkit.Equal(t, "where the fill starts", fill.X, boxes[0].X)
				filled += fill.W
			}
			testkit.Near(t, "the filled width", filled, share*boxes[0].W, 1)
		})
	}
}

func TestTheMarksOfTheMovesAreInOrderAndALargerDisksIsTaller(t *testing.T) {
	s := subjectOf(t, 3)
	area := slide()
	marks := shapesOf(drawn(NewProgress(scale, s.ProgressSpec(), &area), atStep(s, 0)), "progress", scene.Box)
	disks := []int{1, 2, 1, 3, 1, 2, 1}
	testkit.Equal(t, "the marks", len(marks), len(disks))
	testkit.Near(t, "the left end", marks[0].X, slide().X, 1)
	testkit.Near(t, "the right end", extent(marks[len(marks)-1]).Right(), slide().Right(), 1)
	for i := 1; i < len(marks); i++ {
		testkit.Above(t, fmt.Sprint("the left of mark ", i), marks[i].X, extent(marks[i-1]).Right())
		testkit.Near(t, fmt.Sprint("the width of mark ", i), marks[i].W, marks[0].W, 1)
		testkit.Equal(t, fmt.Sprint("the foot of mark ", i), extent(marks[i]).Bottom(), extent(marks[0]).Bottom())
		testkit.Equal(t, fmt.Sprint("whether mark ", i, " is taller than the one before"), marks[i].H > marks[i-1].H, disks[i] > disks[i-1])
	}
}

func TestTheTreeHangsEachCallUnderItsCallerAndLightsTheRunningMove(t *testing.T) {
	s := subjectOf(t, 3)
	spec, _ := s.TreeSpec()
	tree := NewTree(scale, spec, slide())
	picture := drawn(tree, atStep(s, 5))
	for _, n := range tree.nodes[1:] {
		if !n.IsMove() {
			testkit.Above(t, "the top of a call", n.box.Y, n.parent.box.Bottom())
			testkit.Equal(t, "whether an earlier call is left of its caller", n.box.MidX() < n.parent.box.MidX(), n == n.parent.children[0])
		}
	}
	texts := shapesOf(picture, "move", scene.Text)
	testkit.Equal(t, "the moves", textsOf(texts), "1|A→C|2|A→B|3|C→B|4|A→C|5|B→A|6|B→C|7|A→C")
	testkit.Equal(t, "whether they run from left to right", slices.IsSortedFunc(texts, func(a, b scene.Shape) int { return int(a.X - b.X) }), true)
	testkit.Equal(t, "the lit move", textsOf(inInk(texts, theme.OnLit)), "5|B→A")
	testkit.Equal(t, "the moves to come", textsOf(inInk(texts, theme.Muted)), "6|B→C|7|A→C")
	testkit.Equal(t, "the lit edges, from the first call down to the move", len(inInk(shapesOf(picture, "edge", scene.Path), theme.Text)), 3)
}

func TestATriangleIsFilledAsFarAsItsCallHasCome(t *testing.T) {
	s := subjectOf(t, 10)
	spec, _ := s.TreeSpec()
	tree := NewTree(scale, spec, slide())
	first := tree.nodes[slices.IndexFunc(tree.nodes, (*treeNode).hasFoot)]
	moves := first.Moves().Lo
	for _, step := range []uint64{moves / 4, moves * 3 / 4} {
		shapes := shapesOf(drawn(tree, atStep(s, step)), "triangle", scene.Path)
		fill, outline := shapes[0], shapes[1]
		testkit.Equal(t, "where the fill starts", fill.X, outline.X)
		testkit.Near(t, "the filled share", fill.W/outline.W, float64(step)/float64(moves), 0.02)
	}
}

func TestThePlayheadStandsUnderTheRunningCalls(t *testing.T) {
	s := subjectOf(t, 3)
	spec, _ := s.TreeSpec()
	area := slide()
	bars := NewCallBars(scale, spec, &area, 200)
	for step, running := range map[uint64]int{1: 3, 4: 1, 6: 2, 7: 3} {
		picture := drawn(bars, atStep(s, step))
		x := extent(shapesOf(picture, "playhead", scene.Box)[0]).MidX()
		var over []scene.Ink
		for _, box := range shapesOf(picture, "call tree", scene.Box) {
			if box.Stroke == 0 && box.X < x && x < box.X+box.W {
				over = append(over, box.Ink)
			}
		}
		want := []scene.Ink{theme.Disk(3).Fill, theme.Disk(2).Fill, theme.Disk(1).Fill}[:running]
		testkit.Same(t, fmt.Sprint("the bars over step ", step), over, want)
	}
}

func TestTheStackIndentsAndColoursEachCallAndLightsTheLast(t *testing.T) {
	s := subjectOf(t, 3)
	picture := drawn(NewStack(scale, s.StackSpec(), slide(), 20), atStep(s, 1))
	boxes := shapesOf(picture, "stack", scene.Box)
	rows := append(inInk(boxes, theme.Panel), inInk(boxes, theme.Lit)...)
	testkit.Equal(t, "the rows", len(rows), 3)
	for i := 1; i < len(rows); i++ {
		testkit.Above(t, "the left of a row", rows[i].X, rows[i-1].X)
		testkit.Above(t, "the top of a row", rows[i].Y, extent(rows[i-1]).Bottom())
	}
	for i, row := range rows {
		tab := inInk(boxes, theme.Disk(3-i).Fill)[0]
		testkit.Equal(t, fmt.Sprint("whether row ", i, " holds its largest disk's tab"), holds(extent(row), extent(tab)), true)
	}
	lit := inInk(shapesOf(picture, "stack", scene.Text), theme.OnLit)
	testkit.Equal(t, "the lit call", textsOf(lit), "hanoi(1, A, B, C)|move disk 1")
	for _, text := range lit {
		testkit.Equal(t, "whether the lit row holds "+text.Text, holds(extent(rows[2]), extent(text)), true)
	}
}

func TestTheHighlightOfTheCodeLiesBehindTheRunningLineAlone(t *testing.T) {
	s := subjectOf(t, 3)
	picture := drawn(NewCode(scale, s.CodeSpec(content.OmitNothing), slide(), 20), atStep(s, 4))
	highlight := extent(inInk(shapesOf(picture, "code", scene.Box), theme.Lit)[0])
	for _, text := range shapesOf(picture, "code", scene.Text) {
		testkit.Equal(t, "whether the highlight holds "+text.Text, holds(highlight, extent(text)), text.Ink == theme.OnLit)
	}
}

func TestTheCounterLightsTheDigitOfTheMovingDiskOverThatDisk(t *testing.T) {
	s := subjectOf(t, 4).Framed(content.Framing{ShowsDigits: true})
	picture := drawn(NewCounter(scale, s.CounterSpec(), slide()), atStep(s, 12))
	digits, disks := shapesOf(picture, "digit", scene.Text), shapesOf(picture, "digit's disk", scene.Text)
	testkit.Equal(t, "the digits of 12, from the right", textsOf(digits), "0|0|1|1")
	testkit.Equal(t, "the digits of 11", textsOf(shapesOf(picture, "digit before", scene.Text)), "1|1|0|1")
	for i := range digits {
		testkit.Near(t, "the middle of a disk", disks[i].X, digits[i].X, 1)
		testkit.Above(t, "the baseline of a disk", disks[i].Y, digits[i].Y)
	}
	testkit.Below(t, "the place of the largest digit", digits[3].X, digits[0].X)
	lit := inInk(shapesOf(picture, "digit", scene.Box), theme.Disk(3).Fill)
	testkit.Equal(t, "whether the lit box holds the digit of disk 3", holds(extent(lit[0]), extent(digits[2])), true)
}

func TestEachRowOfTheGrowthIsTwiceAsLongAsTheOneAbove(t *testing.T) {
	s := subjectOf(t, 10).Framed(content.Framing{ShowsGrowth: true})
	boxes := shapesOf(drawn(NewGrowth(scale, s.GrowthSpec(), slide()), atStep(s, 1023)), "row", scene.Box)
	rows := inInk(boxes, theme.Muted)
	last, before := rows[len(rows)-1], rows[len(rows)-2]
	testkit.Near(t, "the ratio of the last two rows", last.W/before.W, 2, 0.02)
	testkit.Above(t, "the top of the last row", last.Y, extent(before).Bottom())
}

func TestTheWayThroughTheGraphRunsStraightFromCornerToCorner(t *testing.T) {
	s := subjectOf(t, 2)
	graph := NewGraph(scale, s.GraphSpec(), slide(), slide())
	var markers []scene.Shape
	for step := range uint64(4) {
		markers = append(markers, shapesOf(drawn(graph, atStep(s, step)), "marker", scene.Text)[0])
	}
	testkit.Equal(t, "the positions", textsOf(markers), "AA|AB|CB|CC")
	for i := 1; i < 3; i++ {
		testkit.Near(t, "across", markers[i].X, markers[0].X+(markers[3].X-markers[0].X)*float64(i)/3, 2)
		testkit.Near(t, "down", markers[i].Y, markers[0].Y+(markers[3].Y-markers[0].Y)*float64(i)/3, 2)
	}
}

func TestOnlyTheLastCaptionHasTheBadge(t *testing.T) {
	s := subjectOf(t, 2)
	area := slide()
	caption := NewCaption(scale, s.CaptionSpec(), area.W, 0, area.CutTop)
	testkit.Equal(t, "the badges before the end", len(shapesOf(drawn(caption, atStep(s, 2)), "solved", scene.Box)), 0)
	end := drawn(caption, atStep(s, 3))
	words := shapesOf(end, "solved", scene.Text)[0]
	testkit.Equal(t, "the badge", words.Text, "Solved in 3 moves")
	testkit.Equal(t, "whether its box holds its words", holds(extent(shapesOf(end, "solved", scene.Box)[0]), extent(words)), true)
}

func TestANarrowTreeLabelsEveryCallAndNumbersAllMovesOrNotesThat(t *testing.T) {
	s := subjectOf(t, 4)
	spec, _ := s.TreeSpec()
	onPhone := scale
	onPhone.LeastText = geometry.SmallText
	for width := 340.0; width <= 700; width += 20 {
		t.Run(fmt.Sprint(width), func(t *testing.T) {
			tree := NewTree(onPhone, spec, geometry.XYWH(20, 20, width, 600))
			if !tree.isWhole {
				return
			}
			picture := drawn(tree, atStep(s, 11))
			testkit.Equal(t, "the labels", len(shapesOf(picture, "call", scene.Text)), 15)
			sizes := map[float64]int{}
			for _, text := range shapesOf(picture, "move", scene.Text) {
				if strings.ContainsAny(text.Text, "0123456789") {
					sizes[text.Size]++
				}
			}
			if slices.Contains(tree.LeftOut, "the moves") || slices.Contains(tree.LeftOut, "the moves' numbers") {
				testkit.Equal(t, "the sizes of numbers", len(sizes), 0)
			} else {
				testkit.Same(t, "how many numbers have each size", sizes, map[float64]int{tree.numberSize: 15})
			}
		})
	}
}

func TestOnlyAPanelThatLacksRoomNotesWhatItLeavesOut(t *testing.T) {
	s := subjectOf(t, 3)
	tree, _ := s.TreeSpec()
	notesIn := func(area geometry.Rect) map[string]geometry.Notes {
		forLead := area
		return map[string]geometry.Notes{
			"counter": NewCounter(scale, s.CounterSpec(), area).Notes,
			"graph":   NewGraph(scale, s.GraphSpec(), area, area).Notes,
			"growth":  NewGrowth(scale, s.GrowthSpec(), area).Notes,
			"lead":    NewLead(scale, []string{"Move the tower."}, "", &forLead).Notes,
			"stack":   NewStack(scale, s.StackSpec(), area, 20).Notes,
			"tree":    NewTree(scale, tree, area).Notes,
		}
	}
	for name, notes := range notesIn(slide()) {
		testkit.Same(t, "the notes of the "+name+" on a slide", notes, geometry.Notes{})
	}
	leftOut := map[string][]string{}
	for name, notes := range notesIn(geometry.XYWH(0, 0, 60, 40)) {
		leftOut[name] = slices.Compact(notes.LeftOut)
	}
	testkit.Same(t, "what a small area leaves out", leftOut, map[string][]string{
		"counter": {"the counter's rule", "the counter's digits"},
		"graph":   {"the names of the graph's corners", "the words beside the graph"},
		"growth":  {"the rows' sums", "the rows' counts", "the recurrence"},
		"lead":    {"the text under the title"},
		"stack":   {"the stack"},
		"tree":    {"a label for every call", "the tree's sum"},
	})
}

func TestARowOfTheGrowthHasAMarkForEachMoveAndADarkCountOnceItIsDone(t *testing.T) {
	s := subjectOf(t, 3).Framed(content.Framing{ShowsGrowth: true})
	picture := drawn(NewGrowth(scale, s.GrowthSpec(), slide()), atStep(s, 3))
	var marks []int // by row
	var rowBottom float64
	for _, box := range shapesOf(picture, "row", scene.Box) {
		if extent(box).Bottom() > rowBottom {
			rowBottom = extent(box).Bottom()
			marks = append(marks, 0)
		}
		if box.Stroke == 0 {
			marks[len(marks)-1]++
		}
	}
	testkit.Same(t, "the marks of each row", marks, []int{1, 3, 7})
	testkit.Equal(t, "the dark texts", textsOf(inInk(shapesOf(picture, "count", scene.Text), theme.Text)), "1 disk|1|2 disks|3|3 disks")
	testkit.Equal(t, "the halves of the last row", textsOf(shapesOf(picture, "brace", scene.Text)), "2 disks|2 disks")
}

func TestTheLeadKeepsItsTextsAndLeavesTheRestOfTheArea(t *testing.T) {
	area := slide()
	picture := drawn(NewLead(scale, []string{"Move the tower.", "Count the moves."}, "Name", &area), nil)
	testkit.Equal(t, "the texts", textsOf(shapesOf(picture, "lead", scene.Text)), "Move the tower.|Count the moves.")
	testkit.Equal(t, "the label of the line", textsOf(shapesOf(picture, "name", scene.Text)), "Name")
	for _, shape := range picture.Shapes {
		testkit.Below(t, "the bottom of "+shape.Name, extent(shape).Bottom(), area.Y)
	}
}

func TestOnlyTheRunningCallsAreBold(t *testing.T) {
	s := subjectOf(t, 3)
	spec, _ := s.TreeSpec()
	area := slide()
	for name, panel := range map[string]drawer{"call": NewTree(scale, spec, slide()), "call tree": NewCallBars(scale, spec, &area, 200)} {
		t.Run(name, func(t *testing.T) {
			bold := slices.DeleteFunc(shapesOf(drawn(panel, atStep(s, 6)), name, scene.Text), func(text scene.Shape) bool {
				return text.Font == text.Font.Light() || !strings.HasPrefix(text.Text, "hanoi")
			})
			testkit.Equal(t, "the bold calls", textsOf(bold), "hanoi(3, A, B, C)|hanoi(2, B, A, C)")
		})
	}
}

func TestOnlyTheRunningTriangleHasADarkCount(t *testing.T) {
	s := subjectOf(t, 10)
	spec, _ := s.TreeSpec()
	counts := shapesOf(drawn(NewTree(scale, spec, slide()), atStep(s, 1)), "triangle", scene.Text)
	testkit.Equal(t, "the dark counts", len(inInk(counts, theme.Text)), 1)
	testkit.Equal(t, "the ink of the first count", counts[0].Ink, theme.Text)
}

func TestANarrowStackShrinksItsTextBeforeItLeavesOutTheJobs(t *testing.T) {
	spec := subjectOf(t, 3).StackSpec()
	stack := NewStack(scale, spec, geometry.XYWH(0, 0, StackWidth(scale, spec, 20), 600), 26)
	testkit.Equal(t, "the text size", stack.size, 20)
	testkit.Same(t, "the notes", stack.Notes, geometry.Notes{})
	testkit.Equal(t, "where calls do not fit", NewStack(scale, spec, geometry.XYWH(0, 0, 80, 600), 26).LongNames, "in the call stack")
}
