package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"example.com/hanoi/internal/export/safefile"
)

// Run writes the files, spread over the cores. First it checks that each can
// be written. If one fails after that, the others are still finished, the older
// file of that name stays as it was, and the error joins one for each failure.
func (p *Plan) Run(ctx context.Context) error {
	switch {
	case ctx == nil:
		return errNilContext
	case p == nil || len(p.outputs) == 0:
		return errors.New("the plan is empty; make one with Batch.Plan")
	}
	var folders safefile.Folders
	defer folders.RemoveEmpty()
	if err := p.prepare(&folders); err != nil {
		return err
	}
	report := newReporter(p)
	failures := p.writeOutputs(ctx, report)

	// A reader that closed its pipe did not want the rest, so no file is missing.
	filesAreMissing := slices.ContainsFunc(failures, func(err error) bool {
		return err != nil && !safefile.IsClosedPipe(err)
	})
	if p.index != nil && !filesAreMissing {
		size, err := p.index.write(ctx, p.writeIndex)
		failures = append(failures, err)
		if err == nil {
			report.say(fmt.Sprintf("wrote %s (%s)", p.index.name, byteSize(size)))
		}
	}
	return cmp.Or(ctx.Err(), errors.Join(failures...))
}

// writeOutputs writes as many outputs at once as the cores and the memory budget
// allow. It returns an error or nil for each, in the plan's order.
func (p *Plan) writeOutputs(ctx context.Context, report *reporter) []error {
	// The longest go first, so that no core idles at the end.
	order := slices.Clone(p.outputs)
	slices.SortStableFunc(order, func(a, b *output) int { return cmp.Compare(b.document.stops, a.document.stops) })

	var (
		jobs     = p.batch.Options.jobs()
		cores    = semaphore.NewWeighted(int64(jobs))
		memory   = semaphore.NewWeighted(memoryBudget)
		failures = make([]error, len(p.outputs))
		running  sync.WaitGroup
	)
	for _, out := range order {
		c := &writeContext{Context: ctx, workers: out.document.workers(jobs), advance: report.advance}
		bytes := min(out.document.memory(c.workers), memoryBudget)
		if cores.Acquire(ctx, 1) != nil || memory.Acquire(ctx, bytes) != nil {
			break // cancelled, which Run reports
		}
		running.Go(func() {
			defer cores.Release(1)
			defer memory.Release(bytes)
			size, err := p.write(c, out)
			i := slices.Index(p.outputs, out)
			failures[i] = err
			report.finished(i, result{size: size, frames: c.framesWritten, failed: err != nil})
		})
	}
	running.Wait()
	return failures
}

// prepare makes the folders, and finds what would fail before any work is done.
func (p *Plan) prepare(folders *safefile.Folders) error {
	var files []file
	for _, out := range p.outputs {
		if check := out.document.format.checkProgram; check != nil {
			if err := check(); err != nil {
				return err
			}
		}
		files = append(files, out.files...)
	}
	if p.index != nil {
		files = append(files, *p.index)
	}
	for _, f := range files {
		if err := f.prepare(folders); err != nil {
			return err
		}
	}
	return nil
}

func (p *Plan) write(c *writeContext, out *output) (size int64, err error) {
	fill := func(w io.Writer) error { return out.document.write(c, w) }
	switch {
	case out.pattern.isSequence:
		return out.writeSequence(c)
	case len(out.files) > 0:
		return out.files[0].write(c, fill)
	}
	err = fill(countingWriter{p.batch.Stdout, &size})
	return size, (&file{name: "standard output"}).failure(err)
}

func (o *output) writeSequence(c *writeContext) (int64, error) {
	stops := slices.Collect(o.selection.stops)
	var next, total atomic.Int64
	group, ctx := errgroup.WithContext(c)
	for range c.workers {
		group.Go(func() error {
			stills := o.document.format.newStillWriter()
			for i := next.Add(1) - 1; i < int64(len(stops)); i = next.Add(1) - 1 {
				page := o.selection.page(stops[i].Frame)
				size, err := o.files[i].write(ctx, func(w io.Writer) error {
					return stills.Write(c.stoppable(w), page.Scene, page.Label)
				})
				if err != nil {
					return err
				}
				total.Add(size)
				c.advance()
			}
			return nil
		})
	}
	err := group.Wait()
	return total.Load(), err
}
