package layout

import (
	"slices"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/scene"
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
			previous := &scene.Scene{}
			for _, frame := range callByCall(l) {
				frame.Marked = false
				for _, frame.Flight = range []float64{0, 0.3, 0.6, 1} {
					built := animation.Scene(frame)
					animation.Release(previous)
					previous = built
					got := built.Shapes
					if want := l.Scene(frame).Shapes; !slices.Equal(got, want) {
						testkit.Same(t, "the shapes at step "+frame.Step.String(), got, want)
					}
				}
			}
		})
	}
}

func TestAReleasedSceneIsOverwrittenOnlyOnce(t *testing.T) {
	t.Parallel()
	l := laidOut(t, solve.Puzzle{Disks: 3}, Options{})
	frames := callByCall(l)
	animation := l.Animate()
	animation.Release(l.Scene(frames[0]))
	kept := animation.Scene(frames[0])
	animation.Scene(frames[len(frames)-1])
	testkit.Same(t, "the shapes of a scene that was not released", kept.Shapes, l.Scene(frames[0]).Shapes)
}
