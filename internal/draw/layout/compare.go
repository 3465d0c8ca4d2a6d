package layout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/hanoi/solve"
)

// maxCompared is the most boards that stay legible on one slide.
const maxCompared = 8

// Compare puts the pictures of several solutions, made with the same options,
// side by side in one. Its frames are those of the longest solution.
func Compare(pictures []*Layout) (*Layout, error) {
	switch {
	case len(pictures) < 2 || len(pictures) > maxCompared:
		return nil, fmt.Errorf("--compare takes 2 to %d disk counts, as in -n 2-5, and got %d", maxCompared, len(pictures))
	case pictures[0].options.Depth > 0:
		return nil, errors.New("--compare moves one disk on each board at a time, so it has no blocks; leave out --depth")
	}
	longest := slices.MaxFunc(pictures, func(a, b *Layout) int { return a.solution.Len().Cmp(b.solution.Len()) })
	tallest := slices.MaxFunc(pictures, func(a, b *Layout) int { return cmp.Compare(a.puzzle.Disks, b.puzzle.Disks) })

	l := longest.resized(longest.canvas, slide)
	l.style = tallest.style
	var counts []string
	for _, picture := range pictures {
		member := *picture.config
		member.tallest, member.style = tallest.config, l.style
		l.compared, counts = append(l.compared, &member), append(counts, picture.disksText)
	}
	l.view = &view{name: longest.view.name, arrange: arrangeComparison, cellSize: comparisonCellSize}
	if l.disksText = strings.Join(counts, ", "); l.title != "" {
		l.title = l.fullTitle()
	}
	return l, l.finish()
}

// comparedCellSize is a comfortable size for one solution under its heading, in pixels.
func (c *config) comparedCellSize() (w, h float64) {
	const heading = 60
	w, h = c.compared[0].view.cellSize(c.compared[0].tallest)
	return w, h + heading
}

// comparisonCellSize is that of all the solutions together, as one step of a sheet.
func comparisonCellSize(c *config) (w, h float64) {
	w, h = c.comparedCellSize()
	columns := min(len(c.compared), 4)
	rows := (len(c.compared) + columns - 1) / columns
	return w * float64(columns), h * float64(rows)
}

func arrangeComparison(l *Layout) []region {
	l.unit = cmp.Or(l.unit, plainUnit(l.canvas))
	area := l.canvas.inset(l.px(l.margin*0.85), l.px(l.margin*0.65))
	regions := []region{l.placeTitle(&area, 38)}

	cellW, cellH := l.comparedCellSize()
	columns, rows := bestGrid(len(l.compared), area, cellW/cellH)
	cells := area.grid(columns, rows, l.px(cellGap))
	if min(cells[0].w, cells[0].h) < MinSide {
		l.refusal = fmt.Errorf("the canvas is too small to compare %d disk counts; use a larger --size, or fewer", len(l.compared))
		return nil
	}
	cell := sheetCell
	cell.animates = l.animates
	for i, member := range l.compared {
		inner := (&Layout{config: member}).resized(cells[i], cell)
		inner.title, inner.options.Title = member.sizePhrase(), ""
		inner.options.Hide |= l.options.Hide
		inner.arrange()
		l.notes, l.refusal = append(l.notes, inner.notes...), cmp.Or(l.refusal, inner.refusal)
		regions = append(regions, comparedCell{inner, cells[i]})
	}
	return regions
}

// comparedCell is one solution of a comparison.
type comparedCell struct {
	inner *Layout
	area  rect
}

// frameAtSameStep returns this solution's frame at the step of another's. Once
// it is solved, it stays so.
func (c *config) frameAtSameStep(f Frame) Frame {
	if f.Step.Cmp(c.solution.Len()) > 0 {
		f.Flight, f.Marked = 1, false
	}
	event := c.solution.At(f.Step, 0)
	f.Event = &event
	return f
}

func (c comparedCell) draw(b sceneBuilder, f Frame) {
	b.place(0, c.area, framed{c.inner}, c.inner.frameAtSameStep(f))
}

func (c comparedCell) wayShare(e *solve.Event) float64 {
	own := c.inner.frameAtSameStep(Frame{Event: e})
	if own.Flight == 1 {
		return 0
	}
	return c.inner.WayShare(own.Event)
}
