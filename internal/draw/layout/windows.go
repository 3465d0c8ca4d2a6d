package layout

import (
	"slices"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
)

// Variant is a picture as it is laid out for one shape of window.
type Variant struct {
	*Layout
	SmallestText float64  // in pixels
	IsReduced    bool     // only for a very small window
	LeftOut      []string // beyond what the picture's own canvas leaves out
}

// windows are the canvases for a tall phone held upright, a short one, a phone on its side, a frame
// in a column of a page, and a small frame. A phone of 390 by 844 shows the tall one at 75 %, which
// makes the smallest text 12 px. One of 320 by 568 shows the short one at 62 %, which makes it 10 px.
var windows = []struct {
	canvas geometry.Rect
	hide   content.Element
}{
	{canvas: geometry.Rect{W: 520, H: 1000}},
	{canvas: geometry.Rect{W: 520, H: 760}},
	{canvas: geometry.Rect{W: 1160, H: 480}},
	{canvas: geometry.Rect{W: 960, H: 540}},
	{canvas: geometry.Rect{W: 660, H: 280}, hide: content.TitleElement | content.ProgressElement |
		content.CodeElement | content.StackElement | content.TreeElement},
}

// ForWindows returns the layout itself and then, unless the user chose a size, the
// same picture for small windows.
func (l *Layout) ForWindows() []Variant {
	variants := []Variant{{Layout: l, SmallestText: l.smallestText()}}
	for i := 0; i < len(windows) && !l.ownSize; i++ {
		s := settings{framing: l.framing, canvas: windows[i].canvas, unit: 1, title: l.title, animates: true}
		s.leastText = geometry.SmallText
		s.framing.Hide |= windows[i].hide
		if s.framing.Hide.Has(content.TitleElement) {
			s.title = ""
		}
		if v, err := l.arrange(s); err == nil {
			leftOut := slices.DeleteFunc(distinct(v.notes.LeftOut), func(what string) bool { return slices.Contains(l.notes.LeftOut, what) })
			variants = append(variants, Variant{v, v.smallestText(), windows[i].hide != 0 || slices.Contains(leftOut, "the code"), leftOut})
		}
	}
	return variants
}

// smallestText returns the size of the smallest text in pixels. In a comparison that text is on a board.
func (l *Layout) smallestText() float64 {
	if len(l.cells) > 0 {
		return l.cells[0].smallestText()
	}
	return l.scale.SmallestText()
}
