package layout

import (
	"slices"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestAnAnimationBuildsTheScenesThatTheLayoutDoes(t *testing.T) {
	t.Parallel()
	layouts := map[string]*Layout{"a comparison": compared(t, Options{}, 2, 3)}
	layouts["no arrow or goal"] = laidOut(t, solve.Puzzle{Disks: 3}, Options{Hide: content.ArrowElement | content.GoalElement})
	layouts["a worksheet"] = laidOut(t, solve.Puzzle{Disks: 3}, Options{View: "recursion", Blank: content.BlankCalls})
	for _, view := range Views() {
		layouts[string(view)] = laidOut(t, solve.Puzzle{Disks: 3}, Options{View: view})
	}
	for name, l := range layouts {
		t.Run(name, func(t *testing.T) {
			animation := l.Animate()
			for _, frame := range callByCall(l) {
				frame.Marked = false
				for _, frame.Flight = range []float64{0, 0.3, 0.6, 1} {
					got := animation.Scene(frame).Shapes
					if want := l.Scene(frame).Shapes; !slices.Equal(got, want) {
						testkit.Same(t, "the shapes at step "+frame.Step.String(), got, want)
					}
				}
			}
		})
	}
}
