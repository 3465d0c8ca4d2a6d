package command

import (
	"fmt"
	"os"
	"strings"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/notation"
	"example.com/hanoi/solve"
)

const streamBuffer = 64 << 10

// moveRange is the moves that a text command prints: from move after+1 up to move last.
type moveRange struct {
	*task
	solution    *solve.Solution
	after, last solve.Count
	notation    notation.Notation
}

// moveRanges returns the range of each puzzle.
func (in *invocation) moveRanges() ([]*moveRange, error) {
	t, err := in.task()
	if err != nil {
		return nil, err
	}
	ranges := make([]*moveRange, len(t.solutions))
	for i, solution := range t.solutions {
		ranges[i], err = in.rangeOf(t, solution, notation.OfSolver(solution.Solver()))
		if err != nil {
			return nil, err
		}
	}
	return ranges, nil
}

func (in *invocation) rangeOf(t *task, solution *solve.Solution, spelling notation.Notation) (r *moveRange, err error) {
	r = &moveRange{task: t, solution: solution, notation: spelling}
	r.notation.Labels = in.labels()
	if err := notation.CheckLabels(r.notation.Labels, solution.Puzzle().Pegs); err != nil {
		return nil, err
	}
	r.after, r.last, err = solution.Bounds(t.steps, 0)
	if !r.after.IsZero() {
		r.after = r.after.Sub64(1) // a range includes the move that reaches its first step
	}
	return r, err
}

func (in *invocation) moveRange() (*moveRange, error) {
	ranges, err := in.moveRanges()
	if err != nil {
		return nil, err
	}
	if len(ranges) > 1 {
		return nil, errOneCount
	}
	return ranges[0], nil
}

func printText(in *invocation) error {
	r, err := in.moveRange()
	if err != nil {
		return err
	}
	return in.finish(r.task, draw.Text(in.Context.Context, os.Stdout, r.solution, r.steps))
}

func printMoves(in *invocation) error {
	format := read(in, "format", oneOf(moveFormats))
	if in.Bool("count") {
		return printCounts(in)
	}
	r, err := in.moveRange()
	if err != nil {
		return err
	}
	return in.finish(r.task, r.writeMoves(in.Context.Context, os.Stdout, format))
}

// printCounts prints one count alone, and several each after its disks and a tab.
func printCounts(in *invocation) error {
	ranges, err := in.moveRanges()
	if err != nil {
		return err
	}
	var table strings.Builder
	for _, r := range ranges {
		if len(ranges) > 1 {
			fmt.Fprintf(&table, "%d\t", r.solution.Puzzle().Disks)
		}
		fmt.Fprintln(&table, r.last.Sub(r.after))
	}
	return in.finish(ranges[0].task, printOutput(table.String()))
}
