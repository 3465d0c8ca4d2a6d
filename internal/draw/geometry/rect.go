// Package geometry has what every region of a picture works with: areas, the
// scale of a canvas, and a builder that adds shapes and text to a scene.
package geometry

import "math"

// Rect is an area in pixels.
type Rect struct{ X, Y, W, H float64 }

// XYWH returns the area with a top left corner and a size.
func XYWH(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// MidX returns the x of the centre.
func (r Rect) MidX() float64 { return r.X + r.W/2 }

// MidY returns the y of the centre.
func (r Rect) MidY() float64 { return r.Y + r.H/2 }

// Inset moves each edge inward.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// CutTop removes a strip of whole pixels from the top, and returns it.
func (r *Rect) CutTop(h float64) Rect {
	strip := Rect{r.X, r.Y, r.W, math.Round(h)}
	r.Y, r.H = r.Y+strip.H, r.H-strip.H
	return strip
}

// CutBottom removes a strip of whole pixels from the bottom, and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = math.Round(h)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutRight removes a strip of whole pixels from the right, and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = math.Round(w)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Grid divides an area into equal cells of whole pixels, row by row.
func (r Rect) Grid(columns, rows int, gap float64) []Rect {
	w := math.Floor((r.W+gap)/float64(columns)) - gap
	h := math.Floor((r.H+gap)/float64(rows)) - gap
	cells := make([]Rect, columns*rows)
	for i := range cells {
		cells[i] = Rect{r.X + float64(i%columns)*(w+gap), r.Y + float64(i/columns)*(h+gap), w, h}
	}
	return cells
}

// Clamp keeps a value between two bounds. If low is above high, it returns low.
func Clamp(value, low, high float64) float64 { return max(low, min(value, high)) }
