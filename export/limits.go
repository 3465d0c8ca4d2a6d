package export

import (
	"fmt"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/export/timeline"
)

// docs/limits.md gives the reason for each of these limits.
const (
	maxSequenceFiles = 20_000
	maxSVGStops      = 2048 // It holds for an animated SVG and for the player.
	maxPDFStops      = 2048
	maxDeckStops     = 512
	maxSheetStops    = 256 // It holds for a sheet in an SVG or PNG.

	// H.264 level 5.2 takes no more pixels than this. Past it, ffmpeg needs gigabytes.
	maxVideoPixels = 4096 * 2304

	maxGIFFPS = 50
	maxFPS    = 120
)

// hostedBytes is the largest GIF that some hosts of slides and documents accept.
const hostedBytes = 10_000_000

// checkStops fails if there are more stops than a kind of output takes.
func (s *source) checkStops(stops, limit int, kind string) error {
	if stops <= limit {
		return nil
	}
	subject := "--step picks, from -n " + s.layout.Disks() + ","
	if s.steps.IsWhole() {
		subject = "-n " + s.layout.Disks() + " has"
	}
	noun := "steps"
	if s.options.Stops == AtCalls && stops == s.steps.StopCount() {
		noun = "stops"
	}
	return advice.Problemf(advice.TooManySteps, "%s %s %s, and %s takes at most %d", subject, countUpToLimit(stops), noun, kind, limit)
}

// checkAnimation fails if an animation passes a limit of its format.
func (o *output) checkAnimation() error {
	steps := o.timeline.Moves + 1
	limit := o.format.maxStops
	if o.timeline.IsLapse() && steps > limit {
		return advice.Problemf(advice.TooManySteps, "this time-lapse has %s steps, and %s takes at most %d",
			countUpToLimit(steps), o.format.noun, limit)
	}
	if err := o.checkStops(steps, limit, o.format.noun); err != nil {
		return err
	}
	if o.format.checkAnimation != nil {
		return o.format.checkAnimation(o)
	}
	return nil
}

func (s *source) checkFrames(frames int) error {
	if frames <= timeline.MaxFrames {
		return nil
	}
	return advice.Problemf(advice.TooManySteps, "-n %s at this speed needs over %d frames", s.layout.Disks(), timeline.MaxFrames)
}

// countUpToLimit writes a number of stops. That number is not exact past timeline.MaxFrames.
func countUpToLimit(stops int) string {
	if stops > timeline.MaxFrames {
		return fmt.Sprint("over ", timeline.MaxFrames)
	}
	return fmt.Sprint(stops)
}
