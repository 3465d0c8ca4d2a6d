package export

import (
	"fmt"
	"iter"
	"slices"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/wording"
)

// newSheet checks that the stops of a source can be laid out as a grid, on one canvas or on pages.
func newSheet(s *source, format *formatInfo, paging layout.Paging) (*output, error) {
	if err := s.checkSheet(format); err != nil {
		return nil, err
	}
	count := s.steps.StopCount()
	grid, err := s.layout.Sheet(count, paging)
	if err != nil {
		return nil, err
	}
	out := documentOutput(s, format, scene.Document{
		Title: s.layout.Title(), Pages: s.sheetPages(grid), Count: len(grid.Cells), Paper: grid.Paper,
	})
	emptyPage := grid.Page(nil)
	out.width, out.height = emptyPage.Width, emptyPage.Height
	out.isSheet = true
	out.summary = "a sheet of " + wording.Counted(count, "picture")
	out.problems = slices.Concat(grid.Problems, s.formatProblems(format))
	return out, nil
}

func (s *source) checkSheet(format *formatInfo) error {
	switch {
	case format.hasPages():
		return s.checkStops(s.steps.StopCount(), format.maxStops, format.noun)
	case format.hasStills():
		return s.checkStops(s.steps.StopCount(), maxSheetStops, "a sheet in one picture")
	default:
		return fmt.Errorf("--sheet cannot make %s; write %s", format.noun, wording.OrList(formatsWhere((*formatInfo).hasSheets)))
	}
}

// sheetPages fills the cells of each page of a grid with the next stops.
func (s *source) sheetPages(grid layout.Grid) iter.Seq[scene.Page] {
	return func(yield func(scene.Page) bool) {
		frames := slices.Collect(s.steps.DocumentFrames)
		for _, cells := range grid.Cells {
			if !yield(s.sheetPage(grid, frames[:cells])) {
				return
			}
			frames = frames[cells:]
		}
	}
}

func (s *source) sheetPage(grid layout.Grid, frames []content.Frame) scene.Page {
	return scene.Page{Scene: grid.Page(frames), Label: s.label(frames...)}
}
