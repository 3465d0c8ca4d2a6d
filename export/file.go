package export

import (
	"context"
	"fmt"
	"io"

	"example.com/hanoi/internal/export/safefile"
)

// file is a name as the user knows it, and where that leads.
type file struct {
	name   string
	target safefile.Target
	err    error // why it cannot be written
}

func (f *file) prepare(folders *safefile.Folders) error {
	if f.err != nil {
		return f.failure(f.err)
	}
	return f.failure(folders.Prepare(f.target))
}

// failure puts the file's name before an error, which may be nil.
func (f *file) failure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", f.name, err)
}

func (f *file) write(ctx context.Context, fill func(io.Writer) error) (size int64, err error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	err = f.target.Write(ctx, func(w io.Writer) error { return fill(countingWriter{w, &size}) })
	return size, f.failure(err)
}

// countingWriter adds up the bytes written.
type countingWriter struct {
	io.Writer
	total *int64
}

func (c countingWriter) Write(data []byte) (int, error) {
	n, err := c.Writer.Write(data)
	*c.total += int64(n)
	return n, err
}
