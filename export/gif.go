package export

import (
	"fmt"
	"io"

	"example.com/hanoi/internal/export/gifstream"
	"example.com/hanoi/internal/export/timeline"
)

// writeGIF builds a scene for each frame of the solution, and hands it to the GIF's encoder.
// The encoder's workers draw the scenes with gg, and compress them with image/gif.
func writeGIF(j *job, out *output) error {
	return j.writeFile(out.files[0], func(w io.Writer) (err error) {
		encoder := gifstream.NewEncoder(j, w, gifOptions(j, out))
		clock := timeline.Clock{TicksPerSecond: 100, FewestTicks: gifstream.MinDelay}
		animation := out.layout.Animate()
		for frame := range out.timeline.Frames {
			scene := animation.Scene(frame.Frame)
			if !encoder.Add(scene, clock.TicksUntil(frame.End)) {
				break // Close returns the reason.
			}
			j.advanceFor(frame)
		}
		j.framesWritten, err = encoder.Close()
		return err
	})
}

func gifOptions(j *job, out *output) gifstream.Options {
	o := gifstream.Options{Plays: out.options.Plays, Workers: j.workers, SpareFrames: out.timeline.SpareFrames()}
	if out.steps.IsOneStep() {
		o.Plays = 1
	}
	return o
}

// checkGIF fails if an animation passes a limit that only a GIF has.
func checkGIF(out *output) error {
	if plays := out.options.Plays; plays > gifstream.MaxPlays {
		return fmt.Errorf("--loop %d: a GIF plays at most %d times, or forever", plays, gifstream.MaxPlays)
	}
	return out.checkFrames(out.timeline.MostFrames())
}
