// Package timeline decides which events of a solution an output shows, and when.
//
// A [Selection] is the chosen steps. Its stops become the files of a sequence, or the
// pages of a document. For an animation, a [Pace] says how long each event lasts, and a
// [Timeline] cuts the events into frames. Nothing here draws or writes.
package timeline

import (
	"iter"
	"slices"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/solve"
)

// MaxFrames is the most frames that an animation may have. A selection stops counting
// its moves there, since a solution can have 2^64 of them.
const MaxFrames = 500_000

// Choice says which events of a solution to select.
type Choice struct {
	Steps solve.Span
	Depth int // how deep calls are followed; 0 for all the way

	ShowsCalls   bool // the picture changes at each call and return
	StopsAtCalls bool // each call and return is a stop; needs ShowsCalls
}

// Selection is the chosen steps of a solution.
type Selection struct {
	solution *solve.Solution
	choice   Choice
	ranges   []solve.Range

	endsAtLastMove bool // without the returns after the last move

	// These counts are exact only while moves is at most MaxFrames.
	moves      int // with a block as one move
	callEvents int // calls and returns, if the picture shows them
}

// Select fails if a chosen step is past the end of the solution.
func Select(solution *solve.Solution, choice Choice) (*Selection, error) {
	ranges, err := solution.Ranges(choice.Steps, choice.Depth)
	if err != nil {
		return nil, err
	}
	s := &Selection{solution: solution, choice: choice, ranges: ranges}
	for _, r := range ranges {
		s.countEvents(r)
	}
	return s, nil
}

// EndingAtLastMove returns the selection without the returns after its last move. That move then
// shows the puzzle as solved.
func (s *Selection) EndingAtLastMove() *Selection {
	cut := &Selection{solution: s.solution, choice: s.choice, ranges: s.ranges, endsAtLastMove: !s.hasOnlyCalls()}
	for _, r := range s.ranges {
		cut.countEvents(r)
	}
	return cut
}

// First returns the first chosen step.
func (s *Selection) First() solve.Count { return s.ranges[0].First }

// Last returns the last chosen step.
func (s *Selection) Last() solve.Count { return s.ranges[len(s.ranges)-1].Last }

// IsOneStep reports whether only one step is chosen, and that step is only one stop.
func (s *Selection) IsOneStep() bool {
	return s.First() == s.Last() && (!s.hasOnlyCalls() || !s.choice.StopsAtCalls)
}

// hasOnlyCalls reports whether the picture shows all the calls of a solution that has nothing else.
func (s *Selection) hasOnlyCalls() bool {
	isAll := s.choice.Steps == solve.Span{}
	return isAll && s.choice.ShowsCalls && s.solution.HasOnlyCalls()
}

// isStill reports whether nothing happens within a range.
func (s *Selection) isStill(r solve.Range) bool { return r.First == r.Last && !s.hasOnlyCalls() }

// IsWhole reports whether every step of the solution is chosen.
func (s *Selection) IsWhole() bool {
	return len(s.ranges) == 1 && s.First().IsZero() && s.Last() == s.solution.Len()
}

// LastFrame returns the still of the last chosen step.
func (s *Selection) LastFrame() content.Frame { return content.Still(s.eventAt(s.Last())) }

// eventAt returns the event that the still of a step shows.
func (s *Selection) eventAt(step solve.Count) *solve.Event {
	if s.choice.Steps.IsStart() {
		return s.start()
	}
	return content.EventAt(s.solution, step, s.choice.Depth)
}

func (s *Selection) start() *solve.Event {
	event := s.solution.At(solve.Count{}, 0)
	return &event
}

// countEvents adds the events of a range to the selection's counts.
func (s *Selection) countEvents(r solve.Range) {
	steps := r.Last.Sub(r.First)
	hasBlocks := s.choice.Depth > 0
	hasTooManyMoves := !hasBlocks && steps.Cmp64(MaxFrames) > 0
	switch {
	case s.moves > MaxFrames || hasTooManyMoves:
		s.moves = MaxFrames + 1
	case !hasBlocks && !s.choice.ShowsCalls:
		s.moves += int(steps.Lo)
	default:
		for event := range s.events(r, s.choice.ShowsCalls) {
			if isMove(&event) {
				s.moves++
			} else {
				s.callEvents++
			}
			if s.moves > MaxFrames {
				return
			}
		}
	}
}

func isMove(e *solve.Event) bool { return content.Frame{Event: e}.IsMove() }

// events yields the moves that follow the first step of a range, and the calls and returns
// too if withCalls is set. The returns after the solution's last move are part of its step.
func (s *Selection) events(r solve.Range, withCalls bool) iter.Seq[solve.Event] {
	return func(yield func(solve.Event) bool) {
		if s.isStill(r) {
			return
		}
		for event := range s.solution.Events(r.First, s.choice.Depth) {
			isWanted := withCalls || isMove(&event)
			if isWanted && !yield(event) {
				return
			}
			if event.Step == r.Last && (r.Last != s.solution.Len() || s.endsAtLastMove) {
				return
			}
		}
	}
}

// firstFrame returns the still of the first step of a range. If withCalls is set, the first
// call has a frame of its own, so the stack is still empty at the start.
func (s *Selection) firstFrame(r solve.Range, withCalls bool) content.Frame {
	frame := content.Still(s.eventAt(r.First))
	if withCalls && s.hasOnlyCalls() {
		frame.Event = s.start()
	}
	frame.CallByCall = withCalls && !s.isStill(r) && !s.endsAtLastMove
	if withCalls && frame.Kind == solve.Started {
		frame.Stack = nil
	}
	return frame
}

// spreadSteps yields at most count evenly spread steps after the first step, and ends with
// the last step. Each step is the end of a move or block, and no step comes twice.
func (s *Selection) spreadSteps(count int) iter.Seq[solve.Count] {
	return func(yield func(solve.Count) bool) {
		length := s.Last().Sub(s.First())
		previous := s.First()
		for i := 1; i <= count; i++ {
			// This is i/count of the length, rounded to the nearest step.
			offset := length.Mul64(uint64(i)).Add64(uint64(count / 2)).Div64(uint64(count))
			step := s.First().Add(offset)
			if step.Cmp(previous) <= 0 {
				continue
			}
			if s.choice.Depth > 0 {
				step = s.eventAt(step).Step
			}
			if !yield(step) {
				return
			}
			previous = step
		}
	}
}

// copyEvent gives an event a stack of its own, since a solution reuses the stack that it yields.
func copyEvent(event solve.Event) *solve.Event {
	event.Stack = slices.Clone(event.Stack)
	return &event
}
