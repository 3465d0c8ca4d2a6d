package geometry

import (
	"math"
	"strings"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
)

// TextStyle is how a text is set. Its size is in pixels.
type TextStyle struct {
	Font   typeset.Style
	Size   float64
	Ink    scene.Ink
	Anchor scene.Anchor
}

// Regular returns a style for plain text that starts at its x.
func Regular(size float64, ink scene.Ink) TextStyle {
	return TextStyle{typeset.Regular, size, ink, scene.Start}
}

// Bold returns a style for bold text that starts at its x.
func Bold(size float64, ink scene.Ink) TextStyle {
	return TextStyle{typeset.Bold, size, ink, scene.Start}
}

// Mono returns a style for code that starts at its x.
func Mono(size float64, ink scene.Ink) TextStyle {
	return TextStyle{typeset.Mono, size, ink, scene.Start}
}

// MonoBold returns a style for bold code that starts at its x.
func MonoBold(size float64, ink scene.Ink) TextStyle {
	return TextStyle{typeset.MonoBold, size, ink, scene.Start}
}

// Centred returns the style for text whose middle is at its x.
func (t TextStyle) Centred() TextStyle {
	t.Anchor = scene.Middle
	return t
}

// AtRight returns the style for text that ends at its x.
func (t TextStyle) AtRight() TextStyle {
	t.Anchor = scene.End
	return t
}

func (t TextStyle) shape(text string, x, midY float64) scene.Shape {
	return scene.Shape{
		Kind: scene.Text, Ink: t.Ink, X: x, Y: math.Round(midY + t.Size*CapHeight/2),
		Text: text, Font: t.Font, Size: t.Size, Anchor: t.Anchor,
	}
}

// Text adds a line whose capitals are centred on midY.
func (b Builder) Text(number int, text string, x, midY float64, style TextStyle) {
	if text != "" && style.Size >= MinTextSize {
		b.Group.Add(number, style.shape(text, x, midY))
	}
}

// Run is a stretch of a line in one style.
type Run struct {
	Text  string
	Style TextStyle
}

// Runs adds a line of several styles, from x to the right.
func (b Builder) Runs(runs []Run, x, midY float64) {
	for number := 0; len(runs) > 0; number++ {
		run := runs[0]
		for runs = runs[1:]; len(runs) > 0 && runs[0].Style == run.Style; runs = runs[1:] {
			run.Text += runs[0].Text
		}
		// Spaces go with the run before, since a viewer drops those that a text starts with.
		if len(runs) > 0 {
			rest := strings.TrimLeft(runs[0].Text, " ")
			run.Text += runs[0].Text[:len(runs[0].Text)-len(rest)]
			runs[0].Text = rest
		}
		shape := run.Style.shape(run.Text, x, midY)
		shape.Continues = number > 0
		b.Group.Add(number, shape)
		x += b.Style.Fonts.Line(run.Text, run.Style.Font).Width * run.Style.Size
	}
}

// TextIn adds a line at the left, the middle or the right of an area, as the style's anchor says.
func (b Builder) TextIn(number int, text string, area Rect, style TextStyle) {
	b.Text(number, text, area.X+area.W*float64(style.Anchor), area.MidY(), style)
}

// FittedText is TextIn, but shrinks a text that is wider than the area.
func (b Builder) FittedText(number int, text string, area Rect, style TextStyle) {
	style.Size = min(style.Size, math.Floor(area.W/b.Style.Fonts.Line(text, style.Font).Width))
	b.TextIn(number, text, area, style)
}

// Paragraph adds a text in the middle of an area's height, on at most mostLines lines. If the
// text needs more lines, it shrinks down to the size smallest. After that, the last line takes
// all the remaining words, and shrinks alone.
func (b Builder) Paragraph(text string, area Rect, mostLines int, smallest float64, style TextStyle) {
	lines := []string{text}
	for ; mostLines > 1; style.Size-- {
		lines, _ = b.Style.Fonts.Wrap(text, style.Font, area.W/style.Size)
		if len(lines) <= mostLines {
			break
		}
		if style.Size <= smallest {
			lines = append(lines[:mostLines-1], strings.Join(lines[mostLines-1:], " "))
			break
		}
	}
	pitch := min(math.Ceil(style.Size*1.35), math.Floor(area.H/float64(len(lines))))
	area = area.Inset(0, (area.H-pitch*float64(len(lines)))/2)
	for i, line := range lines {
		b.FittedText(i, line, area.CutTop(pitch), style)
	}
}

// Wrapped is a text that starts at the top of an area, on as many lines as it needs.
type Wrapped struct {
	lines []string
	area  Rect
	pitch float64
	style TextStyle
}

// Wrap shrinks a text until it fits an area. If the text does not fit even at the smallest
// legible size, the result draws nothing.
func (s Scale) Wrap(text string, area Rect, style TextStyle) (wrapped Wrapped, fits bool) {
	for ; style.Size >= s.SmallestText() && area.W > style.Size; style.Size-- {
		lines, _ := s.Fonts.Wrap(text, style.Font, area.W/style.Size)
		if pitch := math.Ceil(style.Size * 1.3); pitch*float64(len(lines)) <= area.H {
			return Wrapped{lines, area, pitch, style}, true
		}
	}
	return Wrapped{}, text == ""
}

// Draw adds the lines.
func (w Wrapped) Draw(out Builder) {
	for i, line := range w.lines {
		out.FittedText(i, line, w.area.CutTop(w.pitch), w.style)
	}
}
