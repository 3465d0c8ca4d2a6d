package export

import (
	"time"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/export/gifstream"
	"example.com/hanoi/internal/export/timeline"
	"example.com/hanoi/internal/export/video"
	"example.com/hanoi/internal/wording"
)

// newAnimation times a source, and checks that the format can play it.
func newAnimation(s *source, format *formatInfo) (*output, error) {
	line, err := s.newTimeline(format)
	if err != nil {
		return nil, err
	}
	if isStill := s.steps.IsOneStep() && format.isImage; s.options.Picture.Blank != 0 && !isStill {
		return nil, advice.Problemf(advice.NeedsOneStep, "--blank makes a worksheet, which can be a PDF, a deck or a still, but not %s", format.noun)
	}
	out := baseOutput(s, format, format.writeAnimation)
	if format.isVideo {
		out.width, out.height = video.Side(out.width), video.Side(out.height)
	}
	out.timeline = line
	out.units = line.Moves + 1
	out.heldScenes = int64(out.units)
	out.summary = out.animationSummary()
	out.problems = append(out.problems, line.Problems(format.noun)...)
	if format.canPause {
		out.problems = append(out.problems, windowProblems(s.layout)...)
	}
	if err := out.checkAnimation(); err != nil {
		return nil, err
	}
	return out, nil
}

func (s *source) newTimeline(format *formatInfo) (*timeline.Timeline, error) {
	medium := timeline.Medium{MaxFPS: format.maxFPS, StoresFrames: format.storesFrames, IsTransparent: s.firstScene.Transparent}
	if format.storesFrames {
		medium.LongestFrame = gifstream.MaxDelay / 100.0
	}
	var flightLength timeline.FlightLength
	if s.layout.HasFlights() {
		flightLength = s.layout.FlightLength
	}
	steps := s.steps
	if format.canPause && s.options.Stops == AtMoves {
		steps = steps.EndingAtLastMove() // The returns after that move would be no stop.
	}
	return timeline.New(steps, s.options.timing(), medium, flightLength)
}

func (o *output) animationSummary() string {
	line := o.timeline
	count := o.movesShown()
	if line.Moves == 0 && line.CallEvents > 0 {
		count = "calls but no move"
	}
	if o.format.canPause && line.CallEvents > 0 && o.options.Stops != AtMoves {
		count += " in " + wording.Counted(line.Events()+1, "stop")
	}
	length := time.Duration(line.Length() * float64(time.Second)).Round(10 * time.Millisecond)
	return count + ", " + length.String()
}

// advanceFor reports progress for the first frame, and for each move that lands.
func (j *job) advanceFor(frame timeline.TimedFrame) {
	hasLanded := frame.IsMove() && frame.IsAtRest()
	if frame.Start == 0 || hasLanded {
		j.advance()
	}
}
