package layout

import (
	"math"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
)

const (
	titleShare    = 0.3  // the most of the height that a title takes
	maxTitleRunes = 2000 // bounds the work of wrapping
)

// titleBlock is the title, in one line or more.
type titleBlock struct {
	lines  []string
	area   rect
	size   float64
	ascent float64 // from a line's top to its baseline, in pixels
	pitch  float64
}

// placeTitle takes room for the title from the top of an area. A long title
// first shrinks, then wraps, and only then is cut short.
func (l *Layout) placeTitle(area *rect, designSize float64) region {
	if l.title == "" {
		return nil
	}
	text := []rune(l.title)
	isCut := len(text) > maxTitleRunes
	text = text[:min(len(text), maxTitleRunes)]
	largest, smallest := l.px(designSize), l.smallestText()
	if largest < smallest {
		if l.options.Title != "" {
			l.notes = append(l.notes, "the canvas is too small for the title; use a larger --size")
		}
		return nil
	}
	// Marks stacked on letters can reach past the usual height.
	ink := l.style.Fonts.Line(string(text), typeset.Bold).Ink
	ascent, descent := max(0.95, 0.05-ink.Top), max(0.3, ink.Bottom+0.05)

	var (
		block titleBlock
		room  int // for lines
	)
	for size := largest; ; size = max(smallest, math.Floor(size*0.94)) {
		lines, wholeWords := l.style.Fonts.Wrap(string(text), typeset.Bold, area.w/size)
		block = titleBlock{lines: lines, size: size, ascent: math.Ceil(ascent * size), pitch: math.Ceil((ascent+descent)*size) + 1}
		room = int(area.h * titleShare / block.pitch)
		shrunkEnough := size < 0.75*largest && wholeWords
		if size == smallest || len(lines) <= room && (len(lines) == 1 || shrunkEnough) {
			break
		}
	}
	if isCut || len(block.lines) > room {
		room = min(room, len(block.lines))
		l.notes = append(l.notes, "the title is too long for the canvas and was cut short; use a shorter one, or a larger --size")
		if block.lines = block.lines[:room]; room == 0 {
			return nil
		}
		last := []rune(block.lines[room-1])
		for len(last) > 0 && l.width(string(last)+"…", typeset.Bold)*block.size > area.w {
			last = last[:len(last)-1]
		}
		block.lines[room-1] = string(last) + "…"
	}
	block.area = area.cutTop(block.pitch * float64(len(block.lines)))
	area.cutTop(l.px(l.margin * 0.22))
	return block
}

func (t titleBlock) draw(out sceneBuilder, _ Frame) {
	out = out.named("title")
	for i, line := range t.lines {
		baseline := t.area.y + float64(i)*t.pitch + t.ascent
		out.text(i, line, t.area.x, baseline-t.size*capHeight/2, textStyle{typeset.Bold, t.size, theme.Text, scene.Start})
	}
}
