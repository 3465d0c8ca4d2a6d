package layout

import (
	"fmt"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/input/listing"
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

func TestATreesSumIsShownOnlyWithItsHeading(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "de", "ru"} {
		t.Run(lang, func(t *testing.T) {
			l := laidOut(t, solve.Puzzle{Disks: 3}, Options{View: CallTree, Lang: lang})
			for _, variant := range l.ForWindows() {
				sum := strings.Join(texts(named(stillScene(variant.Layout, 5), "sum")), " ")
				testkit.Contains(t, fmt.Sprint("the sum on ", variant.canvas), sum, "= 7 "+l.Words().Say("tree.sum")+":")
			}
		})
	}
	t.Run("beside a long call", func(t *testing.T) {
		const source = "def h(n, a, b, c):\n if n > 1: h(n - 1, a, c, b)\n print(a, c)\n if n > 1: h(n - 1, b, a, c)"
		own, err := listing.Read("h.py", strings.ReplaceAll(source, "h(", "tower_of_hanoi("))
		testkit.OK(t, err)
		upright := laidOut(t, solve.Puzzle{Disks: 3}, Options{View: CallTree, Listing: own}).ForWindows()[1]
		testkit.Same(t, "the sum", texts(named(stillScene(upright.Layout, 5), "sum")), nil)
		testkit.Has(t, "what is left out", upright.LeftOut, geometry.LabelledSum)
		testkit.Equal(t, "the loss", upright.Loss, len(upright.LeftOut)-1)
	})
}
