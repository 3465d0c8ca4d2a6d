package layout

import (
	"slices"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/solve"
)

func TestEachMoveIsAMarkInItsDisksColourAndHeight(t *testing.T) {
	for _, p := range []solve.Puzzle{{}, {Disks: 7}, {Disks: 6, Pegs: 4}, {Disks: 3, Rule: solve.Cyclic}} {
		l := laidOut(t, p, Options{})
		moves := slices.Collect(l.Solution().Moves(solve.Count{}))
		marks := fills(stillScene(l, uint64(len(moves)-2)), "progress")
		if len(marks) != len(moves) {
			t.Fatalf("%+v: %d moves have %d marks", p, len(moves), len(marks))
		}
		for i, mark := range marks {
			if isMade := i < len(moves)-2; (mark.Ink == theme.Disk(moves[i].Disk).Fill) != isMade {
				t.Errorf("%+v: mark %d has the ink %d", p, i+1, mark.Ink)
			}
			if i > 0 && (mark.X <= box(marks[i-1]).Right() || (mark.H > marks[i-1].H) != (moves[i].Disk > moves[i-1].Disk)) {
				t.Errorf("%+v: mark %d is at %v, after %v", p, i+1, box(mark), box(marks[i-1]))
			}
		}
	}
}

func TestALongSolutionMarksOnlyItsLargestDisks(t *testing.T) {
	for _, disks := range []int{10, 64} {
		l := laidOut(t, solve.Puzzle{Disks: disks}, Options{})
		shapes := fills(l.Scene(l.StillAt(l.Solution().Len())), "progress")
		if marks := shapes[2:]; len(marks) != 31 || marks[15].Ink != theme.Disk(disks).Fill || marks[0].Ink != theme.Disk(disks-4).Fill {
			t.Errorf("%d disks have %d marks, or the wrong ones", disks, len(marks))
		}
	}
	if shapes := named(stillScene(laidOut(t, solve.Puzzle{}, Options{Blank: content.BlankMoves}), 5), "progress"); len(shapes) != 2 {
		t.Errorf("a worksheet's bar has %d shapes, which tell the disks", len(shapes))
	}
}
