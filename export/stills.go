package export

import (
	"fmt"
	"io"
	"iter"
	"slices"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/wording"
)

// page lays out a stop, and describes it.
func (s *selection) page(f content.Frame) scene.Page {
	return scene.Page{Scene: s.layout.Scene(f), Label: s.label(f)}
}

func (s *selection) label(f content.Frame) scene.Label {
	return scene.Label{Title: s.layout.Title(), Headline: s.layout.Headline(f), Description: s.layout.Describe(f)}
}

// still is the selection's only stop.
func (s *selection) still(format *formatInfo) *document {
	d := s.newDocument(format, 1, "step "+s.first().String())
	d.write = func(c *writeContext, w io.Writer) error {
		defer c.advance()
		page := s.page(s.firstStop().Frame)
		return format.newStillWriter().Write(c.stoppable(w), page.Scene, page.Label)
	}
	return d
}

// pages is a page for each stop.
func (s *selection) pages(format *formatInfo) (*document, error) {
	stops := s.stopCount()
	if err := s.checkStops(stops, format.maxStops, format.noun, pickSteps); err != nil {
		return nil, err
	}
	d := s.newDocument(format, stops, wording.Counted(stops, "page"))
	d.setPages(func(c *writeContext) scene.Document {
		pages := func(yield func(scene.Page) bool) {
			for frame := range s.figureFrames {
				c.advance()
				if !yield(s.page(frame)) {
					return
				}
			}
		}
		return scene.Document{
			Title: s.layout.Title(), Pages: pages, Count: stops, Paper: s.layout.Paper(), MotionTime: s.options.motionTime(),
		}
	})
	return d, nil
}

func (d *document) setPages(pages func(*writeContext) scene.Document) {
	d.pages = pages
	d.write = func(c *writeContext, w io.Writer) error { return d.format.writePages(c, w, pages(c)) }
}

// sheet is the stops in a grid: on one canvas, or on pages if the format has them.
func (s *selection) sheet(format *formatInfo) (*document, error) {
	if err := s.checkSheet(format); err != nil {
		return nil, err
	}
	stops := s.stopCount()
	grid, err := s.layout.Sheet(stops, format.paging)
	if err != nil {
		return nil, err
	}
	d, empty := s.newDocument(format, stops, "a sheet of "+wording.Counted(stops, "step")), grid.Page(nil)
	d.width, d.height = empty.Width, empty.Height
	d.notes = slices.Concat(grid.Notes, s.formatNotes(format))
	if format.writePages != nil {
		d.setPages(func(c *writeContext) scene.Document {
			return scene.Document{Title: s.layout.Title(), Pages: s.sheetPages(c, grid), Count: len(grid.Cells), Paper: grid.Paper}
		})
		return d, nil
	}
	d.write = func(c *writeContext, w io.Writer) error {
		for only := range s.sheetPages(c, grid) {
			return format.newStillWriter().Write(c.stoppable(w), only.Scene, only.Label)
		}
		return nil
	}
	return d, nil
}

func (s *selection) checkSheet(format *formatInfo) error {
	switch {
	case format.writePages != nil:
		return s.checkStops(s.stopCount(), format.maxStops, format.noun, pickSteps)
	case format.writesStills():
		return s.checkStops(s.stopCount(), maxSheetStops, "a sheet", pickSteps+", or write a PDF")
	default:
		return fmt.Errorf("--sheet cannot make %s; write %s", format.noun, wording.OrList(formatsWhere((*formatInfo).writesSheets)))
	}
}

func (s *selection) sheetPages(c *writeContext, grid layout.Grid) iter.Seq[scene.Page] {
	page := func(cells []content.Frame) scene.Page {
		label := s.label(cells[0])
		if len(cells) > 1 {
			label.Description += " … " + s.layout.Describe(cells[len(cells)-1])
		}
		return scene.Page{Scene: grid.Page(cells), Label: label}
	}
	return func(yield func(scene.Page) bool) {
		var cells []content.Frame
		counts := grid.Cells
		for frame := range s.figureFrames {
			c.advance()
			cells = append(cells, frame)
			if len(cells) == counts[0] {
				if !yield(page(cells)) {
					return
				}
				cells, counts = nil, counts[1:]
			}
		}
	}
}
