package layout

import (
	"testing"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func laidOut(t testing.TB, p solve.Puzzle, o Options) *Layout {
	t.Helper()
	solution, err := solve.Solve(p)
	testkit.OK(t, err)
	l, err := New(solution, o)
	testkit.OK(t, err)
	return l
}

// regionOf returns the layout's region of a type, and fails if there is none.
func regionOf[R region](t testing.TB, l *Layout) R {
	t.Helper()
	for _, r := range l.regions {
		if found, isWanted := r.(R); isWanted {
			return found
		}
	}
	var none R
	t.Fatalf("the layout has no %T", none)
	return none
}

func named(drawn *scene.Scene, name string) (shapes []scene.Shape) {
	for _, shape := range drawn.Shapes {
		if shape.Name == name {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// fills returns the filled boxes of a name.
func fills(drawn *scene.Scene, name string) (shapes []scene.Shape) {
	for _, shape := range named(drawn, name) {
		if shape.Kind == scene.Box && shape.Stroke == 0 {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func texts(shapes []scene.Shape) (list []string) {
	for _, shape := range shapes {
		if shape.Kind == scene.Text {
			list = append(list, shape.Text)
		}
	}
	return list
}
