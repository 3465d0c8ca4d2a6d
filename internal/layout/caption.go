package layout

import (
	"math"
	"strings"

	"example.com/hanoi/internal/scene"
	"example.com/hanoi/internal/typeset"
	"example.com/hanoi/solve"
)

// captionBar says what happens, and counts the moves: side by side, or on two
// lines if the numbers are long.
type captionBar struct {
	*Layout
	movePattern, counterPattern string
	size, counterSize           float64
	counterWidth                float64 // 0 if the counter has a line of its own
	height                      float64
	captionArea, counterArea    rect
}

func (l *Layout) newCaptionBar(width float64, movePattern, counterPattern string) (bar captionBar, shown bool) {
	bar = captionBar{Layout: l, movePattern: movePattern, counterPattern: counterPattern, size: l.px(30)}
	if !l.options.shows(Caption) || bar.size < minTextSize {
		return bar, false
	}
	smallest := max(minTextSize, l.px(smallText))
	caption := bar.widestCaption()
	// Kerning can make the true last step narrower than others.
	counter := l.width(strings.ReplaceAll(l.counterPhrase(counterPattern, l.total()), "1", "0"), typeset.Regular)
	const gap, counterScale = 1, 0.88 // in ems of the caption
	if size := min(bar.size, math.Floor(width/(caption+gap+counter*counterScale))); size >= max(0.7*bar.size, smallest) {
		bar.size, bar.counterSize = size, max(smallest, math.Floor(size*counterScale))
		bar.counterWidth, bar.height = math.Ceil(counter*bar.counterSize)+1, math.Ceil(size*1.4)
		return bar, true
	}
	bar.size = clamp(math.Floor(width/caption), smallest, bar.size)
	bar.counterSize = clamp(math.Floor(width/counter), smallest, math.Floor(bar.size*0.8))
	if counter*smallest > width {
		bar.counterPattern = ""
	}
	bar.height = math.Ceil(bar.size*1.4) + math.Ceil(bar.counterSize*1.4)
	return bar, true
}

// widestCaption measures, in ems, the captions that come again and again. The
// few others shrink to fit.
func (c captionBar) widestCaption() float64 {
	move := solve.Event{Kind: solve.Moved, Move: solve.Move{Disk: c.puzzle.Disks, From: 'C', To: 'C'}}
	if c.calls.tallestBlock > 1 {
		move.Call = c.solution.Root()
	}
	widest := c.width(c.caption(&move, c.movePattern), typeset.Bold)
	if c.view.showsCalls && c.calls.longest != nil {
		returned := solve.Event{Kind: solve.Returned, Call: c.calls.longest, Stack: make([]solve.Frame, 1)}
		widest = max(widest, 1.04*c.width(c.caption(&returned, ""), typeset.Bold))
	}
	return widest
}

func (c captionBar) at(area rect) captionBar {
	if c.counterWidth > 0 {
		c.counterArea = area.cutRight(c.counterWidth)
		area.cutRight(c.size * 0.6)
		// Share the caption's baseline.
		c.counterArea.y += (c.size - c.counterSize) * capHeight / 2
	} else {
		c.counterArea = area.cutBottom(math.Ceil(c.counterSize * 1.4))
	}
	c.captionArea = area
	return c
}

func (c captionBar) inks() []scene.Edge { return drawnOn(scene.Background, inkText, inkMuted) }

func (c captionBar) draw(out sceneBuilder, f Frame) {
	out = out.named("caption")
	caption := textStyle{typeset.Bold, c.size, inkText, scene.Start}
	counter := textStyle{typeset.Regular, c.counterSize, inkMuted, scene.Start}
	if c.counterWidth > 0 {
		counter.anchor = scene.End
	}
	text, area := c.caption(f.Caption, c.movePattern), c.captionArea
	counterText := c.words.Number(f.Caption.Step.String())
	if c.counterPattern != "" {
		counterText = c.counterPhrase(c.counterPattern, f.Caption.Step)
	}
	if f.Caption.Kind == solve.Refused {
		caption.ink = inkAlert
	}
	// A rare, long caption takes the counter's room rather than become small.
	if c.counterWidth > 0 && c.width(text, typeset.Bold)*max(0.7*c.size, minTextSize) > area.w {
		area.w = c.counterArea.right() - area.x
	} else {
		out.fittedText(1, counterText, c.counterArea, counter)
	}
	out.fittedText(0, text, area, caption)
}
