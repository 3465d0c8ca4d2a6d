package layout

// Variant is a picture as it is laid out for one shape of window.
type Variant struct {
	*Layout
	SmallestText float64 // in pixels
	IsReduced    bool    // it leaves out what a very small window has no room for
}

// windows are the canvases for a phone held upright, a phone on its side, and a
// small frame in a page. On a phone of 390 by 844, the first two are shown at about
// 72 %, which makes the smallest text 11 px.
var windows = []struct {
	canvas rect
	hide   Element
}{
	{canvas: rect{w: 520, h: 1000}},
	{canvas: rect{w: 1160, h: 480}},
	{canvas: rect{w: 660, h: 280}, hide: Title | Progress | Code | Stack | Tree},
}

// ForWindows returns the layout itself and then, unless the user chose a size, the
// same picture for small windows.
func (l *Layout) ForWindows() []Variant {
	variants := []Variant{{Layout: l, SmallestText: l.smallestText()}}
	for i := 0; i < len(windows) && !l.ownSize; i++ {
		v := l.resized(windows[i].canvas, slide)
		if v.options.Hide |= windows[i].hide; !v.options.shows(Title) {
			v.title = ""
		}
		v.unit = 1
		if v.arrange(); v.refusal == nil {
			variants = append(variants, Variant{v, v.smallestText(), windows[i].hide != 0})
		}
	}
	return variants
}
