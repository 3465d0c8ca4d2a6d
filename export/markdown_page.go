package export

import (
	"context"
	"fmt"
	"io"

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
	size, err := p.file.Write(ctx, func(w io.Writer) error { return markdown.Write(w, paragraphs) })
	if err != nil {
		return err
	}
	report.say(fmt.Sprintf("wrote %s (%s)", p.file.Name, byteSize(size)))
	return nil
}
