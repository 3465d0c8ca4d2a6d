package layout

import (
	"math"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/solve"
)

// flier is a region in which disks fly.
type flier interface {
	wayShare(*solve.Event) float64
}

// WayShare returns the length of a move's flight as a share of the longest that
// the picture can have. It is 0 if nothing flies.
func (l *Layout) WayShare(e *solve.Event) (share float64) {
	for _, r := range l.regions {
		if f, flies := r.(flier); flies {
			share = max(share, f.wayShare(e))
		}
	}
	return share
}

// HasFlights reports whether the picture has a board on which disks can fly.
func (l *Layout) HasFlights() bool {
	for _, r := range l.regions {
		if _, flies := r.(flier); flies {
			return true
		}
	}
	return false
}

// cornerPoints is how many straight pieces stand for a quarter of an ellipse.
const cornerPoints = 12

// way is the path of the middle of a flying disk's underside. It runs straight
// up the peg, round a quarter ellipse, across, round another, and straight down.
// The disk leaves the vertical only above the pegs, so it can hit nothing.
type way [2*cornerPoints + 4]scene.Point

func (b *board) newWay(from, to scene.Point) (w way) {
	// A corner twice as wide as it is high looks round, and does not slow the climb.
	reach := math.Copysign(min(math.Abs(to.X-from.X)/2, 2*b.lift), to.X-from.X)
	last := len(w) - 1
	w[0], w[last] = from, to
	for i := range cornerPoints + 1 {
		sin, cos := math.Sincos(math.Pi / 2 * float64(i) / cornerPoints)
		across, y := reach*(1-cos), b.pegTop-b.lift*sin
		w[1+i], w[last-1-i] = scene.Point{X: from.X + across, Y: y}, scene.Point{X: to.X - across, Y: y}
	}
	return w
}

func distance(a, b scene.Point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

// between goes the fraction t of the way from a to b.
func between(a, b scene.Point, t float64) scene.Point {
	return scene.Point{X: a.X + (b.X-a.X)*t, Y: a.Y + (b.Y-a.Y)*t}
}

func (w *way) length() (total float64) {
	for i := 1; i < len(w); i++ {
		total += distance(w[i-1], w[i])
	}
	return total
}

// at returns the point that lies a fraction of the way's length from its start.
func (w *way) at(fraction float64) scene.Point {
	left := fraction * w.length()
	for i := 1; i < len(w); i++ {
		piece := distance(w[i-1], w[i])
		if left < piece {
			return between(w[i-1], w[i], left/piece)
		}
		left -= piece
	}
	return w[len(w)-1]
}

// ease starts and stops gently. Its top speed is 1.5 times the mean.
func ease(t float64) float64 { return t * t * (3 - 2*t) }

func underside(disk rect) scene.Point {
	return scene.Point{X: math.Round(disk.midX()), Y: disk.bottom()}
}

// leavesPeg reports whether an event's disks get into the air. Some illegal
// moves do, and then stop over the peg that they cannot go on.
func (b *board) leavesPeg(e *solve.Event) bool {
	if e.Kind != solve.Refused {
		return e.Kind == solve.Moved
	}
	kind := b.solution.Fault().Kind
	return kind == solve.OntoSmaller || kind == solve.AgainstRule || kind == solve.SamePeg
}

// origin returns where one of an event's disks lay before it left its peg.
func (b *board) origin(e *solve.Event, disk int) rect {
	if e.Kind == solve.Refused {
		return b.slotIn(&e.Position, disk)
	}
	under := len(e.Position.Stack(e.Move.From)) + e.Move.Disk - disk
	return b.slot(disk, e.Move.From, under)
}

// wayOf returns the way of the largest disk of an event that leaves its peg.
func (b *board) wayOf(e *solve.Event) way {
	end := underside(b.slotIn(&e.Position, e.Move.Disk))
	if e.Kind == solve.Refused {
		end = scene.Point{X: b.pegX(e.Move.To), Y: b.pegTop - math.Floor(b.lift/6)}
	}
	return b.newWay(underside(b.origin(e, e.Move.Disk)), end)
}

func (b *board) wayShare(e *solve.Event) float64 {
	if !b.leavesPeg(e) {
		return 0
	}
	lastPeg := solve.Peg('A' + b.puzzle.Pegs - 1)
	own, longest := b.wayOf(e), b.newWay(underside(b.slot(1, 'A', 0)), underside(b.slot(1, lastPeg, 0)))
	return min(1, own.length()/longest.length())
}

// airborne is the disks that are not in their slots, and how far from them.
type airborne struct {
	smallest, largest int // 0 if there are none
	dx, dy            float64
}

func (b *board) inAir(f Frame) (air airborne) {
	hasLanded := f.Kind == solve.Moved && f.Flight >= 1
	if hasLanded || !b.leavesPeg(f.Event) {
		return air
	}
	w, slot := b.wayOf(f.Event), underside(b.slotIn(&f.Position, f.Move.Disk))
	now := w.at(ease(f.Flight))
	air.smallest, air.largest = movingDisks(f.Event)
	// Whole pixels keep the edges crisp, and let a GIF reuse what it has drawn.
	air.dx, air.dy = math.Round(now.X-slot.X), now.Y-slot.Y
	if b.gap > 0 {
		air.dy = math.Round(air.dy)
	}
	return air
}

func (a airborne) carries(disk int) bool { return disk >= a.smallest && disk <= a.largest }

// moved returns where a disk is, given its slot.
func (a airborne) moved(disk int, slot rect) rect {
	if a.carries(disk) {
		slot.x, slot.y = slot.x+a.dx, slot.y+a.dy
	}
	return slot
}
