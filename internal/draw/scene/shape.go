package scene

import (
	"image"
	"math"
	"strings"
	"unicode"

	"example.com/hanoi/internal/draw/typeset"
)

// Kind says which fields of a [Shape] count.
type Kind uint8

// The kinds of shape.
const (
	Box  Kind = iota // a rectangle with round corners
	Text             // one line
	Path             // lines and curves
)

// Anchor is the fraction of a text's width that lies left of its X.
type Anchor float64

// The anchors.
const (
	Start  Anchor = 0
	Middle Anchor = 0.5
	End    Anchor = 1
)

// Shape is one thing of one colour. Shapes that are == look the same.
type Shape struct {
	ID   ID
	Name string // what the shape is part of, such as "disk", for someone who edits it
	Kind Kind
	Ink  Ink

	// IsAnnotation marks a shape that explains a still picture, and that a
	// player may hide while the picture moves.
	IsAnnotation bool

	// IsPart marks a shape that forms one object with the other shapes of its group, as a
	// disk does with its number.
	IsPart bool

	// X and Y are the top left corner of a box or path. For a text they are
	// the anchor, on the baseline.
	X, Y float64

	W, H   float64 // of a box, or around the points of a path
	Radius float64 // of a box's corners

	// Stroke is the width of the line that is drawn, or 0 to fill the shape.
	// The line lies inside a box, and is centred on a path. Its ends and
	// corners are round, unless it is dashed.
	Stroke float64
	Dash   float64 // the length of each dash and gap, or 0 for a solid line

	Segments Segments // of a path, relative to X and Y

	Text   string
	Font   typeset.Style
	Size   float64 // pixels to the em
	Anchor Anchor

	// Continues marks a text that goes on with the line of the shape before it. A
	// painter may join the two, so that they can be searched and edited as one.
	Continues bool
}

// Appearance returns the shape without its identity and place. Shapes of equal
// appearance differ only by where they are.
func (s Shape) Appearance() Shape {
	s.ID = ""
	s.Name = ""
	s.X = 0
	s.Y = 0
	return s
}

// Outline returns the rectangle that a painter fills, or strokes along, to
// draw a box.
func (s *Shape) Outline() (x, y, w, h, radius float64) {
	inset := s.Stroke / 2
	w, h = s.W-s.Stroke, s.H-s.Stroke
	return s.X + inset, s.Y + inset, w, h, max(0, min(s.Radius-inset, w/2, h/2))
}

// CircleBulge is how far a Bézier curve's control points lie toward the corner, for a quarter circle.
const CircleBulge = 4 * (math.Sqrt2 - 1) / 3

// Trace draws the line of a box or path. A box starts where an SVG rect does and runs
// the same way round, so that its dashes fall in the same places.
func (s *Shape) Trace(pen Pen) {
	if s.Kind == Path {
		s.Segments.Trace(pen, s.X, s.Y, 1)
		return
	}
	left, top, w, h, r := s.Outline()
	right := left + w
	bottom := top + h
	c := r * (1 - CircleBulge)
	pen.MoveTo(left+r, top)
	pen.LineTo(right-r, top)
	pen.CubicTo(right-c, top, right, top+c, right, top+r)
	pen.LineTo(right, bottom-r)
	pen.CubicTo(right, bottom-c, right-c, bottom, right-r, bottom)
	pen.LineTo(left+r, bottom)
	pen.CubicTo(left+c, bottom, left, bottom-c, left, bottom-r)
	pen.LineTo(left, top+r)
	pen.CubicTo(left, top+c, left+c, top, left+r, top)
	pen.ClosePath()
}

// Line returns a text's glyphs, and the x at which they start.
func (st *Style) Line(s *Shape) (line *typeset.Line, x float64) {
	line = st.Fonts.Line(s.Text, s.Font)
	return line, s.X - line.Width*s.Size*float64(s.Anchor)
}

// InReadingOrder returns a text for a viewer that shapes the text itself, and assumes left to
// right. It puts direction marks around a right-to-left text. A direction attribute would work
// too, but would swap the meaning of the anchor.
func (st *Style) InReadingOrder(s *Shape) string {
	const (
		rightToLeftOn  = "\u202b"
		rightToLeftOff = "\u202c"
	)
	// ASCII never runs from right to left, so it need not be typeset to find out.
	isASCII := !strings.ContainsFunc(s.Text, func(r rune) bool { return r > unicode.MaxASCII })
	if !isASCII && st.Fonts.Line(s.Text, s.Font).RightToLeft {
		return rightToLeftOn + s.Text + rightToLeftOff
	}
	return s.Text
}

// Bounds returns the pixels that a shape can touch.
func (st *Style) Bounds(s *Shape) image.Rectangle {
	switch s.Kind {
	case Text:
		// Painters round a glyph's place, by half a pixel at most.
		const rounding = 0.5
		line, x := st.Line(s)
		left, right := x+line.Ink.Left*s.Size, x+line.Ink.Right*s.Size
		top, bottom := s.Y+line.Ink.Top*s.Size, s.Y+line.Ink.Bottom*s.Size
		return Enclose(left-rounding, top-rounding, right+rounding, bottom+rounding)
	case Path:
		reach := s.Stroke / 2
		return Enclose(s.X-reach, s.Y-reach, s.X+s.W+reach, s.Y+s.H+reach)
	default:
		return Enclose(s.X, s.Y, s.X+s.W, s.Y+s.H)
	}
}

// Enclose returns the whole pixels around a rectangle.
func Enclose(left, top, right, bottom float64) image.Rectangle {
	return image.Rect(int(math.Floor(left)), int(math.Floor(top)), int(math.Ceil(right)), int(math.Ceil(bottom)))
}
