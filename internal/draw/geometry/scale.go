package geometry

import (
	"math"
	"unicode"

	"example.com/hanoi/internal/draw/typeset"
)

const (
	// MinTextSize is in real pixels. Smaller text is left out.
	MinTextSize = 8

	// SmallText is the size of the smallest text, in design pixels.
	SmallText = 16

	// CapHeight is the height of capitals and digits, in ems.
	CapHeight = 0.71
)

// Scale sizes things for one canvas. They are designed for a canvas of 1280 by
// 720, and a "design pixel" is a pixel of that.
type Scale struct {
	Unit  float64 // real pixels to a design pixel
	Fonts *typeset.Fonts

	// Handwriting is the least height of a box to write in, in real pixels.
	Handwriting float64

	// LeastText is in real pixels. It is for a canvas that will be shown smaller than it is.
	LeastText float64
}

// Px converts design pixels to whole real ones, which keeps edges crisp.
func (s Scale) Px(length float64) float64 { return max(1, math.Round(length*s.Unit)) }

// SmallestText returns the size below which text is hard to read on this canvas.
func (s Scale) SmallestText() float64 { return max(MinTextSize, s.LeastText, s.Px(SmallText)) }

// Legible rounds a text size down. It returns 0, which leaves the text out, if the size is
// too small to read.
func (s Scale) Legible(size float64) float64 {
	if math.Floor(size) < s.SmallestText() {
		return 0
	}
	return math.Floor(size)
}

// Ems returns the width of the widest text, in ems.
func (s Scale) Ems(font typeset.Style, texts ...string) (widest float64) {
	for _, text := range texts {
		widest = max(widest, s.Fonts.Line(text, font).Width)
	}
	return widest
}

// ViewersEms returns the most width that a text takes in a viewer of decks or SVGs, in ems. Those
// put a space between an East Asian character and any other.
func (s Scale) ViewersEms(font typeset.Style, text string) float64 {
	const addedSpace = 0.25
	ems := s.Ems(font, text)
	wasEastAsian := false
	for i, r := range text {
		isEastAsian := unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
		if i > 0 && isEastAsian != wasEastAsian {
			ems += addedSpace
		}
		wasEastAsian = isEastAsian
	}
	return ems
}

// Fitting returns the largest size, up to largest, at which every text fits the width.
// It returns 0 if that size is too small to read.
func (s Scale) Fitting(largest, width float64, font typeset.Style, texts ...string) float64 {
	return s.Legible(min(largest, width/s.Ems(font, texts...)))
}
