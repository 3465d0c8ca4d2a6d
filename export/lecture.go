package export

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/wording"
)

const (
	defaultLectureDisks, maxLectureDisks = 3, 4
	defaultLectureName                   = "lecture.pptx"
)

// Lecture is a whole lesson on the recursion: the puzzle, the key idea, the trace, the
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
	p, names := &Plan{batch: Batch{Inputs: l.Inputs, Report: l.Report}}, l.Outputs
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
		p.outputs = append(p.outputs, outputs...)
	}
	if err := p.findFiles(); err != nil {
		return nil, err
	}
	return p, nil
}

func (l *Lecture) outputs(name string) ([]*output, error) {
	extension := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
	isPage := extension == markdownFormat.name
	switch {
	case !isPage && extension != PPTX && extension != PDF:
		return nil, errors.New("a lecture is a deck, a PDF or a Markdown page; end the name in .pptx, .pdf or .md")
	case placeholder.MatchString(name):
		return nil, errors.New("a lecture is one document, so its name takes no {n} or {step}")
	case isPage && strings.Trim(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), ".") == "":
		return nil, errors.New("the page needs a name before .md, for the folder of its figures")
	case isPage:
		extension = SVG
	}
	format, err := findFormat(extension)
	if err != nil {
		return nil, err
	}
	unpaged := *format
	unpaged.paging = layout.OneCanvas // a sheet is one slide
	figures := make([]*figure, len(lectureParts))
	for i, part := range lectureParts {
		figures[i], err = l.figure(part, &unpaged)
		if err != nil {
			return nil, err
		}
	}
	if isPage {
		return lecturePage(name, figures), nil
	}
	return []*output{outputNamed(name, figures[0].selection, lectureDeck(figures))}, nil
}

func outputNamed(name string, s *selection, d *document) *output {
	return &output{
		selection: s, document: d,
		pattern: pattern{text: name, format: d.format}, namer: namer{pieces: []string{name}},
	}
}

// lectureDeck joins the figures' pages.
func lectureDeck(figures []*figure) *document {
	first := figures[0]
	whole := &document{format: first.drawn.format, width: first.cover.Width, height: first.cover.Height}
	count := 0
	for _, f := range figures {
		whole.stops += f.drawn.stops
		whole.notes = append(whole.notes, f.drawn.notes...)
		count += f.drawn.pages(nil).Count
	}
	whole.summary = wording.Counted(count, "page")
	whole.setPages(func(c *writeContext) scene.Document {
		pages := func(yield func(scene.Page) bool) {
			for _, f := range figures {
				for page := range f.drawn.pages(c).Pages {
					if !f.part.isTrace { // only the trace's slides have their own headlines, and move
						page.Label.Headline, page.Motions = f.heading, nil
					}
					if !yield(page) {
						return
					}
				}
			}
		}
		return scene.Document{
			Title: first.layout.Words().Say("caption.title"), Pages: pages, Count: count,
			Paper: first.layout.Paper(), MotionTime: first.options.motionTime(),
		}
	})
	return whole
}

var markdownFormat = &formatInfo{name: "md", noun: "a Markdown page", isText: true}

// lecturePage returns an output for each figure, and one for the page.
func lecturePage(name string, figures []*figure) (outputs []*output) {
	first, folder := figures[0], strings.TrimSuffix(name, filepath.Ext(name))
	paragraphs := []string{"# " + markdownText(first.layout.Words().Say("caption.title"))}
	for i, f := range figures {
		file := fmt.Sprintf("%d-%s.svg", i+1, f.part.name)
		outputs = append(outputs, outputNamed(filepath.Join(folder, file), f.selection, f.drawn))
		paragraphs = append(paragraphs, "## "+markdownText(f.heading), markdownText(f.sentence))
		var items []string
		for _, item := range f.items {
			items = append(items, markdownText(item))
		}
		if items != nil {
			paragraphs = append(paragraphs, strings.Join(numbered(items), "\n"))
		}
		link := urlPath(filepath.Join(filepath.Base(folder), file))
		paragraphs = append(paragraphs, markdownImage(f.description(), link))
	}
	page := &document{
		format: markdownFormat, width: first.cover.Width, height: first.cover.Height,
		summary: wording.Counted(len(figures), "figure"),
		write:   func(_ *writeContext, w io.Writer) error { return writeParagraphs(w, paragraphs) },
	}
	return append(outputs, outputNamed(name, first.selection, page))
}
