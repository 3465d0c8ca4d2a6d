package export

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/hanoi/internal/export/markdown"
	"example.com/hanoi/internal/export/safefile"
)

// addIndex puts every output on the batch's index, if the batch has one.
func (p *Plan) addIndex() error {
	name := p.batch.Index
	switch format := formatOf(name); {
	case name == "":
		return nil
	case strings.HasSuffix(name, "'"):
		return fmt.Errorf("--index %s: %w", name, errSingleQuote)
	case format != markdownFormat && format != "markdown":
		return fmt.Errorf("--index %s: the page is Markdown; end its name in .md", name)
	case !slices.ContainsFunc(p.outputs, func(out *output) bool { return out.files[0].IsOnDisk() }):
		return errors.New("--index has no file to show, since the only output is standard output")
	}
	index := &markdownPage{file: safefile.File{Name: name}, paragraphs: p.indexParagraphs}
	for _, out := range p.outputs {
		out.shownOn = index
	}
	return nil
}

// indexParagraphs returns a page that embeds each picture, and links to the files that Markdown
// cannot show.
func (p *Plan) indexParagraphs() ([]string, error) {
	first := p.outputs[0]
	last := p.outputs[len(p.outputs)-1]
	title := first.layout.Title()
	if last.layout.Title() != title {
		title += " … " + last.layout.Title()
	}
	paragraphs := []string{markdown.Heading(1, title)}
	hasSeveralSolutions := first.source != last.source
	frameLevel := 2
	if hasSeveralSolutions {
		frameLevel = 3
	}
	for i, out := range p.outputs {
		startsSolution := i == 0 || out.source != p.outputs[i-1].source
		if hasSeveralSolutions && startsSolution {
			paragraphs = append(paragraphs, markdown.Heading(2, out.layout.Size()))
		}
		if !out.files[0].IsOnDisk() {
			continue
		}
		paths, err := pathsFrom(filepath.Dir(p.batch.Index), out.files)
		if err != nil {
			return nil, err
		}
		switch {
		case out.sequence != nil && p.hasOtherPicture(i):
			paragraphs = append(paragraphs, out.frameLinks(paths))
		case out.sequence != nil:
			paragraphs = append(paragraphs, out.frameImages(paths, frameLevel)...)
		case out.format.isImage:
			paragraphs = append(paragraphs, markdown.Image(out.altText(), paths[0]))
		default:
			paragraphs = append(paragraphs, markdown.Link(filepath.Base(paths[0]), paths[0]))
		}
	}
	return paragraphs, nil
}

// hasOtherPicture reports whether the index shows the solution of the sequence p.outputs[sequence]
// in another way: as a single picture, or as an earlier sequence.
func (p *Plan) hasOtherPicture(sequence int) bool {
	for i, other := range p.outputs {
		isPicture := other.format.isImage && other.files[0].IsOnDisk()
		if isPicture && other.source == p.outputs[sequence].source && (other.sequence == nil || i < sequence) {
			return true
		}
	}
	return false
}

// frameLinks returns one paragraph with a link to each file of a sequence.
func (o *output) frameLinks(paths []string) string {
	links := []string{markdown.Text(o.layout.Words().Say("player.step")) + ":"}
	for i, stop := range slices.Collect(o.steps.Stops) {
		links = append(links, markdown.Link(stop.Number.String(), paths[i]))
	}
	return strings.Join(links, " ")
}

// frameImages embeds each file of a sequence. A frame that draws no caption gets a heading.
func (o *output) frameImages(paths []string, headingLevel int) (paragraphs []string) {
	for i, stop := range slices.Collect(o.steps.Stops) {
		label := o.label(stop.Frame)
		if !o.layout.HasCaption() {
			paragraphs = append(paragraphs, markdown.Heading(headingLevel, label.Headline))
		}
		paragraphs = append(paragraphs, markdown.Image(label.Description, paths[i]))
	}
	return paragraphs
}

// pathsFrom returns the path of each file, relative to a folder.
func pathsFrom(folder string, files []safefile.File) ([]string, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	paths := make([]string, len(files))
	for i, f := range files {
		full, err := filepath.Abs(f.Name)
		if err != nil {
			return nil, err
		}
		paths[i], err = filepath.Rel(folder, full)
		if err != nil {
			return nil, err
		}
	}
	return paths, nil
}
