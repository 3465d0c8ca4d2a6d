package export

import (
	"context"
	"errors"
	"io"

	"example.com/hanoi/solve"
)

var errNilContext = errors.New("the context is nil")

// Write writes a solution in one format. A bad option or a passed limit fails
// before anything is written.
func Write(ctx context.Context, w io.Writer, format Format, solution *solve.Solution, options Options) error {
	switch {
	case ctx == nil:
		return errNilContext
	case w == nil:
		return errors.New("there is no writer to export to")
	}
	info, err := findFormat(format)
	if err != nil {
		return err
	}
	s, err := newSelection(options, solution)
	if err != nil {
		return err
	}
	d, err := s.document(info)
	if err != nil {
		return err
	}
	return d.write(&writeContext{Context: ctx, workers: d.workers(options.jobs()), advance: func() {}}, w)
}

// writeContext is what a running job gives to the code that writes a document.
type writeContext struct {
	context.Context
	workers int    // how many goroutines may paint at once
	advance func() // reports that one more stop is done; safe for concurrent use

	framesWritten int // set by a format that stores frames, for the report
}

// stoppable returns a writer that fails once the job is cancelled. It stops an
// encoder that takes no context.
func (c *writeContext) stoppable(w io.Writer) io.Writer { return stoppableWriter{c, w} }

type stoppableWriter struct {
	ctx context.Context
	io.Writer
}

func (w stoppableWriter) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.Writer.Write(data)
}
