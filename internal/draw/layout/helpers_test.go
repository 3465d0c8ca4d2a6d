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
	l, err := New(o, solution)
	testkit.OK(t, err)
	return l
}

func compared(t testing.TB, o Options, counts ...int) *Layout {
	t.Helper()
	var solutions []*solve.Solution
	for _, disks := range counts {
		solution, err := solve.Solve(solve.Puzzle{Disks: disks})
		testkit.OK(t, err)
		solutions = append(solutions, solution)
	}
	l, err := New(o, solutions...)
	testkit.OK(t, err)
	return l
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

func (l *Layout) noteTexts() (texts []string) {
	for _, problem := range l.Problems() {
		texts = append(texts, problem.Text)
	}
	return texts
}
