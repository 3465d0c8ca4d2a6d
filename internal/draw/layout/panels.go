package layout

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/panel"
)

// This file finds room for the recursion view's code and stack.

// In design pixels.
const (
	panelGap                   = 14
	largestPanelText           = 24
	goodPanelText              = 20 // all else gives way before the text gets smaller
	narrowestPanel, usualPanel = 440, 570
)

// panelFit is one way to lay the panels out.
type panelFit struct {
	shown          panels
	code           content.CodeSpec
	size           float64 // of the text
	foldsStack     bool    // as far as it goes
	needsTreesRoom bool

	codeArea, stackArea, rest geometry.Rect
}

// fitPanels returns the first way that fits. Things give way in this order: empty lines,
// comments, other statements, rows of the stack, the call tree, and last the size.
func (l *Layout) fitPanels(area, withoutTree geometry.Rect, how arrangement, shown panels) panelFit {
	fit, good := panelFit{shown: shown, code: l.subject.CodeSpec(content.OmitNothing), rest: area}, l.px(goodPanelText)
	if shown == (panels{}) {
		return fit
	}
	for fit.size = l.px(largestPanelText); fit.size > good; fit.size-- {
		if l.tryPanels(&fit, area, how) {
			return fit
		}
	}
	for omission := range content.OmitOtherStatements + 1 {
		fit.code = l.subject.CodeSpec(omission)
		if l.tryPanels(&fit, area, how) {
			return fit
		}
	}
	fit.foldsStack = true
	if l.tryPanels(&fit, area, how) {
		return fit
	}
	for fit.needsTreesRoom = true; fit.size >= geometry.MinTextSize; fit.size-- {
		if l.tryPanels(&fit, withoutTree, how) {
			return fit
		}
	}
	if shown.code {
		return l.fitPanels(area, withoutTree, how, panels{stack: shown.stack})
	}
	return panelFit{rest: area}
}

// tryPanels gives the panels their areas, and reports whether they fit. Text that is larger
// than need be must neither wrap a line nor crowd the board.
func (l *Layout) tryPanels(fit *panelFit, area geometry.Rect, how arrangement) bool {
	var (
		codeWidth, stackWidth float64
		code, stack           panel.Heights
	)
	gap, isLarge := l.px(panelGap), fit.size > l.px(goodPanelText)
	isSideBySide := how == underBoard && fit.shown == panels{true, true}
	widest := area.W
	if how == besideBoard || isSideBySide {
		widest = math.Floor(area.W * 0.6)
	}
	if fit.shown.code {
		codeWidth = panel.CodeWidth(l.scale, fit.code, fit.size)
		code = panel.CodeHeights(l.scale, fit.code, fit.size, widest)
	}
	if spec := l.subject.StackSpec(); fit.shown.stack {
		stackWidth, stack = panel.StackWidth(l.scale, spec, fit.size), panel.StackHeights(l.scale, spec, fit.size)
	}
	stackHeight := stack.Snug
	if fit.foldsStack {
		stackHeight = stack.Least
	}
	width, height, tallest := max(codeWidth, stackWidth), code.Snug+gap+stackHeight, area.H*0.6
	switch {
	case how == besideBoard:
		column := area.CutRight(min(widest, max(codeWidth, stackWidth+3*l.px(panel.StackIndent), l.px(narrowestPanel))))
		fit.codeArea, fit.stackArea = shareColumn(column, gap, code, stack)
		area.CutRight(l.px(32))
		tallest, widest = area.H, min(widest, l.px(usualPanel))
	case isSideBySide:
		height, tallest = max(code.Snug, stackHeight), area.H*0.46
		fit.codeArea = area.CutBottom(math.Floor(min(max(code.Most, stack.Most), tallest)))
		spare := area.W - codeWidth - 2*gap - stackWidth
		fit.stackArea = fit.codeArea.CutRight(area.W - min(widest, codeWidth+math.Floor(max(0, spare)/2)) - 2*gap)
		fit.codeArea.CutRight(2 * gap)
		area.CutBottom(gap)
		width = max(codeWidth, widest-spare)
	default:
		if isLarge {
			tallest = area.H / 2
		}
		column := area.CutBottom(geometry.Clamp(math.Floor(area.H/2), min(height, tallest), code.Most+gap+stack.Most))
		fit.codeArea, fit.stackArea = shareColumn(column, gap, code, stack)
		area.CutBottom(gap)
	}
	fit.rest = area
	return height <= tallest && (width <= widest || !isLarge)
}

// shareColumn puts the code above the stack.
func shareColumn(column geometry.Rect, gap float64, code, stack panel.Heights) (codeArea, stackArea geometry.Rect) {
	if code.Most == 0 || stack.Most == 0 {
		return column, column
	}
	codeArea = column.CutTop(geometry.Clamp(math.Floor(column.H-gap-stack.Snug), code.Snug, code.Most))
	column.CutTop(gap)
	return codeArea, column
}

func (l *Layout) placePanels(fit panelFit, wanted panels) (code, stack region) {
	l.notes.LeaveOutIf(wanted.code && !fit.shown.code, "the code")
	l.notes.LeaveOutIf(wanted.stack && !fit.shown.stack, "the stack")
	if fit.shown.code {
		code = panel.NewCode(l.scale, fit.code, fit.codeArea, fit.size)
	}
	if fit.shown.stack {
		stack = panel.NewStack(l.scale, l.subject.StackSpec(), fit.stackArea, fit.size)
	}
	return code, stack
}
