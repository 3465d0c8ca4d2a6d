package layout

import (
	"fmt"
	"slices"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestEachMoveIsAMarkInItsDisksColourAndHeight(t *testing.T) {
	t.Parallel()
	for _, p := range []solve.Puzzle{{}, {Disks: 7}, {Disks: 6, Pegs: 4}, {Disks: 3, Rule: solve.Cyclic}} {
		t.Run(fmt.Sprintf("%d disks %d pegs %s", p.Disks, p.Pegs, p.Rule), func(t *testing.T) {
			l := laidOut(t, p, Options{})
			moves := slices.Collect(l.Solution().Moves(solve.Count{}))
			marks := fills(stillScene(l, uint64(len(moves)-2)), "progress")
			if len(marks) != len(moves) {
				t.Fatalf("%+v: %d moves have %d marks", p, len(moves), len(marks))
			}
			for i, mark := range marks {
				if isMade := i < len(moves)-2; (mark.Ink == theme.Disk(moves[i].Disk).Fill) != isMade {
					t.Errorf("%+v: mark %d has the ink %d, want %v", p, i+1, mark.Ink, isMade)
				}
				if i > 0 {
					testkit.Above(t, fmt.Sprint("the left edge of mark ", i+1), mark.X, box(marks[i-1]).Right())
					testkit.Equal(t, fmt.Sprint("whether mark ", i+1, " is taller than the one before"), mark.H > marks[i-1].H, moves[i].Disk > moves[i-1].Disk)
				}
			}
		})
	}
}

func TestALongSolutionMarksOnlyItsLargestDisks(t *testing.T) {
	t.Parallel()
	for _, disks := range []int{10, 64} {
		t.Run(fmt.Sprint(disks), func(t *testing.T) {
			l := laidOut(t, solve.Puzzle{Disks: disks}, Options{})
			shapes := fills(l.Scene(l.StillAt(l.Solution().Len())), "progress")
			marks := shapes[2:]
			testkit.Equal(t, "the marks", len(marks), 31)
			testkit.Equal(t, "the middle mark's ink", marks[15].Ink, theme.Disk(disks).Fill)
			testkit.Equal(t, "the first mark's ink", marks[0].Ink, theme.Disk(disks-4).Fill)
		})
	}
	if shapes := named(stillScene(laidOut(t, solve.Puzzle{}, Options{Blank: content.BlankMoves}), 5), "progress"); len(shapes) != 2 {
		t.Errorf("a worksheet's bar has %d shapes, which tell the disks, want 2", len(shapes))
	}
}
