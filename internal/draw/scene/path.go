package scene

import (
	"encoding/binary"
	"math"

	"example.com/hanoi/internal/draw/typeset"
)

// Pen receives the segments of a path. A gg.Context is one.
type Pen interface {
	typeset.Pen
	ClosePath()
}

// Segments are the lines and curves of a path. They are packed in a string so
// that shapes stay comparable: each segment is a byte for its kind, and
// then its coordinates as float32.
type Segments string

// The first byte of a segment.
const (
	moveTo    = 'M'
	lineTo    = 'L'
	cubicTo   = 'C'
	closePath = 'Z'
)

// Trace draws the segments with their origin at x, y, enlarged by scale.
func (s Segments) Trace(pen Pen, x, y, scale float64) {
	coordinate := func() float64 {
		bits := binary.LittleEndian.Uint32([]byte(s[:4]))
		s = s[4:]
		return scale * float64(math.Float32frombits(bits))
	}
	point := func() (float64, float64) { return x + coordinate(), y + coordinate() }
	for len(s) > 0 {
		operator := s[0]
		s = s[1:]
		switch operator {
		case moveTo:
			pen.MoveTo(point())
		case lineTo:
			pen.LineTo(point())
		case cubicTo:
			x1, y1 := point()
			x2, y2 := point()
			x3, y3 := point()
			pen.CubicTo(x1, y1, x2, y2, x3, y3)
		case closePath:
			pen.ClosePath()
		}
	}
}

// Point is a place on a canvas.
type Point struct{ X, Y float64 }

// PathBuilder collects the segments of a path. The zero value is empty.
type PathBuilder struct{ segments []segment }

type segment struct {
	operator byte
	points   []Point
}

// MoveTo begins a new line or contour.
func (b *PathBuilder) MoveTo(p Point) { b.add(moveTo, p) }

// LineTo adds a straight line.
func (b *PathBuilder) LineTo(p Point) { b.add(lineTo, p) }

// CubicTo adds a Bézier curve with two control points.
func (b *PathBuilder) CubicTo(first, second, end Point) { b.add(cubicTo, first, second, end) }

// Close joins a contour's end to its start.
func (b *PathBuilder) Close() { b.add(closePath) }

// IsEmpty reports whether nothing was added.
func (b *PathBuilder) IsEmpty() bool { return len(b.segments) == 0 }

func (b *PathBuilder) add(operator byte, points ...Point) {
	b.segments = append(b.segments, segment{operator, points})
}

// Shape returns the path as a filled shape. Its corner lies on a whole pixel,
// so that the same path at another place has the same segments.
func (b *PathBuilder) Shape(ink Ink) Shape {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, s := range b.segments {
		for _, p := range s.points {
			left = min(left, p.X)
			top = min(top, p.Y)
			right = max(right, p.X)
			bottom = max(bottom, p.Y)
		}
	}
	left, top = math.Floor(left), math.Floor(top)
	var packed []byte
	for _, s := range b.segments {
		packed = append(packed, s.operator)
		for _, p := range s.points {
			packed = binary.LittleEndian.AppendUint32(packed, math.Float32bits(float32(p.X-left)))
			packed = binary.LittleEndian.AppendUint32(packed, math.Float32bits(float32(p.Y-top)))
		}
	}
	width, height := math.Ceil(right)-left, math.Ceil(bottom)-top
	return Shape{Kind: Path, Ink: ink, X: left, Y: top, W: width, H: height, Segments: Segments(packed)}
}
