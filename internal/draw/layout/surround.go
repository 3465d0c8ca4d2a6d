package layout

import "math"

// This file has what the arrangements of the views share.

// plainUnit scales the design to a canvas. Below 60 % it shrinks more slowly
// than the canvas, to keep text readable.
func plainUnit(canvas rect) float64 {
	unit := min(canvas.w/720, canvas.h/720, math.Sqrt(canvas.w*canvas.h/(1280*720)))
	const slowBelow = 0.6
	if unit < slowBelow {
		unit = min(math.Sqrt(slowBelow*unit), canvas.w/400, canvas.h/400)
	}
	return unit
}

// setUnit gives a picture that is mostly a board its unit, unless it has one.
func (l *Layout) setUnit() {
	switch {
	case l.unit != 0:
	case l.isCell:
		l.unit = min(l.canvas.w/540, l.canvas.h/380)
	default:
		l.unit = plainUnit(l.canvas)
	}
}

// titleSize is in design pixels. A cell's title is only a heading.
func (l *Layout) titleSize() float64 {
	if l.isCell {
		return 32
	}
	return 38
}

// placeSurround puts the title and the caption at the top, and the progress bar at
// the bottom. It returns the area between them.
func (l *Layout) placeSurround() (area rect, title, caption, progress region) {
	if l.unit == 0 && l.isCell {
		l.unit = min(l.canvas.w/1000, l.canvas.h/560, 1)
	}
	l.setUnit()
	area = l.canvas.inset(l.px(l.margin*0.8), l.px(l.margin*0.5))
	title = l.placeTitle(&area, 32)
	progress = l.placeProgress(&area, l.px(16))
	caption = l.placeCaption(area.w, area.cutTop, longMoves)
	return area, title, caption, progress
}

// isWide reports whether two figures go side by side, rather than one over the other.
func (l *Layout) isWide() bool { return l.canvas.w > 1.15*l.canvas.h }
