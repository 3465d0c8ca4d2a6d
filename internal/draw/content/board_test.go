package content

import (
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

func TestAStillHasTheDisksAndTheMarksOfItsMove(t *testing.T) {
	flight := Flight{Disks: Disks{2, 2}, From: Place{'A', 1}, To: Place{'B', 0}}
	testkit.Same(t, "the board after move 2", towers(t, 3, Course{}).atStep(2).Board, Board{
		Disks:   []Disk{{Place: Place{'C', 0}}, {Place: Place{'B', 0}}, {Place: Place{'A', 0}}},
		Arrow:   Arrow{From: 'A', To: 'B'},
		Origins: Outlines{Smallest: 2, Places: []Place{{'A', 1}}},
		Arrival: flight,
	})
}

func TestADiskInTheAirRestsNowhere(t *testing.T) {
	s := towers(t, 3, Course{})
	board := s.At(Frame{Event: s.StillAt(solve.CountOf(2)).Event, Flight: 0.4}).Board
	testkit.Equal(t, "the flight", board.Flight, Flight{Disks: Disks{2, 2}, From: Place{'A', 1}, To: Place{'B', 0}, Progress: 0.4})
	testkit.Equal(t, "the arrow", board.Arrow, Arrow{})
	testkit.Equal(t, "the disk where it will land", board.DiskAt(Place{'B', 0}), 0)
	testkit.Equal(t, "the smaller disk", board.DiskAt(Place{'C', 0}), 1)
	testkit.Equal(t, "the larger disk", board.DiskAt(Place{'A', 0}), 3)
}

func TestTheGoalIsOutlinedUntilThePuzzleIsUnderWayAndIfItIsNotReached(t *testing.T) {
	goal := Outlines{Smallest: 1, Places: []Place{{'C', 2}, {'C', 1}, {'C', 0}}}
	testkit.Same(t, "at the start", towers(t, 3, Course{}).atStep(0).Board.Targets, goal)
	testkit.Same(t, "after a move", towers(t, 3, Course{}).atStep(1).Board.Targets, Outlines{})
	testkit.Same(t, "at the end of an unfinished list", replayed(t, "A->C\nA->B").atStep(2).Board.Targets, goal)
}

func TestTheBoardIsSeenAsTheRunningCallSeesIt(t *testing.T) {
	board := subjectOf(t, solve.Puzzle{Disks: 3}, Course{}).atStep(6).Board // hanoi(2, B, A, C) moves disk 2.
	testkit.Same(t, "the roles", board.Roles, []string{"via", "from", "to"})
	testkit.Same(t, "the targets", board.Targets, Outlines{Smallest: 1, Places: []Place{{'C', 2}, {'C', 1}}, BelongToCall: true})
	testkit.Same(t, "the dimming", []bool{board.Disks[0].IsDimmed, board.Disks[1].IsDimmed, board.Disks[2].IsDimmed}, []bool{false, false, true})
	testkit.Same(t, "the origins beside those targets", board.Origins, Outlines{})
}

func TestACallThatEndsAtASpreadGoalOutlinesThatGoal(t *testing.T) {
	s := subjectOf(t, solve.Puzzle{Goal: puzzles.Position(t, "A=1 B=2")}, Course{})
	testkit.Same(t, "the targets", s.atStep(0).Board.Targets.Places, []Place{{'A', 0}, {'B', 0}})
}

func TestABlockFliesAsOneAndGetsABrace(t *testing.T) {
	s := towers(t, 4, Course{Depth: 1})
	block := s.atStep(7).Board
	testkit.Equal(t, "the brace", block.Brace, Brace{Disks{1, 3}, "n−1"})
	testkit.Same(t, "the origins", block.Origins.Places, []Place{{'A', 3}, {'A', 2}, {'A', 1}})
	testkit.Equal(t, "the largest disk's brace", s.atStep(8).Board.Brace, Brace{})
}

func TestAnIllegalMoveIsMarked(t *testing.T) {
	for name, c := range map[string]struct {
		list      string
		fault     Fault
		isLifted  bool
		wantArrow Arrow
	}{
		"onto a smaller disk": {"A->C\nA->C", Fault{'C', [2]int{2, 1}}, true, Arrow{'A', 'C', true}},
		"from an empty peg":   {"A->C\nB->C", Fault{'B', [2]int{}}, false, Arrow{'B', 'C', true}},
		"to its own peg":      {"A->C\nA->A", Fault{'A', [2]int{2, 0}}, true, Arrow{}},
		"a buried disk":       {"disk 1: A->C\ndisk 3: A->B", Fault{'A', [2]int{3, 2}}, false, Arrow{'A', 'B', true}},
		"from no peg":         {"A->C\nD->B", Fault{'C', [2]int{}}, false, Arrow{}},
	} {
		t.Run(name, func(t *testing.T) {
			board := replayed(t, c.list).atStep(2).Board
			testkit.Equal(t, "the fault", board.Fault, c.fault)
			testkit.Equal(t, "whether the disk hangs in the air", board.Flight.IsStopped, c.isLifted)
			testkit.Equal(t, "the arrow", board.Arrow, c.wantArrow)
		})
	}
}

func TestABoardsSpecHasWhatNeedsRoom(t *testing.T) {
	plain := BoardSpec{Pegs: 3, Disks: 3, PegNames: []string{"A", "B", "C"}, HasNumbers: true, HasArrow: true, TallestBlock: 1}
	testkit.Same(t, "the towers view", towers(t, 3, Course{}).BoardSpec(), plain)
	hidden := Framing{Hide: LabelsElement | NumbersElement | ArrowElement}
	testkit.Same(t, "with things hidden", towers(t, 3, Course{}).Framed(hidden).BoardSpec(), BoardSpec{Pegs: 3, Disks: 3, TallestBlock: 1})
	blocks := subjectOf(t, solve.Puzzle{Disks: 5}, Course{Depth: 2}).BoardSpec()
	testkit.Equal(t, "the tallest block", blocks.TallestBlock, 3)
	testkit.Equal(t, "the widest brace", blocks.WidestBrace, "n−2")
	testkit.Same(t, "the roles", blocks.Roles, []string{"from", "via", "to"})
	testkit.Equal(t, "whether an illegal list ends in a fault", replayed(t, "A->C\nA->C").BoardSpec().EndsInFault, true)
}

func TestACourseMustSuitItsSolution(t *testing.T) {
	list := puzzles.Replay(t, "A->C", solve.Puzzle{})
	for want, course := range map[string]Course{
		"give 3 names":     {PegLabels: []string{"x"}},
		"no calls":         {Depth: 1},
		"no font has a gl": {PegLabels: []string{"x", "y", "\U0010FFF0z"}},
	} {
		t.Run(want, func(t *testing.T) {
			course.Words = english
			course.Fonts = fonts
			_, err := NewSubject(list, course)
			testkit.Fails(t, err, want)
		})
	}
}
