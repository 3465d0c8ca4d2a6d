package draw

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"example.com/hanoi/solve"
)

// The rules over a position are this long whatever the disk count.
const (
	startRule = "init...............................\n"
	moveRule  = "move...............................\n"
)

// Text writes the towers in characters at each step of a span. It streams.
func Text(ctx context.Context, w io.Writer, solution *solve.Solution, steps solve.Span) error {
	switch {
	case ctx == nil:
		return errors.New("the context is nil")
	case solution == nil || solution.Puzzle().Disks == 0:
		return errors.New("there is no solution to draw")
	case w == nil:
		return errors.New("there is no writer to draw to")
	}
	first, last, err := solution.Bounds(steps, 0)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	puzzle := solution.Puzzle()
	if _, err := out.Write(towersInText(puzzle, solution.At(first, 0))); err != nil {
		return err
	}
	for event := range solution.Events(first, 0) {
		if event.Step.Cmp(last) > 0 {
			break
		}
		if event.Kind != solve.Moved {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := out.Write(towersInText(puzzle, event)); err != nil {
			return err
		}
	}
	return out.Flush()
}

func towersInText(p solve.Puzzle, e solve.Event) []byte {
	const gap = 2
	column := 2*p.Disks + 1 + gap
	blank := append(bytes.Repeat([]byte{' '}, p.Pegs*column-gap), '\n')
	rows := bytes.Repeat(blank, p.Disks)
	for peg := range p.Pegs {
		stack := e.Position.Stack(solve.Peg('A' + peg))
		for level := range p.Disks {
			centre := (p.Disks-1-level)*len(blank) + peg*column + p.Disks
			if level < len(stack) {
				for i := centre - stack[level]; i <= centre+stack[level]; i++ {
					rows[i] = '_'
				}
			}
			rows[centre] = '|'
		}
	}
	if e.Kind == solve.Started {
		return append([]byte(startRule), rows...)
	}
	return append([]byte(moveRule), rows...)
}
