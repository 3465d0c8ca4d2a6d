package layout

import (
	"math"
	"slices"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
)

// Variant is a picture as it is laid out for one shape of window.
type Variant struct {
	*Layout
	SmallestText float64  // in pixels
	LeftOut      []string // beyond what the picture's own canvas leaves out

	// LeastText is the size on the screen, in pixels, below which its smallest text must not shrink.
	// It is 0 for the last resort.
	LeastText float64

	// Loss ranks how much it leaves out. A whole panel counts for more than all details together.
	Loss int
}

// window is the canvas for one shape of window.
type window struct {
	canvas    geometry.Rect
	leastText float64 // see Variant
	hide      content.Element
}

// These are sizes of text on the screen, in pixels. The picture's own canvas is shown only where its text
// is easy to read. The other canvases may shrink until their text is just readable.
const (
	easyText     = 11
	readableText = 8
)

// windows are for a tall phone held upright, a short one, a phone on its side, a frame in a column of
// a page, and a small frame. A phone of 390 by 844 shows the tall one at 75 %, which makes the smallest
// text 12 px. One of 375 by 667 would show it too small, and does better with the short one.
var windows = []window{
	{canvas: geometry.Rect{W: 520, H: 1000}, leastText: 10.4},
	{canvas: geometry.Rect{W: 520, H: 760}, leastText: readableText},
	{canvas: geometry.Rect{W: 1160, H: 480}, leastText: readableText},
	{canvas: geometry.Rect{W: 960, H: 540}, leastText: readableText},
	{canvas: geometry.Rect{W: 660, H: 280}, hide: content.TitleElement | content.ProgressElement |
		content.CodeElement | content.StackElement | content.TreeElement},
}

// ForWindows returns the layout itself and then, unless the user chose a size, the
// same picture for small windows.
func (l *Layout) ForWindows() []Variant {
	// A comparison's text may be small on any screen, and its own canvas must still be shown on a large one.
	const leastScale = 0.7
	own := window{leastText: max(readableText, min(easyText, leastScale*l.smallestText()))}
	variants := []Variant{l.variant(l, own)}
	for i := 0; i < len(windows) && !l.ownSize; i++ {
		s := settings{framing: l.framing, canvas: windows[i].canvas, unit: 1, title: l.title, animates: true}
		s.leastText = geometry.SmallText
		s.framing.Hide |= windows[i].hide
		if s.framing.Hide.Has(content.TitleElement) {
			s.title = ""
		}
		if small, err := l.arrange(s); err == nil {
			variants = append(variants, l.variant(small, windows[i]))
		}
	}
	return variants
}

// panelLosses rank the panels that a canvas may have no room for.
var panelLosses = map[string]int{geometry.CodePanel: 400, geometry.StackPanel: 200, geometry.TreePanel: 100}

// variant returns the picture's layout for a window, with what that loses.
func (l *Layout) variant(small *Layout, w window) Variant {
	v := Variant{Layout: small, SmallestText: small.smallestText(), LeastText: w.leastText}
	for _, what := range distinct(small.notes.LeftOut) {
		v.Loss += panelLosses[what]
		if slices.Contains(l.notes.LeftOut, what) {
			continue
		}
		v.LeftOut = append(v.LeftOut, what)
		// An upright phone is better off without the sum than with a wide layout, whose text is far smaller.
		if what != geometry.LabelledSum {
			v.Loss++
		}
	}
	if w.hide != 0 {
		v.Loss = math.MaxInt32
	}
	return v
}

// smallestText returns the size of the smallest text in pixels. In a comparison that text is on a board.
func (l *Layout) smallestText() float64 {
	if len(l.cells) > 0 {
		return l.cells[0].smallestText()
	}
	return l.scale.SmallestText()
}
