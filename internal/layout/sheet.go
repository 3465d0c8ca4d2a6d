package layout

import (
	"fmt"
	"math"
	"slices"

	"example.com/hanoi/internal/scene"
)

// A paged sheet is A4 at 150 pixels to the inch, unless the user sets a size.
const (
	a4Width, a4Height = 1240, 1754
	a4Points          = 595.28
	sheetMargin       = 48
	cellGap           = 14
)

// Grid lays out the pages of a sheet.
type Grid struct {
	Cells int // on a page
	Page  func([]Frame) *scene.Scene
	Notes []string // what the canvas had no room for

	// PaperWidth is the width to print at, in points; 0 if the user set a size.
	PaperWidth float64
}

// Sheet returns a grid for a number of steps. A paged grid may hold fewer.
func (l *Layout) Sheet(steps int, paged bool) (Grid, error) {
	cellW, cellH := l.view.cellSize(l.config)
	page, grid := l.resized(l.canvas), Grid{Cells: steps}
	page.unit = min(1.5*towersUnit(l.canvas), max(1, l.canvas.w/1800))
	switch {
	case l.ownSize:
	case paged:
		page, grid.PaperWidth = l.resized(rect{w: a4Width, h: a4Height}), a4Points
		page.unit = 1
	default:
		columns := math.Ceil(math.Sqrt(float64(steps)))
		rows := math.Ceil(float64(steps) / columns)
		page = l.resized(rect{w: min(MaxSide, columns*cellW+2*sheetMargin), h: min(MaxSide, rows*cellH+3*sheetMargin)})
		page.unit = max(1, page.canvas.w/1800)
	}
	area := page.canvas.inset(page.px(sheetMargin), page.px(sheetMargin*0.8))
	page.setRegions(page.placeTitle(&area, 38))
	gap := page.px(cellGap)
	area.w, area.h = area.w+gap, area.h+gap

	columns, rows := bestGrid(steps, area, cellW/cellH)
	if paged {
		// Cells may come out a tenth smaller than is comfortable.
		if c, r := max(1, int(area.w/cellW+0.1)), max(1, int(area.h/cellH+0.1)); c*r < steps {
			columns, rows, grid.Cells = c, r, c*r
		}
	}
	cell := rect{w: math.Floor(area.w/float64(columns)) - gap, h: math.Floor(area.h/float64(rows)) - gap}
	cell.h = min(cell.h, math.Floor(cell.w*1.1))
	if min(cell.w, cell.h) < MinSide {
		return grid, fmt.Errorf("--size %dx%d is too small for a sheet of %d steps; use a larger one, fewer with --step, or a PDF",
			int(page.canvas.w), int(page.canvas.h), steps)
	}
	inner := l.cellLayout(cell)
	grid.Notes = slices.Concat(page.notes, inner.notes)
	grid.Page = func(frames []Frame) *scene.Scene {
		return page.build(func(b sceneBuilder) {
			page.draw(b.member(0), Frame{})
			for i, f := range frames {
				cell := cell
				cell.x, cell.y = area.x+float64(i%columns)*(cell.w+gap), area.y+float64(i/columns)*(cell.h+gap)
				b.place(1+2*i, cell, inner, f)
				b.rim(2+2*i, cell, inner.px(14), inkFaintRim, inner.px(1.4), 0)
			}
		})
	}
	return grid, nil
}

// resized returns a layout without regions on another canvas.
func (l *Layout) resized(canvas rect) *Layout {
	c := *l.config
	return &Layout{config: &c, medium: l.medium, canvas: rect{w: math.Floor(canvas.w), h: math.Floor(canvas.h)}}
}

// cellLayout lays out one step of a sheet, with text that is large for its size.
func (l *Layout) cellLayout(cell rect) *Layout {
	inner := l.resized(cell)
	inner.medium, inner.title, inner.unit = sheetCell, "", min(cell.w/540, cell.h/380)
	inner.options.Hide |= Progress
	inner.arrange()
	return inner
}

// bestGrid returns the grid whose cells hold the largest picture of an aspect ratio.
func bestGrid(cells int, area rect, aspect float64) (columns, rows int) {
	var best float64
	for c := 1; c <= cells; c++ {
		r := (cells + c - 1) / c
		if width := min(area.w/float64(c), area.h/float64(r)*aspect); width > best {
			best, columns, rows = width, c, r
		}
	}
	return columns, rows
}
