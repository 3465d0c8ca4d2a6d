package layout

import "example.com/hanoi/internal/draw/geometry"

// columnWidth is the width of a figure in a column of a page, in pixels. A phone's column of 340
// pixels then shows the smallest text at just over 8.
const columnWidth = 672

// arrangeInColumn lays out a figure with text of the full size. A course's code or names may need
// more height than was asked for, so it takes the lowest canvas that leaves out least.
func (p *picture) arrangeInColumn(s settings) (best *Layout, err error) {
	const (
		heightStep = 40
		tallest    = 1200
	)
	s.unit = 1
	s.leastText = geometry.SmallText
	s.handwriting = 0 // Nobody writes on a screen.
	s.isInColumn = true
	for height := p.options.ColumnHeight; height <= tallest; height += heightStep {
		s.canvas = geometry.Rect{W: columnWidth, H: float64(height)}
		l, err := p.arrange(s)
		if err != nil {
			return nil, err
		}
		if best == nil || len(l.notes.LeftOut) < len(best.notes.LeftOut) {
			best = l
		}
		if len(best.notes.LeftOut) == 0 {
			break
		}
	}
	return best, nil
}
