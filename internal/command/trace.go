package command

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/notation"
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
	name, own, err := builtinOrFile(in, "code", listing.Names(), listing.Read)
	if own != nil {
		t.code = own
	}
	if err := cmp.Or(err, in.checkCode(t.code)); err != nil {
		return err
	}
	english := language.Builtin(language.English)
	code, err := listing.Choose(own, cmp.Or(name, listing.Pseudocode), t.solutions[0].Solver(), english)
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
	line := func(level int, text string) { _, err = out.WriteString(strings.Repeat("  ", level) + text + "\n") }
	texts := map[*solve.Call]string{} // a solver has few distinct calls
	printed := 0                      // how many calls of the stack have their line
	for e := range r.solution.Events(r.after, depth) {
		printed = min(printed, len(e.Stack))
		isEmptyCall := e.Kind == solve.Called && e.Call.Moves.IsZero()
		if e.Kind != solve.Moved && e.Kind != solve.Refused && !isEmptyCall {
			continue
		}
		before := e.Step.Sub(e.Len())
		followsLastMove := before == r.solution.Len() && before == r.last
		if before.Cmp(r.last) >= 0 && !followsLastMove || err != nil || ctx.Err() != nil {
			break
		}
		for ; printed < len(e.Stack); printed++ {
			call := e.Stack[printed].Call
			if texts[call] == "" {
				arguments := notation.Arguments{Disks: call.Disks, From: byte(call.From), To: byte(call.To), Via: call.Via}
				texts[call] = r.notation.Call(arguments)
			}
			line(printed, texts[call])
		}
		switch {
		case isEmptyCall:
		case e.Kind == solve.Refused && e.Move == solve.Move{}:
			line(printed, "... the calls never stop")
		case e.Kind == solve.Refused:
			move := r.spellMove(e.Move, "arrows")
			line(printed, fmt.Sprintf("%s: %s is illegal: %s", e.Step, move, r.solution.Fault().Reason))
		case e.Call == nil || e.Call.Moves.Equals64(1):
			line(printed, fmt.Sprintf("%s: disk %d %s", e.Step, e.Move.Disk, r.spellMove(e.Move, "arrows")))
		default:
			move := r.spellMove(e.Move, "arrows")
			line(printed, fmt.Sprintf("%s-%s: disks %d-%d %s", before.Add64(1), e.Step, e.Call.Smallest, e.Move.Disk, move))
		}
	}
	return out.Flush()
}
