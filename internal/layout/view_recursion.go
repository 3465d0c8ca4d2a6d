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

// pickArrangement takes the one that gives the largest text.
func pickArrangement(canvas rect) (best arrangement, unit float64) {
	for candidate, design := range designSizes {
		if fit := min(canvas.w/design.w, canvas.h/design.h); fit > unit {
			best, unit = arrangement(candidate), fit
		}
	}
	return best, unit
}

// arrangeRecursion puts the caption over the board, the tree along the bottom,
// and the code and stack where the canvas has room.
func arrangeRecursion(l *Layout) []region {
	how, unit := pickArrangement(l.canvas)
	code, stack, tree := l.options.shows(Code), l.options.shows(Stack), l.options.shows(Tree)
	if l.unit = max(unit, min(l.foldBelow, unit*1.25)); l.px(smallText) < minTextSize {
		if code || stack || tree {
			l.notes = append(l.notes, "the canvas is too small for the code, stack and tree; use a larger --size")
		}
		code, stack, tree, l.unit = false, false, false, towersUnit(l.canvas)
	}
	area := l.canvas.inset(l.px(l.margin*0.71), l.px(l.margin*0.4))
	title, gap := l.placeTitle(&area, 32), l.px(14)
	var caption, progress, codeRegion, stackRegion, treeRegion region
	if tree && l.solution.Root() != nil {
		bars := l.placeCallBars(&area, area.h*treeShare(how, code || stack))
		if treeRegion = bars; l.options.shows(Progress) {
			progress = axisProgress{bars}
		}
		area.cutBottom(gap)
	} else {
		progress = l.placeProgress(&area, gap)
	}
	if code || stack {
		codeRegion, stackRegion = l.placePanels(&area, how, code, stack)
	}
	if bar, shown := l.newCaptionBar(area.w, "caption.move", "caption.short_counter"); shown {
		caption = bar.at(area.cutTop(bar.height))
		area.cutTop(gap)
	}
	return []region{title, l.newBoard(area), caption, progress, codeRegion, stackRegion, treeRegion}
}

// treeShare is the most of the height that the call tree takes.
func treeShare(how arrangement, hasPanels bool) float64 {
	switch {
	case !hasPanels:
		return 0.36
	case how == besideBoard:
		return 0.28
	default:
		return 0.2
	}
}

// placePanels takes room for the code and the stack from an area.
func (l *Layout) placePanels(area *rect, how arrangement, code, stack bool) (codeRegion, stackRegion region) {
	gap := l.px(14)
	var codeWant, stackWant extent
	width := l.px(500)
	if code {
		codeWant, width = l.codeExtent(), max(width, l.codeWidth(l.px(smallText)))
	}
	if stack {
		stackWant = l.stackExtent()
	}
	var codeArea, stackArea rect
	switch {
	case how == besideBoard:
		codeArea, stackArea = shareColumn(area.cutRight(width), gap, codeWant, stackWant)
		area.cutRight(l.px(36))
	case how == underBoard && code && stack:
		codeArea = area.cutBottom(min(max(codeWant.most, stackWant.most), area.h*0.46))
		stackArea = codeArea.cutRight(min(codeArea.w-width, codeArea.w/2) - gap)
		codeArea.cutRight(2 * gap)
		area.cutBottom(gap)
	default:
		codeArea, stackArea = shareColumn(area.cutBottom(min(codeWant.most+gap+stackWant.most, area.h*0.55)), gap, codeWant, stackWant)
		area.cutBottom(gap)
	}
	if code {
		codeRegion = l.newCodePanel(codeArea)
	}
	if stack {
		stackRegion = l.newStackPanel(stackArea)
	}
	return codeRegion, stackRegion
}

// extent is the heights at which a panel is folded as far as it goes, tight,
// and roomy. All are 0 for a hidden panel.
type extent struct{ least, snug, most float64 }

// shareColumn puts the code above the stack. The code folds only if the stack
// is already at its least.
func shareColumn(column rect, gap float64, code, stack extent) (codeArea, stackArea rect) {
	if code.most == 0 || stack.most == 0 {
		return column, column
	}
	room := column.h - gap
	height := min(clamp(room-stack.snug, code.snug, code.most), room-stack.least)
	codeArea = column.cutTop(math.Floor(max(height, code.least)))
	column.cutTop(gap)
	return codeArea, column
}
