package panel

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/listing"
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

// Code is the listing, with the running lines lit. If not all rows fit, it
// shows those around the running ones.
type Code struct {
	region
	area        geometry.Rect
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

// CodeWidth is the width of a panel in which no line of a size is too long.
func CodeWidth(scale geometry.Scale, lines []listing.Line, size float64) float64 {
	var ems float64
	for _, line := range lines {
		width := scale.Ems(typeset.Mono, line.Text)
		if strings.ContainsFunc(line.Text, isEastAsian) {
			width *= 1.15 // viewers of SVGs and decks put wider spaces around those characters
		}
		ems = max(ems, float64(line.Indent)*monoAdvance+width)
	}
	return math.Ceil(ems*size) + 2*scale.Px(codePadX)
}

func isEastAsian(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
}

// codeRows wraps the listing to a panel's width.
func codeRows(scale geometry.Scale, lines []listing.Line, size, width float64) (rows []codeRow) {
	room := (width - 2*scale.Px(codePadX)) / size
	for i, line := range lines {
		indent := min(float64(line.Indent)*monoAdvance, room/2)
		if indent+scale.Ems(typeset.Mono, line.Text) <= room+1e-9 {
			rows = append(rows, codeRow{i, indent, line.Text})
			continue
		}
		pieces, _ := scale.Fonts.Wrap(line.Text, typeset.Mono, room-indent-wrapIndent*monoAdvance)
		for n, piece := range pieces {
			rows = append(rows, codeRow{i, indent + float64(min(n, 1))*wrapIndent*monoAdvance, piece})
		}
	}
	return rows
}

// CodeHeights returns those of a panel of a width.
func CodeHeights(scale geometry.Scale, lines []listing.Line, size, width float64) Heights {
	rows, padding := float64(len(codeRows(scale, lines, size, width))), 2*scale.Px(codePadY)
	tight, roomy := math.Ceil(size*codeTight), math.Ceil(size*codeRoomy)
	return Heights{padding + min(rows, fewestCodeRows)*tight, padding + rows*tight, padding + rows*roomy}
}

// NewCode fits a listing, in a size, into the top of an area.
func NewCode(scale geometry.Scale, lines []listing.Line, area geometry.Rect, size float64) *Code {
	c := &Code{region: region{Scale: scale}, area: area, size: size, rows: codeRows(scale, lines, size, area.W)}
	room := area.H - 2*scale.Px(codePadY)
	c.pitch = geometry.Clamp(math.Floor(room/float64(len(c.rows))), math.Ceil(size*codeTight), math.Ceil(size*codeRoomy))
	c.visible = max(0, min(len(c.rows), int(room/c.pitch)))
	c.area.H = float64(c.visible)*c.pitch + 2*scale.Px(codePadY)
	c.LeaveOutIf(c.visible < len(c.rows), "some lines of the code")
	return c
}

// shownRows returns the rows to show around a line. A row of "…" stands for those
// that are left out. The function's head stays on top if there is room.
func (c *Code) shownRows(line int) []codeRow {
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
func (c *Code) strip(shown []codeRow, lines listing.Span) (area geometry.Rect) {
	for i, row := range shown {
		if !lines.Holds(row.line) {
			continue
		}
		if area.H == 0 {
			area = geometry.XYWH(c.area.X, c.rowTop(i), c.area.W, 0).Inset(c.Px(codePadX/2), 0)
		}
		area.H = c.rowTop(i+1) - area.Y
	}
	return area
}

func (c *Code) rowTop(row int) float64 { return c.area.Y + c.Px(codePadY) + float64(row)*c.pitch }

// Draw adds the listing.
func (c *Code) Draw(out geometry.Builder, picture *content.Content) {
	out = out.Named("code")
	running, calling := picture.Code.Running, picture.Code.Calling
	shown := c.shownRows(max(running.First, calling.First))
	lit := c.strip(shown, running)
	out.Box(0, c.area, c.Px(14), theme.Panel)
	out.Box(1, lit, c.Px(6), theme.Lit)
	out.Rim(2, lit, c.Px(6), theme.LitRim, c.Px(1.4), 0)
	out.Named("calling line").Rim(3, c.strip(shown, calling), c.Px(6), theme.LitRim, c.Px(3), 0)
	for i, row := range shown {
		style, middle := geometry.Mono(c.size, theme.OnPanel), c.rowTop(i)+c.pitch/2
		if middle > lit.Y && middle < lit.Bottom() {
			style.Ink = theme.OnLit
		}
		out.Text(4+i, row.text, c.area.X+c.Px(codePadX)+math.Floor(row.indent*c.size), middle-c.size*0.04, style)
	}
}
