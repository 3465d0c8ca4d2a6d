package export

import (
	"context"
	"fmt"
	"io"

	"example.com/hanoi/internal/export/safefile"
)

// file is a place to write to: a file on disk, or a writer that the caller gave.
type file struct {
	name   string    // Messages use this name. It is empty for the writer of [Write].
	writer io.Writer // It is nil for a file on disk.

	target    safefile.Target // This is where the name leads.
	targetErr error           // This is why the name leads nowhere.
}

func (f *file) isOnDisk() bool { return f.writer == nil }

// prepare makes the file's folder, and fails if the file cannot be written.
func (f *file) prepare(folders *safefile.Folders) error {
	switch {
	case !f.isOnDisk():
		return nil
	case f.targetErr != nil:
		return f.withName(f.targetErr)
	default:
		return f.withName(folders.Prepare(f.target))
	}
}

// withName puts the file's name before an error. It returns nil for a nil error.
func (f *file) withName(err error) error {
	if err == nil || f.name == "" {
		return err
	}
	return fmt.Errorf("cannot write %s: %w", f.name, err)
}

// write lets fill write the file's content, and returns its size in bytes.
func (f *file) write(ctx context.Context, fill func(io.Writer) error) (size int64, err error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	countAndFill := func(w io.Writer) error { return fill(countingWriter{ctx, w, &size}) }
	if f.isOnDisk() {
		err = f.target.Write(ctx, countAndFill)
	} else {
		err = countAndFill(f.writer)
	}
	return size, f.withName(err)
}

// countingWriter adds up the bytes written. It fails once its context is cancelled, which
// stops an encoder that takes no context.
type countingWriter struct {
	ctx    context.Context
	writer io.Writer
	total  *int64
}

func (c countingWriter) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := c.writer.Write(data)
	*c.total += int64(n)
	return n, err
}
