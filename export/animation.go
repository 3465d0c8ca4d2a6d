package export

import (
	"fmt"
	"io"
	"math"
	"time"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/wording"
)

// animation checks that the selection can be played in a format.
func (s *selection) animation(format *formatInfo) (*document, error) {
	if _, _, err := s.solution.Bounds(s.options.Steps, s.options.Picture.Depth); err != nil {
		return nil, err
	}
	if s.options.Picture.Blank != 0 && (!s.isOneStep() || !format.isImage) {
		return nil, fmt.Errorf("--blank makes a worksheet, which %s is not; write a PDF, a --sheet or one --step", format.noun)
	}
	p, err := s.newPace(format)
	if err != nil {
		return nil, err
	}
	t := timeline{s, p, format}
	if err := t.checkLimits(); err != nil {
		return nil, err
	}
	length := time.Duration(p.length() * float64(time.Second)).Round(10 * time.Millisecond)
	holds := wording.Counted(p.moves+1, "step")
	if format.name == HTML && p.callEvents > 0 && s.options.Stops != AtMoves {
		holds = wording.Counted(p.events()+1, "stop")
	}
	d := s.newDocument(format, p.moves+1, holds+", "+length.String())
	d.notes = append(d.notes, p.notes...)
	d.write = func(c *writeContext, w io.Writer) error { return format.writeAnimation(t, c, w) }
	return d, nil
}

func (t timeline) checkLimits() error {
	steps, most := t.pace.moves+1, t.format.maxStops
	if t.pace.lapse != nil && steps > most {
		return fmt.Errorf("this time-lapse has %s steps, and %s takes at most %d; add --max-frames %[3]d, or shorten --duration",
			countUpToLimit(steps), t.format.noun, most)
	}
	if err := t.selection.checkStops(steps, most, t.format.noun, useLapse); err != nil {
		return err
	}
	if t.format.checkAnimation != nil {
		return t.format.checkAnimation(t)
	}
	return nil
}

func (t timeline) checkFrames(frames int) error {
	if frames <= maxFrames {
		return nil
	}
	return fmt.Errorf("-n %s at this speed needs over %d frames; shorten it with --duration 20s, or %s",
		t.selection.layout.Disks(), maxFrames, pickSteps)
}

// draw lays out a frame, and reports the progress.
func (t timeline) draw(c *writeContext, f timedFrame) *scene.Scene {
	c.countFrame(f)
	return t.selection.layout.Scene(f.Frame)
}

// countFrame reports progress for the first frame, and for each move that lands.
func (c *writeContext) countFrame(f timedFrame) {
	if f.start == 0 || f.IsMove() && f.isAtRest() {
		c.advance()
	}
}

// clock turns times into whole ticks. What rounding takes from one frame goes to
// the next, so the total stays right.
type clock struct {
	rate  float64 // ticks a second
	ticks int     // so far
}

// until returns the ticks from now to a time in seconds, but no fewer than least.
func (c *clock) until(end float64, least int) int {
	passed := max(least, int(math.Round(end*c.rate))-c.ticks)
	c.ticks += passed
	return passed
}
