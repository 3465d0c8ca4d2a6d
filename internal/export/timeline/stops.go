package timeline

import (
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/solve"
)

// Stop is a frame that gets its own file, page, slide or cell.
type Stop struct {
	content.Frame

	// Number stands for {step} in a file name. It counts the stops of the whole
	// solution, so a picture's name does not depend on which others are chosen.
	Number solve.Count
}

// StopCount returns the number of stops. It stops counting soon after [MaxFrames], so a larger
// result only means "too many".
func (s *Selection) StopCount() int {
	count := len(s.ranges) + s.moves
	if s.choice.StopsAtCalls {
		count += s.callEvents
	}
	return count
}

// Stops yields each stop in order. The caller may keep the stops' events.
func (s *Selection) Stops(yield func(Stop) bool) {
	atCalls := s.choice.StopsAtCalls
	for _, r := range s.ranges {
		stop := Stop{Frame: s.firstFrame(r, atCalls), Number: r.First}
		if atCalls {
			stop.Number = s.countEventsUpTo(stop.Event)
		}
		if !yield(stop) {
			return
		}
		for event := range s.events(r, atCalls) {
			stop.Event = copyEvent(event)
			if atCalls {
				stop.Number = stop.Number.Add64(1)
			} else {
				stop.Number = event.Step
			}
			if !yield(stop) {
				return
			}
		}
	}
}

// DocumentFrames yields the stops as the pictures of one document. Each frame knows the
// frame before it, so its caption can tell what happened in between.
func (s *Selection) DocumentFrames(yield func(content.Frame) bool) {
	var previous *solve.Event
	for stop := range s.Stops {
		stop.Previous = previous
		previous = stop.Event
		if !yield(stop.Frame) {
			return
		}
	}
}

// FirstFrame returns the frame of the first stop.
func (s *Selection) FirstFrame() content.Frame {
	return s.firstFrame(s.ranges[0], s.choice.StopsAtCalls)
}

// LastNumber returns the number of the whole solution's last stop, whether it is chosen or not.
func (s *Selection) LastNumber() solve.Count {
	if !s.choice.StopsAtCalls {
		return s.solution.Len()
	}
	return s.newEventCounter().count(solve.Part{Call: s.solution.Root()}, 1)
}

// countEventsUpTo counts the calls, moves and returns up to and including a move.
func (s *Selection) countEventsUpTo(move *solve.Event) (total solve.Count) {
	if move.Kind == solve.Started {
		return total
	}
	counter := s.newEventCounter()
	for i, running := range move.Stack {
		total = total.Add64(1) // the call itself
		depthOfParts := i + 2
		for _, finished := range running.Call.Parts[:max(0, running.Part-1)] {
			total = total.Add(counter.count(finished, depthOfParts))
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

func (s *Selection) newEventCounter() eventCounter {
	return eventCounter{depthLimit: s.choice.Depth, known: map[callAtDepth]solve.Count{}}
}

// count returns how many events a part has when it runs at a depth.
func (c eventCounter) count(part solve.Part, depth int) solve.Count {
	switch {
	case part.Call == nil:
		return part.Len()
	case part.Call.IsBlock(depth, c.depthLimit) && part.Len().IsZero():
		return solve.Count{}
	case part.Call.IsBlock(depth, c.depthLimit):
		return solve.CountOf(1)
	}
	key := callAtDepth{part.Call, depth}
	total, isKnown := c.known[key]
	if !isKnown {
		total = solve.CountOf(2) // the call and its return
		for _, inner := range part.Call.Parts {
			total = total.Add(c.count(inner, depth+1))
		}
		c.known[key] = total
	}
	return total
}
