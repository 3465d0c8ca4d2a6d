package layout

import "example.com/hanoi/solve"

// Frame is what one scene shows. Every region draws the same event.
type Frame struct {
	*solve.Event

	// Flight is how much of a move's flying time has passed, from 0 to 1. It is
	// 1 for an event that is over.
	Flight float64

	// Marked adds the arrow of the move, and the outline of where its disks were.
	Marked bool

	// CallByCall says that calls and returns have frames of their own. The
	// puzzle then counts as solved only when the first call has returned.
	CallByCall bool

	// Blank is what is left out for a student to fill in.
	Blank Blank
}

// Still returns the frame that explains an event by itself.
func Still(event *solve.Event) Frame { return Frame{Event: event, Flight: 1, Marked: true} }

// StillAt returns the still of a step. A step past the last counts as the last.
func (l *Layout) StillAt(step solve.Count) Frame {
	event := l.solution.At(step, l.options.Depth)
	f := Still(&event)
	if !step.IsZero() {
		f.Blank = l.options.Blank
	}
	return f
}

// IsMove reports whether the frame shows a move, legal or not.
func (f Frame) IsMove() bool { return f.Kind == solve.Moved || f.Kind == solve.Refused }

func (f Frame) hides(b Blank) bool { return f.Blank&b != 0 }

// hidesEvent reports whether the student is to say what happens in the frame.
func (f Frame) hidesEvent() bool {
	if f.IsMove() {
		return f.hides(BlankMoves)
	}
	return f.hides(BlankCalls)
}

// running returns the call on top of the stack, or nil.
func (f Frame) running() *solve.Call {
	if len(f.Stack) == 0 {
		return nil
	}
	return f.Stack[len(f.Stack)-1].Call
}

// isSolved reports whether a frame is the end of a way to the goal.
func (c *config) isSolved(f Frame) bool {
	isLastStep := f.Step == c.solution.Len() && !f.Step.IsZero()
	isAtGoal := f.Position == c.puzzle.Goal && f.Kind != solve.Refused && f.Flight >= 1
	awaitsReturns := f.CallByCall && len(f.Stack) > 0
	return isLastStep && isAtGoal && !awaitsReturns
}
