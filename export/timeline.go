package export

import (
	"iter"

	"example.com/hanoi/internal/layout"
	"example.com/hanoi/solve"
)

// timeline says what an animation shows when, for every format alike.
type timeline struct {
	selection *selection
	pace      *pace
	format    *formatInfo
}

// timedFrame is a moment and the time that it shows, in seconds.
type timedFrame struct {
	layout.Frame
	start, end  float64
	glides      bool // a key from which the disk flies on to the next key
	reachesStep bool // a step is reached
}

// frames yields the frames of a GIF or video.
func (t timeline) frames(yield func(timedFrame) bool) { t.play(false)(yield) }

// keys yields the same animation for a viewer that eases by itself: a flight
// has frames only at its corners.
func (t timeline) keys(yield func(timedFrame) bool) { t.play(true)(yield) }

func (t timeline) play(keysOnly bool) iter.Seq[timedFrame] {
	return func(yield func(timedFrame) bool) {
		// A frame is held back until the next one says when it ends.
		shown := timedFrame{Frame: t.selection.firstStop().Frame, reachesStep: true}
		show := func(next timedFrame) bool {
			shown.end = next.start
			more := yield(shown)
			shown = next
			return more
		}
		var moves, beats float64
		previous := shown.Board
		for event := range t.shownEvents() {
			start := t.pace.firstHold + moves*t.pace.moveTime + beats*t.pace.beatTime
			var more bool
			if isMove(event) {
				more = t.move(previous, event, start, keysOnly, show)
				moves++
			} else {
				count := beatFrames(t.pace.moveFrames)
				more = stagger(previous, event, count, 1, start, min(t.pace.tick(), t.pace.beatTime/float64(count)), show)
				beats++
			}
			if !more {
				return
			}
			previous = event
		}
		show(timedFrame{start: t.pace.length()})
	}
}

func (t timeline) shownEvents() iter.Seq[*solve.Event] {
	return func(yield func(*solve.Event) bool) {
		if !t.pace.lapse {
			for event := range t.selection.events(t.pace.beats > 0) {
				if !yield(copied(event)) {
					return
				}
			}
			return
		}
		span, shown := t.selection.last().Sub(t.selection.first()), uint64(t.pace.moves)
		for i := uint64(1); i <= shown; i++ {
			step := t.selection.first().Add(span.Mul64(i).Add64(shown / 2).Div64(shown))
			if event := t.selection.solution.At(step, t.selection.options.Picture.Depth); !yield(&event) {
				return
			}
		}
	}
}

// move first changes the words, with the disk at rest, and then flies it. A
// GIF frame costs its whole rectangle, so far-apart changes do not share one.
func (t timeline) move(previous, event *solve.Event, start float64, keysOnly bool, show func(timedFrame) bool) bool {
	landed := timedFrame{Frame: layout.Still(event), reachesStep: true}
	interval := t.pace.moveTime / float64(t.pace.moveFrames)
	landed.start = start + float64(t.pace.moveFrames-1)*interval
	if t.pace.moveFrames == 1 {
		return show(landed)
	}
	lead := 1
	if t.selection.layout.ShowsCalls() {
		lead = max(1, min(t.pace.moveFrames/4, stages))
	}
	if !stagger(previous, event, lead, 0, start, interval, show) {
		return false
	}
	takeOff := start + float64(lead-1)*interval
	fly := func(flight float64) bool {
		f := timedFrame{Frame: layout.Still(event), start: takeOff + flight*(landed.start-takeOff), glides: true}
		f.Flight = flight
		return show(f)
	}
	if keysOnly {
		return fly(layout.Lifted) && fly(layout.Crossed) && show(landed)
	}
	for i, samples := 1, t.pace.moveFrames-lead; i < samples; i++ {
		if !fly(float64(i) / float64(samples)) {
			return false
		}
	}
	return show(landed)
}

// stagger changes the regions from one event to the next over count frames.
// The board changes last, to the given flight.
func stagger(previous, event *solve.Event, count int, flight, start, interval float64, show func(timedFrame) bool) bool {
	for i := range count {
		f := timedFrame{Frame: layout.Still(previous), start: start + float64(i)*interval}
		changed := (i + 1) * stages / count
		if f.Panels = event; changed >= 2 {
			f.Tree = event
		}
		if changed == stages {
			f.Caption, f.Board, f.Flight, f.glides = event, event, flight, flight < 1
		}
		if !show(f) {
			return false
		}
	}
	return true
}
