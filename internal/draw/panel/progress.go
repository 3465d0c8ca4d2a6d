package panel

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/solve"
)

// These lengths are in design pixels.
const (
	barHeight    = 8
	markOverhang = 6 // The tallest mark reaches this far over and under the bar.
	leastMark    = 6 // from one mark to the next
)

// These bound the work for a frame, on a canvas of any width.
const (
	mostMarks       = 160
	mostMarksOnABar = 31
)

// Progress shows how many of the moves are made. Each move is a mark in the colour of its disk,
// and a larger disk has a taller mark, so the pattern of the recursion shows. If there are too
// many moves, it draws a plain bar, with marks only for the moves of the largest disks.
type Progress struct {
	region
	total solve.Count
	bar   geometry.Rect // empty if every move has a mark
	rest  geometry.Rect // stands for the moves that a list lacks; empty if it lacks none
	marks []mark
}

type mark struct {
	content.Mark
	area geometry.Rect
}

// NewProgress takes room from the bottom of an area.
func NewProgress(scale geometry.Scale, spec content.ProgressSpec, area *geometry.Rect) *Progress {
	p := &Progress{region: region{Scale: scale}, total: spec.Total}
	strip := area.CutBottom(p.Px(barHeight)).Inset(0, -p.Px(markOverhang))
	if spec.EndsUnsolved {
		p.rest = strip.CutRight(strip.W / 5)
		p.rest = p.rest.CutBottom(p.Px(barHeight))
		strip.CutRight(p.Px(4))
	}
	p.marks, p.bar = p.placeMoves(spec, strip)
	return p
}

// placeMoves fits the marks into a strip. The bar is empty if every move has a mark.
func (r *region) placeMoves(spec content.ProgressSpec, strip geometry.Rect) (marks []mark, bar geometry.Rect) {
	fit := int(strip.W / max(4, r.Px(leastMark)))
	moves, areAll := spec.Marks(min(fit, mostMarks), min(fit/3, mostMarksOnABar))
	marks = r.placeMarks(moves, spec.Total, strip)
	if !areAll || spec.Total.IsZero() {
		bar = strip.CutBottom(min(strip.H*0.3, r.Px(barHeight)))
	}
	return marks, bar
}

// placeMarks gives each move its share of a strip's width, or more if that is too thin.
func (r *region) placeMarks(moves []content.Mark, total solve.Count, strip geometry.Rect) []mark {
	smallest, largest := math.MaxInt, 0
	for _, move := range moves {
		smallest, largest = min(smallest, move.Disk), max(largest, move.Disk)
	}
	share := strip.W * content.Fraction(solve.CountOf(1), total)
	lowest := math.Round(strip.H * 0.4)
	gap := geometry.Clamp(math.Round(share/6), 1, r.Px(4))
	if total.Cmp64(uint64(len(moves))) > 0 {
		lowest = math.Round(strip.H * 0.55) // to stand out of a bar
	}
	marks := make([]mark, len(moves))
	for i, move := range moves {
		end := (strip.W + gap) * content.Fraction(move.Step, total)
		left := math.Round(end - (strip.W+gap)*content.Fraction(solve.CountOf(1), total))
		right := math.Round(end) - gap
		if least := max(3, r.Px(leastMark-1)); right-left < least-1 {
			left = geometry.Clamp(math.Round((left+right-least)/2), 0, strip.W-least)
			right = left + least
		}
		height := lowest + math.Round((strip.H-lowest)*float64(move.Disk-smallest)/float64(max(1, largest-smallest)))
		marks[i] = mark{move, geometry.XYWH(strip.X+left, strip.Bottom()-height, right-left, height)}
	}
	return marks
}

// drawMarks colours the marks of the moves up to a step, and leaves the later marks grey.
func (r *region) drawMarks(out geometry.Builder, marks []mark, step solve.Count) {
	out = out.AsParts()
	for i, m := range marks {
		inks := theme.Disk(m.Disk)
		radius := min(r.Px(4), math.Floor(m.area.W/4))
		if m.Step.Cmp(step) > 0 {
			out.Box(2*i, m.area, radius, theme.Track)
			continue
		}
		out.Box(2*i, m.area, radius, inks.Fill)
		if inks.HasRim(out.Style) {
			out.Rim(2*i+1, m.area, radius, inks.Rim, 1, 0)
		}
	}
}

// drawBar draws a bar that is filled as far as step is toward total.
func drawBar(out geometry.Builder, bar geometry.Rect, step, total solve.Count) {
	out.Box(0, bar, bar.H/2, theme.Track)
	if !step.IsZero() {
		least := min(bar.H, math.Floor(bar.W/20)) // A start shows as a dot, unless that would fill much of the bar.
		bar.W = geometry.Clamp(math.Round(bar.W*content.Fraction(step, total)), least, bar.W)
		out.Box(1, bar, bar.H/2, theme.Muted)
	}
}

// Draw adds the bar and the marks.
func (p *Progress) Draw(out geometry.Builder, c *content.Content) {
	out = out.Named("progress")
	drawBar(out, p.bar, c.Progress.Step, p.total)
	out.Rim(2, p.rest, p.rest.H/2, theme.Muted, p.Px(1), p.Px(4))
	p.drawMarks(out.Member(3), p.marks, c.Progress.Step)
}
