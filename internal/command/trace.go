package command

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strconv"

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
	indent := func(level int) []byte {
		line := out.AvailableBuffer()
		for range level {
			line = append(line, "  "...)
		}
		return line
	}
	writeLine := func(line []byte) { _, err = out.Write(append(line, '\n')) }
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
			writeLine(append(indent(printed), texts[call]...))
		}
		if isMove {
			writeLine(r.appendTraceMove(indent(printed), &e))
		}
	}
	return out.Flush()
}

// appendTraceMove appends the trace's text for a move, a block or a fault.
func (r *moveRange) appendTraceMove(line []byte, e *solve.Event) []byte {
	if e.Kind == solve.Refused && r.solution.NeverStops() {
		return append(line, "... the calls never stop"...)
	}
	move := r.spellMove(e.Move, "arrows")
	switch {
	case e.Kind == solve.Refused:
		return fmt.Appendf(line, "%s: %s is illegal: %s", e.Step, move, r.solution.Fault().Reason)
	case e.Call == nil || e.Call.Moves.Equals64(1): // Half of all lines are such, so they do without fmt.
		line = append(append(line, e.Step.String()...), ": disk "...)
		line = append(strconv.AppendInt(line, int64(e.Move.Disk), 10), ' ')
		return append(line, move...)
	default:
		firstStep := e.Step.Sub(e.Len()).Add64(1)
		return fmt.Appendf(line, "%s-%s: disks %d-%d %s", firstStep, e.Step, e.Call.Smallest, e.Move.Disk, move)
	}
}
