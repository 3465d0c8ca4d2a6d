package export

import (
	"fmt"
	"time"
)

// Ceilings. docs/limits.md gives the measurements behind those for viewers.
const (
	maxFrames        = 500_000
	maxSequenceFiles = 20_000
	maxSVGStops      = 2048 // animated, or in the player
	maxPDFStops      = 2048
	maxDeckStops     = 512
	maxSheetStops    = 256 // in an SVG or PNG

	// The most that H.264 level 5.2 takes. Past it, ffmpeg needs gigabytes.
	maxVideoPixels = 4096 * 2304

	maxLength = 1000 * time.Hour

	maxGIFRate = 50 // frames a second
	maxRate    = 120
)

// What some hosts of slides and documents accept in a GIF.
const (
	hostedFrames = 1000
	hostedBytes  = 10_000_000
)

// checkStops refuses more stops than a kind of output takes.
func (s *selection) checkStops(stops, limit int, what, wayOut string) error {
	if stops <= limit {
		return nil
	}
	chosen, noun := "-n "+s.layout.Disks(), "steps"
	if isWhole := len(s.ranges) == 1 && s.first().IsZero() && s.last() == s.solution.Len(); !isWhole {
		chosen = "--step picks, from " + chosen + ","
	} else {
		chosen += " has"
	}
	if s.stopsAtCalls() && stops == s.stopCount() {
		noun = "stops"
	}
	return fmt.Errorf("%s %s %s, and %s takes at most %d; %s", chosen, countUpToLimit(stops), noun, what, limit, wayOut)
}

// countUpToLimit writes a count of stops, which is not exact past maxFrames.
func countUpToLimit(stops int) string {
	if stops > maxFrames {
		return fmt.Sprint("over ", maxFrames)
	}
	return fmt.Sprint(stops)
}

const (
	pickSteps = "pick some with --step 0-100"
	useLapse  = "make a time-lapse with --duration 20s, or " + pickSteps
)
