package export

import (
	"context"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/hanoi/internal/export/markdown"
	"example.com/hanoi/internal/export/safefile"
)

// markdownPage is an index or a lecture's page. It is written after the outputs that it shows, and
// only if none of them failed, so that it never links to a missing file.
type markdownPage struct {
	file       safefile.File
	paragraphs func() ([]string, error)
}

func (p *markdownPage) write(ctx context.Context, report *reporter) error {
	paragraphs, err := p.paragraphs()
	if err != nil {
		return err
	}
	frontMatter, err := p.oldFrontMatter()
	if err != nil {
		return err
	}
	if frontMatter != "" {
		paragraphs = append([]string{frontMatter}, paragraphs...)
	}
	size, err := p.file.Write(ctx, func(w io.Writer) error { return markdown.Write(w, paragraphs) })
	if err != nil {
		return err
	}
	report.say(fmt.Sprintf("wrote %s (%s)", p.file.Name, byteSize(size)))
	return nil
}

// oldFrontMatter returns the front matter that a user has added to the page that this one replaces.
func (p *markdownPage) oldFrontMatter() (string, error) {
	old, err := p.file.ReadOld()
	if err != nil {
		return "", err
	}
	old, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), old)
	return markdown.FrontMatter(string(old)), err
}
