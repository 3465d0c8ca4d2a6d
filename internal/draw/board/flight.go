package board

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/solve"
)

// cornerPoints is how many straight pieces stand for a quarter of an ellipse.
const cornerPoints = 12

// trajectory is the path of the middle of a flying disk's underside. It runs straight
// up the peg, round a quarter ellipse, across, round another, and straight down.
// The disk leaves the vertical only above the pegs, so it can hit nothing.
type trajectory [2*cornerPoints + 4]scene.Point

// trajectoryOf returns the trajectory of a flight's largest disk.
func (b *Board) trajectoryOf(flight content.Flight) (t trajectory) {
	from := underside(b.slot(flight.Largest, flight.From))
	to := underside(b.slot(flight.Largest, flight.To))
	if flight.IsStopped {
		to.Y = b.pegTop - math.Floor(b.lift/6)
	}
	// A corner twice as wide as it is high looks round, and does not slow the climb.
	reach := math.Copysign(min(math.Abs(to.X-from.X)/2, 2*b.lift), to.X-from.X)
	last := len(t) - 1
	t[0], t[last] = from, to
	for i := range cornerPoints + 1 {
		sin, cos := math.Sincos(math.Pi / 2 * float64(i) / cornerPoints)
		across := reach * (1 - cos)
		y := b.pegTop - b.lift*sin
		t[1+i], t[last-1-i] = geometry.XY(from.X+across, y), geometry.XY(to.X-across, y)
	}
	return t
}

// pathOf returns the points of a flight, relative to where it lands.
func (b *Board) pathOf(flight content.Flight) []scene.Point {
	t := b.trajectoryOf(flight)
	end := t[len(t)-1]
	for i := range t {
		t[i] = geometry.XY(t[i].X-end.X, t[i].Y-end.Y)
	}
	return t[:]
}

func underside(disk geometry.Rect) scene.Point {
	return geometry.XY(math.Round(disk.MidX()), disk.Bottom())
}

func (t *trajectory) length() (total float64) {
	for i := 1; i < len(t); i++ {
		total += geometry.Distance(t[i-1], t[i])
	}
	return total
}

// at returns the point that lies a fraction of the trajectory's length from its start.
func (t *trajectory) at(fraction float64) scene.Point {
	left := fraction * t.length()
	for i := 1; i < len(t); i++ {
		piece := geometry.Distance(t[i-1], t[i])
		if left < piece {
			return geometry.Between(t[i-1], t[i], left/piece)
		}
		left -= piece
	}
	return t[len(t)-1]
}

// ease starts and stops gently. Its top speed is 1.5 times the mean.
func ease(t float64) float64 { return t * t * (3 - 2*t) }

// FlightLength returns the length of a flight as a share of the longest that the board
// can have. It is 0 for no flight.
func (b *Board) FlightLength(flight content.Flight) float64 {
	if flight == (content.Flight{}) {
		return 0
	}
	first := content.Place{Peg: 'A'}
	last := content.Place{Peg: solve.Peg('A' + b.spec.Pegs - 1)}
	own := b.trajectoryOf(flight)
	longest := b.trajectoryOf(content.Flight{Disks: content.Disks{Largest: 1}, From: first, To: last})
	return min(1, own.length()/longest.length())
}

// diskAreas returns where each disk is, at rest or in the air, the smallest first.
func (b *Board) diskAreas(state *content.Board) []geometry.Rect {
	areas := make([]geometry.Rect, len(state.Disks))
	for i, disk := range state.Disks {
		areas[i] = b.slot(i+1, disk.Place)
	}
	flight := state.Flight
	if flight == (content.Flight{}) {
		return areas
	}
	t := b.trajectoryOf(flight)
	slot := underside(areas[flight.Largest-1])
	now := t.at(ease(flight.Progress))
	// Whole pixels keep the edges crisp, and let a GIF reuse what it has drawn.
	dx, dy := math.Round(now.X-slot.X), now.Y-slot.Y
	if b.gap > 0 {
		dy = math.Round(dy)
	}
	for i := flight.Smallest - 1; i < flight.Largest; i++ {
		areas[i].X += dx
		areas[i].Y += dy
	}
	return areas
}
