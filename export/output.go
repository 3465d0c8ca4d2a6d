package export

import (
	"slices"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/filename"
	"example.com/hanoi/internal/export/safefile"
	"example.com/hanoi/internal/export/timeline"
)

// output is one file, or one sequence of files, that has been checked and is ready to write.
type output struct {
	*source
	format  *formatInfo
	files   []safefile.File
	shownOn *markdownPage // nil if no page links to the files

	// write is the one function that writes this output, such as writeGIF or writeSequence.
	write func(*job, *output) error

	// The write function reads one of these three.
	timeline *timeline.Timeline // of an animation
	sequence *filename.Namer    // of a sequence of files
	document scene.Document     // of any other picture; a still has one page

	isSheet bool // a grid of steps, whose alt text tells each step

	units      int   // how often the write function reports its progress
	heldScenes int64 // the most scenes that the format holds in memory at once

	// The report gives these.
	width, height int
	summary       string            // what the output holds, as in "8 pages"
	problems      []*advice.Problem // a note for each
}

// newOutput checks that a source fits in one file of a format. The caller names the file.
func newOutput(s *source, format *formatInfo) (*output, error) {
	if format.checkSize != nil {
		if err := format.checkSize(s.firstScene.Width, s.firstScene.Height); err != nil {
			return nil, err
		}
	}
	switch {
	case s.options.Sheet:
		return newSheet(s, format, format.paging)
	case format.hasPages():
		return newPages(s, format)
	case format.hasStills() && s.steps.IsOneStep():
		return newStill(s, format), nil
	case format.hasOnlyStills():
		return nil, advice.Problemf(advice.NeedsOneStep, "%s holds one picture, unless {step} in its name gives each step a file", format.noun)
	default:
		return newAnimation(s, format)
	}
}

// baseOutput fills in what every kind of output has.
func baseOutput(s *source, format *formatInfo, write func(*job, *output) error) *output {
	return &output{
		source: s, format: format, write: write,
		width: s.firstScene.Width, height: s.firstScene.Height,
		problems: append(s.layout.Problems(), s.formatProblems(format)...),
	}
}

// altText describes an output that is one picture.
func (o *output) altText() string {
	if o.isSheet {
		return o.layout.Describe(slices.Collect(o.steps.DocumentFrames)...)
	}
	return o.description()
}

func (s *source) formatProblems(format *formatInfo) []*advice.Problem {
	if format.isOpaque && s.firstScene.Transparent {
		return []*advice.Problem{{Text: format.noun + " has no transparency, so its background is the matte colour"}}
	}
	return nil
}

// assumesLightSlide reports whether the output is transparent, and nothing says what will be behind it.
func (o *output) assumesLightSlide() bool {
	look := &o.options.Picture
	return o.firstScene.Transparent && !o.format.isOpaque && look.Theme == "" && look.Matte == nil
}
