package panel

import (
	"math"
	"slices"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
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

// Code is the listing, with the running lines lit. Each line has one place in all frames, except
// that the fix of a wrong function pushes the lines under it down.
type Code struct {
	region
	area        geometry.Rect
	size, pitch float64
	isUnlit     bool
	rows        codeRows // with those of a fix
}

// CodeWidth returns the width of a panel in which no line has to wrap at a text size.
func CodeWidth(scale geometry.Scale, spec content.CodeSpec, size float64) float64 {
	var ems float64
	for _, line := range spec.Lines {
		ems = max(ems, float64(line.Indent)*monoAdvance+scale.ViewersEms(typeset.Mono, line.Text))
	}
	return math.Ceil(ems*size) + 2*scale.Px(codePadX)
}

// CodeHeights returns the heights of a code panel that has a width. Code does not fold, so its
// least height is its tight height.
func CodeHeights(scale geometry.Scale, spec content.CodeSpec, size, width float64) Heights {
	rows := float64(len(wrapCode(scale, spec, size, width)))
	padding := 2 * scale.Px(codePadY)
	if rows == 0 {
		rows = math.Inf(1)
	}
	tight := padding + rows*math.Ceil(size*codeTight)
	return Heights{tight, tight, padding + rows*math.Ceil(size*codeRoomy)}
}

// NewCode puts a listing at the top of an area, at a text size. The area must be high enough.
func NewCode(scale geometry.Scale, spec content.CodeSpec, area geometry.Rect, size float64) *Code {
	c := &Code{region: region{Scale: scale}, area: area, size: size, rows: wrapCode(scale, spec, size, area.W)}
	rows := float64(len(c.rows))
	padding := 2 * scale.Px(codePadY)
	c.pitch = min(math.Floor((area.H-padding)/rows), math.Ceil(size*codeRoomy))

	c.LeftOut = spec.LeftOut
	c.Remarks = spec.Remarks
	return c
}

// Unlit stops the panel from lighting the running line. It is for code that several pictures share.
func (c *Code) Unlit() *Code {
	c.isUnlit = true
	return c
}

// strip returns the area of the rows that pass a test. It is empty if there are none.
func (c *Code) strip(rows codeRows, belongs func(content.CodeLine) bool) (area geometry.Rect) {
	for i, row := range rows {
		if !belongs(row) {
			continue
		}
		if area.H == 0 {
			area = geometry.XYWH(c.area.X, c.rowTop(i), c.area.W, 0).Inset(c.Px(codePadX/2), 0)
		}
		area.H = c.rowTop(i+1) - area.Y
	}
	return area
}

func isFix(row content.CodeLine) bool { return row.IsFix }

// among returns a test of whether a row shows one of the listing's lines in the given range.
func among(lines listing.LineRange) func(content.CodeLine) bool {
	return func(row content.CodeLine) bool { return !row.IsFix && lines.Holds(row.Index) }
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
	rows := c.rows
	if lines.Fix == nil {
		rows = slices.DeleteFunc(slices.Clone(rows), isFix)
	}
	box := c.area
	box.H = c.rowTop(len(rows)) + c.Px(codePadY) - box.Y
	lit := c.strip(rows, among(lines.Running))
	out.Box(0, box, c.Px(14), theme.Panel)
	out.Box(1, lit, c.Px(6), theme.Lit)
	out.Rim(2, lit, c.Px(6), theme.LitRim, c.Px(1.4), 0)
	out.Named("calling line").Rim(3, c.strip(rows, among(lines.Calling)), c.Px(6), theme.LitRim, c.Px(3), 0)
	if lines.Fix != nil {
		c.drawFix(out.Member(4), lines.Fix)
	}
	for i, row := range rows {
		c.drawRow(out.Member(5+i), row, c.rowTop(i)+c.pitch/2, among(lines.Running)(row))
	}
}

// drawFix rings the wrong lines, and the rows of the fix. A reason that is about those lines shares their ring.
func (c *Code) drawFix(out geometry.Builder, fix *listing.Fix) {
	isWrong := among(fix.Wrong)
	switch own := c.strip(c.rows, isFix); {
	case fix.MarksAGap:
		c.drawFault(out.Member(0).Named("missing line"), own, "+")
	case fix.Reason == "":
		c.drawNewText(out.Member(0).Named("fixed line"), own)
	default:
		isWrong = func(row content.CodeLine) bool { return fix.Wrong.Holds(row.Index) }
	}
	c.drawFault(out.Member(1).Named("line to fix"), c.strip(c.rows, isWrong), "!")
}

func (c *Code) drawFault(out geometry.Builder, lines geometry.Rect, sign string) {
	if lines.H > 0 {
		badge := c.drawRing(out, lines, theme.Alert)
		out.TextIn(2, sign, badge, geometry.Bold(math.Floor(0.8*badge.H), theme.OnAlert).Centred())
	}
}

// drawNewText rings the new text of a wrong line, with a tick.
func (c *Code) drawNewText(out geometry.Builder, lines geometry.Rect) {
	badge := c.drawRing(out, lines, theme.Text)
	at := func(x, y float64) scene.Point { return geometry.XY(badge.X+x*badge.W, badge.Y+y*badge.H) }
	out.Line(2, geometry.Polyline(at(0.27, 0.52), at(0.44, 0.69), at(0.73, 0.33)), theme.OnText, badge.W/8, 0)
}

// drawRing draws a ring round the area lines, and a badge over the panel's edge. It returns the badge.
func (c *Code) drawRing(out geometry.Builder, lines geometry.Rect, ink scene.Ink) geometry.Rect {
	radius := math.Floor(min(c.pitch, c.Px(26)) / 2)
	badge := circle(geometry.XY(lines.X-c.Px(4), lines.MidY()), radius)
	out.Rim(0, lines, c.Px(6), ink, c.Px(2.5), 0)
	out.Box(1, badge, radius, ink)
	return badge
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
