// Package gifstream writes scenes as one GIF, a frame at a time, with
// image/gif. Each frame holds only what changed.
//
// The caller's goroutine compares scenes and plans a patch for each frame, workers
// paint and encode the patches, and one more goroutine writes them in order.
package gifstream

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"

	"golang.org/x/sync/errgroup"

	"example.com/hanoi/internal/draw/raster"
	"example.com/hanoi/internal/draw/scene"
)

// Limits of the format.
const (
	// MinDelay is in hundredths of a second. Viewers play a shorter one as 10.
	MinDelay = 2

	// MaxPlays is the most plays that a GIF can ask for, short of forever.
	MaxPlays = 1 << 16

	// MaxDelay is one below the format's limit, which LibreOffice takes to mean
	// "wait for a click".
	MaxDelay = 65534

	// lookahead is how many frames planning may run ahead of writing.
	lookahead = 256
)

// timedScene is a scene, and how many hundredths of a second it shows.
type timedScene struct {
	Scene *scene.Scene
	Delay int
}

// Options control an encoding. The bytes do not depend on Workers.
type Options struct {
	Plays   int // 0 is forever
	Workers int

	// SpareFrames is how many frames may be added to keep a GIF with a
	// transparent background small.
	SpareFrames int
}

// Encoder writes one GIF. It is not safe for concurrent use.
type Encoder struct {
	ctx     context.Context // cancelled by the first error
	group   *errgroup.Group
	w       io.Writer
	options Options

	toEncode chan *patch
	toWrite  chan placement
	planner  *planner // nil until the first scene
	written  int      // frames
}

// NewEncoder returns an encoder, which must be closed.
func NewEncoder(ctx context.Context, w io.Writer, o Options) *Encoder {
	e := &Encoder{w: w, options: o, toEncode: make(chan *patch, lookahead), toWrite: make(chan placement, lookahead)}
	e.group, e.ctx = errgroup.WithContext(ctx)
	return e
}

// Add appends a scene that shows for delay hundredths of a second. All scenes
// must have the style and size of the first. It reports false if encoding has
// failed or is cancelled.
func (e *Encoder) Add(s *scene.Scene, delay int) bool {
	if e.planner == nil {
		e.start(s)
	}
	e.planner.add(timedScene{s, delay})
	return e.ctx.Err() == nil
}

// Close finishes the file, and returns how many frames it has.
func (e *Encoder) Close() (frames int, err error) {
	if e.planner != nil {
		e.planner.finish()
	}
	stopped := e.ctx.Err()
	close(e.toEncode)
	close(e.toWrite)
	err = cmp.Or(e.group.Wait(), stopped)
	return e.written, err
}

func (e *Encoder) start(first *scene.Scene) {
	palette := raster.NewPalette(first.Style)
	e.planner = newPlanner(first, newPatchCache(e.toEncode), func(placed placement) {
		select {
		case e.toWrite <- placed:
		case <-e.ctx.Done():
		}
	})
	if first.Transparent {
		e.planner.eraser = &eraser{spareFrames: e.options.SpareFrames, painter: raster.NewIndexed(palette)}
	}
	for range max(1, e.options.Workers) {
		e.group.Go(func() error {
			worker := patchEncoder{palette: palette.Colors, painter: raster.NewIndexed(palette)}
			for p := range e.toEncode {
				p.err = e.ctx.Err()
				if p.err == nil {
					worker.encode(p)
				}
				p.finish()
			}
			return nil
		})
	}
	e.group.Go(func() error {
		header, err := encodeHeader(first.Canvas(), palette.Colors, e.options.Plays)
		if err == nil {
			e.written, err = write(e.w, header, e.toWrite)
		}
		return err
	})
}

func write(w io.Writer, header []byte, placements <-chan placement) (frames int, err error) {
	out := bufio.NewWriterSize(w, 64<<10)
	block := header
	for placed := range placements {
		<-placed.patch.done
		if placed.patch.err != nil {
			return frames, fmt.Errorf("encoding frame %d: %w", frames+1, placed.patch.err)
		}
		if _, err := out.Write(placed.appendBlock(block)); err != nil {
			return frames, err
		}
		block = out.AvailableBuffer()
		frames++
	}
	if err := out.WriteByte(trailer); err != nil {
		return frames, err
	}
	return frames, out.Flush()
}
