package layout

import (
	"math"

	"example.com/hanoi/internal/scene"
	"example.com/hanoi/internal/typeset"
)

// In design pixels.
const (
	codePadX, codePadY           = 22, 11
	codeTight, codeRoomy         = 21, 31 // from line to line
	largestCode                  = 21
	fewestCodeLines              = 3
	monoAdvance                  = 0.602 // in ems
	codeSizePerPitch     float64 = 0.72
)

// codePanel is the solver's listing, with the running line lit. If not all
// lines fit, it scrolls to keep that line in view.
type codePanel struct {
	*Layout
	area        rect
	size, pitch float64
	rows        int
}

func (l *Layout) codeExtent() extent {
	lines, padding := float64(len(l.listing.Lines)), 2*l.px(codePadY)
	return extent{padding + fewestCodeLines*l.px(codeTight), padding + lines*l.px(codeTight), padding + lines*l.px(codeRoomy)}
}

func (l *Layout) longestCodeLine() (ems float64) {
	for _, line := range l.listing.Lines {
		ems = max(ems, float64(line.Indent)*monoAdvance+l.width(line.Text, typeset.Mono))
	}
	return ems
}

func (l *Layout) codeWidth(size float64) float64 {
	return math.Ceil(l.longestCodeLine()*size) + 2*l.px(codePadX)
}

func (l *Layout) newCodePanel(area rect) codePanel {
	room := area.h - 2*l.px(codePadY)
	c := codePanel{Layout: l, area: area}
	c.pitch = clamp(math.Floor(room/float64(len(l.listing.Lines))), l.px(codeTight), l.px(codeRoomy))
	c.rows = min(len(l.listing.Lines), int(room/c.pitch))
	c.area.h = float64(c.rows)*c.pitch + 2*l.px(codePadY)
	c.size = min(
		clamp(math.Floor(c.pitch*codeSizePerPitch), l.px(smallText), l.px(largestCode)),
		math.Floor((area.w-2*l.px(codePadX))/l.longestCodeLine()),
	)
	return c
}

func (c codePanel) inks() []scene.Edge { return panelEdges() }

func (c codePanel) draw(out sceneBuilder, f Frame) {
	out.box(0, c.area, c.px(14), inkPanel)
	running := -1
	if stack := f.Panels.Stack; len(stack) > 0 {
		running = c.listing.Running(stack[len(stack)-1].Part, len(stack[len(stack)-1].Call.Parts)).First
	}
	first := max(0, min(running-c.rows/2, len(c.listing.Lines)-c.rows))
	for row, line := range c.listing.Lines[first : first+c.rows] {
		strip := rect{c.area.x, c.area.y + c.px(codePadY) + float64(row)*c.pitch, c.area.w, c.pitch}
		style := textStyle{typeset.Mono, c.size, inkOnPanel, scene.Start}
		if first+row == running {
			out.box(1, strip.inset(c.px(10), 0), c.px(6), inkLit)
			style.ink = inkOnLit
		} else if row == 0 && first > 0 || row == c.rows-1 && first+c.rows < len(c.listing.Lines) {
			line.Text = "…"
		}
		x := strip.x + c.px(codePadX) + math.Floor(float64(line.Indent)*monoAdvance*c.size)
		out.text(2+row, line.Text, x, strip.midY()-c.size*0.04, style)
	}
}
