// Package scene is the plain data between the layout and the painters: a list
// of comparable shapes with stable IDs. Lengths are in pixels, from the top
// left corner.
package scene

import (
	"image"
	"image/color"
	"iter"
	"time"

	"example.com/hanoi/internal/draw/typeset"
)

// Scene is one picture.
type Scene struct {
	Width, Height int
	Shapes        []Shape // sorted by ID, which is the painting order
	Motions       []Motion
	*Style
}

// Motion is the path along which a run of groups, such as a block of disks, has just arrived.
type Motion struct {
	First, Last ID      // of the groups
	Path        []Point // relative to where they are now, so it ends at 0, 0
}

// Moves reports whether a shape is in one of the motion's groups.
func (m *Motion) Moves(s *Shape) bool {
	return m.First <= s.ID && (s.ID <= m.Last || s.ID.isWithin(m.Last))
}

// Canvas returns all pixels of the scene.
func (s *Scene) Canvas() image.Rectangle { return image.Rect(0, 0, s.Width, s.Height) }

// Backdrop returns the box that an opaque scene is painted on.
func (s *Scene) Backdrop() *Shape {
	return &Shape{Kind: Box, Ink: Background, W: float64(s.Width), H: float64(s.Height)}
}

// Label is a scene in words, for outlines and screen readers.
type Label struct {
	Title       string // of the whole picture or document
	Headline    string // what happens in this scene; only a page has one
	Description string
	Bookmark    string // Only the first page of a part of a document has one.
}

// Style is what all scenes of one output share.
type Style struct {
	Colors      []Color // indexed by Ink
	Edges       []Edge  // those that an animation repaints most come first
	Transparent bool    // nothing is filled with Background; edges only blend toward it
	Fonts       *typeset.Fonts
	OutlineText bool   // vector formats must not rely on the viewer's fonts
	Lang        string // a BCP 47 tag
}

// Ink is an index into a style's colours.
type Ink uint16

// The inks that every style has.
const (
	Background Ink = iota // under everything
	Foreground            // of the main text
)

// Color is an opaque colour. Formats that can follow the reader's colour
// scheme switch to Dark; the others use Light.
type Color struct {
	Light, Dark color.RGBA
	Translucent color.NRGBA // if it is not zero, an SVG or a PNG uses it in place of both
}

// Edge says that one ink is drawn on another. A GIF's palette needs both, and
// the colours between them for smooth edges.
type Edge struct{ Top, Under Ink }

// Page is a scene of a document.
type Page struct {
	*Scene
	Label Label
}

// Document is a series of pages of one size and style.
type Document struct {
	Title string
	Pages iter.Seq[Page]
	Count int // of the pages

	Paper Paper // zero for the size that a screen shows the scenes at

	// MotionTime is how long a page takes to play its scene's motions, in a format that
	// can. It is 0 for no motion.
	MotionTime time.Duration
}

// Paper is a size to print at, in points.
type Paper struct{ Width, Height float64 }

// Lines yields the shapes one by one, but each text together with those that continue it.
func (s *Scene) Lines(yield func([]Shape) bool) {
	for start, end := 0, 1; start < len(s.Shapes); start, end = end, end+1 {
		for end < len(s.Shapes) && s.Shapes[end].Continues {
			end++
		}
		if !yield(s.Shapes[start:end]) {
			return
		}
	}
}
