package panel

import (
	"math"
	"slices"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
)

// These lengths are in design pixels.
const (
	tightestGrowthRow = 50
	roomiestGrowthRow = 120
	widestGrowthMove  = 56
	growthGap         = 20 // between the columns
)

// mostGrowthRows is as many as can be seen, since each is half as long as the next.
const mostGrowthRows = 8

// Growth is a row of the progress bar's marks for each number of disks, all to one scale.
// So each row holds the row above it twice, with one move in between.
type Growth struct {
	region
	spec  content.GrowthSpec
	rows  []content.GrowthRow // the last that fit
	pitch float64

	// These belong to the last row. Each other row draws the start of the last row, further up.
	marks []mark
	strip geometry.Rect
	bar   geometry.Rect

	size         float64 // of the rows' texts
	countWidth   float64 // right of the sums; 0 if there is no room for those
	right        float64
	braces, rule geometry.Rect
}

// NewGrowth fits the rows and the recurrence into an area.
func NewGrowth(scale geometry.Scale, spec content.GrowthSpec, area geometry.Rect) *Growth {
	g := &Growth{region: region{Scale: scale}, spec: spec, right: area.Right()}
	if spec.Formula != "" {
		g.rule = area.CutBottom(min(g.Px(64), area.H/5))
	}
	braceHeight := min(g.Px(48), area.H/5)
	count := max(1, min(len(spec.Rows), mostGrowthRows, int((area.H-braceHeight)/g.Px(tightestGrowthRow))))
	g.rows = spec.Rows[len(spec.Rows)-count:]
	g.pitch = math.Floor(min((area.H-braceHeight)/float64(count), g.Px(roomiestGrowthRow)))
	area = area.Inset(0, math.Floor((area.H-braceHeight-g.pitch*float64(count))/2))
	g.braces = area.CutBottom(braceHeight)
	g.placeTexts(&area)
	g.strip = area.CutBottom(g.pitch * 0.68)
	shortestShare := content.Fraction(spec.Rows[0].Moves, spec.Progress.Total)
	g.strip.W = math.Floor(min(g.strip.W, g.Px(widestGrowthMove)/shortestShare))
	spare := math.Floor((area.W - g.strip.W) / 2) // with few disks, all moves to the middle
	g.strip.X += spare
	g.right -= spare
	g.marks, g.bar = g.placeMoves(spec.Progress, g.strip)
	g.NoteLeftOutIf(g.size == 0, "the rows' counts")
	g.NoteLeftOutIf(spec.Formula != "" && g.formulaSize() == 0, "the recurrence")
	return g
}

// placeTexts takes room at both sides. The texts get at most half of the width.
func (g *Growth) placeTexts(area *geometry.Rect) {
	var names, sums, counts float64 // in ems
	for _, row := range g.rows {
		names = max(names, g.Ems(typeset.Bold, row.Disks))
		counts = max(counts, g.Ems(typeset.Bold, row.Count))
		sums = max(sums, g.Ems(typeset.Regular, row.Sum))
	}
	const space = 0.5 // ems, before a count
	largest := min(g.Px(26), g.pitch*0.6)
	g.size = g.Legible(min(largest, area.W*0.45/(names+sums+space+counts)))
	if g.size > 0 {
		g.countWidth = math.Ceil((counts + space) * g.size)
	} else {
		g.size = g.Legible(min(largest, area.W/2/(names+counts)))
		sums = 0
		g.NoteLeftOut("the rows' sums")
	}
	area.CutRight((sums+space+counts)*g.size + g.Px(growthGap))
	left := math.Ceil(names*g.size) + g.Px(growthGap)
	area.X, area.W = area.X+left, area.W-left
}

func (g *Growth) formulaSize() float64 {
	return g.Fitting(min(g.Px(36), g.rule.H*0.8), g.rule.W, typeset.Bold, g.spec.Formula)
}

// lengthOf returns the length of a row's marks, in pixels.
func (g *Growth) lengthOf(row content.GrowthRow) float64 {
	if last := slices.IndexFunc(g.marks, func(m mark) bool { return m.Step == row.Moves }); last >= 0 {
		return g.marks[last].area.Right() - g.strip.X
	}
	return max(1, math.Round(g.strip.W*content.Fraction(row.Moves, g.spec.Progress.Total)))
}

// Draw adds the rows, each filled as far as the step.
func (g *Growth) Draw(out geometry.Builder, c *content.Content) {
	for i, row := range g.rows {
		own := out.Member(i).At(geometry.Rect{Y: -float64(len(g.rows)-1-i) * g.pitch})
		bar := g.bar
		marks := g.marks
		bar.W = g.lengthOf(row)
		if end := slices.IndexFunc(marks, func(m mark) bool { return m.Step.Cmp(row.Moves) > 0 }); end >= 0 {
			marks = marks[:end]
		}
		drawBar(own.Named("row"), bar, c.Progress.Step, row.Moves)
		g.drawMarks(own.Member(2).Named("row"), marks, c.Progress.Step)

		words := own.Named("count")
		middle := g.strip.Bottom() - g.size*0.5
		ink := theme.Muted
		if c.Progress.Step.Cmp(row.Moves) >= 0 {
			ink = theme.Text
		}
		words.Text(3, row.Disks, g.strip.X-g.Px(growthGap), middle, geometry.Bold(g.size, theme.Text).AtRight())
		if g.countWidth > 0 {
			words.Text(4, row.Sum, g.right-g.countWidth, middle, geometry.Regular(g.size, theme.Muted).AtRight())
		}
		words.Text(5, row.Count, g.right, middle, geometry.Bold(g.size, ink).AtRight())
	}
	g.drawBraces(out.Member(len(g.rows)).Named("brace"))
	formulaStyle := geometry.Bold(g.formulaSize(), theme.Text).Centred()
	out.Named("recurrence").TextIn(len(g.rows)+1, g.spec.Formula, g.rule, formulaStyle)
}

// drawBraces marks the two halves of the last row, each of which is the row above it.
func (g *Growth) drawBraces(out geometry.Builder) {
	if len(g.spec.Rows) < 2 {
		return
	}
	before := g.spec.Rows[len(g.spec.Rows)-2]
	words := g.braces
	length := min(g.lengthOf(before), g.strip.W/2-g.Px(4))
	line := words.CutTop(g.braces.H * 0.36)
	for i, left := range []float64{g.strip.X, g.strip.Right() - length} {
		brace := geometry.Polyline(geometry.XY(left, line.MidY()), geometry.XY(left, line.Bottom()),
			geometry.XY(left+length, line.Bottom()), geometry.XY(left+length, line.MidY()))
		out.Line(2*i, brace, theme.Muted, g.Px(2), 0)
		words.X, words.W = left-g.Px(growthGap), length+2*g.Px(growthGap)
		style := geometry.Regular(min(g.Px(22), words.H*0.8), theme.Muted).Centred()
		g.drawIfLegible(out, 2*i+1, before.Disks, words, style)
	}
}
