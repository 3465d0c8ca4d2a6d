package export

import (
	"fmt"
	"io"

	"example.com/hanoi/internal/export/gifstream"
)

// writeGIF is the program's main job: for each frame of the solution, draw it
// and hand it to the GIF.
func writeGIF(t timeline, c *writeContext, w io.Writer) (err error) {
	gif := gifstream.NewEncoder(c, w, t.gifOptions(c))
	hundredths := clock{rate: 100}
	for frame := range t.frames {
		picture := t.draw(c, frame)
		if !gif.Add(picture, hundredths.until(frame.end, gifstream.MinDelay)) {
			break // Close returns the reason
		}
	}
	c.framesWritten, err = gif.Close()
	return err
}

func (t timeline) gifOptions(c *writeContext) gifstream.Options {
	options := &t.selection.options
	o := gifstream.Options{Plays: options.Plays, Workers: c.workers, SpareFrames: t.pace.spareFrames(options)}
	if t.selection.isOneStep() {
		o.Plays = 1
	}
	return o
}

func checkGIF(t timeline) error {
	if plays := t.selection.options.Plays; plays > gifstream.MaxPlays {
		return fmt.Errorf("--loop %d: a GIF plays at most %d times, or forever", plays, gifstream.MaxPlays)
	}
	return t.checkFrames(t.pace.frames())
}
