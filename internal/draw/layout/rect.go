package layout

import "math"

// rect is an area in pixels.
type rect struct{ x, y, w, h float64 }

func (r rect) right() float64  { return r.x + r.w }
func (r rect) bottom() float64 { return r.y + r.h }
func (r rect) midX() float64   { return r.x + r.w/2 }
func (r rect) midY() float64   { return r.y + r.h/2 }

func (r rect) inset(dx, dy float64) rect { return rect{r.x + dx, r.y + dy, r.w - 2*dx, r.h - 2*dy} }

// cutTop removes a strip of whole pixels from the top, and returns it.
func (r *rect) cutTop(h float64) rect {
	strip := rect{r.x, r.y, r.w, math.Round(h)}
	r.y, r.h = r.y+strip.h, r.h-strip.h
	return strip
}

func (r *rect) cutBottom(h float64) rect {
	h = math.Round(h)
	r.h -= h
	return rect{r.x, r.bottom(), r.w, h}
}

func (r *rect) cutRight(w float64) rect {
	w = math.Round(w)
	r.w -= w
	return rect{r.right(), r.y, w, r.h}
}

// grid divides an area into equal cells of whole pixels, row by row.
func (r rect) grid(columns, rows int, gap float64) []rect {
	w, h := math.Floor((r.w+gap)/float64(columns))-gap, math.Floor((r.h+gap)/float64(rows))-gap
	cells := make([]rect, columns*rows)
	for i := range cells {
		cells[i] = rect{r.x + float64(i%columns)*(w+gap), r.y + float64(i/columns)*(h+gap), w, h}
	}
	return cells
}

func clamp(value, low, high float64) float64 { return max(low, min(value, high)) }
