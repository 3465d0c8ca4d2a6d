package export

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/hanoi/internal/export/markdown"
	"example.com/hanoi/internal/export/safefile"
)

// writeIndex writes a Markdown page that embeds each picture, and links to
// the files that Markdown cannot show.
func (p *Plan) writeIndex(w io.Writer) error {
	first := p.outputs[0]
	last := p.outputs[len(p.outputs)-1]
	title := first.layout.Title()
	if last.layout.Title() != title {
		title += " … " + last.layout.Title()
	}
	paragraphs := []string{markdown.Heading(1, title)}
	hasSeveralSolutions := first.source != last.source
	for i, out := range p.outputs {
		startsSolution := i == 0 || out.source != p.outputs[i-1].source
		if hasSeveralSolutions && startsSolution {
			paragraphs = append(paragraphs, markdown.Heading(2, out.layout.Size()))
		}
		if !out.files[0].IsOnDisk() {
			continue
		}
		paths, err := p.pathsFromIndex(out.files)
		if err != nil {
			return err
		}
		paragraphs = append(paragraphs, out.indexParagraphs(paths, p.linksToFrames())...)
	}
	return markdown.Write(w, paragraphs)
}

// linksToFrames reports whether the index only links to the files of its sequences. It does
// so if they are too many for one page, and the batch has other outputs to show.
func (p *Plan) linksToFrames() bool {
	const mostEmbedded = 64
	frames := 0
	for _, out := range p.outputs {
		if out.sequence != nil {
			frames += len(out.files)
		}
	}
	return frames > mostEmbedded && len(p.batch.Outputs) > 1
}

// indexParagraphs shows the output's files, given their paths from the index.
func (o *output) indexParagraphs(paths []string, linksToFrames bool) (paragraphs []string) {
	switch {
	case o.sequence != nil && linksToFrames:
		links := []string{markdown.Text(o.layout.Words().Say("player.step")) + ":"}
		for i, stop := range slices.Collect(o.steps.Stops) {
			links = append(links, markdown.Link(stop.Number.String(), paths[i]))
		}
		return []string{strings.Join(links, " ")}
	case o.sequence != nil:
		for i, stop := range slices.Collect(o.steps.Stops) {
			label := o.label(stop.Frame)
			paragraphs = append(paragraphs, markdown.Text(label.Headline), markdown.Image(label.Description, paths[i]))
		}
		return paragraphs
	case o.format.isImage:
		return []string{markdown.Image(o.description(), paths[0])}
	default:
		return []string{markdown.Link(filepath.Base(paths[0]), paths[0])}
	}
}

// pathsFromIndex returns the path of each file, relative to the index.
func (p *Plan) pathsFromIndex(files []safefile.File) ([]string, error) {
	folder, err := filepath.Abs(filepath.Dir(p.index.Name))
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
