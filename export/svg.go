package export

import (
	"io"
	"math"
	"strings"

	"example.com/hanoi/internal/player"
	"example.com/hanoi/internal/scene"
	"example.com/hanoi/internal/svg"
)

func writeAnimatedSVG(t timeline, c *writeContext, w io.Writer) error { return t.animate(c, w, false) }

func (t timeline) animate(c *writeContext, w io.Writer, driven bool) error {
	keys := func(yield func(svg.Key) bool) {
		for f := range t.keys {
			if !yield(svg.Key{Scene: t.draw(c, f), At: f.start, Glides: !f.isAtRest()}) || c.Err() != nil {
				return
			}
		}
	}
	s := t.selection
	animation := svg.Animation{Keys: keys, Length: t.pace.length(), Plays: s.options.Plays, Driven: driven}
	return svg.Animate(c.stoppable(w), animation, scene.Label{Title: s.layout.Title(), Description: s.description()})
}

func writePlayer(t timeline, c *writeContext, w io.Writer) error {
	var picture strings.Builder
	if err := t.animate(c, &picture, true); err != nil {
		return err
	}
	l := t.selection.layout
	show := player.Show{Title: l.Title(), Style: t.selection.cover.Style, Words: l.Words(), SVG: picture.String()}
	for f := range t.keys {
		if f.isAtRest() && (f.IsMove() || f.start == 0) {
			// In the middle of the frame, clear of rounding at its ends.
			show.Stops = append(show.Stops, player.Stop{Step: f.Step.String(), At: math.Round(500 * (f.start + f.end)), Says: l.Headline(f.Frame)})
		}
	}
	return player.Write(w, show)
}
