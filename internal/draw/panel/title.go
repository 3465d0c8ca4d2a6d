package panel

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
)

const (
	titleShare    = 0.3  // the most of the height that a title takes
	maxTitleRunes = 2000 // bounds the work of wrapping
)

// Title is a picture's title, in one line or more.
type Title struct {
	region
	lines  []string
	area   geometry.Rect
	size   float64
	ascent float64 // from a line's top to its baseline, in pixels
	pitch  float64
}

// NewTitle takes room for a title, and a gap, from the top of an area. A long title
// first shrinks, then wraps, and only then is cut short. A note calls the title by the name what.
func NewTitle(scale geometry.Scale, title, what string, area *geometry.Rect, size, gap float64) *Title {
	t := &Title{region: region{Scale: scale}}
	if size < t.SmallestText() {
		t.NoteLeftOut(what)
		return t
	}
	text := []rune(title)
	room := t.fit(string(text[:min(len(text), maxTitleRunes)]), *area, size)
	if len(text) > maxTitleRunes || len(t.lines) > room {
		t.Remarks = append(t.Remarks, what+" is too long for the canvas and was cut short")
		t.cutShort(min(room, len(t.lines)), area.W)
	}
	if len(t.lines) > 0 {
		t.area = area.CutTop(t.pitch * float64(len(t.lines)))
		area.CutTop(gap)
	}
	return t
}

// fit picks the size, wraps the text, and returns how many lines there is room for.
func (t *Title) fit(text string, area geometry.Rect, largest float64) (room int) {
	// Marks stacked on letters can reach past the usual height.
	ink := t.Fonts.Line(text, typeset.Bold).Ink
	ascent, descent := max(0.95, 0.05-ink.Top), max(0.3, ink.Bottom+0.05)
	for t.size = largest; ; t.size = max(t.SmallestText(), math.Floor(t.size*0.94)) {
		lines, wholeWords := t.Fonts.Wrap(text, typeset.Bold, area.W/t.size)
		t.lines = lines
		t.ascent = math.Ceil(ascent * t.size)
		t.pitch = math.Ceil((ascent+descent)*t.size) + 1
		room = int(area.H * titleShare / t.pitch)
		shrunkEnough := t.size < 0.75*largest && wholeWords
		if t.size == t.SmallestText() || len(lines) <= room && (len(lines) == 1 || shrunkEnough) {
			return room
		}
	}
}

func (t *Title) cutShort(lines int, width float64) {
	t.lines = t.lines[:lines]
	if lines == 0 {
		return
	}
	last := []rune(t.lines[lines-1])
	for len(last) > 0 && t.Ems(typeset.Bold, string(last)+"…")*t.size > width {
		last = last[:len(last)-1]
	}
	t.lines[lines-1] = string(last) + "…"
}

// Draw adds the title, which is the same in every picture.
func (t *Title) Draw(out geometry.Builder, _ *content.Content) {
	out = out.Named("title")
	for i, line := range t.lines {
		baseline := t.area.Y + float64(i)*t.pitch + t.ascent
		out.Text(i, line, t.area.X, baseline-t.size*geometry.CapHeight/2, geometry.Bold(t.size, theme.Text))
	}
}
