package typeset

import (
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	_ "example.com/hanoi/internal/testkit" // for its flags
)

func TestPlainTextIsSetAsTheShaperSetsIt(t *testing.T) {
	var ascii strings.Builder
	for r := ' '; r <= '~'; r++ {
		ascii.WriteRune(r)
	}
	for style := Regular; style <= MonoBold; style++ {
		for _, text := range []string{ascii.String(), strings.TrimRight(plainMarks, "¹²³⁴⁵⁷⁸"), "Tower of Hanoi", "Move 11 of 1,111", "Disk 1: A → C", "AVAWAY To"} {
			fonts := NewFonts(nil, language.English)
			plain, shaped := fonts.Line(text, style), fonts.shape([]rune(text), style)
			near := func(a, b float64) bool { return math.Abs(a-b) < 0.002 }
			if !near(plain.Width, shaped.Width) || !slices.EqualFunc(plain.Glyphs, shaped.Glyphs, func(a, b Glyph) bool {
				return near(a.X, b.X) && a.Rune == b.Rune && a.Face == b.Face && near(a.Ink.Top, b.Ink.Top) && near(a.Ink.Right, b.Ink.Right)
			}) {
				t.Errorf("style %d, %q: %.4f ems wide, but shaped %.4f", style, text, plain.Width, shaped.Width)
			}
		}
	}
}

func TestArabicIsJoinedAndRunsFromTheRight(t *testing.T) {
	fonts := NewFonts(nil, language.English)
	line := fonts.Line("برج 12", Bold)
	if !line.RightToLeft || line.Glyphs[0].Rune != '1' || line.Glyphs[1].Rune != '2' {
		t.Errorf("the number is not at the left end: %+v", line)
	}
	if first, alone := line.Glyphs[len(line.Glyphs)-1], fonts.Line("ب", Bold).Glyphs[0]; first.Outline == alone.Outline {
		t.Error("the first letter has its isolated form")
	}
}

func TestWrapKeepsEveryCharacter(t *testing.T) {
	fonts := NewFonts(nil, language.English)
	for text, wantWhole := range map[string]bool{"one two three four five six": true, strings.Repeat("W", 30): false} {
		lines, whole := fonts.Wrap(text, Bold, 6)
		if whole != wantWhole || len(lines) < 2 || strings.Join(strings.Fields(strings.Join(lines, "")), "") != strings.ReplaceAll(text, " ", "") {
			t.Errorf("%q wraps as %q, whole words %v", text, lines, whole)
		}
		for _, line := range lines {
			if width := fonts.Line(line, Bold).Width; width > 6 {
				t.Errorf("%q is %.2f ems wide", line, width)
			}
		}
	}
}

func TestDamagedFontsAreRefused(t *testing.T) {
	whole := primary[Regular].TrueType
	if face, err := ParseFace(whole); err != nil || face.TrueType == nil {
		t.Fatalf("a sound font: %v", err)
	}
	for _, length := range []int{0, 3, 12, 400, len(whole) / 2, len(whole) - 100} {
		if _, err := ParseFace(whole[:length]); err == nil {
			t.Errorf("the first %d bytes passed for a font", length)
		}
	}
}
