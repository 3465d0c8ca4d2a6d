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
	const sevenMillimetres = 7 / 25.4 * 150
	for _, view := range []View{Towers, Recursion, CallTree} {
		for _, paper := range Papers {
			o := Options{View: view, Paper: paper, Blank: content.BlankMoves, Theme: theme.Options{Name: theme.Print}}
			wantedCode := 0
			if ShowsCalls(view) {
				o.Blank = o.Blank | content.BlankCalls
				wantedCode = 1
			}
			l := laidOut(t, solve.Puzzle{Disks: 3}, o)
			grid, err := l.Sheet(8, OnA4)
			testkit.OK(t, err)
			page := grid.Page(slices.Repeat([]content.Frame{l.StillAt(solve.CountOf(5))}, grid.Cells[0]))
			boxes := fills(page, "blank")
			for _, blank := range boxes {
				if color := page.Colors[blank.Ink].Light; blank.H < sevenMillimetres || min(color.R, color.G, color.B) < 255 {
					t.Fatalf("%s on %s: a box is %v px high, in %v", view, paper, blank.H, color)
				}
			}
			said := strings.Join(texts(page.Shapes), " ")
			if len(boxes) < grid.Cells[0] || strings.Count(said, "if n == 1") != wantedCode || len(grid.Notes) > 0 {
				t.Errorf("%s on %s: it has %d boxes, and the notes %q: %s", view, paper, len(boxes), grid.Notes, said)
			}
			if !strings.Contains(said, "Write down each move.") || !strings.Contains(said, "Name:") {
				t.Errorf("%s on %s says %s", view, paper, said)
			}
			if grid.Cells[0]-grid.Cells[len(grid.Cells)-1] > 1 {
				t.Errorf("%s on %s: the pages have %v cells", view, paper, grid.Cells)
			}
		}
	}
}
