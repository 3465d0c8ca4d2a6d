package layout

import (
	"fmt"

	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/panel"
	"example.com/hanoi/solve"
)

// Binary is the view of the board beside the move number, written with a digit
// for each disk.
const Binary View = "binary"

var binaryView = view{
	name: Binary, check: checkBinary, arrange: arrangeBinary,
	cellSize: func(solve.Puzzle) (w, h float64) { return 900, 460 },
}

// checkBinary refuses the puzzles in which the digits do not tell the disk.
func checkBinary(solution *solve.Solution) error {
	var what string
	switch p := solution.Puzzle(); {
	case solution.IsList():
		what = "--replay"
	case p.Pegs > 3:
		what = fmt.Sprint("--pegs ", p.Pegs)
	case p.From == 0 || p.To == 0:
		what = "a --start or --goal that is not one tower"
	case p.Rule == solve.Cyclic:
		what = "--rule cyclic"
	case p.Rule == solve.Adjacent && (p.From == 'B' || p.To == 'B'):
		what = "--rule adjacent to or from the middle peg"
	default:
		return nil
	}
	return fmt.Errorf("--view binary: with %s the move number does not tell the disk; use the classic puzzle, or --rule adjacent between A and C", what)
}

func arrangeBinary(l *Layout) {
	area, title, caption, progress := l.placeSurround()
	var digits geometry.Rect
	if share := geometry.Clamp(0.2+0.045*float64(l.figure.Disks()), 0.34, 0.54); l.isWide() {
		digits = area.CutRight(area.W * share)
		area.CutRight(l.px(36))
	} else {
		digits = area.CutBottom(area.H * min(share, 0.46))
		area.CutBottom(l.px(20))
	}
	l.add(title, l.placeBoard(area), caption, progress, panel.NewCounter(l.scale, l.figure.CounterSpec(), digits))
}
