package layout

import (
	"testing"

	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestAWindowLosesMostWithItsCodeThenItsStackThenItsTree(t *testing.T) {
	l := laidOut(t, solve.Puzzle{Disks: 3}, Options{View: Recursion})
	lossOf := func(leftOut ...string) int {
		small := laidOut(t, solve.Puzzle{Disks: 3}, Options{View: Recursion})
		small.notes.LeftOut = leftOut
		return l.variant(small, window{}).Loss
	}
	testkit.Above(t, "the loss of the code", lossOf(geometry.CodePanel), lossOf(geometry.StackPanel, geometry.TreePanel))
	testkit.Above(t, "the loss of the stack", lossOf(geometry.StackPanel), lossOf(geometry.TreePanel))
	testkit.Above(t, "the loss of the tree", lossOf(geometry.TreePanel), lossOf("the title", "the caption", "the comments"))

	tiny := laidOut(t, solve.Puzzle{Disks: 3}, Options{View: Recursion, Width: 200, Height: 150})
	testkit.AtLeast(t, "the loss of a canvas with no panel", l.variant(tiny, window{}).Loss, lossOf(geometry.CodePanel, geometry.StackPanel, geometry.TreePanel))
}
