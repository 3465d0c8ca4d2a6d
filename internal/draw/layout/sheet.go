package layout

import (
	"fmt"
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/solve"
)

// A paged sheet is A4 at 150 pixels to the inch, unless the user sets a size.
const (
	a4Width, a4Height = 1240, 1754
	a4Points          = 595.28
)

// In design pixels.
const (
	sheetMargin = 48
	cellGap     = 14
)

// Grid lays out the pages of a sheet.
type Grid struct {
	Cells int // on a page
	Page  func([]content.Frame) *scene.Scene
	Notes []string // what the canvas had no room for

	// PaperWidth is the width to print at, in points; 0 if the user set a size.
	PaperWidth float64
}

// Sheet returns a grid for a number of steps. A paged grid may hold fewer.
func (l *Layout) Sheet(steps int, paged bool) (Grid, error) {
	canvas, unit := l.sheetCanvas(steps, paged)
	page := l.emptyLayout(l.longest, settings{slide, canvas, unit, l.title, l.hide})
	grid := Grid{Cells: steps}
	if paged && !l.ownSize {
		grid.PaperWidth = a4Points
	}
	area, title := page.placeTitle()
	page.add(title)

	cellW, cellH := l.cellSize()
	columns, rows := bestGrid(steps, area, cellW/cellH)
	gap := page.px(cellGap)
	if paged {
		// Cells may come out a tenth smaller than is comfortable.
		if c, r := max(1, int((area.W+gap)/cellW+0.1)), max(1, int((area.H+gap)/cellH+0.1)); c*r < steps {
			columns, rows, grid.Cells = c, r, c*r
		}
	}
	cells := area.Grid(columns, rows, gap)
	if min(cells[0].W, cells[0].H) < MinSide {
		return grid, fmt.Errorf("--size %.0fx%.0f is too small for a sheet of %d steps; use a larger one, fewer with --step, or a PDF",
			page.canvas.W, page.canvas.H, steps)
	}
	cellCanvas := geometry.Rect{W: cells[0].W, H: cells[0].H}
	inner, err := l.arrange(settings{sheetCell, cellCanvas, l.unitFor(cellCanvas, sheetCell), "", l.hide | content.ProgressElement})
	if err != nil {
		return grid, err
	}
	page.notes.Add(inner.notes)
	grid.Notes = page.Notes()
	grid.Page = func(frames []content.Frame) *scene.Scene {
		return page.build(func(out geometry.Builder) {
			page.draw(out.Member(0), l.StillAt(solve.Count{}))
			for i, f := range frames {
				cell{inner, cells[i]}.drawFramed(out.Member(1+i), f)
			}
		})
	}
	return grid, nil
}

// sheetCanvas returns the canvas of a sheet, and its unit. With no size given,
// it is A4 if it is paged, and otherwise grows to hold comfortable cells.
func (l *Layout) sheetCanvas(steps int, paged bool) (canvas geometry.Rect, unit float64) {
	const widestAtUnitOne = 1800
	switch {
	case l.ownSize:
		return l.canvas, min(1.5*plainUnit(l.canvas), max(1, l.canvas.W/widestAtUnitOne))
	case paged:
		return geometry.Rect{W: a4Width, H: a4Height}, 1
	default:
		cellW, cellH := l.cellSize()
		columns := math.Ceil(math.Sqrt(float64(steps)))
		if steps <= 4 && columns*cellW < l.canvas.W-2*sheetMargin {
			// A few steps are a figure for a slide, so they get a slide's width.
			scale := (l.canvas.W - 2*sheetMargin) / 2 / cellW
			cellW, cellH = cellW*scale, max(cellH, (l.canvas.H-3*sheetMargin)/2)
		}
		rows := math.Ceil(float64(steps) / columns)
		canvas = geometry.Rect{W: math.Floor(min(MaxSide, columns*cellW+2*sheetMargin)), H: math.Floor(min(MaxSide, rows*cellH+3*sheetMargin))}
		return canvas, max(1, canvas.W/widestAtUnitOne)
	}
}
