package layout

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/panel"
)

// functionView is the lecture's slide of the code, with its two cases. No flag picks it, so it is
// not in the table of views.
var functionView = view{name: Recursion, showsCalls: true, showsCode: true, arrange: arrangeFunction}

// These lengths are in design pixels.
const (
	largestFunctionText = 40
	largestCaseLabel    = 30
)

// arrangeFunction makes the code as large as it can be. It leaves something out only if the whole
// code does not fit in the smallest text.
func arrangeFunction(l *Layout) {
	area, title := l.placeTitle()
	l.add(title)
	for omission := range content.OmitOtherStatements + 1 {
		for size := l.px(largestFunctionText); size >= l.scale.SmallestText(); size-- {
			if l.tryFunction(area, l.subject.CodeSpec(omission), size) {
				return
			}
		}
	}
	l.notes.NoteLeftOut(geometry.CodePanel)
}

// tryFunction puts the code and its labels in the middle of an area, and reports whether they fit.
// Text that is larger than a panel's fits only if no line has to wrap.
func (l *Layout) tryFunction(area geometry.Rect, spec content.CodeSpec, size float64) bool {
	cases := l.subject.CodeCases()
	labelSize := min(size, l.px(largestCaseLabel))
	labels := panel.CasesWidth(l.scale, cases, labelSize)
	unwrapped := panel.CodeWidth(l.scale, spec, size)
	width := min(unwrapped, area.W-labels)
	if width < unwrapped && (size > l.px(largestPanelText) || width < area.W/2) {
		return false
	}
	heights := panel.CodeHeights(l.scale, spec, size, width)
	if heights.Tight > area.H {
		return false
	}
	place := area.Inset(math.Floor((area.W-width-labels)/2), math.Floor(max(0, area.H-heights.Most)/2))
	place.W = width
	code := panel.NewCode(l.scale, spec, place, size)
	l.add(code, panel.NewCases(code, cases, labelSize))
	return true
}
