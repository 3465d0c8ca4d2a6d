package layout

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/panel"
)

// This file finds room for the recursion view's code and stack.

// These lengths are in design pixels.
const (
	panelGap         = 14
	largestPanelText = 24
	goodPanelText    = 20 // Everything else is given up before the text gets smaller than this.
	narrowestPanel   = 440
	usualPanel       = 570
)

// panelFit is one way to lay the panels out.
type panelFit struct {
	shown          panels
	code           content.CodeSpec
	size           float64 // of the text
	foldsStack     bool    // to its fewest rows
	needsTreesRoom bool

	codeArea, stackArea, rest geometry.Rect
}

// fitPanels returns the first way that fits. It gives things up in this order: empty lines,
// comments, other statements, rows of the stack, the call tree, and last the size of the text.
// The stack of a function that never stops matters more, so then the call tree goes first.
func (l *Layout) fitPanels(area, withoutTree geometry.Rect, how arrangement, shown panels) panelFit {
	fit := panelFit{shown: shown, code: l.subject.CodeSpec(content.OmitNothing), rest: area}
	good := l.px(goodPanelText)
	if shown == (panels{}) {
		return fit
	}
	if shown.stack && l.subject.StackSpec().NeverStops {
		area = withoutTree
		fit.needsTreesRoom = true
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
	for fit.needsTreesRoom = true; fit.size >= max(geometry.MinTextSize, l.leastText); fit.size-- {
		if l.tryPanels(&fit, withoutTree, how) {
			return fit
		}
	}
	if shown.code {
		return l.fitPanels(area, withoutTree, how, panels{stack: shown.stack})
	}
	return panelFit{rest: area}
}

// panelSizes is the room that the code and the stack ask for. It is 0 for a hidden panel.
type panelSizes struct {
	codeWidth, stackWidth float64
	code, stack           panel.Heights
	stackHeight           float64 // the least for the stack, folded as the fit says
}

// measurePanels wraps the code's lines to a width.
func (l *Layout) measurePanels(fit *panelFit, width float64) (sizes panelSizes) {
	if fit.shown.code {
		sizes.codeWidth = panel.CodeWidth(l.scale, fit.code, fit.size)
		sizes.code = panel.CodeHeights(l.scale, fit.code, fit.size, width)
	}
	if fit.shown.stack {
		spec := l.subject.StackSpec()
		sizes.stackWidth = panel.StackWidth(l.scale, spec, fit.size)
		sizes.stack = panel.StackHeights(l.scale, spec, fit.size)
	}
	sizes.stackHeight = sizes.stack.Tight
	if fit.foldsStack {
		sizes.stackHeight = sizes.stack.Least
	}
	return sizes
}

// tryPanels gives the panels their areas, and reports whether they fit. Text that is larger
// than goodPanelText fits only if it neither wraps a line nor crowds the board.
func (l *Layout) tryPanels(fit *panelFit, area geometry.Rect, how arrangement) bool {
	switch {
	case how == besideBoard:
		return l.tryBesideBoard(fit, area)
	case how == underBoard && fit.shown.code && fit.shown.stack:
		return l.trySideBySide(fit, area)
	default:
		return l.tryOneColumn(fit, area)
	}
}

func (l *Layout) hasLargeText(fit *panelFit) bool { return fit.size > l.px(goodPanelText) }

// widestShare is the most of an area's width that a panel takes if anything stands beside it.
const widestShare = 0.6

// tryBesideBoard puts the code above the stack, to the right of the board.
func (l *Layout) tryBesideBoard(fit *panelFit, area geometry.Rect) bool {
	const gapToBoard = 32 // design pixels
	gap := l.px(panelGap)
	widest := math.Floor(area.W * widestShare)
	sizes := l.measurePanels(fit, widest)

	indentedStack := sizes.stackWidth + 3*l.px(panel.StackIndent)
	column := area.CutRight(min(widest, max(sizes.codeWidth, indentedStack, l.px(narrowestPanel))))
	fit.codeArea, fit.stackArea = shareColumn(column, gap, sizes.code, sizes.stack)
	area.CutRight(l.px(gapToBoard))
	fit.rest = area

	fitsHeight := sizes.code.Tight+gap+sizes.stackHeight <= area.H
	fitsWidth := max(sizes.codeWidth, sizes.stackWidth) <= min(widest, l.px(usualPanel))
	return fitsHeight && (fitsWidth || !l.hasLargeText(fit))
}

// trySideBySide puts the code to the left of the stack, under the board.
func (l *Layout) trySideBySide(fit *panelFit, area geometry.Rect) bool {
	const tallestShare = 0.46
	gap := l.px(panelGap)
	widest := math.Floor(area.W * widestShare)
	tallest := area.H * tallestShare
	sizes := l.measurePanels(fit, widest)

	spare := area.W - sizes.codeWidth - 2*gap - sizes.stackWidth
	codeWidth := min(widest, sizes.codeWidth+math.Floor(max(0, spare)/2))
	row := area.CutBottom(math.Floor(min(max(sizes.code.Most, sizes.stack.Most), tallest)))
	fit.stackArea = row.CutRight(area.W - codeWidth - 2*gap)
	row.CutRight(2 * gap)
	fit.codeArea = row
	area.CutBottom(gap)
	fit.rest = area

	fitsHeight := max(sizes.code.Tight, sizes.stackHeight) <= tallest
	fitsWidth := sizes.codeWidth <= widest && spare >= 0
	return fitsHeight && (fitsWidth || !l.hasLargeText(fit))
}

// tryOneColumn puts the code above the stack, under the board.
func (l *Layout) tryOneColumn(fit *panelFit, area geometry.Rect) bool {
	gap := l.px(panelGap)
	tallest := area.H * 0.6
	switch {
	case l.hasLargeText(fit):
		tallest = area.H / 2
	case l.subject.StackSpec().NeverStops: // Its stack shows the bug, and its board shows little.
		tallest = area.H * 0.66
	}
	sizes := l.measurePanels(fit, area.W)

	needed := sizes.code.Tight + gap + sizes.stackHeight
	roomiest := sizes.code.Most + gap + sizes.stack.Most
	column := area.CutBottom(geometry.Clamp(math.Floor(area.H/2), min(needed, tallest), roomiest))
	fit.codeArea, fit.stackArea = shareColumn(column, gap, sizes.code, sizes.stack)
	area.CutBottom(gap)
	fit.rest = area

	fitsWidth := max(sizes.codeWidth, sizes.stackWidth) <= area.W
	return needed <= tallest && (fitsWidth || !l.hasLargeText(fit))
}

// shareColumn puts the code above the stack.
func shareColumn(column geometry.Rect, gap float64, code, stack panel.Heights) (codeArea, stackArea geometry.Rect) {
	if code.Most == 0 || stack.Most == 0 {
		return column, column
	}
	codeArea = column.CutTop(geometry.Clamp(math.Floor(column.H-gap-stack.Tight), code.Tight, code.Most))
	column.CutTop(gap)
	return codeArea, column
}

func (l *Layout) placePanels(fit panelFit, wanted panels) (code, stack region) {
	l.notes.NoteLeftOutIf(wanted.code && !fit.shown.code, geometry.CodePanel)
	l.notes.NoteLeftOutIf(wanted.stack && !fit.shown.stack, geometry.StackPanel)
	if fit.shown.code {
		code = panel.NewCode(l.scale, fit.code, fit.codeArea, fit.size)
	}
	if fit.shown.stack {
		stack = panel.NewStack(l.scale, l.subject.StackSpec(), fit.stackArea, fit.size)
	}
	return code, stack
}
