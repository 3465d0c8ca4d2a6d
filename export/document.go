package export

import (
	"fmt"
	"io"
	"strings"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/wording"
)

// document is one output's content, checked and ready to write.
type document struct {
	format        *formatInfo
	width, height int
	stops         int    // how often writing reports progress
	summary       string // what it holds, in a few words
	notes         []string

	// heldSceneBytes is the size of the scenes that the file is built from,
	// for a format that holds them all at once.
	heldSceneBytes int64

	pages func(*writeContext) scene.Document // nil unless the format has pages

	// write is nil for a sequence, which is a file for each stop.
	write func(*writeContext, io.Writer) error
}

// newDocument returns a document on the selection's canvas, without a writer.
func (s *selection) newDocument(format *formatInfo, stops int, summary string) *document {
	return &document{
		format: format, width: s.cover.Width, height: s.cover.Height, stops: stops, summary: summary,
		notes: append(s.layout.Notes(), s.formatNotes(format)...),
	}
}

func (s *selection) formatNotes(format *formatInfo) []string {
	if format.isOpaque && s.cover.Transparent {
		return []string{format.noun + " has no transparency, so its background is the --matte colour"}
	}
	return nil
}

// document checks that the selection fits in one file of a format.
func (s *selection) document(format *formatInfo) (*document, error) {
	d, err := s.chooseDocument(format)
	if err == nil && format.memory.perSceneByte > 0 {
		d.heldSceneBytes = int64(d.stops) * s.sceneBytes()
	}
	return d, err
}

// chooseDocument picks a sheet, pages, a still or an animation.
func (s *selection) chooseDocument(format *formatInfo) (*document, error) {
	if format.checkSize != nil {
		if err := format.checkSize(s.cover.Width, s.cover.Height); err != nil {
			return nil, err
		}
	}
	switch {
	case s.options.Sheet:
		return s.sheet(format)
	case format.writePages != nil:
		return s.pages(format)
	case format.writesStills() && s.isOneStep():
		return s.still(format), nil
	case format.writesOnlyStills():
		return nil, fmt.Errorf("%s holds one picture; pick it with --step (%s to %s, or last),\n"+
			"put {step} in the name for a file each, or add --sheet", format.noun, s.first(), s.last())
	default:
		return s.animation(format)
	}
}

// sequence checks that the selection can be a file for each stop.
func (s *selection) sequence(format *formatInfo) (*document, error) {
	if err := s.checkStops(s.stopCount(), maxSequenceFiles, "a sequence of files", pickSteps); err != nil {
		return nil, err
	}
	return s.newDocument(format, s.stopCount(), wording.Counted(s.stopCount(), "file")), nil
}

// description tells where the selection starts and ends.
func (s *selection) description() string {
	texts := []string{s.layout.Describe(s.firstStop().Frame)}
	if !s.isOneStep() {
		texts = append(texts, s.layout.Describe(s.lastFrame()))
	}
	return strings.Join(texts, " … ")
}
