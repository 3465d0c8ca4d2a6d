package layout

import "math"

// Towers is the view of the board alone.
const Towers View = "towers"

var towersView = view{
	name: Towers, hasTitle: true, arrange: arrangeTowers,
	cellSize: func(c *config) (w, h float64) {
		return 125 * float64(c.puzzle.Pegs), 190 + 14*float64(min(c.puzzle.Disks+c.calls.tallestBlock, 12))
	},
}

// towersUnit scales the design to a canvas. Below 60 % it shrinks more slowly
// than the canvas, to keep text readable.
func towersUnit(canvas rect) float64 {
	unit := min(canvas.w/720, canvas.h/720, math.Sqrt(canvas.w*canvas.h/(1280*720)))
	const slowBelow = 0.6
	if unit < slowBelow {
		unit = min(math.Sqrt(slowBelow*unit), canvas.w/400, canvas.h/400)
	}
	return unit
}

// arrangeTowers stacks the title, the board, the caption and the progress bar.
func arrangeTowers(l *Layout) []region {
	if l.unit == 0 {
		l.unit = towersUnit(l.canvas)
	}
	area := l.canvas.inset(l.px(l.margin), l.px(l.margin*0.65))
	title := l.placeTitle(&area, 38)
	progress := l.placeProgress(&area, l.px(10))
	var caption region
	if bar, shown := l.newCaptionBar(area.w, "caption.short_move", "caption.counter"); shown {
		caption = bar.at(area.cutBottom(bar.height))
		area.cutBottom(l.px(14))
	}
	return []region{title, l.newBoard(area), caption, progress}
}
