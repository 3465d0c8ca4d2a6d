package typeset

import (
	"strings"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// plainMarks are all that English pictures need beyond ASCII, except exponents.
const plainMarks = "→–…×−≈"

// plainFont sets text that needs only kerning. The shaper parses every glyph
// of a font first, which would be a fifth of a short export's time; sfnt reads
// only the glyphs that it is asked for.
type plainFont struct {
	owner  *Face
	font   *sfnt.Font
	buffer sfnt.Buffer
	glyphs map[rune]plainGlyph
}

type plainGlyph struct {
	index   sfnt.GlyphIndex
	outline *Outline
}

func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return (r < ' ' || r > '~') && !strings.ContainsRune(plainMarks, r)
	})
}

// must panics on an error. It is only for the embedded fonts, which cannot be damaged.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newPlainFont(owner *Face) *plainFont {
	return &plainFont{owner: owner, font: must(sfnt.Parse(owner.TrueType)), glyphs: map[rune]plainGlyph{}}
}

// emSize makes sfnt answer in font units.
func (p *plainFont) emSize() fixed.Int26_6 { return fixed.Int26_6(p.font.UnitsPerEm()) }

func (p *plainFont) set(text string) *Line {
	line := &Line{Glyphs: make([]Glyph, 0, len(text))}
	var previous sfnt.GlyphIndex
	for _, r := range text {
		glyph := p.glyph(r)
		line.Width += p.kern(previous, glyph.index)
		line.add(Glyph{Outline: glyph.outline, X: line.Width, Rune: r})
		line.Width += glyph.outline.Advance
		previous = glyph.index
	}
	return line
}

func (p *plainFont) kern(left, right sfnt.GlyphIndex) float64 {
	units, _ := p.font.Kern(&p.buffer, left, right, p.emSize(), font.HintingNone) // most pairs have none
	return float64(units) / float64(p.emSize())
}

var segmentOps = map[sfnt.SegmentOp]opentype.SegmentOp{
	sfnt.SegmentOpMoveTo: opentype.SegmentOpMoveTo, sfnt.SegmentOpLineTo: opentype.SegmentOpLineTo,
	sfnt.SegmentOpQuadTo: opentype.SegmentOpQuadTo, sfnt.SegmentOpCubeTo: opentype.SegmentOpCubeTo,
}

func (p *plainFont) glyph(r rune) plainGlyph {
	glyph, known := p.glyphs[r]
	if known {
		return glyph
	}
	glyph.index = must(p.font.GlyphIndex(&p.buffer, r))
	var segments []opentype.Segment
	for _, loaded := range must(p.font.LoadGlyph(&p.buffer, glyph.index, p.emSize(), nil)) {
		segment := opentype.Segment{Op: segmentOps[loaded.Op]}
		for i, point := range loaded.Args {
			segment.Args[i] = opentype.SegmentPoint{X: float32(point.X), Y: -float32(point.Y)}
		}
		segments = append(segments, segment)
	}
	advance := must(p.font.GlyphAdvance(&p.buffer, glyph.index, p.emSize(), font.HintingNone))
	glyph.outline = newOutline(p.owner, segments, float64(advance), float64(p.emSize()))
	p.glyphs[r] = glyph
	return glyph
}
