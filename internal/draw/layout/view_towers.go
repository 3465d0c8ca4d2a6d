package layout

// Towers is the view of the board alone.
const Towers View = "towers"

var towersView = view{
	name: Towers, hasTitle: true, arrange: arrangeTowers,
	cellSize: func(c *config) (w, h float64) {
		return 125 * float64(c.puzzle.Pegs), 204 + 14*float64(min(c.puzzle.Disks, 11))
	},
}

// arrangeTowers stacks the title, the board, the caption and the progress bar.
func arrangeTowers(l *Layout) []region {
	l.setUnit()
	area := l.canvas.inset(l.px(l.margin), l.px(l.margin*0.65))
	title := l.placeTitle(&area, l.titleSize())
	progress := l.placeProgress(&area, l.px(10))
	caption := l.placeCaption(area.w, area.cutBottom, shortMoves)
	return []region{title, l.newBoard(area), caption, progress}
}
