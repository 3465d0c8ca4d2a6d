package export

import (
	"io"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/wording"
)

// writePages writes the pages of a document as a PDF or a deck.
func writePages(j *job, out *output) error {
	document := out.document
	document.Pages = func(yield func(scene.Page) bool) {
		for page := range out.document.Pages {
			j.advance()
			if !yield(page) {
				return
			}
		}
	}
	return j.writeFile(out.files[0], func(w io.Writer) error { return out.format.writeDocument(j, w, document) })
}

// writeStill writes the only page of a document as an SVG or a PNG.
func writeStill(j *job, out *output) error {
	defer j.advance()
	return j.writeFile(out.files[0], func(w io.Writer) error {
		for page := range out.document.Pages {
			return out.format.newStillWriter()(w, page.Scene, page.Label)
		}
		return nil
	})
}

// newPages checks that a source can have a page for each stop.
func newPages(s *source, format *formatInfo) (*output, error) {
	count := s.steps.StopCount()
	if err := s.checkStops(count, format.maxStops, format.noun); err != nil {
		return nil, err
	}
	out := documentOutput(s, format, s.pageForEachStop())
	out.summary = wording.Counted(count, "page")
	return out, nil
}

// newStill takes a source with one step.
func newStill(s *source, format *formatInfo) *output {
	out := documentOutput(s, format, s.pageForEachStop())
	out.summary = s.movesShown()
	return out
}

// documentOutput returns the output of a document. The document must have only one page
// unless the format has pages.
func documentOutput(s *source, format *formatInfo, document scene.Document) *output {
	out := baseOutput(s, format, writeStill)
	if format.hasPages() {
		out.write = writePages
	}
	out.document = document
	out.units = document.Count
	out.heldScenes = int64(s.steps.StopCount())
	return out
}

// pageForEachStop returns a document that builds each page only when it is read.
func (s *source) pageForEachStop() scene.Document {
	pages := func(yield func(scene.Page) bool) {
		for frame := range s.steps.DocumentFrames {
			if !yield(s.page(frame)) {
				return
			}
		}
	}
	return scene.Document{
		Title: s.layout.Title(), Pages: pages, Count: s.steps.StopCount(),
		Paper: s.layout.Paper(), MotionTime: s.options.timing().SlideFlightTime(),
	}
}
