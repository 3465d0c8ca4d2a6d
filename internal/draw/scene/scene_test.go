package scene

import (
	"fmt"
	"image"
	"testing"

	"golang.org/x/text/language"

	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/testkit"
)

var style = &Style{Fonts: typeset.NewFonts(nil, language.English)}

func build(add func(Group)) *Scene { return Build(200, 100, style, nil, add) }

func box(x, y, w, h float64) Shape { return Shape{Kind: Box, X: x, Y: y, W: w, H: h} }

// numbered returns a scene whose shapes have the numbers that they have in a map.
func numbered(shapes map[int]Shape) *Scene {
	return build(func(g Group) {
		for number, shape := range shapes {
			g.Add(number, shape)
		}
	})
}

func ids(s *Scene) (list []string) {
	for _, shape := range s.Shapes {
		list = append(list, shape.ID.String())
	}
	return list
}

func TestShapesArePaintedInTheOrderOfTheirNumbers(t *testing.T) {
	s := build(func(g Group) {
		g.Add(0, Shape{})
		g.Member(300).Add(1, Shape{})
		g.Member(2).Member(7).Add(0, Shape{})
		g.Member(2).Add(6, Shape{})
		g.Add(301, Shape{})
	})
	testkit.Same(t, "the IDs", ids(s), []string{"0", "2.6", "2.7.0", "300.1", "301"})
	testkit.Equal(t, "the group of 2.7.0", s.Shapes[2].ID.Group().String(), "2.7")
}

func TestAGroupPassesItsPlaceAndItsMarksOn(t *testing.T) {
	s := build(func(g Group) {
		g.MovedBy(10, 20).Named("arrow").AsAnnotation().Member(1).MovedBy(1, 2).AsParts().Add(0, box(100, 50, 5, 5))
	})
	want := Shape{ID: s.Shapes[0].ID, Name: "arrow", IsAnnotation: true, IsPart: true, X: 111, Y: 72, W: 5, H: 5}
	testkit.Equal(t, "the shape", s.Shapes[0], want)
}

func TestAGroupIsCopiedWithoutItsNeighbours(t *testing.T) {
	whole := build(func(g Group) {
		for _, number := range []int{0, 1, 2} {
			g.Member(number).Add(0, Shape{})
			g.Member(number).Member(1).Add(4, Shape{})
		}
	})
	testkit.Same(t, "the middle group", ids(build(func(g Group) { g.Member(1).CopyFrom(whole) })), []string{"1.0", "1.1.4"})
	testkit.Same(t, "the last group", ids(build(func(g Group) { g.Member(2).CopyFrom(whole) })), []string{"2.0", "2.1.4"})
}

func TestAMotionMovesOnlyItsGroups(t *testing.T) {
	s := build(func(g Group) {
		g.Add(6, Shape{}) // This is like the frame of a cell, which is painted after its board.
		disks := g.Member(5)
		for disk := 1; disk <= 4; disk++ {
			disks.Member(disk).Add(0, Shape{})
		}
		disks.AddMotion(2, 3, nil)
	})
	var moving []string
	for _, shape := range s.Shapes {
		if s.Motions[0].Moves(&shape) {
			moving = append(moving, shape.ID.String())
		}
	}
	testkit.Same(t, "the shapes that move", moving, []string{"5.2.0", "5.3.0"})
}

func TestChangesCoverWhatDiffers(t *testing.T) {
	left, middle, right := box(10, 10, 10, 10), box(50, 10, 10, 10), box(90, 10, 10, 10)
	for name, c := range map[string]struct {
		before, after map[int]Shape
		want          string
	}{
		"nothing":               {map[int]Shape{0: left}, map[int]Shape{0: left}, "[]"},
		"a shape comes":         {map[int]Shape{1: right}, map[int]Shape{0: left, 1: right}, "[(10,10)-(20,20)]"},
		"a shape goes":          {map[int]Shape{0: left, 1: right}, map[int]Shape{1: right}, "[(10,10)-(20,20)]"},
		"the last shape comes":  {map[int]Shape{0: left}, map[int]Shape{0: left, 1: right}, "[(90,10)-(100,20)]"},
		"the last shape goes":   {map[int]Shape{0: left, 1: right}, map[int]Shape{0: left}, "[(90,10)-(100,20)]"},
		"a shape jumps":         {map[int]Shape{0: left}, map[int]Shape{0: middle}, "[(10,10)-(20,20) (50,10)-(60,20)]"},
		"a shape slides":        {map[int]Shape{0: left}, map[int]Shape{0: box(15, 10, 10, 10)}, "[(10,10)-(25,20)]"},
		"one change joins two":  {nil, map[int]Shape{0: left, 1: middle, 2: box(15, 15, 40, 2)}, "[(10,10)-(60,20)]"},
		"partly off the canvas": {nil, map[int]Shape{0: box(190, 90, 50, 50)}, "[(190,90)-(200,100)]"},
		"off the canvas":        {nil, map[int]Shape{0: box(300, 0, 5, 5)}, "[]"},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Equal(t, "the changes", fmt.Sprint(Changes(numbered(c.before), numbered(c.after))), c.want)
		})
	}
	testkit.Equal(t, "the changes of a first scene", fmt.Sprint(Changes(nil, numbered(nil))), "[(0,0)-(200,100)]")
}

func TestWithinKeepsTheShapesThatTouchAnArea(t *testing.T) {
	s := numbered(map[int]Shape{0: box(0, 0, 10, 10), 1: box(10, 0, 10, 10), 2: box(19, 0, 10, 10)})
	testkit.Same(t, "the IDs", ids(s.Within(image.Rect(10, 0, 20, 5))), []string{"1", "2"})
	testkit.Equal(t, "the shapes of the whole scene afterwards", len(s.Shapes), 3)
}

func TestLinesJoinATextWithItsContinuations(t *testing.T) {
	s := numbered(map[int]Shape{0: {}, 1: {}, 2: {Continues: true}, 3: {Continues: true}, 4: {}})
	var lengths []int
	for line := range s.Lines {
		lengths = append(lengths, len(line))
	}
	testkit.Same(t, "the shapes in each line", lengths, []int{1, 3, 1})
}

// recorder is a pen that writes what it gets as the path of an SVG does.
type recorder struct{ path string }

func (r *recorder) MoveTo(x, y float64)            { r.path += fmt.Sprintf("M%.3g,%.3g ", x, y) }
func (r *recorder) LineTo(x, y float64)            { r.path += fmt.Sprintf("L%.3g,%.3g ", x, y) }
func (r *recorder) QuadraticTo(_, _, x, y float64) { r.path += fmt.Sprintf("Q%.3g,%.3g ", x, y) }
func (r *recorder) ClosePath()                     { r.path += "Z" }
func (r *recorder) CubicTo(a, b, c, d, x, y float64) {
	r.path += fmt.Sprintf("C%.3g,%.3g,%.3g,%.3g,%.3g,%.3g ", a, b, c, d, x, y)
}

func traced(shape Shape) string {
	var pen recorder
	shape.Trace(&pen)
	return pen.path
}

func curve(x, y float64) Shape {
	var path PathBuilder
	path.MoveTo(Point{x + 0.5, y + 1.5})
	path.LineTo(Point{x + 10, y + 1.5})
	path.CubicTo(Point{x + 12, y + 2}, Point{x + 14.5, y + 4}, Point{x + 14.5, y + 8.5})
	path.Close()
	return path.Shape(Foreground)
}

func TestAPathIsTracedAsItWasBuilt(t *testing.T) {
	testkit.Equal(t, "the path", traced(curve(20, 30)), "M20.5,31.5 L30,31.5 C32,32,34.5,34,34.5,38.5 Z")
	testkit.Equal(t, "its appearance elsewhere", curve(70, 5).Appearance(), curve(20, 30).Appearance())
	var pen recorder
	curve(0, 0).Segments.Trace(&pen, 100, 200, 2)
	testkit.Matches(t, "the path at twice the size", pen.path, `^M101,201 L120,201 `)
}

func TestAPathBuilderKnowsWhetherItIsEmpty(t *testing.T) {
	var path PathBuilder
	testkit.Equal(t, "IsEmpty at first", path.IsEmpty(), true)
	path.MoveTo(Point{})
	testkit.Equal(t, "IsEmpty after a point", path.IsEmpty(), false)
}

func TestABoxIsTracedClockwiseWithQuarterCircles(t *testing.T) {
	rounded := box(10, 20, 40, 30)
	rounded.Radius = 10
	testkit.Equal(t, "the path", traced(rounded), "M20,20 L40,20 C45.5,20,50,24.5,50,30 L50,40 C50,45.5,45.5,50,40,50 "+
		"L20,50 C14.5,50,10,45.5,10,40 L10,30 C10,24.5,14.5,20,20,20 Z")
}

func TestARimLiesInsideItsBox(t *testing.T) {
	for name, c := range map[string]struct {
		shape Shape
		want  string
	}{
		"a rim":                     {Shape{X: 10, Y: 20, W: 40, H: 30, Radius: 8, Stroke: 4}, "12 22 36 26 6"},
		"a radius for a flat box":   {Shape{W: 40, H: 10, Radius: 99}, "0 0 40 10 5"},
		"a radius for a narrow box": {Shape{W: 6, H: 10, Radius: 99}, "0 0 6 10 3"},
		"a rim with square corners": {Shape{W: 10, H: 10, Stroke: 2}, "1 1 8 8 0"},
	} {
		t.Run(name, func(t *testing.T) { testkit.Equal(t, "Outline", fmt.Sprint(c.shape.Outline()), c.want) })
	}
}

func TestBoundsHoldAllOfAShape(t *testing.T) {
	fractional := box(1.5, 2.5, 10, 5)
	testkit.Equal(t, "a box", style.Bounds(&fractional), image.Rect(1, 2, 12, 8))
	stroked := curve(20, 30)
	stroked.Stroke = 4
	testkit.Equal(t, "a stroked path", style.Bounds(&stroked), image.Rect(18, 29, 37, 41))

	// In Arial's measures an H is 0.72 em wide and 0.69 em high, and a g reaches 0.21 em down.
	text := Shape{Kind: Text, Text: "Hg", X: 300, Y: 200, Size: 100}
	testkit.Equal(t, "a text", style.Bounds(&text), image.Rect(307, 130, 422, 222))
}

func TestAnAnchorSaysWhichPartOfATextIsAtItsX(t *testing.T) {
	for anchor, want := range map[Anchor]float64{Start: 300, Middle: 270, End: 240} {
		_, x := style.Line(&Shape{Text: "x", Font: typeset.Mono, X: 300, Size: 100, Anchor: anchor})
		testkit.Near(t, fmt.Sprint("the start with the anchor ", anchor), x, want, 0.5)
	}
}

func TestOnlyARightToLeftTextGetsDirectionMarks(t *testing.T) {
	for text, want := range map[string]string{"Hanoi": "Hanoi", "Ханой": "Ханой", "האנוי": "\u202bהאנוי\u202c"} {
		testkit.Equal(t, text, style.InReadingOrder(&Shape{Text: text}), want)
	}
}
