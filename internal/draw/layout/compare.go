package layout

import (
	"errors"
	"fmt"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
)

// maxCompared is the most boards that stay legible on one slide.
const maxCompared = 8

func checkComparison(o Options, solutions int) error {
	switch {
	case solutions < 1 || solutions > maxCompared:
		return fmt.Errorf("--compare takes 2 to %d disk counts, as in -n 2-5, and got %d", maxCompared, solutions)
	case solutions > 1 && o.Depth > 0:
		return errors.New("--compare moves one disk on each board at a time, so it has no blocks; leave out --depth")
	case solutions > 1 && o.Listing != nil && o.Listing.Bug(nil) != nil:
		return errors.New("--show-bug follows one run of a function; leave out --compare")
	default:
		return nil
	}
}

// comparedCellSize is a comfortable size for one solution under its heading, in pixels.
func (p *picture) comparedCellSize() (w, h float64) {
	const heading = 60
	w, h = p.view.cellSizeFor(p.tallest.Solution().Puzzle())
	return w, h + heading
}

// cellSize is a comfortable size for one step on a sheet, in pixels.
func (p *picture) cellSize() (w, h float64) {
	if len(p.subjects) == 1 {
		return p.view.cellSizeFor(p.Solution().Puzzle())
	}
	w, h = p.comparedCellSize()
	columns := min(len(p.subjects), 4)
	rows := (len(p.subjects) + columns - 1) / columns
	return w * float64(columns), h * float64(rows)
}

func (p *picture) arrangeComparison(s settings) (*Layout, error) {
	l := p.emptyLayout(p.longest, s)
	area, title := l.placeTitle()
	l.add(title)

	cellW, cellH := p.comparedCellSize()
	columns, rows := bestGrid(len(p.subjects), area, cellW/cellH)
	areas := area.Grid(columns, rows, l.px(cellGap))
	canvas := geometry.Rect{W: areas[0].W, H: areas[0].H}
	if min(canvas.W, canvas.H) < MinSide {
		return nil, advice.Problemf(advice.NoRoom, "the canvas is too small to compare %d disk counts", len(p.subjects))
	}
	board := settings{
		framing: s.framing, canvas: canvas, handwriting: s.handwriting, leastText: s.leastText,
		animates: s.animates && !p.options.OnlyEnd,
	}
	board.framing.IsCell = true
	board.framing.IsCompared = true
	board.unit = p.view.unitOn(canvas, board.framing.IsCell)
	if p.options.OnlyEnd { // The headings then say all that there is to say.
		board.framing.Hide |= content.CaptionElement | content.ProgressElement | content.ArrowElement
	}
	for i, subject := range p.subjects {
		board.title = subject.Size()
		inner, err := p.arrangeView(subject, board)
		if err != nil {
			return nil, err
		}
		l.notes.Add(inner.notes)
		l.cells = append(l.cells, cell{inner, areas[i]})
	}
	return l, nil
}

// frameOf converts a frame of the longest solution into the frame of one compared board.
func (l *Layout) frameOf(board cell, f content.Frame) content.Frame {
	f.IsOver = l.options.OnlyEnd
	return board.subject.AtStepOf(f)
}
