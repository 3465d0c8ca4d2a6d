package export

import (
	"io"
	"math"
	"strings"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/export/player"
)

func writePlayer(t timeline, c *writeContext, w io.Writer) error {
	s := t.selection
	show := player.Show{
		Title: s.layout.Title(), Style: s.cover.Style, Words: s.layout.Words(),
		Length:            math.Round(1000 * t.pace.length()),
		MarksWhilePlaying: t.pace.flightFrames == 0 && t.pace.eventTime >= timeToSeeArrow,
	}
	show.Stops, show.LastEventAt = t.playerStops()
	for i, variant := range s.layout.ForWindows() {
		if i == 1 { // the progress counts each stop once
			c = &writeContext{Context: c.Context, advance: func() {}}
		}
		var picture strings.Builder
		if err := t.animate(c, &picture, variant.Layout, true); err != nil {
			return err
		}
		show.Layouts = append(show.Layouts, player.Layout{
			SVG: picture.String(), SmallestText: variant.SmallestText, IsReduced: variant.IsReduced,
		})
	}
	return player.Write(c.stoppable(w), show)
}

// playerStops also returns when the last event is over, which may be a return
// that is no stop. Times are in milliseconds.
func (t timeline) playerStops() (stops []player.Stop, lastEventAt float64) {
	l := t.selection.layout
	var (
		previous content.Frame
		begins   float64
	)
	for f := range t.keys {
		if f.Event != previous.Event {
			previous, begins = f.Frame, f.start
		}
		if !f.isAtRest() {
			continue
		}
		lastEventAt = math.Round(1000 * f.start)
		isStop := len(stops) == 0 || f.IsMove() || t.selection.options.Stops != AtMoves
		if isStop {
			stops = append(stops, player.Stop{Step: f.Step.String(), From: math.Round(1000 * begins), Counter: l.Counter(f.Frame)})
		}
		if isLast := f.end == t.pace.length(); isStop || isLast { // the last move takes in the returns after it
			// It rests just after the event, clear of the rounding of keyframes.
			const margin = 0.01 // seconds
			own := &stops[len(stops)-1]
			own.At, own.Says = math.Round(1000*(f.start+min(margin, (f.end-f.start)/2))), l.Headline(f.Frame)
		}
	}
	return stops, lastEventAt
}
