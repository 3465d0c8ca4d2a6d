package content

import "example.com/hanoi/solve"

// Frame is the instant that one picture shows.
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

	// Previous is the event of the picture before this one in the same figure. It may
	// be nil if no move lies between the two.
	Previous *solve.Event

	// IsOver says that this board of a comparison was solved at an earlier step.
	IsOver bool
}

// Still returns the frame of an event that is over, with the arrow that explains its move.
func Still(event *solve.Event) Frame { return Frame{Event: event, Flight: 1, Marked: true} }

// IsMove reports whether the frame shows a move, legal or not.
func (f Frame) IsMove() bool { return f.Kind == solve.Moved || f.Kind == solve.Refused }

// EventAt returns the event that the still of a step shows, which is the move or block that reaches
// the step. A function that makes no move has only step 0, and its still shows the last return.
func EventAt(solution *solve.Solution, step solve.Count, depth int) *solve.Event {
	event := solution.At(step, depth)
	if solution.HasOnlyCalls() {
		event = solve.Event{Kind: solve.Returned, Call: solution.Root(), Position: event.Position}
	}
	return &event
}

// StillAt returns the still of a step. A step past the last counts as the last.
func (s *Subject) StillAt(step solve.Count) Frame { return Still(EventAt(s.solution, step, s.depth)) }

// AtStepOf converts a frame of the longest solution of a comparison into this subject's frame
// at the same step. A subject that is solved stays solved.
func (s *Subject) AtStepOf(f Frame) Frame {
	if f.Step.Cmp(s.solution.Len()) > 0 {
		f.IsOver = true
	}
	if f.Previous != nil {
		f.Previous = s.StillAt(f.Previous.Step).Event
	}
	f.Event = s.StillAt(f.Step).Event
	return f
}

// skipsMoves reports whether moves were made between the picture before and this frame's move.
func (f Frame) skipsMoves() bool {
	return f.Kind == solve.Moved && f.Previous != nil && f.Previous.Step.Add(f.Len()).Cmp(f.Step) < 0
}

// withoutMove returns only the position of a frame if its picture is not about its move.
// That is so if moves were skipped, or if the solution ended earlier.
func (s *Subject) withoutMove(f Frame) Frame {
	if f.Kind != solve.Moved || !f.skipsMoves() && !f.IsOver {
		return f
	}
	event := solve.Event{Kind: solve.Returned, Step: f.Step, Position: f.Position}
	if f.Step != s.solution.Len() {
		event.Stack = f.Stack
	}
	f.Event = &event
	f.Flight = 1
	return f
}

// isEnd reports whether a frame comes after all moves, and after all calls that are shown.
func (s *Subject) isEnd(f Frame) bool {
	isLastStep := f.Step == s.solution.Len() && (!f.Step.IsZero() || s.endsUnsolved())
	awaitsFirstCall := f.Kind == solve.Started && s.solution.Root() != nil
	awaitsReturns := awaitsFirstCall || f.CallByCall && len(f.Stack) > 0
	return isLastStep && (f.Flight >= 1 || f.IsOver) && f.Kind != solve.Refused && !awaitsReturns
}

// endsUnsolved reports whether the moves are all legal, but do not reach the goal.
func (s *Subject) endsUnsolved() bool { return s.solution.Fault() == nil && s.end != s.puzzle.Goal }
