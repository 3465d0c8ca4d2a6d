package layout

import (
	"math"
	"slices"
	"strconv"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// In design pixels.
const (
	barsTight, barsRoomy = 24, 36 // from one labelled row to the next
	barsThin             = 9      // the same, for rows without labels
	narrowestBar         = 6
	barGap               = 1.4
	axisHeight           = 18
)

// callBars is the recursion view's call tree: each call is a bar along the time
// axis, in a row for its depth. As the calls get too narrow or too many, rows
// lose their labels and then are left out.
type callBars struct {
	*Layout
	heading rect
	note    string // says how many levels are shown, if not all are
	rows    [][]callBar
	bottoms []float64 // of each row
	axis    rect
}

type callBar struct {
	placedCall
	area  rect
	label string
}

// placeCallBars takes room for the bars, at most a height, from the bottom of an area.
func (l *Layout) placeCallBars(area *rect, height float64) *callBars {
	t := &callBars{Layout: l, axis: area.cutBottom(l.px(axisHeight))}
	t.findRows()
	pitches := t.fitRows(height - l.px(axisHeight) - l.px(headingHeight))
	t.rows = t.rows[:len(pitches)]
	t.bottoms = make([]float64, len(pitches))
	for row := len(pitches) - 1; row >= 0; row-- {
		strip := area.cutBottom(pitches[row])
		strip.h -= l.px(pitches[row]/l.unit*0.08 + 1)
		t.bottoms[row] = strip.bottom()
		for i := range t.rows[row] {
			bar := &t.rows[row][i]
			bar.area.y, bar.area.h = strip.y, strip.h
			if pitches[row] < l.px(barsTight) {
				bar.label = ""
			}
		}
	}
	t.heading = area.cutBottom(l.px(headingHeight))
	if len(t.rows) < l.calls.levels {
		t.note = l.words.Say("tree.levels", "shown", strconv.Itoa(len(t.rows)), "total", strconv.Itoa(l.calls.levels))
	}
	return t
}

func (t *callBars) xOf(step solve.Count) float64 {
	return t.axis.x + math.Round(t.axis.w*fraction(step, t.solution.Len()))
}

// findRows finds, row by row, the calls that are wide enough to see.
func (t *callBars) findRows() {
	root := t.solution.Root()
	for row := t.appendBar(nil, placedCall{Call: root, end: root.Moves}); len(row) > 0; {
		t.labelRow(row)
		t.rows = append(t.rows, row)
		var below []callBar
		for _, bar := range row {
			for before, part := range bar.eachPart {
				if part.Call != nil && !t.isBlock(bar.placedCall) {
					below = t.appendBar(below, bar.inner(part.Call, before))
				}
			}
		}
		row = below
	}
}

// exactWidth is not rounded, so that calls of one length are treated alike. A call
// with no moves gets a part of one move's width.
func (t *callBars) exactWidth(call placedCall) float64 {
	if call.Moves.IsZero() {
		return 0.4 * t.axis.w * fraction(solve.CountOf(1), t.solution.Len())
	}
	return t.axis.w * fraction(call.Moves, t.solution.Len())
}

func (t *callBars) appendBar(row []callBar, call placedCall) []callBar {
	width := t.exactWidth(call)
	if width < max(3, t.px(narrowestBar)) || call.Moves.IsZero() && t.isBlock(call) {
		return row
	}
	area := rect{x: t.xOf(call.before), w: t.xOf(call.end) - t.xOf(call.before)}
	if call.Moves.IsZero() {
		area.w = math.Floor(width)
		area.x = clamp(area.x-math.Floor(width/2), t.axis.x, t.axis.right()-area.w)
	} else if call.end != t.solution.Len() {
		area.w -= t.px(barGap)
	}
	return append(row, callBar{placedCall: call, area: area})
}

// labelRow gives the calls of one length the longest kind of label that fits them all.
func (t *callBars) labelRow(row []callBar) {
	kinds := []func(*solve.Call) string{func(c *solve.Call) string { return strconv.Itoa(c.Disks) }, t.shortCallText}
	if t.options.Listing != nil {
		kinds = append(kinds, t.callText) // a course's own function keeps its name
	}
	for _, label := range kinds {
		tooLong := map[solve.Count]bool{}
		for _, bar := range row {
			if (t.width(label(bar.Call), typeset.Bold)+0.4)*t.px(smallText) > t.exactWidth(bar.placedCall)-t.px(barGap) {
				tooLong[bar.Moves] = true
			}
		}
		for i, bar := range row {
			if !tooLong[bar.Moves] {
				row[i].label = label(bar.Call)
			}
		}
	}
}

// fitRows returns the pitch of each row that fits. Labelled rows come first,
// but leave room for a few thin ones.
func (t *callBars) fitRows(height float64) []float64 {
	const keptThinRows = 3
	labelled := 1
	for row, bars := range t.rows {
		if slices.ContainsFunc(bars, func(bar callBar) bool { return bar.label != "" }) {
			labelled = row + 1
		}
	}
	tight, thin := t.px(barsTight), t.px(barsThin)
	for labelled > 1 && float64(labelled)*tight+float64(min(len(t.rows)-labelled, keptThinRows))*thin > height {
		labelled--
	}
	thinRows := max(0, min(len(t.rows)-labelled, int((height-float64(labelled)*tight)/thin)))
	pitch := clamp(math.Floor((height-float64(thinRows)*thin)/float64(labelled)), tight, t.px(barsRoomy))
	return append(slices.Repeat([]float64{pitch}, labelled), slices.Repeat([]float64{thin}, thinRows)...)
}

func (t *callBars) draw(out sceneBuilder, f Frame) {
	out = out.named("call tree")
	heading := t.heading
	note := heading.cutRight(heading.w * 0.55)
	out.fittedText(0, t.words.Say("tree.heading"), heading, t.headingStyle())
	out.fittedText(1, t.note, note, textStyle{typeset.Regular, t.px(smallText), theme.Muted, scene.End})
	playheadTop := t.bottoms[len(t.bottoms)-1]
	for row, bars := range t.rows {
		for i := range bars {
			bar, own := &bars[i], out.member(2+row).member(i)
			style := textStyle{typeset.Regular, t.px(smallText), 0, scene.Middle}
			var isRunning bool
			if style.ink, isRunning = t.drawCallBox(own, bar.placedCall, bar.area, min(t.px(6), bar.area.h/3), f); isRunning {
				style.font, playheadTop = typeset.Bold, t.bottoms[row]
			}
			if !f.hides(BlankCalls) {
				own.text(2, bar.label, bar.area.midX(), bar.area.midY(), style)
			}
		}
	}
	x, dot, line := t.playheadX(f.Event), t.px(6), t.px(1)
	playhead := out.member(2 + len(t.rows)).named("playhead")
	playhead.box(0, rect{x - line, playheadTop, 2 * line, t.axisY() - playheadTop}, 0, theme.Text)
	playhead.box(1, rect{x - dot, t.axisY() - dot, 2 * dot, 2 * dot}, dot, theme.Text)
}

func (t *callBars) axisY() float64 { return t.axis.bottom() - t.px(6) }

// playheadX is at the middle of a move, or at the instant of a call or return.
func (t *callBars) playheadX(e *solve.Event) float64 {
	return math.Round((t.xOf(e.Step.Sub(e.Len())) + t.xOf(e.Step)) / 2)
}

// axisProgress is a progress bar along the time axis, filled up to the playhead.
type axisProgress struct{ *callBars }

func (p axisProgress) draw(out sceneBuilder, f Frame) {
	bar := progressBar{p.Layout, rect{p.axis.x, p.axisY() - p.px(2), p.axis.w, 2 * p.px(2)}}
	bar.drawFilled(out.named("progress"), (p.playheadX(f.Event)-p.axis.x)/p.axis.w)
}
