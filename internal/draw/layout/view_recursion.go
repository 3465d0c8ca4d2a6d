package layout

import (
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/panel"
)

// Recursion is the view of the board with the code, the stack and the calls.
const Recursion View = "recursion"

var recursionView = view{
	name: Recursion, showsCalls: true, showsCode: true, arrange: arrangeRecursion, unit: recursionUnit,
	describe: (*content.Subject).DescribeRecursion,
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

// pickArrangement returns the arrangement that gives the largest text, and its unit.
func pickArrangement(canvas geometry.Rect) (best arrangement, unit float64) {
	for candidate, design := range designSizes {
		if fit := min(canvas.W/design.w, canvas.H/design.h); fit > unit {
			best = arrangement(candidate)
			unit = fit
		}
	}
	return best, unit
}

// panelUnit returns the unit at which the panels have room. On a small canvas the text
// shrinks more slowly than the canvas does, and the panels fold to make up for that.
func panelUnit(canvas geometry.Rect, isCell bool) float64 {
	const mostEnlargement = 1.25
	foldsBelow := 0.625
	if isCell {
		foldsBelow = 1
	}
	_, fit := pickArrangement(canvas)
	return max(fit, min(foldsBelow, fit*mostEnlargement))
}

func isLegibleUnit(unit float64) bool {
	return geometry.Scale{Unit: unit}.Px(geometry.SmallText) >= geometry.MinTextSize
}

// recursionUnit returns the panels' unit. If the panels would be too small to read, they are
// left out, so it returns the unit of a board alone.
func recursionUnit(canvas geometry.Rect, isCell bool) float64 {
	if unit := panelUnit(canvas, isCell); isLegibleUnit(unit) {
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
	if l.isInColumn {
		how = oneColumn
	}
	spec, hasCalls := l.subject.TreeSpec()
	shown := panels{!l.framing.Hide.Has(content.CodeElement), !l.framing.Hide.Has(content.StackElement)}
	wantsTree := !l.framing.Hide.Has(content.TreeElement) && hasCalls
	isLegible := isLegibleUnit(panelUnit(l.canvas, l.framing.IsCell))
	if !isLegible {
		l.notes.NoteLeftOutIf(shown.code, geometry.CodePanel)
		l.notes.NoteLeftOutIf(shown.stack, geometry.StackPanel)
		shown = panels{}
	}
	area, title := l.placeTitle()
	// A canvas is low if the panels need all its height. It can then have only a narrow tree, under the
	// board that stands beside the panels. These heights are in design pixels.
	const (
		leastForTree       = 460
		leastForNarrowTree = 400
		narrowTreeHeight   = 124 // enough for three rows with labels
	)
	isLow := area.H < l.px(leastForTree) && !l.framing.IsCell && shown != panels{}
	narrowTreeFits := how == besideBoard && area.H >= l.px(leastForNarrowTree)
	withTree := wantsTree && isLegible && (!isLow || narrowTreeFits)
	hasNarrowTree := withTree && isLow

	// placeTime takes room from the bottom of an area for the progress bar and the call tree.
	placeTime := func(area *geometry.Rect, withTree bool) (progress, tree region) {
		progress = l.placeProgress(area, l.px(8))
		if withTree {
			height := area.H * treeShare(how, shown, spec.AsksForCalls)
			if hasNarrowTree {
				height = max(height, l.px(narrowTreeHeight))
			}
			tree = panel.NewCallBars(l.scale, spec, area, height-l.px(8))
		}
		area.CutBottom(l.px(10))
		return progress, tree
	}
	rest := area
	restWithoutTree := area
	progress, tree := placeTime(&rest, withTree)
	if how != besideBoard {
		placeTime(&restWithoutTree, false)
	}
	if hasNarrowTree {
		rest = restWithoutTree
	}
	fit := l.fitPanels(rest, restWithoutTree, how, shown)
	switch {
	case hasNarrowTree, fit.needsTreesRoom && how == besideBoard: // the tree keeps to the board's width
		progress, tree = placeTime(&fit.rest, withTree)
	case fit.needsTreesRoom:
		progress, tree = placeTime(&area, false)
	}
	l.notes.NoteLeftOutIf(wantsTree && tree == nil, geometry.TreePanel)
	code, stack := l.placePanels(fit, shown)
	caption := l.placeCaption(fit.rest.W, fit.rest.CutTop)
	l.add(title, l.placeBoard(fit.rest), caption, progress, code, stack, tree)
}

// treeShare is the most of the height that the call tree takes.
func treeShare(how arrangement, shown panels, isWrittenIn bool) float64 {
	switch {
	case isWrittenIn:
		return 0.45
	case shown == panels{}:
		return 0.36
	case how == besideBoard:
		return 0.27
	default:
		return 0.2
	}
}
