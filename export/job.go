package export

import (
	"context"
	"io"
	"sync/atomic"

	"example.com/hanoi/internal/export/safefile"
)

// job is the writing of one output.
type job struct {
	context.Context
	workers int    // This many goroutines may paint at once.
	advance func() // It reports that one more unit is done, and is safe for concurrent use.

	// The report gives these.
	bytesWritten  atomic.Int64
	framesWritten int
}

// writeFile lets fill write one of the output's files. It is safe for concurrent use.
func (j *job) writeFile(f safefile.File, fill func(io.Writer) error) error {
	size, err := f.Write(j, fill)
	j.bytesWritten.Add(size)
	return err
}
