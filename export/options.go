package export

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"time"

	"example.com/hanoi/draw"
	"example.com/hanoi/solve"
)

// NoHold as [Options.Hold] leaves out the rests at both ends.
const NoHold time.Duration = -1

// Options say what to export. The zero value is the default.
type Options struct {
	Picture draw.Options
	Steps   solve.Span // default all

	// MoveTime is how long a move takes. The default is 600 ms, or less if
	// that keeps a GIF within 1,000 frames.
	MoveTime time.Duration

	// Duration is the length of the whole animation, holds included, in place
	// of MoveTime. If it leaves less than a frame for each move, the
	// animation is a time-lapse.
	Duration time.Duration

	// MaxFrames is a budget. In-between frames go first, and then moves.
	MaxFrames int

	// Hold is the rest on the last position; the first gets half as long. The
	// default is 2 s.
	Hold time.Duration

	FPS      int  // frames a second in flight; default 25, at most 50 in a GIF
	NoMotion bool // disks jump, a frame a step
	Plays    int  // how often an animation plays; default forever

	Sheet bool // lays the steps out as a grid in one SVG, PNG or PDF
	Jobs  int  // cores to use; default all. The bytes do not depend on it.
}

func (o *Options) check() error {
	switch {
	case o.MoveTime != 0 && o.Duration != 0:
		return errors.New("--duration and --move-time both set the speed; give one of them")
	case o.MoveTime < 0 || o.Duration < 0 || o.Hold < 0 && o.Hold != NoHold:
		return errors.New("a time cannot be negative")
	case min(o.MaxFrames, o.FPS, o.Plays, o.Jobs) < 0:
		return fmt.Errorf("MaxFrames %d, FPS %d, Plays %d, Jobs %d: none can be negative", o.MaxFrames, o.FPS, o.Plays, o.Jobs)
	}
	return nil
}

// jobs returns how many cores to use.
func (o *Options) jobs() int { return min(cmp.Or(o.Jobs, runtime.GOMAXPROCS(0)), runtime.NumCPU()) }
