package layout

import "example.com/hanoi/solve"

// Frame is what a scene shows. Each region has its own event, so that a
// timeline can change far-apart regions in different frames.
type Frame struct {
	Panels, Tree, Caption, Board *solve.Event

	// Flight is how far the board's move has come, from 0 to 1.
	Flight float64
}

// A flight is three straight legs. These are the values of Flight at the corners.
const (
	Lifted  = 0.3
	Crossed = 0.7
)

// ease starts and stops gently.
func ease(t float64) float64 { return t * t * (3 - 2*t) }

// Still returns the frame in which an event is over.
func Still(event *solve.Event) Frame {
	return Frame{Panels: event, Tree: event, Caption: event, Board: event, Flight: 1}
}

// StillAt returns the still of a step. A step past the last counts as the last.
func (l *Layout) StillAt(step solve.Count) Frame {
	event := l.solution.At(step, l.options.Depth)
	return Still(&event)
}
