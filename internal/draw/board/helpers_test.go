package board

import (
	"fmt"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/testkit/scenes"
	"example.com/hanoi/solve"
)

var (
	scale = geometry.Scale{Unit: 1, Fonts: scenes.NewStyle().Fonts}
	slide = geometry.XYWH(50, 100, 1200, 500)
)

func specOf(disks int) content.BoardSpec {
	return content.BoardSpec{Pegs: 3, Disks: disks, PegNames: []string{"A", "B", "C"}, HasNumbers: true, HasArrow: true, TallestBlock: 1}
}

// towerOn returns all disks on one peg.
func towerOn(peg solve.Peg, disks int) *content.Board {
	state := &content.Board{}
	for disk := 1; disk <= disks; disk++ {
		state.Disks = append(state.Disks, content.Disk{Place: content.Place{Peg: peg, Level: disks - disk}})
	}
	return state
}

func sceneOf(b *Board, state *content.Board) *scene.Scene {
	style := theme.NewStyle(theme.Options{}, len(state.Disks), true)
	style.Fonts = scale.Fonts
	return scene.Build(1280, 720, style, nil, func(g scene.Group) { b.DrawState(geometry.Builder{Group: g, Style: style}, state) })
}

// drawn returns the shapes of a board by their names.
func drawn(b *Board, state *content.Board) map[string][]scene.Shape {
	named := map[string][]scene.Shape{}
	for _, shape := range sceneOf(b, state).Shapes {
		named[shape.Name] = append(named[shape.Name], shape)
	}
	return named
}

// areaOf returns the rectangle of a box or path, or around the letters of a text.
func areaOf(shape scene.Shape) geometry.Rect {
	if shape.Kind != scene.Text {
		return geometry.XYWH(shape.X, shape.Y, shape.W, shape.H)
	}
	r := (&scene.Style{Fonts: scale.Fonts}).Bounds(&shape).Inset(1)
	return geometry.XYWH(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

func overlaps(a, b geometry.Rect) bool {
	const slack = 1e-6
	return min(a.Right(), b.Right())-max(a.X, b.X) > slack && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > slack
}

func checkInside(t *testing.T, what string, inner, outer geometry.Rect) {
	t.Helper()
	const slack = 0.51 // Places are rounded to whole pixels.
	outer = outer.Inset(-slack, -slack)
	if inner.X < outer.X || inner.Y < outer.Y || inner.Right() > outer.Right() || inner.Bottom() > outer.Bottom() {
		t.Errorf("%s: got %+v, want it inside %+v", what, inner, outer)
	}
}

// onEachBoard runs a test for boards of many shapes and numbers of disks.
func onEachBoard(t *testing.T, test func(t *testing.T, area geometry.Rect, disks int)) {
	t.Helper()
	for name, area := range map[string]geometry.Rect{
		"a slide": slide, "half a slide": geometry.XYWH(34, 70, 572, 580), "a column": geometry.XYWH(10, 20, 400, 1000), "a strip": geometry.XYWH(10, 20, 1200, 200),
	} {
		for _, disks := range []int{1, 2, 3, 4, 6, 10, 20, 64} {
			t.Run(fmt.Sprint(name, " with ", disks), func(t *testing.T) { test(t, area, disks) })
		}
	}
}
