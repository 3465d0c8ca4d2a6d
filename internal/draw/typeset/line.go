package typeset

import (
	"cmp"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shapingSize is large, so that the shaper's 1/64 pixel loses nothing.
const shapingSize = 256

// Without ligatures each Latin letter keeps a glyph, which a PDF can select.
var noLigatures = []shaping.FontFeature{{Tag: opentype.MustNewTag("liga")}}

// Line is shaped text. Its origin is the left end of the baseline.
type Line struct {
	Glyphs      []Glyph // from left to right
	Width       float64
	Ink         Box
	RightToLeft bool

	missing rune // the first character that no font has
}

// Glyph is an outline at its place in a line.
type Glyph struct {
	*Outline
	X, Y float64

	// Rune is the character if it maps straight to this glyph, or else 0.
	Rune rune
}

func (f *Fonts) shape(text []rune, style Style) *Line {
	line := &Line{RightToLeft: startsRightToLeft(text), Glyphs: make([]Glyph, 0, len(text))}
	if len(text) == 0 {
		return line
	}
	for _, part := range visualOrder(text, line.RightToLeft) {
		input := shaping.Input{Text: text, RunStart: part.start, RunEnd: part.end, Size: fixed.I(shapingSize)}
		if part.isRightToLeft() {
			input.Direction = di.DirectionRTL
		}
		runs := f.segmenter.Split(input, fallback{f, style}) // by script and font
		if part.isRightToLeft() {
			slices.Reverse(runs)
		}
		for _, run := range runs {
			if run.Script == language.Latin {
				run.FontFeatures = noLigatures
			}
			shaped := f.shaper(style).Shape(run)
			for _, glyph := range shaped.Glyphs {
				f.place(line, shaped, glyph, text[glyph.TextIndex()])
			}
		}
	}
	return line
}

// shaper returns the shaper for a style's weight. Each weight needs its own, because a shaper
// remembers only one face of each font, and a variable font has a face for each weight.
func (f *Fonts) shaper(style Style) *shaping.HarfbuzzShaper {
	if style.IsBold() {
		return &f.boldShaper
	}
	return &f.regularShaper
}

func (f *Fonts) place(line *Line, run shaping.Output, shaped shaping.Glyph, r rune) {
	ems := func(length fixed.Int26_6) float64 { return float64(length) / 64 / shapingSize }
	x, y := line.Width+ems(shaped.XOffset), -ems(shaped.YOffset)
	glyph := Glyph{Outline: f.outline(run.Face, shaped.GlyphID), X: x, Y: y}
	line.Width += ems(shaped.Advance)
	if shaped.GlyphID == 0 {
		if !isInvisible(r) {
			line.missing = cmp.Or(line.missing, r)
		}
		return
	}
	if nominal, _ := run.Face.NominalGlyph(r); nominal == shaped.GlyphID && run.Direction == di.DirectionLTR {
		glyph.Rune = r
	}
	line.add(glyph)
}

// arrowHeight is where an arrow between capitals belongs, and where SVG
// viewers' fonts have it. Liberation Sans 2 sets it much lower.
const arrowHeight = 0.33

func (line *Line) add(glyph Glyph) {
	if glyph.Rune == '→' {
		glyph.Y = -arrowHeight - (glyph.Ink.Top+glyph.Ink.Bottom)/2
	}
	line.Glyphs = append(line.Glyphs, glyph)
	if ink := glyph.Ink; !glyph.IsBlank() {
		line.Ink = line.Ink.union(Box{ink.Left + glyph.X, ink.Top + glyph.Y, ink.Right + glyph.X, ink.Bottom + glyph.Y})
	}
}
