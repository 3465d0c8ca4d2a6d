package panel

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/solve"
)

// Progress is a bar that shows how many of the moves are made.
type Progress struct {
	region
	area  geometry.Rect
	total solve.Count
}

// NewProgress takes room for the bar from the bottom of an area.
func NewProgress(scale geometry.Scale, total solve.Count, area *geometry.Rect) *Progress {
	return &Progress{region{Scale: scale}, area.CutBottom(scale.Px(8)), total}
}

// Draw adds the bar.
func (p *Progress) Draw(out geometry.Builder, c *content.Content) {
	drawBar(out, p.area, content.Fraction(c.Progress.Step, p.total))
}

func drawBar(out geometry.Builder, area geometry.Rect, done float64) {
	out = out.Named("progress")
	out.Box(0, area, area.H/2, theme.Track)
	if done > 0 {
		area.W = max(area.H, math.Round(area.W*done))
		out.Box(1, area, area.H/2, theme.Text)
	}
}
