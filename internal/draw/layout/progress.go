package layout

import (
	"math"

	"example.com/hanoi/internal/draw/theme"
)

// progressBar shows how many of the moves are made.
type progressBar struct {
	*Layout
	area rect
}

// placeProgress takes room for the bar, and a gap over it, from the bottom of
// an area. It returns nil if the bar is hidden.
func (l *Layout) placeProgress(area *rect, gap float64) region {
	if !l.options.shows(Progress) {
		return nil
	}
	bar := progressBar{l, area.cutBottom(l.px(8))}
	area.cutBottom(gap)
	return bar
}

func (p progressBar) draw(b sceneBuilder, f Frame) {
	p.drawFilled(b.named("progress"), fraction(f.Step, p.total()))
}

func (p progressBar) drawFilled(b sceneBuilder, done float64) {
	b.box(0, p.area, p.area.h/2, theme.Track)
	if done > 0 {
		filled := p.area
		filled.w = max(p.area.h, math.Round(p.area.w*done))
		b.box(1, filled, p.area.h/2, theme.Text)
	}
}
