package layout

import (
	"math"

	"example.com/hanoi/solve"
)

// flight is where the disks are while a move is under way.
type flight struct {
	*board
	position          solve.Position
	smallest, largest int     // the disks in the air; 0 if none
	dx, dy            float64 // their offset from their slots in position
}

// newFlight lifts the moving disks clear of the pegs, carries them across and
// drops them. The legs never overlap, so a disk cannot cut through anything.
func (b *board) newFlight(frame Frame) flight {
	e, t := frame.Board, frame.Flight
	f := flight{board: b, position: e.Position}
	from, to := e.Move.From, e.Move.To
	switch {
	case e.Kind == solve.Moved && t < 1:
		f.smallest, f.largest = movingDisks(e)
	case e.Kind == solve.Refused && leavesPeg(b.solution.Fault()):
		f.smallest, f.largest, t = e.Move.Disk, e.Move.Disk, min(t, Crossed)
	default:
		return f
	}
	slot := f.resting(f.largest)
	origin := slot
	if e.Kind == solve.Moved {
		origin = b.slot(f.largest, from, len(e.Position.Stack(from)))
	}
	leg := func(start, end float64) float64 { return ease(clamp((t-start)/(end-start), 0, 1)) }
	top := b.flightBottom - slot.h
	x := origin.x + (b.pegX(to)-b.pegX(from))*leg(Lifted, Crossed)
	y := origin.y + (top-origin.y)*leg(0, Lifted) + (slot.y-top)*leg(Crossed, 1)
	f.dx, f.dy = math.Round(x-slot.x), y-slot.y
	if b.gap > 0 {
		f.dy = math.Round(f.dy)
	}
	return f
}

// leavesPeg reports whether an illegal move gets as far as the air.
func leavesPeg(fault *solve.Fault) bool {
	return fault.Kind == solve.OntoSmaller || fault.Kind == solve.AgainstRule || fault.Kind == solve.SamePeg
}

func (f flight) carries(disk int) bool { return disk >= f.smallest && disk <= f.largest }

func (f flight) resting(disk int) rect {
	peg, level := f.position.Locate(disk)
	return f.slot(disk, peg, level)
}

func (f flight) place(disk int) rect {
	place := f.resting(disk)
	if f.carries(disk) {
		place.x, place.y = place.x+f.dx, place.y+f.dy
	}
	return place
}
