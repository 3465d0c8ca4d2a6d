package export

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"example.com/hanoi/internal/export/gifstream"
	"example.com/hanoi/solve"
)

const defaultHold = 2 * time.Second

// Frames a second, when none are asked for.
const (
	smoothFPS = 50
	plainFPS  = 25 // where the smooth rate would make too many frames, or nothing flies
)

// In seconds.
const (
	defaultEventTime = 0.8

	// shortestEvent is the least delay that a GIF can have.
	shortestEvent = gifstream.MinDelay / 100.0

	// timeToSeeArrow is how long a frame must last for its arrow to be drawn.
	timeToSeeArrow = 0.25
)

const (
	// flightShare is the part of a move's time that its longest flight takes.
	// For the rest, the position stands still.
	flightShare = 0.75

	// With fewer frames than fewestFlightFrames a flight strobes, so the disk jumps.
	fewestFlightFrames = 6

	// Up to fullTimeEvents, which take about a minute, each event gets the default time.
	// Past that, each doubling adds timePerDoubling seconds, so ten disks take 90 s.
	fullTimeEvents, timePerDoubling = 72, 7.7
)

// pace says how much of a selection an animation shows, and how fast. Times are
// in seconds.
type pace struct {
	fps                 int
	firstHold, lastHold float64
	moves, callEvents   int     // that are shown
	eventTime           float64 // of a move, a call or a return
	flightFrames        int     // of the longest flight; 0 if disks jump
	budget              int     // the frames that flights, and what an encoder adds, must stay within
	notes               []string

	// lapse yields the steps of a time-lapse, and is nil if every move is shown.
	lapse func(yield func(solve.Count) bool)
}

func (p *pace) events() int { return p.moves + p.callEvents }

func (p *pace) length() float64 { return p.firstHold + float64(p.events())*p.eventTime + p.lastHold }

// endOfEvent is when an event, counted from 1, gives way to the next. The first hold
// is event 0, and the last event includes the last hold.
func (p *pace) endOfEvent(event int) float64 {
	if event == p.events() {
		return p.length()
	}
	return p.firstHold + float64(event)*p.eventTime
}

// frames is the most that the animation has. Short flights take fewer.
func (p *pace) frames() int { return 1 + p.events() + p.moves*p.flightFrames }

// wholeFrames is how many frames fit in a time, forgiving rounding errors.
func wholeFrames(seconds float64, fps int) int {
	return int(min(seconds*float64(fps)+1e-6, math.MaxInt32))
}

func (s *selection) newPace(format *formatInfo) (*pace, error) {
	o := s.options
	p, err := s.paceFor(&o, format)
	if err == nil && o.MaxDuration > 0 && (p.length() > o.MaxDuration.Seconds()+1e-9 || p.moves > maxFrames) {
		o.Duration, o.MoveTime = o.MaxDuration, 0
		p, err = s.paceFor(&o, format)
		if err != nil {
			err = fmt.Errorf("--max-duration acts as --duration here, and %w", err)
		}
	}
	if err == nil && p.length() > maxLength.Seconds() {
		err = fmt.Errorf("the animation would last over %.0f hours; use a shorter --move-time, --hold or --duration", maxLength.Hours())
	}
	return p, err
}

func (s *selection) paceFor(o *Options, format *formatInfo) (*pace, error) {
	p := &pace{fps: cmp.Or(o.FPS, plainFPS), moves: s.moves, callEvents: s.callEvents}
	if most := cmp.Or(format.maxRate, maxRate); p.fps > most {
		p.notes = append(p.notes, fmt.Sprintf("%s plays at most %d frames a second, so --fps %d became %d", format.noun, most, p.fps, most))
		p.fps = most
	}
	p.budget = frameBudget(o, format)
	if err := p.setHolds(o); err != nil {
		return nil, err
	}
	switch {
	case s.isOneStep():
		p.lastHold = max(p.lastHold, o.Duration.Seconds()-p.firstHold)
	case o.MaxFrames == 1:
		return nil, errors.New("--max-frames 1 has no room for both the first and last position; use 2 or more, or one --step")
	default:
		p.chooseEvents(s, o)
		p.setEventTime(o)
		shouldFly := !o.NoMotion && p.lapse == nil && s.layout.HasFlights()
		if shouldFly {
			p.setFlights(s, o, format)
		}
		if o.hasDefaultSpeed() {
			p.noteHaste(shouldFly && p.flightFrames == 0 && o.MaxFrames == 0)
		}
	}
	return p, nil
}

// noteHaste says what the default pace gave up to stay short, and how to get it back.
func (p *pace) noteHaste(disksJump bool) {
	var lost []string
	if p.eventTime < defaultEventTime {
		lost = append(lost, "the moves were sped up")
	}
	if disksJump {
		lost = append(lost, "the disks jump")
	}
	wayOut := "--move-time 800ms undoes that"
	if float64(p.events())*defaultEventTime*plainFPS > maxFrames {
		wayOut = "for a slide, make a time-lapse with --duration 20s"
	}
	if lost != nil {
		p.notes = append(p.notes, "to keep it short, "+strings.Join(lost, " and ")+"; "+wayOut)
	}
}

func (p *pace) setHolds(o *Options) error {
	p.lastHold = max(0, cmp.Or(o.Hold, defaultHold)).Seconds()
	if o.Hold == 0 && o.Duration > 0 {
		// The two holds are one and a half of the last, and take a third at most.
		p.lastHold = min(p.lastHold, o.Duration.Seconds()/3/1.5)
	}
	// The first position needs a frame even with no hold.
	p.firstHold = max(p.lastHold/2, shortestEvent, 1/float64(max(p.fps, plainFPS)))
	if o.Duration == 0 || o.Duration.Seconds()+1e-9 >= p.firstHold+p.lastHold+shortestEvent {
		return nil
	}
	if o.Hold > 0 {
		return fmt.Errorf("--duration %s leaves no time after --hold %s and half of it at the start; lengthen it or shorten the hold", o.Duration, o.Hold)
	}
	return fmt.Errorf("--duration %s is too short; use 100ms or more", o.Duration)
}

// betweenHolds is the time that a duration leaves for the events.
func (p *pace) betweenHolds(o *Options) float64 {
	return o.Duration.Seconds() - p.firstHold - p.lastHold
}

// chooseEvents leaves out calls and returns, and then moves, if the options allow
// less than a frame for each.
func (p *pace) chooseEvents(s *selection, o *Options) {
	room := math.MaxInt32 // frames after the first
	if o.MaxFrames > 0 {
		room = o.MaxFrames - 1
	}
	if o.Duration > 0 {
		room = min(room, max(1, wholeFrames(p.betweenHolds(o), p.fps)))
	}
	switch {
	case p.moves > room:
		p.moves, p.callEvents, p.lapse = room, 0, s.spreadSteps(room)
		if o.Picture.Depth > 0 {
			p.moves = 0 // several steps may lie in one block
			for range p.lapse {
				p.moves++
			}
		}
		p.notes = append(p.notes, fmt.Sprintf("a time-lapse: it shows %d evenly spread steps from %s to %s", p.moves+1, s.first(), s.last()))
	case p.events() > room:
		p.notes = append(p.notes, "there are too few frames for the calls and returns, so it shows only the moves")
		p.callEvents = 0
	}
}

// spreadSteps yields up to count evenly spread steps after the first, the last
// among them. Each is the end of a move or block, and none comes twice.
func (s *selection) spreadSteps(count int) func(yield func(solve.Count) bool) {
	return func(yield func(solve.Count) bool) {
		span, previous := s.last().Sub(s.first()), s.first()
		for i := 1; i <= count; i++ {
			step := s.first().Add(span.Mul64(uint64(i)).Add64(uint64(count / 2)).Div64(uint64(count)))
			if step.Cmp(previous) <= 0 {
				continue
			}
			if depth := s.options.Picture.Depth; depth > 0 {
				step = s.solution.At(step, depth).Step
			}
			if !yield(step) {
				return
			}
			previous = step
		}
	}
}

func (p *pace) setEventTime(o *Options) {
	events := float64(p.events())
	switch {
	case o.Duration > 0:
		p.eventTime = p.betweenHolds(o) / events
	case o.MoveTime > 0:
		p.eventTime = o.MoveTime.Seconds()
		if p.eventTime < shortestEvent {
			p.notes = append(p.notes, fmt.Sprintf("a move takes at least 20ms, so --move-time %s became that; --duration can skip moves", o.MoveTime))
			p.eventTime = shortestEvent
		}
	case events <= fullTimeEvents:
		p.eventTime = defaultEventTime
	default:
		length := fullTimeEvents*defaultEventTime + timePerDoubling*math.Log2(events/fullTimeEvents)
		p.eventTime = max(shortestEvent, length/events)
		if o.FPS == 0 && p.eventTime < 1.0/plainFPS {
			p.fps = smoothFPS // a video needs a frame for each event
		}
	}
}

// setFlights picks the frame rate and the length of a flight. Where frames are
// short, flights get shorter and rests longer, since a rest is one frame.
func (p *pace) setFlights(s *selection, o *Options, format *formatInfo) {
	budget, modest := p.budget, p.budget
	if o.MaxFrames == 0 && format.hasFrames {
		// Even at a speed that the user chose, the smooth rate must not be what passes the hosts' limit.
		budget, modest = budget-p.framesForErasing(s), hostedFrames-p.framesForErasing(s)
	}
	perFlight := func(frames int) int { return (frames - 1 - p.events()) / p.moves }
	wanted := func(fps int) int { return wholeFrames(p.eventTime*flightShare, fps) }

	fps := p.fps
	if o.FPS == 0 && wanted(smoothFPS) <= perFlight(modest) && p.length()*smoothFPS <= maxFrames {
		fps = smoothFPS
	}
	if frames := min(wanted(fps), perFlight(budget)); frames >= fewestFlightFrames {
		p.fps, p.flightFrames = fps, frames
	}
}

// frameBudget is the user's, or for a GIF at the default speed that of its hosts.
func frameBudget(o *Options, format *formatInfo) int {
	switch {
	case o.MaxFrames > 0:
		return o.MaxFrames
	case format.hasFrames && o.hasDefaultSpeed():
		return hostedFrames
	default:
		return math.MaxInt32
	}
}

// framesForErasing is how many frames a transparent GIF should be able to add.
// It needs one wherever a change is far from the one before.
func (p *pace) framesForErasing(s *selection) int {
	if !s.cover.Transparent {
		return 0
	}
	return 3*p.moves + p.callEvents
}

// spareFrames is how many frames an encoder may add without passing a limit.
func (p *pace) spareFrames(o *Options) int {
	switch {
	case o.NoMotion || p.lapse != nil:
		return 0
	case p.frames() <= p.budget:
		return min(p.budget, maxFrames) - p.frames()
	default:
		return maxFrames - p.frames()
	}
}
