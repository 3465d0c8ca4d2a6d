package panel

import (
	"math"
	"strings"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
)

// In ems of the caption, except for sideScale.
const (
	captionLeading = 1.4
	captionGap     = 0.7
	badgePadding   = 0.55
	sideScale      = 0.88 // the size of the counter and the badge, to the caption's
)

// Caption says what happens. At its side it counts the moves, and in the end
// shows a badge that says "Solved". The side goes on a row of its own if the
// texts are long.
type Caption struct {
	region
	size, sideSize float64
	lines          int // of the caption; 0 if it is left out
	sideIsBelow    bool
	main, side     geometry.Rect

	// besideBlank is the width that the side has beside a box to write in. It is the same in every
	// picture, so that no answer has less room than another.
	besideBlank float64
}

// NewCaption takes room for a caption and for a gap beside it. It takes the room by calling
// cut, which is an area's CutTop or CutBottom.
func NewCaption(scale geometry.Scale, spec content.CaptionSpec, width, gap float64, cut func(float64) geometry.Rect) *Caption {
	c := &Caption{region: region{Scale: scale}, size: max(scale.Px(30), scale.LeastText)}
	if c.size < geometry.MinTextSize {
		c.NoteLeftOut("the caption")
		return c
	}
	c.fitText(spec, width)
	c.besideBlank = min(width/2, math.Ceil(c.widestSide(spec)*c.sideSize))
	height := math.Ceil(c.size*captionLeading) * float64(c.lines)
	if spec.IsWrittenIn {
		height = max(height, c.Handwriting)
	}
	if c.sideIsBelow {
		c.main = cut(height + math.Ceil(c.sideSize*captionLeading))
		c.side = c.main.CutBottom(math.Ceil(c.sideSize * captionLeading))
	} else {
		c.main = cut(height)
		c.side = c.main
	}
	cut(gap)
	return c
}

// fitText picks the largest sizes at which every frame's texts fit.
func (c *Caption) fitText(spec content.CaptionSpec, width float64) {
	const widerLetters = 1.04
	usual := max(c.Ems(typeset.Bold, spec.Usual...), widerLetters*c.Ems(typeset.Bold, spec.Calls...))
	rare := c.Ems(typeset.Bold, spec.Rare...)
	side := c.widestSide(spec)
	smallest := c.SmallestText()

	inOneRow := min(c.size, math.Floor(width/(usual+captionGap+side*sideScale)))
	c.sideIsBelow = inOneRow < max(0.7*c.size, smallest)
	if c.sideIsBelow {
		c.size = geometry.Clamp(math.Floor(width/usual), max(smallest, math.Floor(0.7*c.size)), c.size)
		c.sideSize = geometry.Clamp(math.Floor(width/side), smallest, math.Floor(c.size*0.8))
	} else {
		c.size = inOneRow
		c.sideSize = max(smallest, math.Floor(inOneRow*sideScale))
	}

	const (
		wrappingLoss = 1.15
		mostLines    = 3
	)
	besideSide := width
	if !c.sideIsBelow {
		besideSide -= min(width/2, side*c.sideSize+captionGap*c.size)
	}
	c.lines = 1
	if needed := max(usual*c.size/width, rare*smallest/besideSide); needed > 1 {
		c.lines = min(mostLines, int(math.Ceil(needed*wrappingLoss)))
	}
}

// widestSide returns the width that the counter and the badge need, in ems.
func (c *Caption) widestSide(spec content.CaptionSpec) (side float64) {
	for _, counter := range spec.Counters {
		// Kerning makes a 1 narrower than other digits.
		side = max(side, c.Ems(typeset.Regular, strings.ReplaceAll(counter, "1", "0")))
	}
	badge := c.Ems(typeset.Bold, spec.Badge) + 2*badgePadding
	if spec.KeepsCounter {
		return side + captionGap + badge
	}
	return max(side, badge)
}

// Draw adds the caption and its side.
func (c *Caption) Draw(out geometry.Builder, picture *content.Content) {
	if c.lines == 0 {
		return
	}
	caption := &picture.Caption
	area := c.main
	side := c.chooseSide(caption)
	c.drawSide(out.Member(1), side, caption.HasFailed)
	used := c.sideWidth(side)
	if caption.IsBlank {
		used = c.besideBlank
	}
	if !c.sideIsBelow && used > 0 {
		area.CutRight(used + c.size*captionGap*0.9) // a little less than was measured, for rounding
	}
	out = out.Member(0).Named("caption")
	if caption.IsBlank {
		c.drawBlank(out, 0, area, c.Px(8))
		return
	}
	style := geometry.Bold(c.size, theme.Text)
	if caption.IsAlert {
		style.Ink = theme.Alert
	}
	out.Paragraph(caption.Text, area, c.lines, c.SmallestText(), style)
}

// chooseSide returns the side that says the most and still fits.
func (c *Caption) chooseSide(caption *content.Caption) content.Side {
	room := c.side.W
	size := c.size
	if caption.IsSummary {
		size = max(c.SmallestText(), 0.7*size)
	}
	if caption.IsBlank && !c.sideIsBelow {
		room = c.besideBlank
	} else if !c.sideIsBelow {
		room -= (c.Ems(typeset.Bold, caption.Text) + captionGap) * size
	}
	for _, side := range caption.Sides {
		if c.sideWidth(side) <= room {
			return side
		}
	}
	// A caption that shares the row shrinks, to leave up to half of it.
	if !c.sideIsBelow {
		room = c.side.W / 2
	}
	shortest := caption.Sides[len(caption.Sides)-1]
	for _, side := range []content.Side{shortest, {Counter: caption.BareStep, Badge: shortest.Badge}} {
		if c.sideWidth(side) <= room {
			return side
		}
	}
	return content.Side{}
}

func (c *Caption) badgeWidth(badge string) float64 {
	return math.Ceil((c.Ems(typeset.Bold, badge) + 2*badgePadding) * c.sideSize)
}

func (c *Caption) sideWidth(side content.Side) float64 {
	width := c.Ems(typeset.Regular, side.Counter) * c.sideSize
	if side.Badge != "" {
		width += c.badgeWidth(side.Badge)
	}
	if side.Badge != "" && side.Counter != "" {
		width += captionGap * c.sideSize
	}
	return width
}

func (c *Caption) drawSide(out geometry.Builder, side content.Side, hasFailed bool) {
	counter := geometry.Regular(c.sideSize, theme.Muted)
	x := c.side.X
	middle := c.side.MidY()
	badgeLeft := c.side.Right() - c.badgeWidth(side.Badge)
	if !c.sideIsBelow {
		counter = counter.AtRight()
		x = c.side.Right()
		badgeLeft = math.Floor(x - c.sideWidth(side))
		middle += (c.size - c.sideSize) * geometry.CapHeight / 2 // on the caption's baseline
	}
	out.Named("counter").Text(0, side.Counter, x, middle, counter)
	if side.Badge != "" {
		height := math.Floor(c.sideSize * 1.38)
		pill := geometry.XYWH(badgeLeft, math.Round(middle-height/2), c.badgeWidth(side.Badge), height)
		name := "solved"
		fill := theme.Text
		ink := theme.OnText
		if hasFailed {
			name = "not solved"
			fill = theme.Alert
			ink = theme.OnAlert
		}
		out = out.Named(name)
		out.Box(1, pill, height/2, fill)
		out.Text(2, side.Badge, pill.MidX(), middle, geometry.Bold(c.sideSize, ink).Centred())
	}
}
