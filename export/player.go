package export

import (
	"cmp"
	"io"
	"math"
	"slices"
	"strings"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/export/player"
	"example.com/hanoi/internal/export/svg"
	"example.com/hanoi/internal/export/timeline"
	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// writePlayer makes an animated SVG for each shape of window, and writes a page with controls.
func writePlayer(j *job, out *output) error {
	line := out.timeline
	show := player.Show{
		Title: out.layout.Title(), Style: out.firstScene.Style, Words: out.layout.Words(),
		Length:            milliseconds(line.Length()),
		MarksWhilePlaying: line.ShowsArrowFor(line.EventTime),
	}
	show.Stops, show.LastEventAt = playerStops(out)
	for i, variant := range out.layout.ForWindows() {
		picture, err := playerSVG(j, out, variant.Layout, i == 0)
		if err != nil {
			return err
		}
		show.Layouts = append(show.Layouts, player.Layout{
			SVG: picture, SmallestText: variant.SmallestText, LeastText: variant.LeastText, Loss: variant.Loss,
		})
	}
	return j.writeFile(out.files[0], func(w io.Writer) error { return player.Write(w, show) })
}

// windowProblems tells what the page leaves out in a small window, beyond what its own canvas does.
func windowProblems(l *layout.Layout) []*advice.Problem {
	var leftOut []string
	for _, variant := range l.ForWindows() {
		leftOut = append(leftOut, variant.LeftOut...)
	}
	if leftOut == nil {
		return nil
	}
	slices.Sort(leftOut)
	return []*advice.Problem{{Text: "in a small window, the page may have no room for " + wording.OrList(slices.Compact(leftOut))}}
}

// playerSVG animates the timeline in one layout. Every position at rest gets its arrow,
// which the page shows while it is paused.
func playerSVG(j *job, out *output, l *layout.Layout, reportsProgress bool) (string, error) {
	keys := svgKeys(j, out.timeline, l, func(frame *timeline.TimedFrame) {
		frame.Marked = frame.Marked || frame.IsAtRest()
		if reportsProgress {
			j.advanceFor(*frame)
		}
	})
	animation := svg.Animation{Keys: keys, Length: out.timeline.Length(), Plays: out.options.Plays, Driven: true}
	label := out.animationLabel()
	if l.Fails() {
		animation.Plays = cmp.Or(animation.Plays, 1) // The page stops on the fault.
		// The fault and its fix are announced at the last stop, so that a class can guess first.
		label.Description = out.layout.Describe(out.timeline.FirstFrame())
	}
	var picture strings.Builder
	err := svg.Animate(&picture, animation, label)
	return picture.String(), err
}

// playerStops returns the places at which the player rests. It also returns when the last
// event is over, in milliseconds. That event may be a return that is no stop.
func playerStops(out *output) (stops []player.Stop, lastEventAt float64) {
	// The player rests this many seconds after an event, clear of the rounding of keyframes.
	const margin = 0.01
	var (
		event      *solve.Event
		eventStart float64
	)
	for frame := range out.timeline.Keyframes {
		if frame.Event != event {
			event = frame.Event
			eventStart = frame.Start
		}
		if !frame.IsAtRest() {
			continue
		}
		lastEventAt = milliseconds(frame.Start)
		isStop := len(stops) == 0 || frame.IsMove() || out.options.Stops != AtMoves
		if isStop {
			stops = append(stops, player.Stop{
				Step: frame.Step.String(), From: milliseconds(eventStart), Counter: out.layout.Counter(frame.Frame),
			})
		}
		// A function that makes no move has only one stop between moves, which is its end.
		if isLast := frame.End == out.timeline.Length(); isStop || isLast {
			stop := &stops[len(stops)-1]
			stop.At = milliseconds(frame.Start + min(margin, (frame.End-frame.Start)/2))
			stop.Says = out.layout.Headline(frame.Frame)
		}
	}
	return stops, lastEventAt
}

func milliseconds(seconds float64) float64 { return math.Round(1000 * seconds) }
