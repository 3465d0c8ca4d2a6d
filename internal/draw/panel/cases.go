package panel

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
)

// These lengths are in ems of the labels.
const (
	caseLinePitch = 1.3
	casePointer   = 1.6 // It is the room between the code and a label.
)

// Cases rings the base case and the recursive case in a panel of code, and names them at its right.
type Cases struct {
	region
	code  *Code
	cases []content.CodeCase
	size  float64
}

// CasesWidth returns the room that the labels need at a text size.
func CasesWidth(scale geometry.Scale, cases []content.CodeCase, size float64) float64 {
	var ems float64
	for _, c := range cases {
		ems = max(ems, scale.Ems(typeset.Bold, c.Name), scale.Ems(typeset.Mono, c.Counts), scale.Ems(typeset.Regular, c.Remark))
	}
	return math.Ceil((ems + casePointer) * size)
}

// NewCases takes labels of a text size.
func NewCases(code *Code, cases []content.CodeCase, size float64) *Cases {
	return &Cases{region: region{Scale: code.Scale}, code: code, cases: cases, size: size}
}

// Draw adds the rings and the labels, which are the same in every picture.
func (p *Cases) Draw(out geometry.Builder, _ *content.Content) {
	base := p.code.strip(p.code.rows, among(p.cases[0].Lines))
	recursive := p.code.strip(p.code.rows, among(p.cases[1].Lines))
	switch gap := max(base.Y-recursive.Bottom(), recursive.Y-base.Bottom()); {
	case gap < 0: // The cases share lines.
		base = base.Inset(p.Px(5), p.Px(2))
	case gap == 0:
		base = base.Inset(0, p.Px(2))
	default:
		base = base.Inset(0, -p.Px(1))
		recursive = recursive.Inset(0, -p.Px(1))
	}
	// The labels stand beside the middles of their rings, or as far apart as they need.
	distance := recursive.MidY() - base.MidY()
	spread := math.Copysign(max(0, 3*caseLinePitch*p.size-math.Abs(distance))/2, distance)
	out = out.Named("case")
	p.drawCase(out.Member(0), p.cases[0], base, base.MidY()-spread, theme.LitRim)
	p.drawCase(out.Member(1), p.cases[1], recursive, recursive.MidY()+spread, theme.Text)
}

func (p *Cases) drawCase(out geometry.Builder, c content.CodeCase, ring geometry.Rect, labelY float64, ink scene.Ink) {
	left := p.code.area.Right() + math.Round(casePointer*p.size)
	start := geometry.XY(ring.Right(), geometry.Clamp(labelY, ring.Y+p.Px(6), ring.Bottom()-p.Px(6)))
	out.Rim(0, ring, p.Px(8), ink, p.Px(2.5), 0)
	out.Line(1, geometry.Polyline(start, geometry.XY(left-p.size/2, labelY)), ink, p.Px(2.5), 0)
	pitch := caseLinePitch * p.size
	y := labelY - pitch/2
	if c.Remark != "" {
		y = labelY - pitch
	}
	out.Text(2, c.Name, left, y, geometry.Bold(p.size, theme.Text))
	out.Text(3, c.Counts, left, y+pitch, geometry.Mono(p.size, theme.Muted))
	out.Text(4, c.Remark, left, y+2*pitch, geometry.Regular(p.size, theme.Muted))
}
