package export

import (
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/solve"
)

// stop is one picture of a sequence, a document or a sheet.
type stop struct {
	content.Frame

	// number stands for {step} in a file name. It counts the stops of the whole
	// solution, so a picture's name does not depend on which others are chosen.
	number solve.Count
}

func (s *selection) stopsAtCalls() bool { return s.options.Stops == AtCalls }

func (s *selection) stopCount() int {
	if s.stopsAtCalls() {
		return len(s.ranges) + s.moves + s.callEvents
	}
	return len(s.ranges) + s.moves
}

// stops yields each stop in order. Their events may be kept.
func (s *selection) stops(yield func(stop) bool) {
	withCalls := s.stopsAtCalls()
	for _, r := range s.ranges {
		next := stop{s.opening(r, withCalls), r.First}
		if withCalls {
			next.number = s.eventsUpTo(next.Event)
		}
		if !yield(next) {
			return
		}
		for event := range s.events(r, withCalls) {
			next.Event = copied(event)
			if withCalls {
				next.number = next.number.Add64(1)
			} else {
				next.number = event.Step
			}
			if !yield(next) {
				return
			}
		}
	}
}

// figureFrames yields the stops as the pictures of one document, each of which tells
// what happened since the one before. The files of a sequence each stand alone.
func (s *selection) figureFrames(yield func(content.Frame) bool) {
	var previous *solve.Event
	for stop := range s.stops {
		stop.Previous, previous = previous, stop.Event
		if !yield(stop.Frame) {
			return
		}
	}
}

func (s *selection) firstStop() (first stop) {
	for first = range s.stops {
		break
	}
	return first
}

// lastNumber is the number of the whole solution's last stop.
func (s *selection) lastNumber() solve.Count {
	if !s.stopsAtCalls() {
		return s.solution.Len()
	}
	return s.newEventCounter().count(solve.Part{Call: s.solution.Root()}, 1)
}

// eventsUpTo counts the calls, moves and returns up to and including a move.
func (s *selection) eventsUpTo(move *solve.Event) (total solve.Count) {
	if move.Kind == solve.Started {
		return total
	}
	counter := s.newEventCounter()
	for i, frame := range move.Stack {
		total = total.Add64(1) // the call itself
		for _, finished := range frame.Call.Parts[:max(0, frame.Part-1)] {
			total = total.Add(counter.count(finished, i+2))
		}
	}
	return total.Add64(1)
}

// eventCounter counts events without playing them.
type eventCounter struct {
	depthLimit int
	known      map[callAtDepth]solve.Count
}

type callAtDepth struct {
	call  *solve.Call
	depth int
}

func (s *selection) newEventCounter() eventCounter {
	return eventCounter{s.options.Picture.Depth, map[callAtDepth]solve.Count{}}
}

// count returns the events of a part that runs at a depth.
func (c eventCounter) count(part solve.Part, depth int) solve.Count {
	switch {
	case part.Call == nil:
		return part.Len()
	case part.Call.IsBlock(depth, c.depthLimit) && part.Len().IsZero():
		return solve.Count{}
	case part.Call.IsBlock(depth, c.depthLimit):
		return solve.CountOf(1)
	}
	total, isKnown := c.known[callAtDepth{part.Call, depth}]
	if !isKnown {
		total = solve.CountOf(2) // the call and its return
		for _, inner := range part.Call.Parts {
			total = total.Add(c.count(inner, depth+1))
		}
		c.known[callAtDepth{part.Call, depth}] = total
	}
	return total
}
