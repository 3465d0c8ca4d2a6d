package export

import (
	"iter"
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/solve"
)

// timeline says what an animation shows when, for every format alike.
type timeline struct {
	selection *selection
	pace      *pace
	format    *formatInfo
}

// timedFrame is a frame and the time that it shows, in seconds.
type timedFrame struct {
	content.Frame
	start, end float64
}

// isAtRest reports whether the frame's event is over.
func (f timedFrame) isAtRest() bool { return f.Flight >= 1 }

// An SVG stores a flight as keyframes, and its viewer draws the frames between. The
// longest flight gets mostKeys, as many as it has frames in the default GIF. Every
// keyframe slows a browser down, so a long animation gives each flight fewer: down
// to fewestKeys, to keep the total near keyBudget.
const mostKeys, fewestKeys, keyBudget = 30, 8, 4000

// frames yields the frames of a GIF or video.
func (t timeline) frames(yield func(timedFrame) bool) { t.play(t.pace.flightFrames, yield) }

// keys yields the same animation for a viewer that moves a disk in a straight
// line from one frame to the next.
func (t timeline) keys(yield func(timedFrame) bool) {
	t.play(min(mostKeys, max(fewestKeys, keyBudget/max(1, t.pace.moves))), yield)
}

// play cuts the longest flight into a number of frames, and a shorter one into fewer.
func (t timeline) play(longestFlight int, yield func(timedFrame) bool) {
	s, p := t.selection, t.pace
	// show yields a frame that lasts from one time to another.
	show := func(f content.Frame, start, end float64) bool {
		f.Marked = s.isOneStep() || p.flightFrames == 0 && end-start >= timeToSeeArrow-1e-9
		return yield(timedFrame{f, start, end})
	}
	f := s.opening(s.ranges[0], p.callEvents > 0)
	if !show(f, 0, p.endOfEvent(0)) {
		return
	}
	played := 0
	for event := range t.events() {
		f = content.Frame{Event: event, Previous: f.Event, CallByCall: p.callEvents > 0}
		start := p.endOfEvent(played)
		seconds, frames := t.flight(event, longestFlight)
		at := func(frame int) float64 { return start + float64(frame)/float64(frames)*seconds }
		for i := range frames {
			f.Flight = float64(i) / float64(frames)
			if !show(f, at(i), at(i+1)) {
				return
			}
		}
		played++
		f.Flight = 1
		if !show(f, start+seconds, p.endOfEvent(played)) {
			return
		}
	}
}

// flight returns how long an event's disks fly, and in how many frames if the
// longest flight has a given number. The time grows with the square root of the
// way, as it does at a constant acceleration.
func (t timeline) flight(event *solve.Event, longestFlight int) (seconds float64, frames int) {
	if t.pace.flightFrames == 0 {
		return 0, 0
	}
	share := math.Sqrt(t.selection.layout.WayShare(event))
	if share == 0 {
		return 0, 0
	}
	shareOf := func(longest int) int { return max(fewestFlightFrames, int(math.Round(share*float64(longest)))) }
	return float64(shareOf(t.pace.flightFrames)) / float64(t.pace.fps), shareOf(longestFlight)
}

// events yields what is shown after the first frame. They may be kept.
func (t timeline) events() iter.Seq[*solve.Event] {
	s := t.selection
	return func(yield func(*solve.Event) bool) {
		if t.pace.lapse != nil {
			for step := range t.pace.lapse {
				if !yield(s.layout.StillAt(step).Event) {
					return
				}
			}
			return
		}
		for event := range s.events(s.ranges[0], t.pace.callEvents > 0) {
			if !yield(copied(event)) {
				return
			}
		}
	}
}
