package layout

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/solve"
)

// In design pixels.
const codePadX, codePadY = 20, 10

// In ems.
const (
	monoAdvance          = 0.602
	codeTight, codeRoomy = 1.25, 1.45 // from row to row
)

const (
	fewestCodeRows = 3
	wrapIndent     = 4 // spaces, for the rest of a line that is too long
)

// codePanel is the listing, with the running lines lit. If not all rows fit, it
// shows those around the running ones.
type codePanel struct {
	*Layout
	area        rect
	size, pitch float64
	rows        []codeRow
	visible     int // rows
}

// codeRow is a line of the listing, or a piece of one that is too long.
type codeRow struct {
	line   int
	indent float64 // in ems
	text   string
}

// codeWidth is the width of a panel in which no line of a size is too long.
func (l *Layout) codeWidth(size float64) float64 {
	var ems float64
	for _, line := range l.listing.Lines {
		width := l.width(line.Text, typeset.Mono)
		if strings.ContainsFunc(line.Text, isEastAsian) {
			width *= 1.15 // viewers of SVGs and decks put wider spaces around those characters
		}
		ems = max(ems, float64(line.Indent)*monoAdvance+width)
	}
	return math.Ceil(ems*size) + 2*l.px(codePadX)
}

func isEastAsian(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
}

// codeRows wraps the listing to a panel's width.
func (l *Layout) codeRows(size, width float64) (rows []codeRow) {
	room := (width - 2*l.px(codePadX)) / size
	for i, line := range l.listing.Lines {
		indent := min(float64(line.Indent)*monoAdvance, room/2)
		if indent+l.width(line.Text, typeset.Mono) <= room+1e-9 {
			rows = append(rows, codeRow{i, indent, line.Text})
			continue
		}
		pieces, _ := l.style.Fonts.Wrap(line.Text, typeset.Mono, room-indent-wrapIndent*monoAdvance)
		for n, piece := range pieces {
			rows = append(rows, codeRow{i, indent + float64(min(n, 1))*wrapIndent*monoAdvance, piece})
		}
	}
	return rows
}

func (l *Layout) codeHeights(size, width float64) heights {
	rows, padding := float64(len(l.codeRows(size, width))), 2*l.px(codePadY)
	tight, roomy := math.Ceil(size*codeTight), math.Ceil(size*codeRoomy)
	return heights{padding + min(rows, fewestCodeRows)*tight, padding + rows*tight, padding + rows*roomy}
}

func (l *Layout) newCodePanel(area rect, size float64) *codePanel {
	c := &codePanel{Layout: l, area: area, size: size, rows: l.codeRows(size, area.w)}
	room := area.h - 2*l.px(codePadY)
	c.pitch = clamp(math.Floor(room/float64(len(c.rows))), math.Ceil(size*codeTight), math.Ceil(size*codeRoomy))
	c.visible = max(0, min(len(c.rows), int(room/c.pitch)))
	c.area.h = float64(c.visible)*c.pitch + 2*l.px(codePadY)
	return c
}

var noLines = listing.Span{First: -1, Last: -1}

// highlights returns the lines that are running, and those that have just made
// the running call.
func (c *codePanel) highlights(f Frame) (running, calling listing.Span) {
	linesOf := func(frame solve.Frame) listing.Span { return c.listing.Running(frame.Part, len(frame.Call.Parts)) }
	running, calling = noLines, noLines
	top := len(f.Stack) - 1
	if top >= 0 {
		running = linesOf(f.Stack[top])
	}
	if f.Kind == solve.Called {
		// A call with nothing to do gets as far as the test that ends it.
		if running.First = c.listing.Head().First; top > 0 {
			calling = linesOf(f.Stack[top-1])
		}
	}
	return running, calling
}

// shownRows returns the rows to show around a line. A row of "…" stands for those
// that are left out. The function's head stays on top if there is room.
func (c *codePanel) shownRows(line int) []codeRow {
	focus := slices.IndexFunc(c.rows, func(row codeRow) bool { return row.line == line })
	first := max(0, min(focus-c.visible/2, len(c.rows)-c.visible))
	shown := slices.Clone(c.rows[first : first+c.visible])
	fold := func(i int) {
		if i >= 0 && i < len(shown) && first+i != focus {
			shown[i] = codeRow{line: -2, indent: shown[i].indent, text: "…"}
		}
	}
	const fewestWithHead = 5
	if first > 0 && c.visible >= fewestWithHead {
		shown[0] = c.rows[0]
		fold(1)
	} else if first > 0 {
		fold(0)
	}
	if first+c.visible < len(c.rows) {
		fold(c.visible - 1)
	}
	return shown
}

// strip returns the area of the shown rows that belong to some lines. It is empty if there are none.
func (c *codePanel) strip(shown []codeRow, lines listing.Span) (area rect) {
	for i, row := range shown {
		if !lines.Holds(row.line) {
			continue
		}
		if area.h == 0 {
			area = rect{c.area.x, c.rowTop(i), c.area.w, 0}.inset(c.px(codePadX/2), 0)
		}
		area.h = c.rowTop(i+1) - area.y
	}
	return area
}

func (c *codePanel) rowTop(row int) float64 { return c.area.y + c.px(codePadY) + float64(row)*c.pitch }

func (c *codePanel) draw(out sceneBuilder, f Frame) {
	out = out.named("code")
	running, calling := c.highlights(f)
	shown := c.shownRows(max(running.First, calling.First))
	lit := c.strip(shown, running)
	out.box(0, c.area, c.px(14), theme.Panel)
	out.box(1, lit, c.px(6), theme.Lit)
	out.rim(2, lit, c.px(6), theme.LitRim, c.px(1.4), 0)
	out.named("calling line").rim(3, c.strip(shown, calling), c.px(6), theme.LitRim, c.px(3), 0)
	for i, row := range shown {
		style, middle := textStyle{typeset.Mono, c.size, theme.OnPanel, scene.Start}, c.rowTop(i)+c.pitch/2
		if middle > lit.y && middle < lit.bottom() {
			style.ink = theme.OnLit
		}
		out.text(4+i, row.text, c.area.x+c.px(codePadX)+math.Floor(row.indent*c.size), middle-c.size*0.04, style)
	}
}
