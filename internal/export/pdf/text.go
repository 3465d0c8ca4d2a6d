package pdf

import (
	"math"
	"slices"
	"strconv"
	"strings"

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

// text writes real text where the font allows, and outlines elsewhere. fpdf
// does not kern, so a run ends wherever a glyph is off its natural place.
func (d *document) text(s *scene.Scene, shape *scene.Shape) {
	line, x := s.Line(shape)
	x, y, size := x*d.scale, shape.Y*d.scale, shape.Size*d.scale
	d.SetFillColor(rgb(s, shape.Ink))
	d.SetTextColor(rgb(s, shape.Ink))
	for glyphs := line.Glyphs; len(glyphs) > 0; {
		first := glyphs[0]
		glyphs = glyphs[1:]
		if !d.isText(first) {
			if !first.IsBlank() {
				d.outline(first.Outline, x+first.X*size, y+first.Y*size, size)
			}
			continue
		}
		run, next := []rune{first.Rune}, first.X+first.Advance
		continuesRun := func(g typeset.Glyph) bool {
			isAtNaturalPlace := g.Y == first.Y && math.Abs(g.X-next) < 0.005
			return g.Face == first.Face && isAtNaturalPlace && d.isText(g)
		}
		for len(glyphs) > 0 && continuesRun(glyphs[0]) {
			run, next, glyphs = append(run, glyphs[0].Rune), next+glyphs[0].Advance, glyphs[1:]
		}
		d.SetFont(d.families[first.Face], "", size)
		d.Text(x+first.X*size, y+first.Y*size, string(run))
	}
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
