package export

import (
	"fmt"
	"io"
	"math"
	"time"

	"example.com/hanoi/internal/scene"
	"example.com/hanoi/internal/wording"
)

// animation checks that the selection can be played in a format.
func (s *selection) animation(format *formatInfo) (*document, error) {
	p, err := s.newPace(format)
	if err != nil {
		return nil, err
	}
	t := timeline{s, p, format}
	if err := t.checkLimits(); err != nil {
		return nil, err
	}
	length := time.Duration(p.length() * float64(time.Second)).Round(10 * time.Millisecond)
	d := s.newDocument(format, p.moves+1, wording.Counted(p.moves+1, "step")+", "+length.String())
	d.notes = append(d.notes, p.notes...)
	if format.isOpaque && s.cover.Transparent {
		d.notes = append(d.notes, format.noun+" has no transparency, so its background is the --matte colour")
	}
	d.write = func(c *writeContext, w io.Writer) error { return format.writeAnimation(t, c, w) }
	return d, nil
}

func (t timeline) checkLimits() error {
	if err := t.selection.checkStops(t.pace.moves+1, t.format.maxStops, t.format.noun, useLapse); err != nil {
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
	return fmt.Errorf("-n %d at this speed needs over %d frames; shorten it with --duration 20s, or %s",
		t.selection.solution.Puzzle().Disks, maxFrames, pickSteps)
}

// draw lays out a frame, and reports the progress.
func (t timeline) draw(c *writeContext, f timedFrame) *scene.Scene {
	if f.reachesStep {
		c.advance()
	}
	return t.selection.layout.Scene(f.Frame)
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
