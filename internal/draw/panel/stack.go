package panel

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
)

// These lengths are in design pixels.
const (
	stackTextInset = 28 // left of a call, with its coloured tab
	stackPadding   = 12 // right of its words, and before them
)

// StackIndent is the most that a call is indented under its caller, in design pixels.
const StackIndent = 18

// These are the least and the most height of a row, in ems.
const (
	stackTight = 1.75
	stackRoomy = 2.1
)

const (
	fewestStackRows  = 3 // the first call, the fold, and the running call
	usualStackRows   = 5 // the code gives up its comments to leave room for these
	endlessStackRows = 8 // enough to see the count go past zero
)

// Stack lists the running calls, and what each is doing. A deep stack keeps
// the first call and the latest ones, and folds those between into one row.
type Stack struct {
	region
	spec                content.StackSpec
	heading, area       geometry.Rect
	pitch, indent, size float64
	jobWidth            float64 // 0 if there is no room to say what a call is doing
	rows                int
}

// StackHeights returns the heights of a stack panel at a text size.
func StackHeights(scale geometry.Scale, spec content.StackSpec, size float64) Heights {
	tight, roomy := stackPitches(scale, spec, size)
	height := func(rows int, pitch float64) float64 {
		return scale.Px(headingHeight) + float64(min(rows, spec.Deepest))*pitch
	}
	wanted := usualStackRows
	if spec.NeverStops {
		wanted = endlessStackRows
	}
	return Heights{height(fewestStackRows, tight), height(wanted, tight), height(math.MaxInt, roomy)}
}

// stackGap is the share of a row's pitch that lies between it and the next.
const stackGap = 0.12

func stackPitches(scale geometry.Scale, spec content.StackSpec, size float64) (tight, roomy float64) {
	tight = math.Ceil(size * stackTight)
	if spec.IsWrittenIn {
		tight = max(tight, math.Ceil((scale.Handwriting+0.5)/(1-stackGap)))
	}
	return tight, max(tight, math.Ceil(size*stackRoomy))
}

// StackWidth is the width of a panel that has room for all its texts at a size.
func StackWidth(scale geometry.Scale, spec content.StackSpec, size float64) float64 {
	ems := scale.Ems(typeset.MonoBold, spec.LongestCall) + scale.Ems(typeset.Regular, spec.Jobs...)
	return math.Ceil(ems*size) + scale.Px(stackTextInset) + 2*scale.Px(stackPadding) + 1
}

// NewStack makes the text smaller than size if the width demands it.
func NewStack(scale geometry.Scale, spec content.StackSpec, area geometry.Rect, size float64) *Stack {
	p := &Stack{region: region{Scale: scale}, spec: spec, heading: area.CutTop(scale.Px(headingHeight)), size: size}
	p.area = area
	if spec.Deepest == 0 {
		return p
	}
	for p.size > p.SmallestText() && StackWidth(scale, spec, p.size) > area.W {
		p.size--
	}
	room := area.W - p.Px(stackTextInset) - p.Px(stackPadding) - p.Ems(typeset.MonoBold, spec.LongestCall)*p.size
	if StackWidth(scale, spec, p.size) <= area.W {
		p.jobWidth = math.Ceil(p.Ems(typeset.Regular, spec.Jobs...)*p.size) + p.Px(stackPadding)
	} else if room < 0 {
		p.LongNames = "in the call stack"
	}
	tight, roomy := stackPitches(scale, spec, p.size)
	p.pitch = geometry.Clamp(math.Floor(area.H/float64(spec.Deepest)), tight, roomy)
	p.rows = min(spec.Deepest, int(area.H/p.pitch))
	p.indent = geometry.Clamp(math.Floor((room-p.jobWidth)/float64(max(1, p.rows))), 0, p.Px(StackIndent))
	p.NoteLeftOutIf(spec.IsWrittenIn && p.rows < spec.Deepest, geometry.NoRoomToWrite)
	p.NoteLeftOutIf(p.rows < 1, geometry.StackPanel)
	p.NoteLeftOutIf(p.rows >= 1 && p.jobWidth == 0, "what each call of the stack is doing")
	return p
}

// Draw adds the heading and the calls.
func (p *Stack) Draw(out geometry.Builder, c *content.Content) {
	out = out.Named("stack")
	out.FittedText(0, p.spec.Heading, p.heading, p.headingStyle())
	extra := max(0, len(c.Stack)-p.rows) // The fold takes a row too, so it hides one call more than this.
	foldRow := min(1, p.rows-2)
	for row := range min(len(c.Stack), p.rows) {
		own := out.Member(1 + row)
		indent := float64(row) * p.indent
		height := p.pitch - math.Round(p.pitch*stackGap)
		place := geometry.XYWH(p.area.X+indent, p.area.Y+float64(row)*p.pitch, p.area.W-indent, height)
		switch {
		case extra > 0 && row == foldRow:
			inner := place.Inset(p.Px(stackTextInset), 0)
			own.FittedText(3, p.spec.Folded(extra+1), inner, geometry.Regular(p.size, theme.Muted))
		case row < foldRow:
			p.drawCall(own, place, c.Stack[row], row == len(c.Stack)-1)
		default:
			p.drawCall(own, place, c.Stack[row+extra], row+extra == len(c.Stack)-1)
		}
	}
}

func (p *Stack) drawCall(out geometry.Builder, place geometry.Rect, row content.StackRow, isRunning bool) {
	if row.IsBlank {
		p.drawBlank(out, 0, place, p.Px(8))
		return
	}
	call := geometry.Mono(p.size, theme.OnPanel)
	job := geometry.Regular(p.size, theme.MutedOnPanel).AtRight()
	if isRunning {
		call = geometry.MonoBold(p.size, theme.OnLit)
		job.Ink = theme.OnLit
		out.Box(0, place, p.Px(8), theme.Lit)
		out.Rim(1, place, p.Px(8), theme.LitRim, p.Px(1.4), 0)
	} else {
		out.Box(0, place, p.Px(8), theme.Panel)
	}
	if row.Disk > 0 {
		tab := geometry.XYWH(place.X+p.Px(9), place.Y, p.Px(8), place.H).Inset(0, math.Round(place.H*0.2))
		out.Box(2, tab, tab.W/2, theme.Disk(row.Disk).Fill)
	}
	place.CutRight(p.Px(stackPadding))
	jobArea := place.CutRight(p.jobWidth)
	place.X, place.W = place.X+p.Px(stackTextInset), place.W-p.Px(stackTextInset)
	out.FittedText(3, row.Call, place, call)
	out.FittedText(4, row.Job, jobArea, job)
}
