package layout

import (
	"math"
	"strings"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// In ems of the caption, except for sideScale.
const (
	captionLeading = 1.4
	captionGap     = 0.7
	badgePadding   = 0.55
	sideScale      = 0.88 // the size of the counter and the badge, to the caption's
)

// captionStyle is the keys of the phrases that a view's caption uses.
type captionStyle struct{ move, counter string }

var (
	shortMoves = captionStyle{"caption.short_move", "caption.counter"}
	longMoves  = captionStyle{"caption.move", "caption.short_counter"}
)

// captionBar says what happens. At its side it counts the moves, and in the end
// shows a badge that says "Solved". The side goes on a row of its own if the
// texts are long.
type captionBar struct {
	*Layout
	style          captionStyle
	size, sideSize float64
	lines          int // of the caption
	sideIsBelow    bool
	main, side     rect
}

// placeCaption takes room for the bar, and a gap, with cut, which is an area's
// cutTop or cutBottom. It returns nil if the caption is hidden.
func (l *Layout) placeCaption(width float64, cut func(h float64) rect, style captionStyle) region {
	c := &captionBar{Layout: l, style: style, size: l.px(30), lines: 1}
	if !l.options.shows(Caption) || c.size < minTextSize {
		return nil
	}
	c.fitText(width)
	height := math.Ceil(c.size*captionLeading) * float64(c.lines)
	if l.options.Blank&BlankMoves != 0 {
		height = max(height, math.Ceil(c.size*2)) // room for handwriting
	}
	if c.sideIsBelow {
		c.main = cut(height + math.Ceil(c.sideSize*captionLeading))
		c.side = c.main.cutBottom(math.Ceil(c.sideSize * captionLeading))
	} else {
		c.main = cut(height)
		c.side = c.main
	}
	cut(l.px(l.margin / 4))
	return c
}

// fitText picks the largest sizes at which every frame's texts fit.
func (c *captionBar) fitText(width float64) {
	// In a comparison every caption is sized as the tallest tower's is.
	measured := *c
	measured.Layout = &Layout{config: c.tallest, medium: c.medium}
	usual, rare, side := measured.widestTexts()
	if c.isCell {
		usual = max(usual, rare) // a sheet shows them side by side, so they need one size
	}
	smallest := c.smallestText()
	if size := min(c.size, math.Floor(width/(usual+captionGap+side*sideScale))); size >= max(0.7*c.size, smallest) {
		c.size, c.sideSize = size, max(smallest, math.Floor(size*sideScale))
	} else {
		c.sideIsBelow = true
		c.size = clamp(math.Floor(width/usual), max(smallest, math.Floor(0.7*c.size)), c.size)
		c.sideSize = clamp(math.Floor(width/side), smallest, math.Floor(c.size*0.8))
	}
	const wrappingLoss, mostLines = 1.15, 3
	if needed := max(usual*c.size, rare*smallest); needed > width {
		c.lines = min(mostLines, int(math.Ceil(needed*wrappingLoss/width)))
	}
}

// widestTexts measures, in ems, the captions that come again and again, those
// that come once, and what stands at their side.
func (c *captionBar) widestTexts() (usual, rare, side float64) {
	measure := func(e solve.Event) float64 {
		f := Still(&e)
		// Kerning makes a 1 narrower than other digits.
		side = max(side, c.width(strings.ReplaceAll(c.sideText(f), "1", "0"), typeset.Regular))
		return c.width(c.mainText(f), typeset.Bold)
	}
	peg := c.widestPeg()
	usual = measure(solve.Event{Kind: solve.Moved, Step: c.total(), Move: solve.Move{Disk: c.puzzle.Disks, From: peg, To: peg}})
	for _, block := range c.calls.blockEvents {
		usual = max(usual, measure(block))
	}
	if c.view.showsCalls && c.calls.longest != nil {
		const widerLetters = 1.04 // another call of that length may have them
		for _, kind := range []solve.EventKind{solve.Called, solve.Returned} {
			usual = max(usual, widerLetters*measure(solve.Event{Kind: kind, Call: c.calls.longest}))
		}
	}
	rare = max(measure(solve.Event{Kind: solve.Started}), measure(c.solution.At(c.solution.Len(), c.options.Depth)))
	badge := c.width(c.words.Say("caption.short_solved"), typeset.Bold) + 2*badgePadding
	if c.sideCountsBlocks() {
		return usual, rare, side + captionGap + badge
	}
	return usual, rare, max(side, badge)
}

// sideCountsBlocks reports whether the side says how many moves a part stands
// for, in place of the counter. A worksheet keeps its steps numbered.
func (c *captionBar) sideCountsBlocks() bool {
	return c.isCell && c.calls.blocks > 0 && c.options.Blank == 0
}

func (c *captionBar) mainText(f Frame) string {
	switch {
	case f.Kind == solve.Started && c.isCell && !c.solution.Len().IsZero():
		return c.words.Say("caption.start")
	case f.Kind != solve.Moved || c.calls.blocks == 0:
		return c.caption(f.Event, c.style.move)
	case f.Call == nil || c.sideCountsBlocks():
		return c.purposePhrase(f.Event, c.style.move)
	default:
		return c.purposePhrase(f.Event, c.style.move) + " (" + c.movesPhrase(f.Len()) + ")"
	}
}

func (c *captionBar) sideText(f Frame) string {
	switch {
	case c.sideCountsBlocks() && f.Kind == solve.Started:
		return "n = " + c.disksText
	case c.sideCountsBlocks() && f.IsMove():
		return c.movesPhrase(f.Len())
	case c.options.shows(Counter):
		return c.counterPhrase(c.style.counter, f.Step)
	default:
		return ""
	}
}

func (c *captionBar) draw(out sceneBuilder, f Frame) {
	text, room := c.mainText(f), c.side.w
	if f.hidesEvent() {
		text = ""
	}
	if !c.sideIsBelow {
		room -= (c.width(text, typeset.Bold) + captionGap) * c.size
	}
	side, badge := c.chooseSide(f, room)
	area := c.main
	if used := c.drawSide(out.member(1), side, badge); !c.sideIsBelow && used > 0 {
		area.cutRight(used + c.size*captionGap/2)
	}
	out = out.member(0).named("caption")
	if f.hidesEvent() {
		out.box(0, rect{area.x, area.bottom() - c.px(4), area.w, c.px(1.5)}, 0, theme.Line)
		return
	}
	style := textStyle{typeset.Bold, c.size, theme.Text, scene.Start}
	if f.Kind == solve.Refused {
		style.ink = theme.Alert
	}
	out.paragraph(text, area, c.lines, c.smallestText(), style)
}

// chooseSide returns the most that fits in some room at the side. Either text
// may be empty.
func (c *captionBar) chooseSide(f Frame, room float64) (side, badge string) {
	type choice struct{ side, badge string }
	full := c.sideText(f)
	choices := []choice{{full, ""}}
	if c.sideIsBelow && full != "" {
		choices = append(choices, choice{c.words.Number(f.Step.String()), ""})
	}
	if c.isSolved(f) {
		long, short := c.solvedPhrase(), c.words.Say("caption.short_solved")
		choices = []choice{{full, long}, {"", long}, {full, short}, {"", short}}
		// A worksheet keeps its steps numbered, and two counts of moves would confuse.
		if f.Blank != 0 || c.sideCountsBlocks() {
			choices = []choice{{full, short}, {full, ""}}
		}
	}
	for _, try := range choices {
		if c.sideWidth(try.side, try.badge) <= room {
			return try.side, try.badge
		}
	}
	// The caption shrinks to make room for a badge, but not for the counter.
	if last := choices[len(choices)-1]; last.badge != "" && c.sideWidth("", last.badge) <= c.side.w/2 {
		return "", last.badge
	}
	return "", ""
}

func (c *captionBar) badgeWidth(badge string) float64 {
	return math.Ceil((c.width(badge, typeset.Bold) + 2*badgePadding) * c.sideSize)
}

func (c *captionBar) sideWidth(side, badge string) float64 {
	width := c.width(side, typeset.Regular) * c.sideSize
	if badge != "" {
		width += c.badgeWidth(badge)
	}
	if badge != "" && side != "" {
		width += captionGap * c.sideSize
	}
	return width
}

// drawSide draws the counter and the badge, and returns the width that they take.
func (c *captionBar) drawSide(out sceneBuilder, side, badge string) float64 {
	width := c.sideWidth(side, badge)
	counter, x := textStyle{typeset.Regular, c.sideSize, theme.Muted, scene.End}, c.side.right()
	badgeLeft := math.Floor(x - width)
	if c.sideIsBelow {
		counter.anchor, x = scene.Start, c.side.x
		badgeLeft = c.side.right() - c.badgeWidth(badge)
	}
	middle := c.side.midY()
	if !c.sideIsBelow {
		middle += (c.size - c.sideSize) * capHeight / 2 // on the caption's baseline
	}
	out.named("counter").text(0, side, x, middle, counter)
	if badge != "" {
		height := math.Floor(c.sideSize * 1.38)
		pill := rect{badgeLeft, math.Round(middle - height/2), c.badgeWidth(badge), height}
		out = out.named("solved")
		out.box(1, pill, height/2, theme.Text)
		out.text(2, badge, pill.midX(), middle, textStyle{typeset.Bold, c.sideSize, theme.OnText, scene.Middle})
	}
	return width
}
