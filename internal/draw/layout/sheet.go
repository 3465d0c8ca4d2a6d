package layout

import (
	"fmt"
	"math"
	"slices"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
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
	Page  func([]Frame) *scene.Scene
	Notes []string // what the canvas had no room for

	// PaperWidth is the width to print at, in points; 0 if the user set a size.
	PaperWidth float64
}

// Sheet returns a grid for a number of steps. A paged grid may hold fewer.
func (l *Layout) Sheet(steps int, paged bool) (Grid, error) {
	page, grid := l.sheetPage(steps, paged), Grid{Cells: steps}
	if paged && !l.ownSize {
		grid.PaperWidth = a4Points
	}
	area := page.canvas.inset(page.px(sheetMargin), page.px(sheetMargin*0.8))
	page.setRegions(page.placeTitle(&area, 38))

	cellW, cellH := l.view.cellSize(l.config)
	columns, rows := bestGrid(steps, area, cellW/cellH)
	gap := page.px(cellGap)
	if paged {
		// Cells may come out a tenth smaller than is comfortable.
		if c, r := max(1, int((area.w+gap)/cellW+0.1)), max(1, int((area.h+gap)/cellH+0.1)); c*r < steps {
			columns, rows, grid.Cells = c, r, c*r
		}
	}
	cells := area.grid(columns, rows, gap)
	if min(cells[0].w, cells[0].h) < MinSide {
		return grid, fmt.Errorf("--size %.0fx%.0f is too small for a sheet of %d steps; use a larger one, fewer with --step, or a PDF",
			page.canvas.w, page.canvas.h, steps)
	}
	inner := l.resized(cells[0], sheetCell)
	inner.title = ""
	inner.options.Hide |= Progress
	inner.arrange()
	grid.Notes = slices.Concat(page.notes, inner.notes)
	grid.Page = func(frames []Frame) *scene.Scene {
		return page.build(func(b sceneBuilder) {
			page.draw(b.member(0), Frame{})
			for i, f := range frames {
				b.place(1+i, cells[i], framed{inner}, f)
			}
		})
	}
	return grid, inner.refusal
}

// sheetPage returns the canvas of a sheet, without regions. With no size given,
// it is A4 if it is paged, and otherwise grows to hold comfortable cells.
func (l *Layout) sheetPage(steps int, paged bool) *Layout {
	const widestAtUnitOne = 1800
	page := l.resized(l.canvas, slide)
	switch {
	case l.ownSize:
		page.unit = min(1.5*plainUnit(l.canvas), max(1, l.canvas.w/widestAtUnitOne))
	case paged:
		page.canvas, page.unit = rect{w: a4Width, h: a4Height}, 1
	default:
		cellW, cellH := l.view.cellSize(l.config)
		columns := math.Ceil(math.Sqrt(float64(steps)))
		if steps <= 4 && columns*cellW < l.canvas.w-2*sheetMargin {
			// A few steps are a figure for a slide, so they get a slide's width.
			scale := (l.canvas.w - 2*sheetMargin) / 2 / cellW
			cellW, cellH = cellW*scale, max(cellH, (l.canvas.h-3*sheetMargin)/2)
		}
		rows := math.Ceil(float64(steps) / columns)
		page.canvas = rect{w: math.Floor(min(MaxSide, columns*cellW+2*sheetMargin)), h: math.Floor(min(MaxSide, rows*cellH+3*sheetMargin))}
		page.unit = max(1, page.canvas.w/widestAtUnitOne)
	}
	return page
}

// resized returns a layout of the same picture on another canvas, without regions.
func (l *Layout) resized(canvas rect, m medium) *Layout {
	c := *l.config
	return &Layout{config: &c, medium: m, canvas: rect{w: canvas.w, h: canvas.h}}
}

// framed is a layout with a line around it.
type framed struct{ *Layout }

func (f framed) draw(b sceneBuilder, frame Frame) {
	f.Layout.draw(b.member(0), frame)
	b.named("cell").rim(1, f.canvas, f.px(14), theme.Track, f.px(2), 0)
}

// bestGrid returns the grid whose cells hold the largest picture of an aspect
// ratio. Empty cells count against a grid.
func bestGrid(cells int, area rect, aspect float64) (columns, rows int) {
	var best float64
	for c := 1; c <= cells; c++ {
		r := (cells + c - 1) / c
		width := min(area.w/float64(c), area.h/float64(r)*aspect)
		if score := width * math.Sqrt(float64(cells)/float64(c*r)); score > best {
			best, columns, rows = score, c, r
		}
	}
	return columns, rows
}
