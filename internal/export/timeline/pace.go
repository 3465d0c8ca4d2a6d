package timeline

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"time"
)

const (
	defaultHold = 2 * time.Second
	maxLength   = 1000 * time.Hour
)

// These times are in seconds.
const (
	// ShortestEvent is the shortest frame that a GIF can have.
	ShortestEvent = 0.02

	// timeToSeeArrow is how long a frame must last for its arrow to be drawn.
	timeToSeeArrow = 0.25

	// roundingError is allowed for when two times are compared.
	roundingError = 1e-9
)

// At the default speed, up to fullTimeEvents events get the default time each, which makes
// about a minute. Past that, each doubling adds secondsPerDoubling, so ten disks take 90 s.
const (
	fullTimeEvents     = 72
	secondsPerDoubling = 7.7
)

// Pace says how many events an animation shows, and how fast. Its times are in seconds.
type Pace struct {
	FPS          int
	Moves        int     // It counts only the moves that are shown.
	CallEvents   int     // It counts only the calls and returns that are shown.
	EventTime    float64 // Each move, call and return takes this long.
	FlightFrames int     // The longest flight has this many. It is 0 if disks jump.

	Changes Changes

	timing              Timing
	medium              Medium
	firstHold, lastHold float64
	lapseSteps          int // It is 0 unless the animation is a time-lapse.
}

// Changes tells where a pace differs from what the user would expect, so that a note can say so.
type Changes struct {
	LoweredFPS     bool // The medium cannot play the rate that was asked for.
	RaisedMoveTime bool // The move time that was asked for is under ShortestEvent.
	DroppedCalls   bool // There are too few frames for the calls and returns.
	SpedUp         bool // The default speed was raised, to keep the animation short.
	DroppedFlights bool // Disks could fly, but a move has too few frames for a flight.
}

// NewPace fits work into the user's timing and the medium's limits.
func NewPace(work Work, timing Timing, medium Medium) (*Pace, error) {
	p, err := fitPace(work, timing, medium)
	if err != nil {
		return nil, err
	}
	isTooLong := p.Length() > timing.MaxDuration.Seconds()+roundingError || p.Moves > MaxFrames
	if timing.MaxDuration > 0 && isTooLong {
		timing.Duration = timing.MaxDuration
		timing.MoveTime = 0
		p, err = fitPace(work, timing, medium)
		if err != nil {
			return nil, fmt.Errorf("--max-duration acts as --duration here, and %w", err)
		}
	}
	if p.Length() > maxLength.Seconds() {
		return nil, fmt.Errorf("the animation would last over %.0f hours; check the units of its times", maxLength.Hours())
	}
	if frames := p.MostFrames(); timing.MaxFrames > 0 && frames > timing.MaxFrames {
		const problem = "--max-frames %d is too few: a frame lasts at most %.0f s in this format, so these times take %d frames; shorten them, or raise the limit"
		return nil, fmt.Errorf(problem, timing.MaxFrames, medium.LongestFrame, frames)
	}
	return p, nil
}

// fitPace does the work of NewPace, but ignores the timing's MaxDuration.
func fitPace(work Work, timing Timing, medium Medium) (*Pace, error) {
	p := &Pace{Moves: work.Moves, CallEvents: work.CallEvents, timing: timing, medium: medium}
	p.FPS = min(cmp.Or(timing.FPS, plainFPS), medium.MaxFPS)
	p.Changes.LoweredFPS = p.FPS < timing.FPS
	if err := p.setHolds(); err != nil {
		return nil, err
	}
	if work.IsStill {
		p.lastHold = max(p.lastHold, timing.Duration.Seconds()-p.firstHold)
		return p, nil
	}
	if timing.MaxFrames == 1 {
		return nil, errors.New("--max-frames 1 has no room for both the first and the last position; use 2 or more")
	}
	p.dropEventsWithoutFrames(work)
	p.setEventTime()
	if work.CanFly && !timing.NoMotion && !p.IsLapse() {
		p.setFlights()
		if p.FlightFrames == 0 && timing.SmoothMotion {
			p.insistOnFlights()
		}
		p.Changes.DroppedFlights = p.FlightFrames == 0
	}
	return p, nil
}

// Events returns how many moves, calls and returns are shown.
func (p *Pace) Events() int { return p.Moves + p.CallEvents }

// Length returns how many seconds the animation lasts.
func (p *Pace) Length() float64 { return p.firstHold + float64(p.Events())*p.EventTime + p.lastHold }

// MostFrames returns how many frames the animation would have if every flight were the longest.
func (p *Pace) MostFrames() int { return p.restFrames() + p.Moves*p.FlightFrames }

// restFrames returns how many frames show a position at rest. A very long rest takes several.
func (p *Pace) restFrames() int {
	events := p.Events()
	if events == 0 {
		return p.framesFor(p.Length())
	}
	return p.framesFor(p.firstHold) + (events-1)*p.framesFor(p.EventTime) + p.framesFor(p.EventTime+p.lastHold)
}

// framesFor returns how many frames the medium needs to show one picture for a time.
func (p *Pace) framesFor(seconds float64) int {
	if p.medium.LongestFrame == 0 {
		return 1
	}
	return 1 + int(seconds/p.medium.LongestFrame)
}

// IsLapse reports whether the animation is a time-lapse, which skips moves.
func (p *Pace) IsLapse() bool { return p.lapseSteps > 0 }

// ShowsArrowFor reports whether a frame of the given length shows its move by an arrow.
// That is so if disks jump, and there is time to see the arrow.
func (p *Pace) ShowsArrowFor(seconds float64) bool {
	return p.FlightFrames == 0 && seconds >= timeToSeeArrow-roundingError
}

// VideoFPS returns the frame rate of a video. It is above FPS if that rate would skip moves.
func (p *Pace) VideoFPS() int {
	if p.Moves == 0 {
		return p.FPS
	}
	eventsPerSecond := int(math.Ceil(1/p.EventTime - 1e-6))
	return max(p.FPS, eventsPerSecond)
}

// endOfEvent returns when an event, counted from 1, ends. The first hold is event 0, and
// the last event includes the last hold.
func (p *Pace) endOfEvent(event int) float64 {
	if event == p.Events() {
		return p.Length()
	}
	return p.firstHold + float64(event)*p.EventTime
}

// wholeFrames returns how many frames fit in a time. It forgives rounding errors.
func wholeFrames(seconds float64, fps int) int {
	return int(min(seconds*float64(fps)+1e-6, math.MaxInt32))
}

// setHolds sets how long the first and last positions stay. The first hold is half of the last.
func (p *Pace) setHolds() error {
	hold := p.timing.Hold
	duration := p.timing.Duration
	p.lastHold = max(0, cmp.Or(hold, defaultHold)).Seconds()
	if hold == 0 && duration > 0 {
		// The default holds together take at most a third of the duration.
		bothHolds := duration.Seconds() / 3
		p.lastHold = min(p.lastHold, bothHolds/1.5)
	}
	// The first position needs a frame even with no hold.
	oneFrame := max(ShortestEvent, 1/float64(max(p.FPS, plainFPS)))
	p.firstHold = max(p.lastHold/2, oneFrame)

	switch {
	case duration == 0 || duration.Seconds()+roundingError >= p.firstHold+p.lastHold+ShortestEvent:
		return nil
	case hold > 0:
		const advice = "lengthen it or shorten the hold"
		return fmt.Errorf("--duration %s leaves no time after --hold %s and half of it at the start; %s", duration, hold, advice)
	default:
		return fmt.Errorf("--duration %s is too short; use 100ms or more", duration)
	}
}

// timeBetweenHolds returns the seconds that the timing's Duration leaves for the events.
func (p *Pace) timeBetweenHolds() float64 {
	return p.timing.Duration.Seconds() - p.firstHold - p.lastHold
}

// dropEventsWithoutFrames leaves out the calls and returns, and then moves, if the timing
// allows less than one frame for each event.
func (p *Pace) dropEventsWithoutFrames(work Work) {
	room := math.MaxInt32 // This is how many frames may follow the first.
	if p.timing.MaxFrames > 0 {
		room = max(1, p.timing.MaxFrames-p.framesFor(p.firstHold)-(p.framesFor(p.lastHold)-1))
	}
	if p.timing.Duration > 0 {
		room = min(room, max(1, wholeFrames(p.timeBetweenHolds(), p.FPS)))
	}
	switch {
	case p.Moves > room:
		p.lapseSteps = room
		p.CallEvents = 0
		p.Moves = room
		if work.LapseMoves != nil {
			p.Moves = work.LapseMoves(room)
		}
	case p.Events() > room:
		p.CallEvents = 0
		p.Changes.DroppedCalls = true
	}
}

func (p *Pace) setEventTime() {
	events := float64(p.Events())
	switch {
	case p.timing.Duration > 0:
		p.EventTime = p.timeBetweenHolds() / events
	case p.timing.MoveTime > 0:
		p.EventTime = max(ShortestEvent, p.timing.MoveTime.Seconds())
		p.Changes.RaisedMoveTime = p.timing.MoveTime.Seconds() < ShortestEvent
	case events <= fullTimeEvents:
		p.EventTime = DefaultMoveTime.Seconds()
	default:
		doublings := math.Log2(events / fullTimeEvents)
		length := float64(fullTimeEvents*DefaultMoveTime)/float64(time.Second) + secondsPerDoubling*doublings
		p.EventTime = max(ShortestEvent, length/events)
		p.Changes.SpedUp = true
		if p.timing.FPS == 0 && p.EventTime < 1.0/plainFPS {
			p.FPS = smoothFPS // A video needs a frame for each event.
		}
	}
}
