// Package typeset turns text into placed glyph outlines: font fallback,
// shaping and right-to-left order. All lengths are in ems.
package typeset

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/text/language"
)

// maxLines bounds the cache of shaped lines: a move counter never repeats.
const maxLines = 2048

// Fonts shapes text. It is safe for concurrent use.
type Fonts struct {
	own      *Face    // the user's font, or nil
	families []string // to ask the system for

	mu        sync.Mutex
	lines     map[lineKey]*Line
	plain     [len(primary)]*plainFont
	faces     map[faceKey]*font.Face // a font.Face is not safe to share
	owners    map[*font.Face]*Face
	outlines  map[glyphKey]*Outline
	segmenter shaping.Segmenter

	regularShaper, boldShaper shaping.HarfbuzzShaper
}

type lineKey struct {
	text  string
	style Style
}

type faceKey struct {
	owner  *Face
	isBold bool
}

type glyphKey struct {
	face *font.Face
	id   font.GID
}

// NewFonts returns the embedded fonts, backed by the system's. A face that is
// not nil goes before them for all text but code. The language picks among the
// system's fonts, and a collection's faces, for Chinese, Japanese and Korean.
func NewFonts(own *Face, lang language.Tag) *Fonts {
	return &Fonts{
		own:      own.forLanguage(lang),
		families: systemFamilies(lang),
		lines:    map[lineKey]*Line{},
		faces:    map[faceKey]*font.Face{},
		owners:   map[*font.Face]*Face{},
		outlines: map[glyphKey]*Outline{},
	}
}

// OwnFamily returns the name of the user's font, or "" if there is none.
func (f *Fonts) OwnFamily() string {
	if f.own == nil {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, f.own.family)
}

// Line shapes one line of text. Use [Fonts.Check] first on text that a font
// may lack.
func (f *Fonts) Line(text string, style Style) *Line {
	f.mu.Lock()
	defer f.mu.Unlock()
	key := lineKey{text, style}
	line := f.lines[key]
	if line == nil {
		if len(f.lines) == maxLines {
			clear(f.lines)
		}
		if isPlain(text) && (f.own == nil || style.IsMono()) {
			if f.plain[style] == nil {
				f.plain[style] = newPlainFont(primary[style])
			}
			line = f.plain[style].set(text)
		} else {
			line = f.shape([]rune(text), style)
		}
		f.lines[key] = line
	}
	return line
}

// Check fails if some character of the text cannot be drawn.
func (f *Fonts) Check(text string, style Style) (err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("a damaged font cannot draw %q; name another with --font", text)
		}
	}()
	if r := f.Line(text, style).missing; r != 0 {
		return fmt.Errorf("no font has a glyph for %q (%U); name one that does with --font", r, r)
	}
	return nil
}

// fallback picks a font for each character of one style.
type fallback struct {
	*Fonts
	style Style
}

// ResolveFace returns the first font that can draw r, and scans the system's
// fonts only if no other can.
func (f fallback) ResolveFace(r rune) *font.Face {
	order := []*Face{f.own, primary[f.style]}
	if f.style.IsMono() {
		slices.Reverse(order)
	}
	// Liberation Sans lacks some raised digits, so another font sets every exponent.
	if strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ", r) && !f.style.IsMono() {
		order = []*Face{f.own, broad}
	}
	// The one embedded font with Arabic and Hebrew is bold. Labels in those
	// scripts must be drawn in every style, so it stands in for the others too.
	if f.style == Bold || unicode.In(r, unicode.Arabic, unicode.Hebrew) {
		order = append(order, broad)
	}
	for _, owner := range order {
		if f.draws(owner, r) {
			return f.face(owner)
		}
	}
	if owner := systemFace(r, f.families, f.style.IsBold()); f.draws(owner, r) {
		return f.face(owner)
	}
	return f.face(primary[f.style])
}

// draws reports whether a font can draw a character. A glyph without an outline, such as a
// bitmap emoji, does not count.
func (f fallback) draws(owner *Face, r rune) bool {
	if owner == nil {
		return false
	}
	face := f.face(owner)
	id, has := face.NominalGlyph(r)
	return isInvisible(r) || has && !f.outline(face, id).IsBlank()
}

func isInvisible(r rune) bool { return unicode.IsSpace(r) || harfbuzz.IsDefaultIgnorable(r) }

// face returns a font for shaping. It sets a variable font to the style's weight, since such a
// font's default weight can be a hairline.
func (f fallback) face(owner *Face) *font.Face {
	key := faceKey{owner, f.style.IsBold()}
	weight := font.WeightNormal
	if key.isBold {
		weight = font.WeightBold
	}
	face := f.faces[key]
	if face == nil {
		face = font.NewFace(owner.font())
		face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
		f.faces[key] = face
		f.owners[face] = owner
	}
	return face
}

func (f *Fonts) outline(face *font.Face, id font.GID) *Outline {
	key := glyphKey{face, id}
	outline := f.outlines[key]
	if outline == nil {
		data, _ := face.GlyphDataOutline(id)
		outline = newOutline(f.owners[face], data.Segments, float64(face.HorizontalAdvance(id)), float64(face.Upem()))
		f.outlines[key] = outline
	}
	return outline
}
