package safefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/term"
)

// File is a place to write to: a file on disk, or a writer that the caller gave.
type File struct {
	Name   string    // Messages use this name. It may be empty for a writer.
	Writer io.Writer // It is nil for a file on disk.

	target    Target // This is where the name leads.
	targetErr error  // This is why the name leads nowhere.
}

// IsOnDisk reports whether the file has a name to write to, and not a writer.
func (f *File) IsOnDisk() bool { return f.Writer == nil }

// Prepare makes the file's folder, and fails if the file cannot be written.
func (f *File) Prepare(folders *Folders) error {
	switch {
	case !f.IsOnDisk():
		return nil
	case f.targetErr != nil:
		return f.withName(f.targetErr)
	default:
		return f.withName(folders.Prepare(f.target))
	}
}

// ReadOld returns what writing the file will replace. It returns nil for a new file and for a stream. A
// file on disk must have been added to a [Set].
func (f *File) ReadOld() ([]byte, error) {
	if !f.IsOnDisk() || f.target.IsStream() {
		return nil, nil
	}
	old, err := os.ReadFile(f.target.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read %s before replacing it: %w", f.Name, reason(err))
	}
	return old, nil
}

// withName puts the file's name before an error. It returns nil for a nil error.
func (f *File) withName(err error) error {
	if err == nil || f.Name == "" {
		return err
	}
	return fmt.Errorf("cannot write %s: %w", f.Name, err)
}

// Write lets fill write the file's content, and returns its size in bytes.
func (f *File) Write(ctx context.Context, fill func(io.Writer) error) (size int64, err error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	countAndFill := func(w io.Writer) error { return fill(countingWriter{ctx, w, &size}) }
	if f.IsOnDisk() {
		err = f.target.Write(ctx, countAndFill)
	} else {
		err = countAndFill(f.Writer)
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

// IsTerminal reports whether the file is a terminal. A file on disk must have been added to a [Set].
func (f *File) IsTerminal() bool {
	if stream, isStream := f.Writer.(*os.File); isStream {
		return term.IsTerminal(int(stream.Fd()))
	}
	return f.target.IsTerminal()
}
