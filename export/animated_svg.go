package export

import (
	"io"

	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/svg"
)

func writeAnimatedSVG(t timeline, c *writeContext, w io.Writer) error {
	return t.animate(c, w, t.selection.layout, false)
}

// animate writes the timeline in a layout as an SVG. For the player, every
// position has its arrow, which the page shows while it is paused.
func (t timeline) animate(c *writeContext, w io.Writer, l *layout.Layout, forPlayer bool) error {
	keys := func(yield func(svg.Key) bool) {
		for f := range t.keys {
			c.countFrame(f)
			f.Marked = f.Marked || forPlayer && f.isAtRest()
			if !yield(svg.Key{Scene: l.Scene(f.Frame), At: f.start, Glides: !f.isAtRest()}) || c.Err() != nil {
				return
			}
		}
	}
	s := t.selection
	animation := svg.Animation{Keys: keys, Length: t.pace.length(), Plays: s.options.Plays, Driven: forPlayer}
	return svg.Animate(c.stoppable(w), animation, scene.Label{Title: l.Title(), Description: s.description()})
}
