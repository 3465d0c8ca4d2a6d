package panel

import (
	"math"
	"slices"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// These lengths are in design pixels.
const (
	barsTight    = 24 // A row with labels is at least this high.
	barsRoomy    = 36 // A row with labels is at most this high.
	barsThin     = 9  // A row without labels is this high.
	narrowestBar = 6
	barGap       = 1.4
	axisHeight   = 14
)

// barsGap is about the share of a row's pitch that lies between it and the next.
const barsGap = 0.08

// CallBars is the recursion view's call tree: each call is a bar along the time
// axis, in a row for its depth. As the calls get too narrow or too many, rows
// lose their labels and then are left out.
type CallBars struct {
	region
	spec    content.TreeSpec
	heading geometry.Rect
	note    string // says how many levels are shown, if not all are
	rows    [][]callBar
	bottoms []float64 // of each row
	axis    geometry.Rect
}

type callBar struct {
	content.Node
	area     geometry.Rect
	spelling content.Spelling

	exactWidth float64 // not rounded, so that calls of one length are treated alike
}

// NewCallBars takes room for the bars from the bottom of an area. It takes at most height.
func NewCallBars(scale geometry.Scale, spec content.TreeSpec, area *geometry.Rect, height float64) *CallBars {
	t := &CallBars{region: region{Scale: scale}, spec: spec, axis: area.CutBottom(scale.Px(axisHeight))}
	t.findRows()
	pitches := t.fitRows(height - t.Px(axisHeight) - t.Px(headingHeight))
	t.rows = t.rows[:len(pitches)]
	t.bottoms = make([]float64, len(pitches))
	for row := len(pitches) - 1; row >= 0; row-- {
		strip := area.CutBottom(pitches[row])
		strip.H -= t.Px(pitches[row]/t.Unit*barsGap + 1)
		t.bottoms[row] = strip.Bottom()
		for i := range t.rows[row] {
			bar := &t.rows[row][i]
			bar.area.Y, bar.area.H = strip.Y, strip.H
			if pitches[row] < t.tightPitch() {
				bar.spelling = content.NoLabel
			}
		}
	}
	lacksBox := func(bar callBar) bool { return bar.Level > 0 && !bar.spelling.NamesPegs() }
	t.NoteLeftOutIf(spec.AsksForCalls && slices.ContainsFunc(slices.Concat(t.rows...), lacksBox), "a box for every call")
	t.heading = area.CutBottom(t.Px(headingHeight))
	if len(t.rows) < spec.Levels {
		t.note = spec.LevelsShown(len(t.rows))
	}
	return t
}

func (t *CallBars) xOf(step solve.Count) float64 {
	return t.axis.X + math.Round(t.axis.W*content.Fraction(step, t.spec.Root.End))
}

// findRows finds, row by row, the calls that are wide enough to see.
func (t *CallBars) findRows() {
	first := callBar{Node: t.spec.Root, area: geometry.Rect{X: t.axis.X, W: t.axis.W}, exactWidth: t.axis.W}
	for row := []callBar{first}; len(row) > 0; {
		t.labelRow(row)
		t.rows = append(t.rows, row)
		var below []callBar
		for _, bar := range row {
			below = append(below, t.barsUnder(bar)...)
		}
		row = slices.DeleteFunc(below, func(bar callBar) bool { return bar.exactWidth < max(3, t.Px(narrowestBar)) })
	}
}

// barsUnder returns the bars of the calls that a call makes.
func (t *CallBars) barsUnder(caller callBar) (bars []callBar) {
	parts := t.spec.Parts(caller.Node)
	for len(parts) > 0 {
		idle := slices.IndexFunc(parts, func(part content.Node) bool { return !part.Moves().IsZero() })
		if idle < 0 {
			idle = len(parts)
		}
		if idle > 0 {
			bars = append(bars, t.idleBars(caller, parts[:idle])...)
		} else if !parts[0].IsMove() {
			bars = append(bars, t.barOf(parts[0]))
		}
		parts = parts[max(1, idle):]
	}
	return bars
}

// barOf returns the bar of a call that makes moves.
func (t *CallBars) barOf(call content.Node) callBar {
	area := geometry.Rect{X: t.xOf(call.Before), W: t.xOf(call.End) - t.xOf(call.Before)}
	if call.End != t.spec.Root.End {
		area.W -= t.Px(barGap)
	}
	return callBar{Node: call, area: area, exactWidth: t.axis.W * content.Fraction(call.Moves(), t.spec.Root.End)}
}

// idleBars returns the bars of calls in a row that move nothing, and so take no time. They share
// a part of one move's width, or the width of their caller if that moves nothing either.
func (t *CallBars) idleBars(caller callBar, calls []content.Node) (bars []callBar) {
	left := caller.area.X
	shared := caller.exactWidth
	if !caller.Moves().IsZero() {
		shared = 0.4 * t.axis.W * content.Fraction(solve.CountOf(1), t.spec.Root.End)
		left = geometry.Clamp(t.xOf(calls[0].Before)-math.Floor(shared/2), t.axis.X, t.axis.Right()-math.Floor(shared))
	}
	width := shared / float64(len(calls))
	for i, call := range calls {
		area := geometry.Rect{X: left + math.Floor(float64(i)*width), W: math.Floor(width)}
		if i < len(calls)-1 {
			area.W -= t.Px(barGap)
		}
		bars = append(bars, callBar{Node: call, area: area, exactWidth: width})
	}
	return bars
}

// labelRow gives the calls of one length the longest kind of label that fits them all.
func (t *CallBars) labelRow(row []callBar) {
	for _, spelling := range []content.Spelling{content.AsShortDisks, content.AsDisks, content.AsArguments, content.AsCode} {
		tooLong := map[solve.Count]bool{}
		for _, bar := range row {
			width := (t.ViewersEms(typeset.Bold, t.spec.Label(bar.Node, spelling)) + 0.4) * t.Px(geometry.SmallText)
			if width > bar.exactWidth-t.Px(barGap) {
				tooLong[bar.Moves()] = true
			}
		}
		for i, bar := range row {
			if !tooLong[bar.Moves()] {
				row[i].spelling = spelling
			}
		}
	}
}

func (t *CallBars) tightPitch() float64 {
	if t.spec.AsksForCalls {
		return max(t.Px(barsTight), math.Ceil((t.Handwriting+t.Px(1)+1)/(1-barsGap)))
	}
	return t.Px(barsTight)
}

// fitRows returns the pitch of each row that fits. Labelled rows come first,
// but leave room for a few thin ones.
func (t *CallBars) fitRows(height float64) []float64 {
	const keptThinRows = 3
	labelled := 1
	for row, bars := range t.rows {
		if slices.ContainsFunc(bars, func(bar callBar) bool { return bar.spelling != content.NoLabel }) {
			labelled = row + 1
		}
	}
	tight := t.tightPitch()
	thin := t.Px(barsThin)
	wanted := labelled
	for labelled > 1 && float64(labelled)*tight+float64(min(len(t.rows)-labelled, keptThinRows))*thin > height {
		labelled--
	}
	t.NoteLeftOutIf(t.spec.AsksForCalls && labelled < wanted, geometry.NoRoomToWrite)
	thinRows := max(0, min(len(t.rows)-labelled, int((height-float64(labelled)*tight)/thin)))
	pitch := geometry.Clamp(math.Floor((height-float64(thinRows)*thin)/float64(labelled)), tight, t.Px(barsRoomy))
	return append(slices.Repeat([]float64{pitch}, labelled), slices.Repeat([]float64{thin}, thinRows)...)
}

// Draw adds the bars and the playhead.
func (t *CallBars) Draw(out geometry.Builder, c *content.Content) {
	out = out.Named("call tree")
	heading := t.heading
	size := t.Px(geometry.SmallText)
	note := heading.CutRight(heading.W * 0.55)
	out.FittedText(0, t.spec.Heading, heading, t.headingStyle())
	out.FittedText(1, t.note, note, geometry.Regular(size, theme.Muted).AtRight())
	playheadTop := t.bottoms[len(t.bottoms)-1]
	x := t.playheadX(c)
	for row, bars := range t.rows {
		for i := range bars {
			bar := &bars[i]
			own := out.Member(2 + row).Member(i)
			call := c.Calls.Call(bar.Node, bar.spelling)

			style := geometry.Regular(size, t.drawCallBox(own, call, bar.area, min(t.Px(6), bar.area.H/3))).Centred()
			if call.Phase == content.Running {
				style.Font = typeset.Bold
				playheadTop = t.bottoms[row]
			}
			own.TextIn(2, call.Label, bar.area, style)
			if call.Label != "" && bar.area.X < x && x < bar.area.Right() { // The line must not cross the label.
				playheadTop = max(playheadTop, t.bottoms[row])
			}
		}
	}
	dot := t.Px(5)
	line := t.Px(1)
	playhead := out.Member(2 + len(t.rows)).Named("playhead")
	playhead.Box(0, geometry.XYWH(x-line, playheadTop, 2*line, t.axisY()-playheadTop), 0, theme.Text)
	playhead.Box(1, geometry.XYWH(x-dot, t.axisY()-dot, 2*dot, 2*dot), dot, theme.Text)
}

func (t *CallBars) axisY() float64 { return t.axis.Bottom() - t.Px(5) }

// playheadX is at the middle of a move, or at the instant of a call or return.
func (t *CallBars) playheadX(c *content.Content) float64 {
	if !t.spec.Root.Moves().IsZero() {
		return math.Round((t.xOf(c.Progress.Before) + t.xOf(c.Progress.Step)) / 2)
	}
	// The function makes no move, so the axis has no scale. The playhead goes to the rightmost
	// start or end of a call that has happened.
	x := t.axis.X
	for _, bar := range slices.Concat(t.rows...) {
		switch c.Calls.Phase(bar.Node) {
		case content.Running:
			x = max(x, bar.area.X)
		case content.Done:
			x = max(x, bar.area.Right())
		}
	}
	return math.Round(x)
}
