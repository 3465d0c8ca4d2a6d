package content

import (
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/solve"
)

// CodeLines are the lines of the listing that stand out.
type CodeLines struct {
	Running listing.Span
	Calling listing.Span // which have just made the running call
}

var noLines = listing.Span{First: -1, Last: -1}

// CodeSpec returns the lines of the figure's listing.
func (s *Subject) CodeSpec() []listing.Line { return s.listing.Lines }

func (s *Subject) codeLines(f Frame) CodeLines {
	linesOf := func(frame solve.Frame) listing.Span { return s.listing.Running(frame.Part, len(frame.Call.Parts)) }
	lines, top := CodeLines{noLines, noLines}, len(f.Stack)-1
	if top >= 0 {
		lines.Running = linesOf(f.Stack[top])
	}
	if f.Kind == solve.Called {
		// A call with nothing to do gets as far as the test that ends it.
		lines.Running.First = s.listing.Head().First
		if top > 0 {
			lines.Calling = linesOf(f.Stack[top-1])
		}
	}
	return lines
}
