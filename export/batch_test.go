package export

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// overlaps runs a batch of two outputs, and reports whether they were written at
// once. In place of its real work, each waits a while for the other.
func overlaps(t *testing.T, disks int, format Format, o Options, patience time.Duration) bool {
	folder := t.TempDir()
	plan, err := Batch{
		Solutions: []*solve.Solution{solved(t, disks)}, Options: o,
		Outputs: []string{filepath.Join(folder, "a."+string(format)), filepath.Join(folder, "b."+string(format))},
	}.Plan()
	testkit.OK(t, err)
	var met atomic.Bool
	meeting := make(chan struct{})
	for _, out := range plan.outputs {
		out.write = func(*job, *output) error {
			select {
			case meeting <- struct{}{}:
			case <-meeting:
				met.Store(true)
			case <-time.After(patience):
			}
			return nil
		}
	}
	testkit.OK(t, errors.Join(plan.writeOutputs(t.Context(), newReporter(plan))...))
	return met.Load()
}

func TestOutputsAtALimitAreWrittenOneAtATime(t *testing.T) {
	t.Parallel()
	if runtime.GOMAXPROCS(0) < 2 {
		t.Skip("needs two cores")
	}
	recursion := draw.Options{View: draw.Recursion}
	for name, c := range map[string]struct {
		disks   int
		format  Format
		options Options
		alone   bool
	}{
		"longest PDF":     {11, PDF, Options{Picture: recursion}, true},
		"longest handout": {11, PDF, Options{Picture: recursion, Sheet: true}, true},
		"largest video":   {1, MP4, Options{Picture: draw.Options{Width: 4096}}, true},
		"largest GIF":     {1, GIF, Options{Picture: draw.Options{Width: 8192, Height: 8192}}, true},
		"one job":         {1, GIF, Options{Jobs: 1}, true},
		"usual PDF":       {8, PDF, Options{}, false},
		"usual video":     {4, WebM, Options{}, false},
	} {
		t.Run(name, func(t *testing.T) {
			patience := time.Minute // never used up if the two may meet
			if c.alone {
				patience = 100 * time.Millisecond
			}
			if together := overlaps(t, c.disks, c.format, c.options, patience); together == c.alone {
				t.Errorf("%s: written together: %v", name, together)
			}
		})
	}
}

func TestBatchWritesWhatWriteDoes(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	o := Options{Picture: small}
	var (
		lines    int
		progress float64
	)
	batch := Batch{
		Solutions: []*solve.Solution{solved(t, 1), solved(t, 3)}, Options: o,
		Report: func(string) { lines++ },
		Progress: func(done float64) {
			if done <= progress {
				t.Errorf("progress goes from %v to %v", progress, done)
			}
			progress = done
		},
	}
	for _, name := range []string{"a.gif", "a.pdf", "a.html", "{n}/{step}.png", "{n}/{step}.svg"} {
		batch.Outputs = append(batch.Outputs, filepath.Join(folder, name))
	}
	plan, err := batch.Plan()
	testkit.OK(t, err)
	testkit.OK(t, plan.Run(t.Context()))
	testkit.Equal(t, "the lines of the report", lines, 10)
	testkit.Equal(t, "the last progress", progress, 1)
	step := Options{Picture: small, Steps: span(t, "6")}
	for name, want := range map[string][]byte{
		"a-3.gif": written(t, GIF, solved(t, 3), o), "a-1.pdf": written(t, PDF, solved(t, 1), o),
		"3/006.png": written(t, PNG, solved(t, 3), step), "3/006.svg": written(t, SVG, solved(t, 3), step),
	} {
		t.Run(name, func(t *testing.T) {
			if !bytes.Equal(testkit.Read(t, filepath.Join(folder, name)), want) {
				t.Errorf("%s differs", name)
			}
		})
	}
}

func TestABatchReportsInTheOrderAskedFor(t *testing.T) {
	t.Parallel()
	var disks []string
	plan, err := Batch{
		Solutions: []*solve.Solution{solved(t, 1), solved(t, 5), solved(t, 2)}, Options: Options{Picture: small},
		Outputs: []string{t.TempDir()}, Report: func(line string) { disks = append(disks, matches(`\((\d) disk`, line)...) },
	}.Plan()
	testkit.OK(t, err)
	testkit.OK(t, plan.Run(t.Context()))
	if !slices.Equal(disks, []string{"1", "5", "2"}) {
		t.Errorf("the order is %v, want %v", disks, []string{"1", "5", "2"})
	}
}

// Another run removes the empty folder that it made when it is stopped.
func TestAFolderThatGoesInMidRunIsMadeAgain(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "out")
	plan, err := Batch{
		Solutions: []*solve.Solution{solved(t, 1)}, Options: Options{Picture: small, Jobs: 1},
		Outputs: []string{"-", filepath.Join(folder, "a.gif")}, Format: GIF, Stdout: io.Discard,
		Report: func(string) { _ = os.Remove(folder) }, // after the first output, and before the second
	}.Plan()
	testkit.OK(t, err)
	testkit.OK(t, plan.Run(t.Context()))
	testkit.PlayGIF(t, testkit.Read(t, filepath.Join(folder, "a.gif")))
}
