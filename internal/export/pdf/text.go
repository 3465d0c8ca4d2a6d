package pdf

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
)

// fpdf knows no character beyond Unicode's basic plane.
const lastRune = 0xffff

func basicPlane(text string) string {
	return strings.Map(func(r rune) rune {
		if r > lastRune {
			return '\uFFFD'
		}
		return r
	}, text)
}

// text writes real text where the font allows, and outlines elsewhere. A line with
// outlines also says what it reads, to be searched and read aloud. fpdf does not kern,
// so a run ends wherever a glyph is off its natural place.
func (d *document) text(s *scene.Scene, shape *scene.Shape) {
	line, x := s.Line(shape)
	x *= d.scale
	y := shape.Y * d.scale
	size := shape.Size * d.scale
	d.SetFillColor(rgb(s, shape.Ink))
	d.SetTextColor(rgb(s, shape.Ink))
	if slices.ContainsFunc(line.Glyphs, func(g typeset.Glyph) bool { return !g.IsBlank() && !d.isText(g) }) {
		// A reader takes the place of such a text from the real text in it, so it has a space at each end.
		space := s.Fonts.Line(" ", typeset.Mono).Glyphs[0]
		d.RawWriteStr("/Span <</ActualText " + hexText(typeset.WithoutIsolates(shape.Text)) + ">> BDC")
		d.space(space, x, y, size)
		defer d.RawWriteStr("EMC")
		defer d.space(space, x+(line.Width-space.Advance)*size, y, size)
	}
	for glyphs := line.Glyphs; len(glyphs) > 0; {
		first := glyphs[0]
		glyphs = glyphs[1:]
		if !d.isText(first) {
			if !first.IsBlank() {
				d.outline(first.Outline, x+first.X*size, y+first.Y*size, size)
			}
			continue
		}
		run := []rune{first.Rune}
		next := first.X + first.Advance
		continuesRun := func(g typeset.Glyph) bool {
			isAtNaturalPlace := g.Y == first.Y && math.Abs(g.X-next) < 0.005
			return g.Face == first.Face && isAtNaturalPlace && d.isText(g)
		}
		for len(glyphs) > 0 && continuesRun(glyphs[0]) {
			run = append(run, glyphs[0].Rune)
			next += glyphs[0].Advance
			glyphs = glyphs[1:]
		}
		d.SetFont(d.families[first.Face], "", size)
		d.Text(x+first.X*size, y+first.Y*size, string(run))
	}
}

func (d *document) space(space typeset.Glyph, x, y, size float64) {
	if d.isText(space) {
		d.SetFont(d.families[space.Face], "", size)
		d.Text(x, y, " ")
	}
}

// hexText writes a string as the format's UTF-16.
func hexText(text string) string {
	var hex strings.Builder
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		fmt.Fprintf(&hex, "%04X", unit)
	}
	return "<" + hex.String() + ">"
}

// isText reports whether a glyph can be written as text, and embeds its font if so.
func (d *document) isText(g typeset.Glyph) bool {
	if g.Rune == 0 || g.Rune > lastRune {
		return false
	}
	family, known := d.families[g.Face]
	if !known {
		if g.Face.TrueType != nil {
			family = "f" + strconv.Itoa(len(d.families))
			file := slices.Clone(g.Face.TrueType) // fpdf writes into it
			d.readingFonts(func() { d.AddUTF8FontFromBytes(family, "", file) })
		}
		d.families[g.Face] = family
	}
	return family != ""
}
