package layout

import (
	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/panel"
	"example.com/hanoi/solve"
)

// Graph is the view of the board beside all positions of three pegs, with a line
// for each legal move. They form the Sierpiński triangle.
const Graph View = "graph"

var graphView = view{
	name: Graph, check: checkGraph, arrange: arrangeGraph, describe: (*content.Subject).DescribeGraph,
	cellSize: func(solve.Puzzle) (w, h float64) { return 900, 520 },
}

func checkGraph(solution *solve.Solution) error {
	if pegs := solution.Puzzle().Pegs; pegs > 3 {
		return advice.Problemf(advice.WrongView, "the graph view draws the positions of three pegs, not of %d", pegs)
	}
	return nil
}

func arrangeGraph(l *Layout) {
	area, title, caption, progress := l.placeSurround()
	var triangle geometry.Rect
	if l.isWide() {
		triangle = area.CutRight(min(area.H/panel.TriangleHeight, area.W*0.58))
		area.CutRight(l.px(16))
	} else {
		triangle = area.CutBottom(min(area.W*panel.TriangleHeight, area.H*0.55))
	}
	g := panel.NewGraph(l.scale, l.subject.GraphSpec(), triangle, area.CutBottom(min(l.px(124), area.H*0.32)))
	l.add(title, l.placeBoard(area), caption, progress, g)
}
