package layout

import "math"

// Recursion is the view of the board with the code, the stack and the calls.
const Recursion View = "recursion"

var recursionView = view{
	name: Recursion, showsCalls: true, showsCode: true, arrange: arrangeRecursion,
	cellSize: func(*config) (w, h float64) { return 1000, 520 },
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
func pickArrangement(canvas rect) (best arrangement, unit float64) {
	for candidate, design := range designSizes {
		if fit := min(canvas.w/design.w, canvas.h/design.h); fit > unit {
			best, unit = arrangement(candidate), fit
		}
	}
	return best, unit
}

// panels says which of the code and the stack are shown.
type panels struct{ code, stack bool }

// arrangeRecursion puts the caption over the board, the calls along the bottom,
// and the code and stack where the canvas has room.
func arrangeRecursion(l *Layout) []region {
	how, fit := pickArrangement(l.canvas)
	shown, showsTree := panels{l.options.shows(Code), l.options.shows(Stack)}, l.options.shows(Tree)
	if l.unit == 0 {
		l.unit = max(fit, min(l.foldBelow, fit*1.25))
	}
	if l.px(smallText) < minTextSize {
		if shown != (panels{}) || showsTree {
			l.notes = append(l.notes, "the canvas is too small for the code, stack and tree; use a larger --size")
		}
		shown, showsTree, l.unit = panels{}, false, plainUnit(l.canvas)
	}
	area := l.canvas.inset(l.px(l.margin*0.71), l.px(l.margin*0.4))
	title := l.placeTitle(&area, 32)
	var progress, code, stack, tree region
	const leastForTree = 460 // design pixels of height; in less, the panels need all of it
	if showsTree && l.solution.Root() != nil && (area.h >= l.px(leastForTree) || l.isCell || shown == panels{}) {
		bars := l.placeCallBars(&area, area.h*treeShare(how, shown))
		if tree = bars; l.options.shows(Progress) {
			progress = axisProgress{bars}
		}
		area.cutBottom(l.px(panelGap))
	} else {
		progress = l.placeProgress(&area, l.px(panelGap))
	}
	if shown != (panels{}) {
		code, stack = l.placePanels(&area, how, shown)
	}
	caption := l.placeCaption(area.w, area.cutTop, longMoves)
	return []region{title, l.newBoard(area), caption, progress, code, stack, tree}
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

// heights are those at which a panel is folded as far as it goes, tight, and
// roomy. All are 0 for a hidden panel.
type heights struct{ least, snug, most float64 }

// panelNeeds is the room that the panels take with text of a size.
type panelNeeds struct {
	size                  float64
	codeWidth, stackWidth float64
	code, stack           heights
}

// largestPanels returns the needs at the largest text size that fits. At the
// smallest size, lines wrap at a width, and the panels may have to fold.
func (l *Layout) largestPanels(shown panels, wrapWidth float64, fits func(panelNeeds) bool) panelNeeds {
	for size := l.px(largestPanelText); ; size-- {
		needs := panelNeeds{size: size}
		if shown.code {
			needs.codeWidth, needs.code = l.codeWidth(size), l.codeHeights(size, wrapWidth)
		}
		if shown.stack {
			needs.stackWidth, needs.stack = l.stackWidth(size), l.stackHeights(size)
		}
		if size <= l.px(smallText) || needs.codeWidth <= wrapWidth && fits(needs) {
			return needs
		}
	}
}

// placePanels takes room for the code and the stack from an area.
func (l *Layout) placePanels(area *rect, how arrangement, shown panels) (code, stack region) {
	var (
		gap                 = l.px(panelGap)
		needs               panelNeeds
		codeArea, stackArea rect
	)
	switch {
	case how == besideBoard:
		widest := math.Floor(area.w * 0.6)
		needs = l.largestPanels(shown, widest, func(n panelNeeds) bool {
			width := max(n.codeWidth, n.stackWidth)
			crowdsBoard := n.size > l.px(goodPanelText) && width > l.px(usualPanel)
			return !crowdsBoard && width <= widest && n.code.snug+gap+n.stack.snug <= area.h
		})
		column := area.cutRight(min(widest, max(needs.codeWidth, needs.stackWidth+3*l.px(stackIndent), l.px(narrowestPanel))))
		codeArea, stackArea = shareColumn(column, gap, needs)
		area.cutRight(l.px(32))
	case how == underBoard && shown.code && shown.stack:
		tallest, widestCode := area.h*0.46, math.Floor(area.w*0.6)
		needs = l.largestPanels(shown, widestCode, func(n panelNeeds) bool {
			return n.codeWidth+2*gap+n.stackWidth <= area.w && max(n.code.snug, n.stack.snug) <= tallest
		})
		codeArea = area.cutBottom(min(max(needs.code.most, needs.stack.most), tallest))
		spare := max(0, area.w-needs.codeWidth-2*gap-needs.stackWidth)
		stackArea = codeArea.cutRight(area.w - min(widestCode, needs.codeWidth+math.Floor(spare/2)) - 2*gap)
		codeArea.cutRight(2 * gap)
		area.cutBottom(gap)
	default:
		tallest := area.h * 0.58
		needs = l.largestPanels(shown, area.w, func(n panelNeeds) bool {
			return n.stackWidth <= area.w && n.code.snug+gap+n.stack.snug <= tallest
		})
		codeArea, stackArea = shareColumn(area.cutBottom(min(needs.code.most+gap+needs.stack.most, tallest)), gap, needs)
		area.cutBottom(gap)
	}
	if shown.code {
		code = l.newCodePanel(codeArea, needs.size)
	}
	if shown.stack {
		stack = l.newStackPanel(stackArea, needs.size)
	}
	return code, stack
}

// shareColumn puts the code above the stack. The code folds only if the stack
// is already at its least.
func shareColumn(column rect, gap float64, needs panelNeeds) (codeArea, stackArea rect) {
	code, stack := needs.code, needs.stack
	if code.most == 0 || stack.most == 0 {
		return column, column
	}
	room := column.h - gap
	height := min(clamp(room-stack.snug, code.snug, code.most), room-stack.least)
	codeArea = column.cutTop(math.Floor(max(height, code.least)))
	column.cutTop(gap)
	return codeArea, column
}
