package export

import (
	"fmt"
	"slices"
	"sync"

	"example.com/hanoi/internal/wording"
)

// reporter tells a batch's owner how the run goes.
type reporter struct {
	plan *Plan

	mu          sync.Mutex
	done, total int       // stops
	results     []*result // by output; nil until it is finished
	reported    int       // outputs
	said        map[string]bool
}

// result is how writing one output went.
type result struct {
	size   int64 // in bytes
	frames int   // 0 unless the format stores frames
	failed bool
}

func newReporter(p *Plan) *reporter {
	r := &reporter{plan: p, results: make([]*result, len(p.outputs)), said: map[string]bool{}}
	for _, out := range p.outputs {
		r.total += out.document.stops
	}
	return r
}

func (r *reporter) advance() {
	if r.plan.batch.Progress != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.done++
		r.plan.batch.Progress(float64(r.done) / float64(r.total))
	}
}

// say passes on each line once, since a note often holds for a whole batch.
// While outputs are being written, the caller must hold the lock.
func (r *reporter) say(lines ...string) {
	for _, line := range lines {
		if r.plan.batch.Report != nil && !r.said[line] {
			r.said[line] = true
			r.plan.batch.Report(line)
		}
	}
}

// finished reports an output as soon as all before it are reported, so that the
// lines come in the order that the outputs were asked for.
func (r *reporter) finished(index int, written result) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.results[index] = &written
	for ; r.reported < len(r.results) && r.results[r.reported] != nil; r.reported++ {
		if next := r.results[r.reported]; !next.failed && r.plan.batch.Report != nil {
			r.say(r.lines(r.plan.outputs[r.reported], next)...)
		}
	}
}

func (r *reporter) lines(out *output, written *result) []string {
	d, name := out.document, out.displayName()
	holds, notes := d.summary, slices.Clone(d.notes)
	if d.format.hasFrames {
		holds += ", " + wording.Counted(written.frames, "frame")
		if written.frames > hostedFrames {
			notes = append(notes, fmt.Sprintf("some hosts refuse %s of over 1,000 frames, like %s; --max-frames 1000 helps", d.format.noun, name))
		}
		if written.size > hostedBytes {
			notes = append(notes, fmt.Sprintf("some hosts refuse %s of over 10 MB, like %s; a smaller --size helps", d.format.noun, name))
		}
	}
	if old := r.plan.leftovers(out); len(old) > 0 {
		notes = append(notes, fmt.Sprintf("%s from an earlier sequence remain, such as %s; delete them if they are stale", wording.Counted(len(old), "file"), old[0]))
	}
	disks := "1 disk"
	if counts := out.selection.layout.Disks(); counts != "1" {
		disks = counts + " disks" // a comparison lists several counts
	}
	lines := []string{fmt.Sprintf("wrote %s (%s, %dx%d, %s, %s)", name, disks, d.width, d.height, holds, byteSize(written.size))}
	for _, note := range notes {
		lines = append(lines, "note: "+note)
	}
	return lines
}

func (o *output) displayName() string {
	switch len(o.files) {
	case 0:
		return "standard output"
	case 1:
		return o.files[0].name
	default:
		return o.files[0].name + " to " + o.files[len(o.files)-1].name
	}
}

func byteSize(size int64) string {
	switch {
	case size < 1000:
		return fmt.Sprintf("%d bytes", size)
	case size < 999_500:
		return fmt.Sprintf("%.0f kB", float64(size)/1e3)
	default:
		return fmt.Sprintf("%.1f MB", float64(size)/1e6)
	}
}
