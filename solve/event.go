package solve

import (
	"iter"
	"slices"
)

// EventKind says what happens in an [Event].
type EventKind int

// The kinds of event.
const (
	Started  EventKind = iota // nothing yet: step 0
	Called                    // Call begins, and is on top of the stack
	Moved                     // a disk moves, or a block if Call is set
	Returned                  // Call is done, and has left the stack
	Refused                   // the solution's [Fault]; nothing moves
)

// Event is one thing that happens in a solution, and the state just after it.
type Event struct {
	Kind     EventKind
	Step     Count // steps so far; see [Solution.MovesUpTo]
	Move     Move  // for a block, the move of its largest disk
	Call     *Call
	Stack    []Frame // the running calls, the first call first
	Position Position
}

// Frame is a running call.
type Frame struct {
	Call   *Call
	Part   int   // the running part, from 1; 0 before the first
	Before Count // moves made before the call began
}

// Len returns how many steps the event advances.
func (e Event) Len() Count {
	switch {
	case e.Kind == Moved && e.Call != nil:
		return e.Call.Moves
	case e.Kind == Moved || e.Kind == Refused:
		return CountOf(1)
	default:
		return Count{}
	}
}

// Events yields the calls, moves and returns that follow step after. With a
// depth above 0, a deeper call is a single move of a block; see
// [Call.IsBlock]. An event's Stack is reused: copy it to keep it.
func (s *Solution) Events(after Count, depth int) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		switch {
		case after.Cmp(s.Len()) > 0:
		case s.list != nil:
			s.list.events(int(after.Lo), yield)
		case s.root != nil:
			w := walker{after: after, depth: depth, position: s.puzzle.Start, yield: yield}
			if s.fault != nil {
				w.refusedAt = s.Len()
			}
			w.call(s.root)
		}
	}
}

// At returns the move that reaches a step, or the move of the block that
// passes it. A step past the last counts as the last.
func (s *Solution) At(step Count, depth int) Event {
	if step.Cmp(s.Len()) > 0 {
		step = s.Len()
	}
	if !step.IsZero() {
		for event := range s.Events(step.Sub64(1), depth) {
			if event.Kind == Moved || event.Kind == Refused {
				event.Stack = slices.Clone(event.Stack)
				return event
			}
		}
	}
	start := Event{Kind: Started, Position: s.puzzle.Start}
	if s.root != nil {
		start.Stack = []Frame{{Call: s.root}}
	}
	return start
}

// walker runs the recursion and yields its events. It skips every call that ends before the
// step in its field after. That is how a solution can start at any step.
type walker struct {
	after    Count
	depth    int
	step     Count
	position Position
	stack    []Frame
	yield    func(Event) bool

	refusedAt Count // the step of the solution's fault; 0 if it has none
}

func (w *walker) call(c *Call) bool {
	level := len(w.stack)
	w.stack = append(w.stack, Frame{Call: c, Before: w.step})
	if w.step.Cmp(w.after) >= 0 && !w.emit(Called, Move{}, c) {
		return false
	}
	if c.isEndless {
		return w.refuse(Move{})
	}
	for i, part := range c.Parts {
		w.stack[level].Part = i + 1
		if !w.part(part) {
			return false
		}
	}
	w.stack = w.stack[:level]
	return w.emit(Returned, Move{}, c)
}

func (w *walker) part(part Part) bool {
	end := w.step.Add(part.Len())
	move := part.Move
	call := part.Call
	switch {
	case end == w.step: // nothing, or a call that moves nothing
		isShown := call != nil && !call.IsBlock(len(w.stack)+1, w.depth) && end.Cmp(w.after) >= 0
		return !isShown || w.call(call)
	case call == nil && end == w.refusedAt:
		return w.refuse(move)
	case call == nil:
		w.position.play(move)
	case call.effect != nil && end.Cmp(w.after) < 0:
		w.position.apply(call.effect)
	case call.IsBlock(len(w.stack)+1, w.depth) || end.Cmp(w.after) < 0:
		// To is a peg here. Only a call that ends with the whole solution leaves
		// its disks spread out, and such a call is neither a block nor skipped.
		w.position.put(call.disks(), call.To)
		move = Move{call.Smallest + call.Disks - 1, call.From, call.To}
	default:
		return w.call(call)
	}
	w.step = end
	return end.Cmp(w.after) <= 0 || w.emit(Moved, move, call)
}

// refuse yields the fault, which ends the walk.
func (w *walker) refuse(move Move) bool {
	w.step = w.refusedAt
	if w.step.Cmp(w.after) > 0 {
		w.emit(Refused, move, nil)
	}
	return false
}

func (w *walker) emit(kind EventKind, move Move, call *Call) bool {
	return w.yield(Event{Kind: kind, Step: w.step, Move: move, Call: call, Stack: w.stack, Position: w.position})
}
