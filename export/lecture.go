package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/filename"
	"example.com/hanoi/internal/export/lecture"
	"example.com/hanoi/internal/export/markdown"
	"example.com/hanoi/internal/export/safefile"
	"example.com/hanoi/internal/export/timeline"
	"example.com/hanoi/internal/wording"
)

const (
	maxLectureDisks    = 4
	defaultLectureName = "lecture.pptx"
)

// Lecture is a whole lesson on the recursion: the puzzle, the key idea, the function, the trace, the
// tree, the growth, an exercise with its answer, the counter and the graph.
type Lecture struct {
	Disks int // of the tower that is traced, 1 to 4; default 3

	// Picture gives the course's code, names, colours, language and size. Each part has
	// its own View, Title, Hide, Blank and Depth.
	Picture draw.Options

	// Outputs are file names that end in .pptx, .pdf or .md; the default is "lecture.pptx".
	// A Markdown page gets its SVG figures in a folder beside it that has its name.
	Outputs []string

	Inputs []fs.FileInfo     // see [Batch]
	Report func(line string) // see [Batch]
}

// Plan checks the options and names. It writes nothing, so an error means bad input.
func (l Lecture) Plan() (*Plan, error) {
	if l.Disks < 0 || l.Disks > maxLectureDisks {
		return nil, fmt.Errorf("-n %d: a lecture traces each call, so it takes 1 to %d disks", l.Disks, maxLectureDisks)
	}
	options := Options{Picture: l.Picture}
	situation := situationOf(options, nil)
	situation.HasPage = slices.ContainsFunc(l.Outputs, func(name string) bool { return formatOf(name) == markdownFormat })
	return newPlan(Batch{Options: options, Inputs: l.Inputs, Report: l.Report}, situation, l.allOutputs)
}

// allOutputs returns the outputs for all names. Of the options it uses only the picture's.
func (l Lecture) allOutputs(o Options) (all []*output, err error) {
	l.Picture = o.Picture
	names := l.Outputs
	if len(names) == 0 {
		names = []string{defaultLectureName}
	}
	for _, name := range names {
		if name != "" && os.IsPathSeparator(name[len(name)-1]) || isFolder(name) {
			name = filepath.Join(name, defaultLectureName)
		}
		outputs, err := l.outputs(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", displayed(name), err)
		}
		all = append(all, outputs...)
	}
	return all, nil
}

// outputs returns the outputs for one of the lecture's names.
func (l *Lecture) outputs(name string) ([]*output, error) {
	extension := formatOf(name)
	isMarkdown := extension == markdownFormat
	switch {
	case strings.HasSuffix(name, "'"):
		return nil, errSingleQuote
	case !isMarkdown && extension != PPTX && extension != PDF:
		return nil, errors.New("a lecture is a deck, a PDF or a Markdown page; end the name in .pptx, .pdf or .md")
	case filename.HasPlaceholder(name):
		return nil, errors.New("a lecture is one document, so its name takes no {n} or {step}")
	case isMarkdown && strings.Trim(withoutExtension(filepath.Base(name)), ".") == "":
		return nil, errors.New("the page needs a name before .md, for the folder of its figures")
	case isMarkdown:
		extension = SVG
	}
	format, err := findFormat(extension)
	if err != nil {
		return nil, err
	}
	sections, err := lecture.Sections(l.Disks, l.Picture, !isMarkdown)
	if err != nil {
		return nil, err
	}
	figures := make([]*output, len(sections))
	for i, section := range sections {
		figures[i], err = newFigure(section, format)
		if err != nil {
			return nil, err
		}
	}
	if isMarkdown {
		return markdownLecture(name, sections, figures), nil
	}
	return []*output{slideLecture(name, sections, figures)}, nil
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// newFigure returns the pictures of one section, as an output that has no file yet.
func newFigure(section *lecture.Section, format *formatInfo) (*output, error) {
	options := Options{Steps: section.Steps, MoveTime: timeline.DefaultMoveTime} // A lecture is never sped up.
	if section.IsTrace && format.hasPages() {
		options.Stops = AtCalls
	}
	s, err := newSourceWith(section.Picture, options, section.Solution)
	if err != nil {
		return nil, err
	}
	if section.IsSheet {
		return newSheet(s, format, layout.OneCanvas) // The whole sheet is one slide.
	}
	return newOutput(s, format)
}

// slideLecture joins the pages of all figures into one deck or PDF.
func slideLecture(name string, sections []*lecture.Section, figures []*output) *output {
	first := figures[0]
	document := first.document
	document.Title = first.layout.Words().Say("caption.title")
	document.Pages = func(yield func(scene.Page) bool) {
		for i, section := range sections {
			for page := range section.Slides(figures[i].document.Pages) {
				if !yield(page) {
					return
				}
			}
		}
	}
	document.Count = -1 // Slides leaves out the first page of the trace.
	for _, figure := range figures {
		document.Count += figure.document.Count
	}
	out := documentOutput(first.source, first.format, document)
	out.files = []safefile.File{{Name: name}}
	out.summary = wording.Counted(document.Count, "page")
	out.problems = problemsOf(figures)
	return out
}

// markdownLecture names the file of each figure, and returns those figures with their page.
func markdownLecture(name string, sections []*lecture.Section, figures []*output) (files []*output) {
	folder := withoutExtension(name)
	paragraphs := []string{markdown.Heading(1, figures[0].layout.Words().Say("lecture.heading"))}
	page := &markdownPage{file: safefile.File{Name: name}, paragraphs: func() ([]string, error) { return paragraphs, nil }}
	for i, section := range sections {
		figure := figures[i]
		paragraphs = append(paragraphs, section.Markdown()...)
		if section.IsFunction {
			paragraphs = append(paragraphs, markdown.Text(figure.layout.DescribeCases()))
			continue
		}
		files = append(files, figure)
		figureName := fmt.Sprintf("%d-%s.svg", len(files), section.Name)
		figure.files = []safefile.File{{Name: filepath.Join(folder, figureName)}}
		figure.shownOn = page
		paragraphs = append(paragraphs, markdown.Image(figure.altText(), filepath.Join(filepath.Base(folder), figureName)))
	}
	return files
}
