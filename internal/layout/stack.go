package layout

import (
	"math"
	"strconv"

	"example.com/hanoi/internal/scene"
	"example.com/hanoi/internal/typeset"
	"example.com/hanoi/solve"
)

// In design pixels.
const (
	headingHeight          = 28
	stackTight, stackRoomy = 30, 46 // from row to row
	stackIndent            = 18
	stackTextInset         = 28
)

// stackPanel lists the running calls. A deep stack keeps the first call and
// the latest ones, and folds those between into one row.
type stackPanel struct {
	*Layout
	heading, area       rect
	pitch, indent, size float64
	partWidth           float64
	rows                int
}

func (l *Layout) stackExtent() extent {
	height := func(rows int, pitch float64) float64 {
		return l.px(headingHeight) + float64(min(rows, l.calls.deepest))*l.px(pitch)
	}
	return extent{height(3, stackTight), height(6, stackTight+4), height(solve.MaxDisks, stackRoomy)}
}

func (l *Layout) newStackPanel(area rect) stackPanel {
	p := stackPanel{Layout: l, heading: area.cutTop(l.px(headingHeight))}
	p.area = area
	if l.calls.longest == nil {
		return p
	}
	p.pitch = clamp(math.Floor(area.h/float64(l.calls.deepest)), l.px(stackTight), l.px(stackRoomy))
	p.rows = min(l.calls.deepest, int(area.h/p.pitch))
	small := l.px(smallText)
	part := max(l.width(l.words.Say("stack.part", "part", "5", "parts", "5"), typeset.Regular), l.width(l.words.Say("stack.base_case"), typeset.Regular))
	p.partWidth = math.Ceil(part*small) + l.px(24)
	room, call := area.w-p.partWidth-l.px(stackTextInset), l.width(l.callText(l.calls.longest), typeset.MonoBold)
	p.size = clamp(math.Floor(min(p.pitch*0.52, room/call)), small, l.px(20))
	p.indent = clamp(math.Floor((room-call*p.size)/float64(max(1, p.rows))), 0, l.px(stackIndent))
	return p
}

func (l *Layout) headingStyle(anchor scene.Anchor) textStyle {
	return textStyle{typeset.Bold, l.px(smallText + 1), inkMuted, anchor}
}

func (p stackPanel) inks() []scene.Edge { return panelEdges() }

func (p stackPanel) draw(out sceneBuilder, f Frame) {
	out = out.named("stack")
	out.fittedText(0, p.words.Say("stack.heading"), p.heading, p.headingStyle(scene.Start))
	stack := f.Panels.Stack
	folded := max(0, len(stack)-p.rows) // calls beyond the rows; the fold hides one more
	foldRow := min(1, p.rows-2)
	for row := range min(len(stack), p.rows) {
		place := rect{p.area.x, p.area.y + float64(row)*p.pitch, p.area.w, p.pitch - math.Round(p.pitch*0.12)}
		place.x, place.w = place.x+float64(row)*p.indent, place.w-float64(row)*p.indent
		switch {
		case folded > 0 && row == foldRow:
			style := textStyle{typeset.Regular, p.px(smallText), inkMuted, scene.Start}
			out.fittedText(4*row+3, p.words.Count("stack.folded", strconv.Itoa(folded+1)), place.inset(p.px(stackTextInset), 0), style)
		case row < foldRow:
			p.drawFrame(out, row, place, stack[row], len(stack) == 1)
		default:
			p.drawFrame(out, row, place, stack[row+folded], row+folded == len(stack)-1)
		}
	}
}

func (p stackPanel) drawFrame(out sceneBuilder, row int, place rect, frame solve.Frame, running bool) {
	fill := inkPanel
	call := textStyle{typeset.Mono, p.size, inkOnPanel, scene.Start}
	part := textStyle{typeset.Regular, p.px(smallText), inkMutedOnPanel, scene.End}
	if running {
		fill, call.font, call.ink, part.ink = inkLit, typeset.MonoBold, inkOnLit, inkOnLit
	}
	out.box(4*row+1, place, p.px(8), fill)
	tab := rect{place.x + p.px(9), place.y, p.px(8), place.h}.inset(0, math.Round(place.h*0.2))
	out.box(4*row+2, tab, tab.w/2, diskInk(largestDisk(frame.Call), diskFill))
	partArea := place.cutRight(p.partWidth)
	place.x, place.w = place.x+p.px(stackTextInset), place.w-p.px(stackTextInset)
	out.fittedText(4*row+3, p.callText(frame.Call), place, call)
	out.text(4*row+4, p.partOf(frame), partArea.right()-p.px(12), partArea.midY(), part)
}

func (p stackPanel) partOf(frame solve.Frame) string {
	switch parts := frame.Call.Parts; {
	case frame.Part == 0:
		return ""
	case len(parts) == 1 && parts[0].Call == nil:
		return p.words.Say("stack.base_case")
	default:
		return p.words.Say("stack.part", "part", strconv.Itoa(frame.Part), "parts", strconv.Itoa(len(parts)))
	}
}
