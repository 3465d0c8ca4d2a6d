package typeset

import (
	"math"

	"github.com/go-text/typesetting/font/opentype"
)

// Box is a rectangle around a baseline origin, in ems, with y pointing down.
type Box struct{ Left, Top, Right, Bottom float64 }

func (b Box) union(o Box) Box {
	if b == (Box{}) {
		return o
	}
	return Box{min(b.Left, o.Left), min(b.Top, o.Top), max(b.Right, o.Right), max(b.Bottom, o.Bottom)}
}

// Outline is a glyph's shape. Each glyph has one Outline, so the pointer can
// key a cache.
type Outline struct {
	Face    *Face
	Ink     Box
	Advance float64 // in ems, before kerning

	segments []opentype.Segment
	emSize   float64 // font units in an em
}

// Pen receives a path. A MoveTo begins a new contour.
type Pen interface {
	MoveTo(x, y float64)
	LineTo(x, y float64)
	QuadraticTo(x1, y1, x, y float64)
	CubicTo(x1, y1, x2, y2, x, y float64)
}

// newOutline takes lengths in font units, with y pointing up.
func newOutline(owner *Face, segments []opentype.Segment, advance, em float64) *Outline {
	// For a contour of one point the font library gives a curve with no start. It
	// encloses nothing, but a path that begins with it is not valid.
	for len(segments) > 0 && segments[0].Op != opentype.SegmentOpMoveTo {
		segments = segments[1:]
	}
	o := &Outline{Face: owner, Advance: advance / em, segments: segments, emSize: em}
	if o.IsBlank() {
		return o
	}
	o.Ink = Box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	for i := range o.segments {
		for _, point := range o.segments[i].ArgsSlice() {
			x, y := float64(point.X)/em, -float64(point.Y)/em
			o.Ink = o.Ink.union(Box{x, y, x, y})
		}
	}
	return o
}

// IsBlank reports whether the glyph draws nothing, as a space does.
func (o *Outline) IsBlank() bool { return len(o.segments) == 0 }

// Trace draws the outline with its origin at x, y and size pixels to the em.
func (o *Outline) Trace(pen Pen, x, y, size float64) {
	scale := size / o.emSize
	for _, segment := range o.segments {
		var px, py [3]float64
		for i, point := range segment.Args {
			px[i], py[i] = x+float64(point.X)*scale, y-float64(point.Y)*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.MoveTo(px[0], py[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(px[0], py[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadraticTo(px[0], py[0], px[1], py[1])
		case opentype.SegmentOpCubeTo:
			pen.CubicTo(px[0], py[0], px[1], py[1], px[2], py[2])
		}
	}
}
