package export

import (
	"context"
	"errors"
	"io"

	"example.com/hanoi/internal/export/safefile"
	"example.com/hanoi/solve"
)

var errNilContext = errors.New("the context is nil")

// Write writes a solution in one format. If an option is bad or a limit is exceeded, it fails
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
	outputs, _, err := planWithAdvice(options, situationOf(options, []*solve.Solution{solution}), func(o Options) ([]*output, error) {
		s, err := newSource(o, nil, solution)
		if err != nil {
			return nil, err
		}
		out, err := newOutput(s, info)
		if err != nil {
			return nil, err
		}
		return []*output{out}, out.checkWorksheet()
	})
	if err != nil {
		return err
	}
	out := outputs[0]
	out.files = []safefile.File{{Writer: w}}
	return out.write(&job{Context: ctx, workers: out.workers(options.jobs()), advance: func() {}}, out)
}
