package command

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"example.com/hanoi/solve"
)

// The text of a call with at most shortCall moves is built once and reused. A
// solver has few distinct calls that short, and makes each over and over.
const shortCall = 256

// movePrinter writes a range's moves in one format.
type movePrinter struct {
	*moveRange
	format string
	texts  map[solve.Part]string
	write  func(text string) (more bool)
}

func (r *moveRange) writeMoves(ctx context.Context, w io.Writer, format string) error {
	out := bufio.NewWriterSize(w, streamBuffer)
	opening := ""
	closing := ""
	skip := 0
	if format == "json" {
		opening = "["
		closing = "\n]\n"
		skip = len(",")
	}
	_, err := out.WriteString(opening)
	p := movePrinter{r, format, map[solve.Part]string{}, func(text string) bool {
		_, err = out.WriteString(text[skip:])
		if err == nil {
			skip = 0
			err = ctx.Err()
		}
		return err == nil
	}}
	if root := r.solution.Root(); root != nil {
		p.printCall(root, solve.Count{})
	} else {
		p.printList()
	}
	if err != nil {
		return err
	}
	_, _ = out.WriteString(closing) // Flush reports an error
	return out.Flush()
}

func (p *movePrinter) printList() {
	step := p.after
	for move := range p.solution.Moves(p.after) {
		step = step.Add64(1)
		if step.Cmp(p.last) > 0 || !p.write(p.text(solve.Part{Move: move})) {
			return
		}
	}
}

// printCall prints the moves of a call that lie in the range. The call starts after the step
// before. It reports whether printing should go on.
func (p *movePrinter) printCall(call *solve.Call, before solve.Count) (more bool) {
	for _, part := range call.Parts {
		end := before.Add(part.Len())
		isShort := part.Len().Cmp64(shortCall) <= 0
		isWithinRange := before.Cmp(p.after) >= 0 && end.Cmp(p.last) <= 0
		switch {
		case before.Cmp(p.last) >= 0:
			return false
		case end == before || end.Cmp(p.after) <= 0:
			more = true
		case isShort && isWithinRange:
			more = p.write(p.text(part))
		default:
			more = p.printCall(part.Call, before)
		}
		if !more {
			return false
		}
		before = end
	}
	return true
}

func (p *movePrinter) text(part solve.Part) string {
	text, known := p.texts[part]
	if known || part.Len().IsZero() {
		return text
	}
	if part.Call == nil {
		text = p.item(part.Move)
	} else {
		for _, inner := range part.Call.Parts {
			text += p.text(inner)
		}
	}
	p.texts[part] = text
	return text
}

// item returns a move's text with its separator.
func (p *movePrinter) item(m solve.Move) string {
	if p.format == "json" {
		return ",\n" + p.spellMove(m, p.format)
	}
	return p.spellMove(m, p.format) + "\n"
}

// spellMove uses the pegs' labels, except in JSON, which programs read.
func (r *moveRange) spellMove(m solve.Move, format string) string {
	from, to := r.notation.Peg(m.From), r.notation.Peg(m.To)
	switch format {
	case "words":
		return fmt.Sprintf("Move disk %d from %s to %s", m.Disk, from, to)
	case "json":
		return fmt.Sprintf(`{"disk":%d,"from":"%s","to":"%s"}`, m.Disk, m.From, m.To)
	default:
		return from + "-->" + to
	}
}
