package layout

import (
	"math"
	"strconv"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// In design pixels.
const (
	headingHeight  = 28
	headingSize    = 20
	stackIndent    = 18 // of each call under its caller, at most
	stackTextInset = 28 // left of a call, with its coloured tab
	stackPadding   = 12 // right of its words, and before them
)

// From row to row, in ems.
const stackTight, stackRoomy = 1.75, 2.1

const (
	fewestStackRows = 3 // the first call, the fold, and the running call
	usualStackRows  = 5 // the code shrinks, but does not fold, to leave room for these
)

// stackPanel lists the running calls, and what each is doing. A deep stack keeps
// the first call and the latest ones, and folds those between into one row.
type stackPanel struct {
	*Layout
	heading, area       rect
	pitch, indent, size float64
	jobWidth            float64 // 0 if there is no room to say what a call is doing
	rows                int
}

func (l *Layout) stackHeights(size float64) heights {
	height := func(rows int, pitch float64) float64 {
		return l.px(headingHeight) + float64(min(rows, l.calls.deepest))*math.Ceil(size*pitch)
	}
	return heights{height(fewestStackRows, stackTight), height(usualStackRows, stackTight), height(math.MaxInt, stackRoomy)}
}

// stackEms returns the widths of the longest call, and of the longest words for
// what a call is doing.
func (l *Layout) stackEms() (call, job float64) {
	if l.calls.longest == nil {
		return 0, 0
	}
	// Plural forms differ, so the smallest counts are measured too.
	for _, count := range []int{0, 1, 2, l.puzzle.Disks} {
		for _, key := range []string{"stack.aside", "stack.across", "stack.back"} {
			job = max(job, l.width(l.words.Count(key, strconv.Itoa(count)), typeset.Regular))
		}
	}
	job = max(job, l.width(l.words.Say("stack.disk", "disk", strconv.Itoa(l.puzzle.Disks)), typeset.Regular))
	if l.listing.StopsAtZero {
		job = max(job, l.width(l.words.Say("stack.nothing"), typeset.Regular))
	}
	return l.width(l.callText(l.calls.longest), typeset.MonoBold), job
}

// stackWidth is the width of a panel that has room for all its texts at a size.
func (l *Layout) stackWidth(size float64) float64 {
	call, job := l.stackEms()
	return math.Ceil((call+job)*size) + l.px(stackTextInset) + 2*l.px(stackPadding) + 1
}

// newStackPanel makes the text smaller than size if the width demands it.
func (l *Layout) newStackPanel(area rect, size float64) *stackPanel {
	p := &stackPanel{Layout: l, heading: area.cutTop(l.px(headingHeight)), size: size}
	p.area = area
	if l.calls.longest == nil {
		return p
	}
	for p.size > l.smallestText() && l.stackWidth(p.size) > area.w {
		p.size--
	}
	call, job := l.stackEms()
	room := area.w - l.px(stackTextInset) - l.px(stackPadding) - call*p.size
	if l.stackWidth(p.size) <= area.w {
		p.jobWidth = math.Ceil(job*p.size) + l.px(stackPadding)
	} else if room < 0 {
		l.refuseLabels("in the call stack")
	}
	p.pitch = clamp(math.Floor(area.h/float64(l.calls.deepest)), math.Ceil(p.size*stackTight), math.Ceil(p.size*stackRoomy))
	p.rows = min(l.calls.deepest, int(area.h/p.pitch))
	p.indent = clamp(math.Floor((room-p.jobWidth)/float64(max(1, p.rows))), 0, l.px(stackIndent))
	return p
}

func (l *Layout) headingStyle() textStyle {
	return textStyle{typeset.Bold, l.px(headingSize), theme.Muted, scene.Start}
}

func (p *stackPanel) draw(out sceneBuilder, f Frame) {
	out = out.named("stack")
	out.fittedText(0, p.words.Say("stack.heading"), p.heading, p.headingStyle())
	extra := max(0, len(f.Stack)-p.rows) // the row that says so hides one call more
	foldRow := min(1, p.rows-2)
	for row := range min(len(f.Stack), p.rows) {
		indent := float64(row) * p.indent
		place := rect{p.area.x + indent, p.area.y + float64(row)*p.pitch, p.area.w - indent, p.pitch - math.Round(p.pitch*0.12)}
		switch {
		case extra > 0 && row == foldRow:
			style := textStyle{typeset.Regular, p.size, theme.Muted, scene.Start}
			out.member(1+row).fittedText(3, p.words.Count("stack.folded", strconv.Itoa(extra+1)), place.inset(p.px(stackTextInset), 0), style)
		case row < foldRow:
			p.drawCall(out.member(1+row), place, f, row)
		default:
			p.drawCall(out.member(1+row), place, f, row+extra)
		}
	}
}

// drawCall draws the call at a level of the stack.
func (p *stackPanel) drawCall(out sceneBuilder, place rect, f Frame, level int) {
	frame, isRunning := f.Stack[level], level == len(f.Stack)-1
	call := textStyle{typeset.Mono, p.size, theme.OnPanel, scene.Start}
	job := textStyle{typeset.Regular, p.size, theme.MutedOnPanel, scene.End}
	if isRunning {
		call.font, call.ink, job.ink = typeset.MonoBold, theme.OnLit, theme.OnLit
		out.box(0, place, p.px(8), theme.Lit)
		out.rim(1, place, p.px(8), theme.LitRim, p.px(1.4), 0)
	} else {
		out.box(0, place, p.px(8), theme.Panel)
	}
	if f.hides(BlankCalls) {
		return
	}
	if frame.Call.Disks > 0 {
		tab := rect{place.x + p.px(9), place.y, p.px(8), place.h}.inset(0, math.Round(place.h*0.2))
		out.box(2, tab, tab.w/2, theme.Disk(largestDisk(frame.Call)).Fill)
	}
	place.cutRight(p.px(stackPadding))
	jobArea := place.cutRight(p.jobWidth)
	place.x, place.w = place.x+p.px(stackTextInset), place.w-p.px(stackTextInset)
	out.fittedText(3, p.callText(frame.Call), place, call)
	if givesMoveAway := isRunning && f.IsMove() && f.hides(BlankMoves); p.jobWidth > 0 && !givesMoveAway {
		out.fittedText(4, p.jobPhrase(frame), jobArea, job)
	}
}

var jobKeys = map[job]string{moveAside: "stack.aside", moveAcross: "stack.across", moveBack: "stack.back"}

// jobPhrase says what a running call is doing.
func (c *config) jobPhrase(frame solve.Frame) string {
	switch job := jobOf(frame); {
	case frame.Call.Disks == 0:
		return c.words.Say("stack.nothing")
	case job == notBegun:
		return ""
	case job == moveDisk:
		return c.words.Say("stack.disk", "disk", strconv.Itoa(frame.Call.Parts[frame.Part-1].Move.Disk))
	default:
		return c.words.Count(jobKeys[job], strconv.Itoa(frame.Call.Parts[frame.Part-1].Call.Disks))
	}
}
