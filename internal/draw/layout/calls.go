package layout

import (
	"strconv"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/solve"
)

// This file has what all pictures of calls share.

// placedCall is a call at its place in a solution. It makes the moves after the
// step called before, up to the step called end.
type placedCall struct {
	*solve.Call
	level       int // on the stack, from 0
	before, end solve.Count
}

// eachPart yields the parts of a call, with the step before each.
func (c placedCall) eachPart(yield func(solve.Count, solve.Part) bool) {
	before := c.before
	for _, part := range c.Parts {
		if !yield(before, part) {
			return
		}
		before = before.Add(part.Len())
	}
}

// inner returns a call that this one makes after a step.
func (c placedCall) inner(call *solve.Call, before solve.Count) placedCall {
	return placedCall{call, c.level + 1, before, before.Add(call.Moves)}
}

// isRunning reports whether the call is on the stack, or is the block that moves.
func (c placedCall) isRunning(e *solve.Event) bool {
	if c.level < len(e.Stack) {
		return e.Stack[c.level].Before == c.before && e.Stack[c.level].Call == c.Call
	}
	return c.level == len(e.Stack) && e.Kind == solve.Moved && e.Call == c.Call && e.Step == c.end
}

// hasReturned is for a call that is not running. A call with no moves comes after
// the move before it and the calls that follow that, and before any return.
func (c placedCall) hasReturned(e *solve.Event) bool {
	if c.Moves.IsZero() && c.end == e.Step {
		return e.Kind == solve.Returned
	}
	return c.end.Cmp(e.Step) <= 0
}

// isBlock reports whether the call is deeper than calls are followed.
func (c *config) isBlock(call placedCall) bool { return call.IsBlock(call.level+1, c.options.Depth) }

// shortCallText writes a call as its disks and where they go, such as "3: A→C".
func (c *config) shortCallText(call *solve.Call) string {
	name := func(peg solve.Peg, spreadOutKey string) string {
		if peg == 0 {
			return c.words.Say(spreadOutKey)
		}
		return c.pegName(peg)
	}
	return strconv.Itoa(call.Disks) + ": " + name(call.From, "tree.start") + "→" + name(call.To, "tree.goal")
}

// litCallInks returns the inks of a running call, which are its largest disk's.
func (c *config) litCallInks(call *solve.Call) (fill, text, rim scene.Ink) {
	if call.Disks == 0 {
		return theme.Lit, theme.OnLit, theme.LitRim
	}
	disk := largestDisk(call)
	return theme.Disk(disk).Fill, theme.Disk(disk).Number, theme.Disk(disk).LitRim
}

// drawCallBox draws a call's box, lit, grey or empty, and returns the ink for its text.
func (l *Layout) drawCallBox(out sceneBuilder, call placedCall, area rect, radius float64, f Frame) (text scene.Ink, isRunning bool) {
	switch isRunning = call.isRunning(f.Event); {
	case isRunning:
		fill, text, rim := l.litCallInks(call.Call)
		out.box(0, area, radius, fill)
		out.rim(1, area, radius, rim, l.px(1.4), 0)
		return text, true
	case call.hasReturned(f.Event):
		out.box(0, area, radius, theme.Done)
		return theme.OnDone, false
	default:
		out.rim(0, area, radius, theme.Line, l.px(1), 0)
		return theme.Muted, false
	}
}
