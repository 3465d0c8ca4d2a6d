package export

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"sort"
	"time"

	"example.com/hanoi/internal/gifstream"
)

const (
	defaultFPS        = 25
	defaultMoveFrames = 15 // 600 ms
	defaultHold       = 2 * time.Second

	// shortestMove is the least delay that a GIF can have, in seconds.
	shortestMove = gifstream.MinDelay / 100.0

	// stages is in how many frames the recursion view's regions change: the
	// code and stack, the tree, and the caption and board.
	stages = 3
)

// pace says how much of a selection an animation shows, and how fast. Times are in
// seconds.
type pace struct {
	fps                 int
	firstHold, lastHold float64 // the holds
	moves, beats        int     // shown; a beat is a call or return
	moveTime, beatTime  float64
	moveFrames          int
	lapse               bool // moves are evenly spread steps, not all of them
	notes               []string
}

func (p *pace) tick() float64 { return 1 / float64(p.fps) }

func (p *pace) length() float64 {
	return p.firstHold + float64(p.moves)*p.moveTime + float64(p.beats)*p.beatTime + p.lastHold
}

// A beat is half as long as a move, so it has at most half the frames.
func beatFrames(moveFrames int) int { return max(1, min(moveFrames/2, stages)) }

func (p *pace) framesAt(moveFrames int) int {
	return 1 + p.moves*moveFrames + p.beats*beatFrames(moveFrames)
}

func (p *pace) frames() int { return p.framesAt(p.moveFrames) }

// mostThatFit returns the largest n from 1 to limit that fits, or else 1.
func mostThatFit(limit int, fits func(n int) bool) int {
	return max(1, sort.Search(limit, func(i int) bool { return !fits(i + 1) }))
}

// wholeFrames is how many ticks fit in a time, forgiving rounding errors.
func (p *pace) wholeFrames(seconds float64) int {
	return int(min(seconds*float64(p.fps)+1e-6, math.MaxInt32))
}

func (s *selection) newPace(format *formatInfo) (*pace, error) {
	o := &s.options
	p := &pace{fps: cmp.Or(o.FPS, defaultFPS), moves: s.moves, beats: s.callEvents}
	rate, what := maxRate, "an animation"
	if format.maxRate > 0 {
		rate, what = format.maxRate, format.noun
	}
	if p.fps > rate {
		p.notes = append(p.notes, fmt.Sprintf("%s plays at most %d frames a second, so --fps %d became %d", what, rate, p.fps, rate))
		p.fps = rate
	}
	if err := p.setHolds(o); err != nil {
		return nil, err
	}
	if p.moves == 0 {
		p.lastHold = max(p.lastHold, o.Duration.Seconds()-p.firstHold)
	} else if err := p.setMoves(s); err != nil {
		return nil, err
	}
	if p.length() > maxLength.Seconds() {
		return nil, fmt.Errorf("the animation would last over %.0f hours; use a shorter --move-time, --hold or --duration", maxLength.Hours())
	}
	return p, nil
}

func (p *pace) setHolds(o *Options) error {
	p.lastHold = max(0, cmp.Or(o.Hold, defaultHold)).Seconds()
	if o.Hold == 0 && o.Duration > 0 {
		p.lastHold = min(p.lastHold, o.Duration.Seconds()/3/1.5)
	}
	// The first position needs a frame even with no hold.
	p.firstHold = max(p.lastHold/2, shortestMove, min(p.tick(), 1.0/defaultFPS))
	if o.Duration > 0 && o.Duration.Seconds()+1e-9 < p.firstHold+p.lastHold+shortestMove {
		if o.Hold > 0 {
			return fmt.Errorf("--duration %s leaves no time after --hold %s and half of it at the start; lengthen it or shorten the hold", o.Duration, o.Hold)
		}
		return fmt.Errorf("--duration %s is too short; use 100ms or more", o.Duration)
	}
	return nil
}

func (p *pace) setMoves(s *selection) error {
	o := &s.options
	if o.MaxFrames == 1 {
		return errors.New("--max-frames 1 has no room for both the first and last position; use 2 or more, or one --step")
	}
	span := o.Duration.Seconds() - p.firstHold - p.lastHold
	slots := math.MaxInt32 // frames after the first
	if o.MaxFrames > 0 {
		slots = o.MaxFrames - 1
	}
	if o.Duration > 0 {
		slots = min(slots, max(1, p.wholeFrames(span)))
	}
	switch {
	case p.moves > slots:
		p.notes = append(p.notes, fmt.Sprintf("a time-lapse: it shows %d evenly spread steps from %s to %s", slots+1, s.first(), s.last()))
		p.moves, p.beats, p.lapse = slots, 0, true
	case p.moves+p.beats > slots:
		p.notes = append(p.notes, "there are too few frames to give calls and returns a beat; it shows only the moves")
		p.beats = 0
	}

	moves, beats := float64(p.moves), float64(p.beats)
	switch {
	case o.Duration > 0:
		p.moveTime = min(span/(moves+beats/2), (span-beats*p.tick())/moves)
	case o.MoveTime > 0:
		if p.moveTime = o.MoveTime.Seconds(); p.moveTime < shortestMove {
			p.notes = append(p.notes, fmt.Sprintf("a move takes at least 20ms, so --move-time %s became that; --duration can skip moves", o.MoveTime))
			p.moveTime = shortestMove
		}
	default:
		p.moveTime = p.defaultMoveTime(s.cover.Transparent)
	}
	p.beatTime = max(p.moveTime/2, min(p.moveTime, p.tick()))

	if p.moveFrames = 1; !o.NoMotion && !p.lapse {
		p.moveFrames = mostThatFit(p.wholeFrames(p.moveTime), func(n int) bool { return p.framesAt(n)-1 <= slots })
	}
	return nil
}

// defaultMoveTime keeps a GIF within what hosts take. A transparent one needs
// spare frames wherever a change is far from the one before.
func (p *pace) defaultMoveTime(transparent bool) float64 {
	frames := mostThatFit(defaultMoveFrames, func(n int) bool {
		if spare := 3*p.moves + p.beats*beatFrames(n); transparent {
			return p.framesAt(n)+spare <= hostedFrames
		}
		return p.framesAt(n) <= hostedFrames
	})
	return float64(frames) / defaultFPS
}

// spareFrames is how many frames an encoder may add without passing a promise.
func (p *pace) spareFrames(o *Options) int {
	switch {
	case o.NoMotion || p.lapse:
		return 0
	case o.MaxFrames > 0:
		return min(o.MaxFrames, maxFrames) - p.frames()
	case o.MoveTime == 0 && o.Duration == 0 && p.frames() <= hostedFrames:
		return hostedFrames - p.frames()
	default:
		return maxFrames - p.frames()
	}
}
