package layout

import (
	"math"
	"slices"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// These lengths are in design pixels.
const (
	sheetMargin = 48
	cellGap     = 14
)

// Paging says what a sheet is divided into.
type Paging int

// OnA4 and OnSlides also set the size of a page, unless the user gives a size.
const (
	OneCanvas Paging = iota
	OnA4
	OnSlides
)

// Grid lays out the pages of a sheet.
type Grid struct {
	Cells    []int // on each page
	Page     func([]content.Frame) *scene.Scene
	Problems []*advice.Problem
	Paper    scene.Paper
}

// Sheet returns a grid for a number of steps.
func (l *Layout) Sheet(steps int, paging Paging) (Grid, error) {
	s := l.settings
	grid := Grid{Paper: l.Paper()}
	s.canvas, s.unit = l.sheetCanvas(steps, paging)
	s.handwriting = handwritingOn(s.canvas)
	s.isHandedOut = true
	if !l.ownSize && paging != OnSlides {
		s.handwriting = handwritingOn(A4.canvas()) // a canvas that grows is not printed to fit
		if paging == OnA4 {
			grid.Paper = paperSizes[A4]
		}
	}
	page := l.emptyLayout(l.longest, s)
	area, title := page.placeTitle()
	page.add(title, page.placeSharedCode(&area))

	// Cells may come out a tenth smaller than is comfortable, but not too small to write in.
	most := steps
	gap := page.px(cellGap)
	if cellW, cellH := l.cellSize(); paging != OneCanvas {
		most = max(1, int((area.W+gap)/cellW+0.1)) * max(1, int((area.H+gap)/cellH+0.1))
	}
	var cells []cell
	for {
		var err error
		grid.Cells = sharedEvenly(steps, most)
		cells, err = page.placeCells(grid.Cells[0], area)
		if err != nil {
			return grid, err
		}
		isCramped := slices.Contains(cells[0].notes.LeftOut, geometry.NoRoomToWrite)
		if !isCramped || paging == OneCanvas || grid.Cells[0] <= 1 {
			break
		}
		most = grid.Cells[0] - 1
	}
	page.notes.Add(cells[0].notes)
	grid.Problems = page.Problems()
	grid.Page = func(frames []content.Frame) *scene.Scene {
		return page.build(nil, func(out geometry.Builder) {
			page.addShapes(out.Member(0), l.StillAt(solve.Count{}))
			for i, f := range frames {
				cells[i].drawFramed(out.Member(1+i), f)
			}
		})
	}
	return grid, nil
}

// sharedEvenly returns how many steps go on each of the fewest pages, the fullest first.
func sharedEvenly(steps, mostOnAPage int) []int {
	counts := make([]int, max(1, (steps+mostOnAPage-1)/mostOnAPage))
	for i := range steps {
		counts[i%len(counts)]++
	}
	return counts
}

// placeCells divides an area of a page into a grid that has room for count steps.
func (l *Layout) placeCells(count int, area geometry.Rect) (cells []cell, err error) {
	cellW, cellH := l.cellSize()
	columns, rows := bestGrid(count, area, cellW/cellH)
	areas := area.Grid(columns, rows, l.px(cellGap))
	canvas := geometry.Rect{W: areas[0].W, H: areas[0].H}
	if min(canvas.W, canvas.H) < MinSide {
		return nil, advice.Problemf(advice.NoRoomForCells, "a canvas of %.0fx%.0f is too small for %s of a sheet",
			l.canvas.W, l.canvas.H, wording.Counted(count, "step"))
	}
	framing := l.framing
	framing.IsCell = true
	framing.Hide |= content.ProgressElement
	if framing.Blank != 0 {
		framing.Hide |= content.CodeElement // A worksheet has the code once, at the top of the page.
	}
	inner, err := l.arrange(settings{
		framing: framing, canvas: canvas, unit: l.unitFor(canvas, framing.IsCell),
		handwriting: l.handwriting, leastText: l.leastText,
	})
	for _, place := range areas {
		cells = append(cells, cell{inner, place})
	}
	return cells, err
}

// sheetCanvas returns the canvas of a sheet, and its unit. With no size given,
// one canvas grows to hold comfortable cells.
func (l *Layout) sheetCanvas(steps int, paging Paging) (canvas geometry.Rect, unit float64) {
	const widestAtUnitOne = 1800
	switch {
	case l.isInColumn:
		return l.canvas, l.unit
	case l.ownSize || paging == OnSlides:
		return l.canvas, min(1.5*plainUnit(l.canvas), max(1, l.canvas.W/widestAtUnitOne))
	case paging == OnA4:
		return A4.canvas(), 1
	default:
		cellW, cellH := l.cellSize()
		columns := math.Ceil(math.Sqrt(float64(steps)))
		if steps <= 4 && columns*cellW < l.canvas.W-2*sheetMargin {
			// A few steps are a figure for a slide, so they get a slide's width.
			scale := (l.canvas.W - 2*sheetMargin) / 2 / cellW
			cellW, cellH = cellW*scale, max(cellH, (l.canvas.H-3*sheetMargin)/2)
		}
		rows := math.Ceil(float64(steps) / columns)
		width, height := columns*cellW+2*sheetMargin, rows*cellH+3*sheetMargin
		if l.options.Blank != 0 {
			height += 2 * sheetMargin * (1 + rows/2) // for the instructions, the name, and to write in
		}
		canvas = geometry.Rect{W: math.Floor(min(MaxSide, width)), H: math.Floor(min(MaxSide, height))}
		return canvas, max(1, canvas.W/widestAtUnitOne)
	}
}
