package export

import (
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// writeIndex writes a Markdown page that embeds each picture, and links to
// the files that Markdown cannot show.
func (p *Plan) writeIndex(w io.Writer) error {
	title := p.outputs[0].selection.layout.Title()
	if last := p.outputs[len(p.outputs)-1].selection.layout.Title(); last != title {
		title += " … " + last
	}
	paragraphs := []string{"# " + markdownText(title)}
	isGallery := p.outputs[0].selection != p.outputs[len(p.outputs)-1].selection
	for i, out := range p.outputs {
		if startsSolution := i == 0 || out.selection != p.outputs[i-1].selection; isGallery && startsSolution {
			paragraphs = append(paragraphs, "## "+markdownText(out.selection.layout.Size()))
		}
		own, err := p.paragraphs(out)
		if err != nil {
			return err
		}
		paragraphs = append(paragraphs, own...)
	}
	return writeParagraphs(w, paragraphs)
}

func writeParagraphs(w io.Writer, paragraphs []string) error {
	_, err := io.WriteString(w, strings.Join(paragraphs, "\n\n")+"\n")
	return err
}

func markdownImage(description, link string) string {
	return fmt.Sprintf("![%s](%s)", markdownText(description), link)
}

// paragraphs shows the files of one output.
func (p *Plan) paragraphs(out *output) (paragraphs []string, err error) {
	s := out.selection
	links := make([]string, len(out.files))
	for i, f := range out.files {
		links[i], err = p.link(f)
		if err != nil {
			return nil, err
		}
	}
	switch {
	case len(links) == 0: // standard output
	case out.pattern.isSequence:
		for i, stop := range slices.Collect(s.stops) {
			headline, description := s.layout.Headline(stop.Frame), s.layout.Describe(stop.Frame)
			paragraphs = append(paragraphs, markdownText(headline), markdownImage(description, links[i]))
		}
	case out.document.format.isImage:
		paragraphs = []string{markdownImage(s.description(), links[0])}
	default:
		paragraphs = []string{fmt.Sprintf("[%s](%s)", markdownText(filepath.Base(out.files[0].name)), links[0])}
	}
	return paragraphs, nil
}

// link returns the way from the index to a file, as a URL.
func (p *Plan) link(f file) (string, error) {
	from, err := filepath.Abs(filepath.Dir(p.index.name))
	if err != nil {
		return "", err
	}
	to, err := filepath.Abs(f.name)
	if err != nil {
		return "", err
	}
	relative, err := filepath.Rel(from, to)
	return urlPath(relative), err
}

func urlPath(relative string) string {
	segments := strings.Split(filepath.ToSlash(relative), "/")
	for i, segment := range segments {
		segments[i] = strings.ReplaceAll(url.QueryEscape(segment), "+", "%20")
	}
	return strings.Join(segments, "/")
}

// Not every Markdown dialect takes a backslash before <, > and &.
var markdownEscapes = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "$", "&#36;", "~", "&#126;", "|", "&#124;", "\n", " ", "\r", " ",
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "#", `\#`, "{", `\{`, "}", `\}`,
)

// listMarker matches what would make a list or a rule of the line that it begins.
var listMarker = regexp.MustCompile(`^(\d*)([-+.)])`)

// markdownText escapes a text wherever it stands. It drops leading space, which would
// make it code.
func markdownText(text string) string {
	return listMarker.ReplaceAllString(strings.TrimSpace(markdownEscapes.Replace(text)), `$1\$2`)
}
