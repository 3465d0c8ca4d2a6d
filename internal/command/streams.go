package command

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"example.com/hanoi/draw"
	"example.com/hanoi/solve"
)

const streamBuffer = 64 << 10

// moveRange is the moves that a text command prints. They lead from the step
// called after to the step called last.
type moveRange struct {
	*task
	solution    *solve.Solution
	after, last solve.Count
}

func (in *invocation) moveRange() (*moveRange, error) {
	t, err := in.task()
	if err != nil {
		return nil, err
	}
	if len(t.solutions) > 1 {
		return nil, errOneCount
	}
	s := &moveRange{task: t, solution: t.solutions[0]}
	if s.after, s.last, err = s.solution.Bounds(t.steps, 0); err == nil && !s.after.IsZero() {
		s.after = s.after.Sub64(1) // a range includes the move that reaches its first step
	}
	return s, err
}

func printText(in *invocation) error {
	s, err := in.moveRange()
	if err != nil {
		return err
	}
	if err := draw.Text(in.Context.Context, os.Stdout, s.solution, s.steps); err != nil {
		return failure{err}
	}
	return in.reportReplay(s.task)
}

func printMoves(in *invocation) error {
	format := read(in, "format", oneOf(moveFormats))
	s, err := in.moveRange()
	if err != nil {
		return err
	}
	if in.Bool("count") {
		err = output(s.last.Sub(s.after).String() + "\n")
	} else {
		err = failed(s.writeMoves(in.Context.Context, os.Stdout, format))
	}
	if err != nil {
		return err
	}
	return in.reportReplay(s.task)
}

func printTrace(in *invocation) error {
	depth := in.depth()
	s, err := in.moveRange()
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(os.Stdout, streamBuffer)
	line := func(level int, text string) {
		_, err = out.WriteString(strings.Repeat("  ", level) + text + "\n")
	}
	open := 0 // the calls of the stack that are printed
	for e := range s.solution.Events(s.after, depth) {
		if open = min(open, len(e.Stack)); e.Kind != solve.Moved {
			continue
		}
		before := e.Step.Sub(e.Len())
		if before.Cmp(s.last) >= 0 || err != nil || in.Err() != nil {
			break
		}
		for ; open < len(e.Stack); open++ {
			line(open, e.Stack[open].Call.String())
		}
		if e.Call == nil || e.Call.Moves.Equals64(1) {
			line(open, fmt.Sprintf("%s: disk %d %s", e.Step, e.Move.Disk, e.Move))
		} else {
			line(open, fmt.Sprintf("%s-%s: disks %d-%d %s", before.Add64(1), e.Step, e.Call.Smallest, e.Move.Disk, e.Move))
		}
	}
	return failed(out.Flush())
}
