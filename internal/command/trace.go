package command

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/solve"
)

func printTrace(in *invocation) error {
	depth := in.depth()
	t, err := in.task()
	if err != nil {
		return err
	}
	if len(t.solutions) > 1 {
		return errOneCount
	}
	var look draw.Options
	if err := in.readCode(&look); err != nil {
		return err
	}
	t.code = look.Listing
	if err := in.checkCode(t.code, true); err != nil {
		return err
	}
	// The trace follows the listing that a picture with these options would show.
	var picture layout.Options
	look.Apply(&picture)
	english := language.Builtin(language.English)
	code, err := listing.Choose(picture.Listing, cmp.Or(picture.Code, listing.Pseudocode), t.solutions[0].Solver(), english)
	if err != nil {
		return err
	}
	followed, err := code.Follow(t.solutions[0])
	if err != nil {
		return err
	}
	r, err := in.rangeOf(t, followed, code.Notation)
	if err != nil {
		return err
	}
	return in.finish(t, r.writeTrace(in.Context.Context, os.Stdout, depth))
}

// writeTrace prints the moves of the range and any empty calls among them, each
// under the calls that it is made in.
func (r *moveRange) writeTrace(ctx context.Context, w io.Writer, depth int) (err error) {
	out := bufio.NewWriterSize(w, streamBuffer)
	writeLine := func(level int, text string) {
		line := out.AvailableBuffer()
		for range level {
			line = append(line, "  "...)
		}
		_, err = out.Write(append(append(line, text...), '\n'))
	}
	texts := map[*solve.Call]string{} // A solver has few distinct calls.
	printed := 0                      // how many calls of the stack have their line
	for e := range r.solution.Events(r.after, depth) {
		printed = min(printed, len(e.Stack))
		isEmptyCall := e.Kind == solve.Called && e.Call.Moves.IsZero()
		isMove := e.Kind == solve.Moved || e.Kind == solve.Refused
		if !isMove && !isEmptyCall {
			continue
		}
		before := e.Step.Sub(e.Len())
		followsLastMove := before == r.solution.Len() && before == r.last
		isPastRange := before.Cmp(r.last) >= 0 && !followsLastMove
		if isPastRange || err != nil || ctx.Err() != nil {
			break
		}
		for ; printed < len(e.Stack); printed++ {
			call := e.Stack[printed].Call
			if texts[call] == "" {
				texts[call] = r.notation.Call(call)
			}
			writeLine(printed, texts[call])
		}
		if isMove {
			writeLine(printed, r.traceMove(&e))
		}
	}
	return out.Flush()
}

// traceMove returns the trace's line for a move, a block or a fault.
func (r *moveRange) traceMove(e *solve.Event) string {
	if e.Kind == solve.Refused && r.solution.NeverStops() {
		return "... the calls never stop"
	}
	move := r.spellMove(e.Move, "arrows")
	switch {
	case e.Kind == solve.Refused:
		return fmt.Sprintf("%s: %s is illegal: %s", e.Step, move, r.solution.Fault().Reason)
	case e.Call == nil || e.Call.Moves.Equals64(1):
		return fmt.Sprintf("%s: disk %d %s", e.Step, e.Move.Disk, move)
	default:
		firstStep := e.Step.Sub(e.Len()).Add64(1)
		return fmt.Sprintf("%s-%s: disks %d-%d %s", firstStep, e.Step, e.Call.Smallest, e.Move.Disk, move)
	}
}
