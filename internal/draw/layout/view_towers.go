package layout

import (
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/solve"
)

// Towers is the view of the board alone.
const Towers View = "towers"

var towersView = view{
	name: Towers, title: "caption.title", hasShortMoves: true, arrange: arrangeTowers,
	unit: func(canvas geometry.Rect, isCell bool) float64 {
		if isCell {
			return min(canvas.W/540, canvas.H/380)
		}
		return plainUnit(canvas)
	},
	cellSize: func(p solve.Puzzle) (w, h float64) { return 125 * float64(p.Pegs), 204 + 14*float64(min(p.Disks, 11)) },
}

// arrangeTowers stacks the title, the board, the caption and the progress bar.
func arrangeTowers(l *Layout) {
	area, title := l.placeTitle()
	progress := l.placeProgress(&area, l.px(10))
	caption := l.placeCaption(area.W, area.CutBottom)
	l.add(title, l.placeBoard(area), caption, progress)
}
