package layout

import (
	"math"

	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/panel"
)

// Recursion is the view of the board with the code, the stack and the calls.
const Recursion View = "recursion"

var recursionView = view{
	name: Recursion, showsCalls: true, showsCode: true, arrange: arrangeRecursion, unit: recursionUnit,
}

// arrangement is where the code and the stack go.
type arrangement int

const (
	besideBoard arrangement = iota // one above the other, on the right
	underBoard                     // side by side
	oneColumn
)

// designSizes are the canvases on which each arrangement has full-size text.
var designSizes = [...]struct{ w, h float64 }{
	besideBoard: {1280, 720},
	underBoard:  {1100, 960},
	oneColumn:   {660, 1200},
}

// In design pixels.
const (
	panelGap                   = 14
	largestPanelText           = 24
	goodPanelText              = 20 // the panels take room from the board to reach it
	narrowestPanel, usualPanel = 440, 570
)

// pickArrangement takes the one that gives the largest text.
func pickArrangement(canvas geometry.Rect) (best arrangement, unit float64) {
	for candidate, design := range designSizes {
		if fit := min(canvas.W/design.w, canvas.H/design.h); fit > unit {
			best, unit = arrangement(candidate), fit
		}
	}
	return best, unit
}

// panelUnit is the unit at which the panels have room.
func panelUnit(canvas geometry.Rect, m medium) float64 {
	_, fit := pickArrangement(canvas)
	return max(fit, min(m.foldBelow, fit*1.25))
}

func isLegibleUnit(unit float64) bool {
	return geometry.Scale{Unit: unit}.Px(geometry.SmallText) >= geometry.MinTextSize
}

// recursionUnit is that of a board alone where the panels could not be read.
func recursionUnit(canvas geometry.Rect, m medium) float64 {
	if unit := panelUnit(canvas, m); isLegibleUnit(unit) {
		return unit
	}
	return plainUnit(canvas)
}

// panels says which of the code and the stack are shown.
type panels struct{ code, stack bool }

// arrangeRecursion puts the caption over the board, the calls along the bottom,
// and the code and stack where the canvas has room.
func arrangeRecursion(l *Layout) {
	how, _ := pickArrangement(l.canvas)
	spec, hasCalls := l.figure.TreeSpec()
	shown, wantsTree := panels{l.parts.Code, l.parts.Stack}, l.parts.Tree && hasCalls
	isLegible := isLegibleUnit(panelUnit(l.canvas, l.medium))
	if !isLegible {
		l.notes.LeaveOutIf(shown.code, "the code")
		l.notes.LeaveOutIf(shown.stack, "the stack")
		shown = panels{}
	}
	area, title := l.placeTitle()
	const leastForTree = 460 // design pixels of height; in less, the panels need all of it
	treeFits := isLegible && (area.H >= l.px(leastForTree) || l.isCell || shown == panels{})
	l.notes.LeaveOutIf(wantsTree && !treeFits, "the call tree")

	var code, stack, tree region
	progress := l.placeProgress(&area, l.px(8))
	if wantsTree && treeFits {
		tree = panel.NewCallBars(l.scale, spec, &area, area.H*treeShare(how, shown)-l.px(8))
	}
	area.CutBottom(l.px(10))
	if shown != (panels{}) {
		code, stack = l.placePanels(&area, how, shown)
	}
	caption := l.placeCaption(area.W, area.CutTop)
	l.add(title, l.placeBoard(area), caption, progress, code, stack, tree)
}

// treeShare is the most of the height that the call tree takes.
func treeShare(how arrangement, shown panels) float64 {
	switch {
	case shown == panels{}:
		return 0.36
	case how == besideBoard:
		return 0.27
	default:
		return 0.2
	}
}

// panelNeeds is the room that the panels take with text of a size.
type panelNeeds struct {
	size                  float64
	codeWidth, stackWidth float64
	code, stack           panel.Heights
}

// largestPanels returns the needs at the largest text size that fits. At the
// smallest size, lines wrap at a width, and the panels may have to fold.
func (l *Layout) largestPanels(shown panels, wrapWidth float64, fits func(panelNeeds) bool) panelNeeds {
	code, stack := l.figure.CodeSpec(), l.figure.StackSpec()
	for size := l.px(largestPanelText); ; size-- {
		needs := panelNeeds{size: size}
		if shown.code {
			needs.codeWidth, needs.code = panel.CodeWidth(l.scale, code, size), panel.CodeHeights(l.scale, code, size, wrapWidth)
		}
		if shown.stack {
			needs.stackWidth, needs.stack = panel.StackWidth(l.scale, stack, size), panel.StackHeights(l.scale, stack, size)
		}
		if size <= l.px(geometry.SmallText) || needs.codeWidth <= wrapWidth && fits(needs) {
			return needs
		}
	}
}

// placePanels takes room for the code and the stack from an area.
func (l *Layout) placePanels(area *geometry.Rect, how arrangement, shown panels) (code, stack region) {
	var (
		gap                 = l.px(panelGap)
		needs               panelNeeds
		codeArea, stackArea geometry.Rect
	)
	switch {
	case how == besideBoard:
		widest := math.Floor(area.W * 0.6)
		needs = l.largestPanels(shown, widest, func(n panelNeeds) bool {
			width := max(n.codeWidth, n.stackWidth)
			crowdsBoard := n.size > l.px(goodPanelText) && width > l.px(usualPanel)
			return !crowdsBoard && width <= widest && n.code.Snug+gap+n.stack.Snug <= area.H
		})
		column := area.CutRight(min(widest, max(needs.codeWidth, needs.stackWidth+3*l.px(panel.StackIndent), l.px(narrowestPanel))))
		codeArea, stackArea = shareColumn(column, gap, needs)
		area.CutRight(l.px(32))
	case how == underBoard && shown.code && shown.stack:
		tallest, widestCode := area.H*0.46, math.Floor(area.W*0.6)
		needs = l.largestPanels(shown, widestCode, func(n panelNeeds) bool {
			return n.codeWidth+2*gap+n.stackWidth <= area.W && max(n.code.Snug, n.stack.Snug) <= tallest
		})
		codeArea = area.CutBottom(min(max(needs.code.Most, needs.stack.Most), tallest))
		spare := max(0, area.W-needs.codeWidth-2*gap-needs.stackWidth)
		stackArea = codeArea.CutRight(area.W - min(widestCode, needs.codeWidth+math.Floor(spare/2)) - 2*gap)
		codeArea.CutRight(2 * gap)
		area.CutBottom(gap)
	default:
		tallest := area.H * 0.58
		needs = l.largestPanels(shown, area.W, func(n panelNeeds) bool {
			return n.stackWidth <= area.W && n.code.Snug+gap+n.stack.Snug <= tallest
		})
		codeArea, stackArea = shareColumn(area.CutBottom(min(needs.code.Most+gap+needs.stack.Most, tallest)), gap, needs)
		area.CutBottom(gap)
	}
	if shown.code {
		code = panel.NewCode(l.scale, l.figure.CodeSpec(), codeArea, needs.size)
	}
	if shown.stack {
		stack = panel.NewStack(l.scale, l.figure.StackSpec(), stackArea, needs.size)
	}
	return code, stack
}

// shareColumn puts the code above the stack. The code folds only if the stack
// is already at its least.
func shareColumn(column geometry.Rect, gap float64, needs panelNeeds) (codeArea, stackArea geometry.Rect) {
	code, stack := needs.code, needs.stack
	if code.Most == 0 || stack.Most == 0 {
		return column, column
	}
	room := column.H - gap
	height := min(geometry.Clamp(room-stack.Snug, code.Snug, code.Most), room-stack.Least)
	codeArea = column.CutTop(math.Floor(max(height, code.Least)))
	column.CutTop(gap)
	return codeArea, column
}
