package export

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"

	"example.com/hanoi/internal/export/safefile"
)

// Run writes the files, spread over the cores. First it checks that each file can be written.
// If a file fails after that, the older file of that name stays as it was, and the other files
// are still finished. The error then joins one error for each failure.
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

	isIncomplete := map[*markdownPage]bool{}
	for i, err := range failures {
		// A reader that closed its pipe did not want the rest, so no file is missing.
		if err != nil && !safefile.IsClosedPipe(err) {
			isIncomplete[p.outputs[i].shownOn] = true
		}
	}
	for _, page := range p.pages {
		if !isIncomplete[page] {
			failures = append(failures, page.write(ctx, report))
		}
	}
	return cmp.Or(ctx.Err(), errors.Join(failures...))
}

// writeOutputs writes as many outputs at once as the cores and the memory budget
// allow. It returns an error or nil for each, in the plan's order.
func (p *Plan) writeOutputs(ctx context.Context, report *reporter) []error {
	// The longest outputs go first, so that no core idles at the end.
	order := slices.Clone(p.outputs)
	slices.SortStableFunc(order, func(a, b *output) int { return cmp.Compare(b.units, a.units) })

	var (
		jobs     = p.batch.Options.jobs()
		cores    = semaphore.NewWeighted(int64(jobs))
		memory   = semaphore.NewWeighted(memoryBudget)
		failures = make([]error, len(p.outputs))
		running  sync.WaitGroup
	)
	for _, out := range order {
		j := &job{Context: ctx, workers: out.workers(jobs), advance: report.advance}
		bytes := min(out.memory(j.workers), memoryBudget)
		if cores.Acquire(ctx, 1) != nil || memory.Acquire(ctx, bytes) != nil {
			break // The run is cancelled, which Run reports.
		}
		running.Go(func() {
			defer cores.Release(1)
			defer memory.Release(bytes)
			err := out.write(j, out)
			i := slices.Index(p.outputs, out)
			failures[i] = err
			report.finished(i, result{size: j.bytesWritten.Load(), frames: j.framesWritten, failed: err != nil})
		})
	}
	running.Wait()
	return failures
}

// prepare makes the folders, and finds what would fail before any work is done.
func (p *Plan) prepare(folders *safefile.Folders) error {
	var files []safefile.File
	for _, out := range p.outputs {
		if check := out.format.checkProgram; check != nil {
			if err := check(); err != nil {
				return err
			}
		}
		files = append(files, out.files...)
	}
	for _, page := range p.pages {
		files = append(files, page.file)
	}
	for _, f := range files {
		if err := f.Prepare(folders); err != nil {
			return err
		}
	}
	return nil
}
