package export

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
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
	paragraphs := []string{markdown.Heading(1, p.indexHeading())}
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
			paragraphs = append(paragraphs, out.frameLinks(paths)...)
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

// indexHeading returns the user's title, or else says what the page shows, so that a site's menu tells
// it from the other pages.
func (p *Plan) indexHeading() string {
	var counts []int
	for _, solution := range p.batch.Solutions {
		counts = append(counts, solution.Puzzle().Disks)
	}
	slices.Sort(counts)
	counts = slices.Compact(counts)
	picture := p.outputs[0].layout
	title := picture.TitleFor(spelledCounts(counts))
	if strings.TrimSpace(p.batch.Options.Picture.Title) != "" {
		return title
	}
	key := "description.pictures_heading"
	if !slices.ContainsFunc(p.outputs, func(out *output) bool { return out.sequence == nil }) {
		key = "description.frames_heading"
	}
	// The word for disks takes the plural form of the largest count. All the counts then replace that count.
	most := strconv.Itoa(counts[len(counts)-1])
	disks := strings.Replace(picture.Words().Count("growth.disks", most), most, spelledCounts(counts), 1)
	return picture.Words().Say(key, "title", title, "disks", disks)
}

// spelledCounts writes distinct counts, which are in order, as "3–8" if none is missing, and else as "3, 5, 8".
func spelledCounts(counts []int) string {
	first, last := counts[0], counts[len(counts)-1]
	if len(counts) > 1 && last-first == len(counts)-1 {
		return fmt.Sprintf("%d–%d", first, last)
	}
	texts := make([]string, len(counts))
	for i, count := range counts {
		texts[i] = strconv.Itoa(count)
	}
	return strings.Join(texts, ", ")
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

// frameLinks returns the paragraphs that link to each file of a sequence.
func (o *output) frameLinks(paths []string) []string {
	var numbers []string
	for stop := range o.steps.Stops {
		numbers = append(numbers, stop.Number.String())
	}
	return append([]string{markdown.Text(o.layout.Words().Say("player.step")) + ":"}, markdown.NumberLinks(numbers, paths)...)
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
