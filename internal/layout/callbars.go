package layout

import (
	"math"
	"slices"
	"strconv"

	"example.com/hanoi/internal/scene"
	"example.com/hanoi/internal/typeset"
	"example.com/hanoi/solve"
)

// In design pixels.
const (
	treeTight, treeRoomy = 24, 36 // from one labelled row to the next
	treeThin             = 9      // the same, for rows without labels
	narrowestNode        = 6
	nodeGap              = 1.4
	axisHeight           = 18
)

// callBars is the calls along the time axis, a row for each depth. Rows lose
// their labels, and then are left out, as the calls get too narrow or too many.
type callBars struct {
	*Layout
	heading rect
	folded  string // says how many levels are shown, if not all are
	rows    [][]callBar
	bottoms []float64 // of each row
	axis    rect
}

// callBar is a call, which makes the moves after step before, up to step end.
type callBar struct {
	call        *solve.Call
	before, end solve.Count
	area        rect
	label       string
}

// placeCallBars takes room for the tree, at most the given height, from the bottom of an area.
func (l *Layout) placeCallBars(area *rect, height float64) *callBars {
	t := &callBars{Layout: l, axis: area.cutBottom(l.px(axisHeight))}
	t.growRows()
	pitches := t.fitRows(height - l.px(axisHeight) - l.px(headingHeight))
	t.rows = t.rows[:len(pitches)]
	t.bottoms = make([]float64, len(pitches))
	for row := len(pitches) - 1; row >= 0; row-- {
		strip := area.cutBottom(pitches[row])
		strip.h -= l.px(pitches[row]/l.unit*0.08 + 1)
		t.bottoms[row] = strip.bottom()
		for i := range t.rows[row] {
			node := &t.rows[row][i]
			node.area.y, node.area.h = strip.y, strip.h
			if pitches[row] < l.px(treeTight) {
				node.label = ""
			}
		}
	}
	t.heading = area.cutBottom(l.px(headingHeight))
	if len(t.rows) < l.calls.levels {
		t.folded = l.words.Say("tree.levels", "shown", strconv.Itoa(len(t.rows)), "total", strconv.Itoa(l.calls.levels))
	}
	return t
}

func (t *callBars) xOf(step solve.Count) float64 {
	return t.axis.x + math.Round(t.axis.w*fraction(step, t.solution.Len()))
}

// growRows finds, row by row, the calls that are wide enough to see.
func (t *callBars) growRows() {
	for row := t.appendNode(nil, t.solution.Root(), solve.Count{}); len(row) > 0; {
		t.rows = append(t.rows, row)
		var below []callBar
		for _, node := range row {
			if node.call.IsBlock(len(t.rows), t.options.Depth) {
				continue
			}
			before := node.before
			for _, part := range node.call.Parts {
				below = t.appendNode(below, part.Call, before)
				before = before.Add(part.Len())
			}
		}
		row = below
	}
}

func (t *callBars) appendNode(row []callBar, call *solve.Call, before solve.Count) []callBar {
	if call == nil {
		return row
	}
	// Unrounded, so that calls of one length fare alike.
	width := t.axis.w * fraction(call.Moves, t.solution.Len())
	if width < max(3, t.px(narrowestNode)) {
		return row
	}
	node := callBar{call: call, before: before, end: before.Add(call.Moves)}
	node.area = rect{x: t.xOf(before), w: t.xOf(node.end) - t.xOf(before)}
	if node.end != t.solution.Len() {
		node.area.w -= t.px(nodeGap)
	}
	end := func(peg solve.Peg, spread string) string {
		if peg == 0 {
			return spread
		}
		return t.pegName(peg)
	}
	disks := strconv.Itoa(call.Disks)
	for _, label := range []string{disks, disks + ": " + end(call.From, t.words.Say("tree.start")) + "→" + end(call.To, t.words.Say("tree.goal"))} {
		if (t.width(label, typeset.Bold)+0.4)*t.px(smallText) <= width-t.px(nodeGap) {
			node.label = label
		}
	}
	return append(row, node)
}

// fitRows returns the pitch of each row that fits. Labelled rows come first,
// but leave room for a few thin ones.
func (t *callBars) fitRows(height float64) []float64 {
	labelled := 0
	for row := range t.rows {
		for _, node := range t.rows[row] {
			if node.label != "" {
				labelled = row + 1
			}
		}
	}
	tight, thin := t.px(treeTight), t.px(treeThin)
	for labelled > 1 && float64(labelled)*tight+float64(min(len(t.rows)-labelled, 3))*thin > height {
		labelled--
	}
	thinRows := max(0, min(len(t.rows)-labelled, int((height-float64(labelled)*tight)/thin)))
	pitch := clamp(math.Floor((height-float64(thinRows)*thin)/float64(labelled)), tight, t.px(treeRoomy))
	pitches := make([]float64, labelled+thinRows)
	for row := range pitches {
		if pitches[row] = thin; row < labelled {
			pitches[row] = pitch
		}
	}
	return pitches
}

func (t *callBars) inks() []scene.Edge {
	return slices.Concat(drawnOn(scene.Background, inkText, inkMuted, inkFaintRim, inkDone), drawnOn(inkDone, inkOnDone))
}

func (t *callBars) draw(out sceneBuilder, f Frame) {
	out = out.named("call tree")
	heading := t.heading
	note := heading.cutRight(heading.w * 0.6)
	out.fittedText(0, t.words.Say("tree.heading"), heading, t.headingStyle(scene.Start))
	out.fittedText(1, t.folded, note, textStyle{typeset.Regular, t.px(smallText), inkMuted, scene.End})
	index, playheadTop := 2, t.bottoms[len(t.bottoms)-1]
	for row, nodes := range t.rows {
		for i := range nodes {
			node := &nodes[i]
			running := node.isRunning(f.Tree, row)
			if running {
				playheadTop = t.bottoms[row]
			}
			t.drawNode(out, index, node, running, node.end.Cmp(f.Tree.Step) <= 0)
			index += 3
		}
	}
	t.drawPlayhead(out.member(index).named("playhead"), f.Tree, playheadTop)
}

func (n *callBar) isRunning(e *solve.Event, row int) bool {
	if row < len(e.Stack) {
		return e.Stack[row].Before == n.before
	}
	return row == len(e.Stack) && e.Kind == solve.Moved && e.Call != nil && e.Step == n.end
}

func (t *callBars) drawNode(out sceneBuilder, index int, node *callBar, running, finished bool) {
	radius := min(t.px(6), node.area.h/3)
	label := textStyle{typeset.Regular, t.px(smallText), inkMuted, scene.Middle}
	switch disk := largestDisk(node.call); {
	case running:
		out.box(index, node.area, radius, diskInk(disk, diskFill))
		if t.rimmed[disk] {
			out.rim(index+1, node.area, radius, diskInk(disk, diskRim), t.px(2), 0)
		}
		label.font, label.ink = typeset.Bold, diskInk(disk, diskNumber)
	case finished:
		out.box(index, node.area, radius, inkDone)
		label.ink = inkOnDone
	default:
		out.rim(index, node.area, radius, inkFaintRim, t.px(1), 0)
	}
	out.text(index+2, node.label, node.area.midX(), node.area.midY(), label)
}

// drawPlayhead marks the middle of a move, or the instant of a call or return.
func (t *callBars) drawPlayhead(out sceneBuilder, e *solve.Event, top float64) {
	x := t.playheadX(e)
	dot, line := t.px(6), t.px(1)
	centre := t.axis.bottom() - dot
	out.box(0, rect{x - line, top, 2 * line, centre - top}, 0, inkText)
	out.box(1, rect{x - dot, centre - dot, 2 * dot, 2 * dot}, dot, inkText)
}

func (t *callBars) playheadX(e *solve.Event) float64 {
	return math.Round((t.xOf(e.Step.Sub(e.Len())) + t.xOf(e.Step)) / 2)
}

// axisProgress is a progress bar along the time axis, filled up to the playhead.
type axisProgress struct{ *callBars }

func (p axisProgress) inks() []scene.Edge { return progressBar{}.inks() }

func (p axisProgress) draw(out sceneBuilder, f Frame) {
	centre := p.axis.bottom() - p.px(6)
	bar := progressBar{p.Layout, rect{p.axis.x, centre - p.px(2), p.axis.w, 2 * p.px(2)}}
	bar.drawFilled(out, (p.playheadX(f.Tree)-p.axis.x)/p.axis.w)
}
