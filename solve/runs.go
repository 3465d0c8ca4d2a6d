package solve

import (
	"fmt"
	"iter"
	"math"

	"example.com/hanoi/internal/input/movelist"
)

// checkOneRun fails if an illegal list is the output of several runs of a program. That is so if
// the moves before some gap in its lines solve a puzzle, and the moves after the gap stay legal
// for longer from a fresh start.
func checkOneRun(puzzle Puzzle, moves iter.Seq[movelist.Move], fault *Fault) error {
	puzzle.Disks = 0 // each run may have its own
	between := func(from, to int) iter.Seq[movelist.Move] {
		return func(yield func(movelist.Move) bool) {
			for m := range moves {
				if m.Line >= to || m.Line >= from && !yield(m) {
					return
				}
			}
		}
	}
	for _, line := range breaksIn(moves, fault.Line) {
		before, err := judge(puzzle, between(0, line))
		if err != nil || !before.Solved {
			continue
		}
		after, err := judge(puzzle, between(line, math.MaxInt))
		if err == nil && before.Moves+after.grade().Legal >= fault.Number {
			return fmt.Errorf("line %d: the puzzle is solved before this line, and more moves follow after other text; check one run at a time", line)
		}
	}
	return nil
}

// breaksIn returns the first few lines, up to the line last, whose move follows an unusually
// large gap.
func breaksIn(moves iter.Seq[movelist.Move], last int) (lines []int) {
	const most = 4
	usual := math.MaxInt
	previous := 0
	for m := range moves {
		if previous > 0 {
			usual = min(usual, m.Line-previous)
		}
		previous = m.Line
	}
	previous = 0
	for m := range moves {
		if m.Line > last || len(lines) == most {
			break
		}
		if previous > 0 && m.Line-previous > usual {
			lines = append(lines, m.Line)
		}
		previous = m.Line
	}
	return lines
}
