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
	figures, documents := make([]*figure, len(lectureParts)), make([]*document, len(lectureParts))
	for i := 0; i < len(figures) && err == nil; i++ {
		figures[i], err = l.figure(lectureParts[i], !isPage)
		if err == nil {
			whole := *format
			whole.paging = layout.OneCanvas // a sheet is one slide
			documents[i], err = figures[i].document(&whole)
		}
	}
	switch {
	case err != nil:
		return nil, err
	case isPage:
		return lecturePage(name, figures, documents), nil
	default:
		return []*output{outputNamed(name, figures[0].selection, lectureDeck(figures, documents))}, nil
	}
}

func outputNamed(name string, s *selection, d *document) *output {
	return &output{
		selection: s, document: d,
		pattern: pattern{text: name, format: d.format}, namer: namer{pieces: []string{name}},
	}
}

// lectureDeck joins the figures' pages.
func lectureDeck(figures []*figure, documents []*document) *document {
	first := figures[0]
	whole := &document{format: documents[0].format, width: first.cover.Width, height: first.cover.Height}
	count := 0
	for _, d := range documents {
		whole.stops, whole.notes, count = whole.stops+d.stops, append(whole.notes, d.notes...), count+d.pages(nil).Count
	}
	whole.summary = wording.Counted(count, "page")
	whole.setPages(func(c *writeContext) scene.Document {
		pages := func(yield func(scene.Page) bool) {
			for i, d := range documents {
				for page := range d.pages(c).Pages {
					if !lectureParts[i].isTrace { // whose slides each have their own event
						page.Label.Headline, page.Motions = figures[i].heading, nil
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
func lecturePage(name string, figures []*figure, documents []*document) (outputs []*output) {
	first, folder := figures[0], strings.TrimSuffix(name, filepath.Ext(name))
	paragraphs := []string{"# " + markdownText(first.layout.Words().Say("caption.title"))}
	for i, f := range figures {
		file := fmt.Sprintf("%d-%s.svg", i+1, lectureParts[i].name)
		outputs = append(outputs, outputNamed(filepath.Join(folder, file), f.selection, documents[i]))
		paragraphs = append(paragraphs, "## "+markdownText(f.heading), markdownText(f.lead[0]))
		var list []string
		for _, item := range f.lead[1:] {
			number, text, _ := strings.Cut(item, " ")
			list = append(list, number+" "+markdownText(text))
		}
		if list != nil {
			paragraphs = append(paragraphs, strings.Join(list, "\n"))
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
