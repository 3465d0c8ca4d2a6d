package panel

import (
	"math"
	"strings"
	"unicode"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/listing"
)

// These lengths are in design pixels.
const (
	codePadX = 20
	codePadY = 10
)

// These lengths are in ems.
const (
	monoAdvance = 0.602
	codeTight   = 1.25 // A row is at least this high.
	codeRoomy   = 1.45 // A row is at most this high.
)

const (
	wrapIndent  = 6    // spaces, for the rest of a line that is too long
	longestLine = 2000 // bytes; it bounds the work of wrapping
)

// Code is the listing, with the running lines lit. Each line has one place in all frames.
type Code struct {
	region
	area        geometry.Rect
	size, pitch float64
	isUnlit     bool
	rows        []content.CodeLine // each a line, or a piece of one that is too long
}

// CodeWidth returns the width of a panel in which no line has to wrap at a text size.
func CodeWidth(scale geometry.Scale, spec content.CodeSpec, size float64) float64 {
	var ems float64
	for _, line := range spec.Lines {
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

// codeRows wraps the listing to a panel's width. It returns nil if a line is too long for that.
func codeRows(scale geometry.Scale, spec content.CodeSpec, size, width float64) (rows []content.CodeLine) {
	room := (width - 2*scale.Px(codePadX)) / size
	for _, line := range spec.Lines {
		if len(line.Text) > longestLine {
			return nil
		}
		line.Indent = min(line.Indent, int(room/2/monoAdvance))
		pieces := []string{line.Text}
		if float64(line.Indent)*monoAdvance+scale.Ems(typeset.Mono, line.Text) > room+1e-9 {
			pieces, _ = scale.Fonts.Wrap(line.Text, typeset.Mono, room-float64(line.Indent+wrapIndent)*monoAdvance)
		}
		end := 0
		for n, piece := range pieces {
			row := line
			start := end + strings.Index(line.Text[end:], piece)
			end = start + len(piece)
			row.Text = piece
			row.Kinds = line.Kinds[start:end]
			row.Indent = line.Indent + min(n, 1)*wrapIndent
			rows = append(rows, row)
		}
	}
	return rows
}

// CodeHeights returns the heights of a code panel that has a width. Code does not fold, so its
// least height is its tight height.
func CodeHeights(scale geometry.Scale, spec content.CodeSpec, size, width float64) Heights {
	rows := float64(len(codeRows(scale, spec, size, width)))
	padding := 2 * scale.Px(codePadY)
	if rows == 0 {
		rows = math.Inf(1)
	}
	tight := padding + rows*math.Ceil(size*codeTight)
	return Heights{tight, tight, padding + rows*math.Ceil(size*codeRoomy)}
}

// NewCode puts a listing at the top of an area, at a text size. The area must be high enough.
func NewCode(scale geometry.Scale, spec content.CodeSpec, area geometry.Rect, size float64) *Code {
	c := &Code{region: region{Scale: scale}, area: area, size: size, rows: codeRows(scale, spec, size, area.W)}
	rows := float64(len(c.rows))
	padding := 2 * scale.Px(codePadY)
	c.pitch = min(math.Floor((area.H-padding)/rows), math.Ceil(size*codeRoomy))
	c.area.H = rows*c.pitch + padding
	c.LeftOut = spec.LeftOut
	c.Remarks = spec.Remarks
	return c
}

// Unlit stops the panel from lighting the running line. It is for code that several pictures share.
func (c *Code) Unlit() *Code {
	c.isUnlit = true
	return c
}

// strip returns the area of the rows that belong to some lines. It is empty if there are none.
func (c *Code) strip(lines listing.LineRange) (area geometry.Rect) {
	for i, row := range c.rows {
		if !lines.Holds(row.Index) {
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
	lines := picture.Code
	if c.isUnlit {
		lines.Running = listing.NoLines
		lines.Calling = listing.NoLines
	}
	lit := c.strip(lines.Running)
	out.Box(0, c.area, c.Px(14), theme.Panel)
	out.Box(1, lit, c.Px(6), theme.Lit)
	out.Rim(2, lit, c.Px(6), theme.LitRim, c.Px(1.4), 0)
	out.Named("calling line").Rim(3, c.strip(lines.Calling), c.Px(6), theme.LitRim, c.Px(3), 0)
	c.drawFaultyLines(out.Member(4).Named("line to mend"), c.strip(lines.Faulty))
	for i, row := range c.rows {
		c.drawRow(out.Member(5+i), row, c.rowTop(i)+c.pitch/2, lines.Running.Holds(row.Index))
	}
}

// drawFaultyLines rings some lines, with a badge over the panel's edge.
func (c *Code) drawFaultyLines(out geometry.Builder, lines geometry.Rect) {
	if lines.H > 0 {
		radius := math.Floor(min(c.pitch, c.Px(26)) / 2)
		badge := circle(geometry.XY(lines.X-c.Px(4), lines.MidY()), radius)
		out.Rim(0, lines, c.Px(6), theme.Alert, c.Px(2.5), 0)
		out.Box(1, badge, radius, theme.Alert)
		out.TextIn(2, "!", badge, geometry.Bold(math.Floor(1.6*radius), theme.OnAlert).Centred())
	}
}

// drawRow mutes comments, and sets the function's own name in bold.
func (c *Code) drawRow(out geometry.Builder, row content.CodeLine, middle float64, isLit bool) {
	var runs []geometry.Run
	for kind, piece := range row.Pieces {
		style := geometry.Mono(c.size, theme.OnPanel)
		switch kind {
		case listing.OwnName:
			style.Font = typeset.MonoBold
		case listing.Comment:
			style.Ink = theme.MutedOnPanel
		}
		if isLit {
			style.Ink = theme.OnLit
		}
		runs = append(runs, geometry.Run{Text: piece, Style: style})
	}
	out.Runs(runs, c.area.X+c.Px(codePadX)+math.Floor(float64(row.Indent)*monoAdvance*c.size), middle-c.size*0.04)
}
