package layout

import (
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestAWorksheetsPageCanBeWrittenOn(t *testing.T) {
	t.Parallel()
	const sevenMillimetres = 7 / 25.4 * 150
	for _, view := range []View{Towers, Recursion, CallTree} {
		t.Run(string(view), func(t *testing.T) {
			for _, paper := range Papers {
				o := Options{View: view, Paper: paper, Blank: content.BlankMoves, Theme: theme.Options{Name: theme.Print}}
				wantedCode := 0
				if ShowsCalls(view) {
					o.Blank |= content.BlankCalls
					wantedCode = 1
				}
				l := laidOut(t, solve.Puzzle{Disks: 3}, o)
				grid, err := l.Sheet(8, OnA4)
				testkit.OK(t, err)
				page := grid.Page(slices.Repeat([]content.Frame{l.StillAt(solve.CountOf(5))}, grid.Cells[0]))
				boxes := fills(page, "blank")
				for _, blank := range boxes {
					color := page.Colors[blank.Ink].Light
					testkit.AtLeast(t, string(paper)+": a box's height", blank.H, sevenMillimetres)
					testkit.Equal(t, string(paper)+": a box's darkest channel", min(color.R, color.G, color.B), 255)
				}
				said := strings.Join(texts(page.Shapes), " ")
				testkit.AtLeast(t, string(paper)+": the boxes", len(boxes), grid.Cells[0])
				testkit.Equal(t, string(paper)+": the copies of the code", strings.Count(said, "if n == 1"), wantedCode)
				testkit.Same(t, string(paper)+": the notes", grid.Problems, nil)
				testkit.Contains(t, string(paper), said, "Write down each move.")
				testkit.Contains(t, string(paper), said, "Name:")
				if grid.Cells[0]-grid.Cells[len(grid.Cells)-1] > 1 {
					t.Errorf("%s on %s: the pages have %v cells", view, paper, grid.Cells)
				}
			}
		})
	}
}
