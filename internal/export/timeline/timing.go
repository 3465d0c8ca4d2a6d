package timeline

import (
	"cmp"
	"time"
)

// Timing is what the user asks of an animation. export.Options documents the fields.
type Timing struct {
	MoveTime     time.Duration
	Duration     time.Duration
	MaxDuration  time.Duration
	Hold         time.Duration // A negative value means no hold.
	MaxFrames    int
	FPS          int
	NoMotion     bool
	SmoothMotion bool
}

// Work is what an animation has to show.
type Work struct {
	Moves      int
	CallEvents int  // These are the calls and returns.
	IsStill    bool // There is only one step.
	CanFly     bool // The picture has a board.

	// LapseMoves returns how many moves a time-lapse shows if it has room for a given number.
	// That is fewer if several steps lie in one block. It is nil if there are no blocks.
	LapseMoves func(room int) int
}

// Medium is what the format of an animation allows.
type Medium struct {
	MaxFPS        int
	StoresFrames  bool // The file holds each frame, and hosts limit how many it may have.
	IsTransparent bool
	LongestFrame  float64 // in seconds; a longer frame is stored as several. It is 0 for no limit.
}

// HostedFrames is the most frames that some hosts of slides and documents accept in a GIF.
const HostedFrames = 1000

// DefaultMoveTime is how long a move, a call or a return takes in a short animation.
const DefaultMoveTime = 800 * time.Millisecond

// flightShare is the share of a move's time that the longest flight takes. For the rest of
// that time, the position stands still.
const flightShare = 0.75

// SlideFlightTime returns how long a disk flies on a slide. It is 0 for no motion.
func (t Timing) SlideFlightTime() time.Duration {
	if t.NoMotion {
		return 0
	}
	return time.Duration(flightShare * float64(cmp.Or(t.MoveTime, DefaultMoveTime)))
}

func (t Timing) hasDefaultSpeed() bool { return t.MoveTime == 0 && t.Duration == 0 }
