package layout

import (
	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/panel"
	"example.com/hanoi/solve"
)

// Binary is the view of the board beside the move number, written with a digit
// for each disk.
const Binary View = "binary"

var binaryView = view{
	name: Binary, showsDigits: true, check: checkBinary, arrange: arrangeBinary, describe: (*content.Subject).DescribeCounter,
	cellSize: func(solve.Puzzle) (w, h float64) { return 900, 460 },
}

// checkBinary refuses the puzzles in which the digits do not tell the disk.
func checkBinary(solution *solve.Solution) error {
	p := solution.Puzzle()
	flag := unclassicFlag(solution)
	switch {
	case flag == "", flag == "--rule adjacent" && p.From != 'B' && p.To != 'B':
		return nil
	case flag == "--rule adjacent":
		flag += " to or from the middle peg"
	}
	return advice.Problemf(advice.WrongView, "the binary view needs the move number to tell the disk, and with %s it does not", flag)
}

func arrangeBinary(l *Layout) {
	area, title, caption, progress := l.placeSurround()
	var digits geometry.Rect
	if share := geometry.Clamp(0.2+0.045*float64(l.subject.Disks()), 0.34, 0.54); l.isWide() {
		digits = area.CutRight(area.W * share)
		area.CutRight(l.px(36))
	} else {
		digits = area.CutBottom(area.H * min(share, 0.46))
		area.CutBottom(l.px(20))
	}
	l.add(title, l.placeBoard(area), caption, progress, panel.NewCounter(l.scale, l.subject.CounterSpec(), digits))
}
