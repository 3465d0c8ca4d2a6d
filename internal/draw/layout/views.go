package layout

import (
	"fmt"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/solve"
)

// View is the name of a kind of picture.
type View string

// view is all that sets one kind of picture apart. Each is defined in a file
// view_NAME.go.
type view struct {
	name View

	showsCalls  bool // An animation then plays each call, and a move list cannot be drawn.
	showsCode   bool
	showsGrowth bool
	showsDigits bool

	title string // the key of the phrase that it shows if the user gives none; may be empty

	// hasShortMoves makes a caption say "Disk 1: A → C", not "Move disk 1 from A to C".
	hasShortMoves bool

	// arrange divides the layout's canvas, and adds the regions in painting order.
	arrange func(*Layout)

	// The rest may be nil.
	check    func(*solve.Solution) error                    // fails if the view cannot draw the solution
	unit     func(geometry.Rect, bool) float64              // see unitOn
	cellSize func(solve.Puzzle) (w, h float64)              // see cellSizeFor
	describe func(*content.Subject, []content.Frame) string // what the view shows beyond the position, in words
}

// unitOn returns how many pixels of a canvas make a design pixel.
func (v *view) unitOn(canvas geometry.Rect, isCell bool) float64 {
	switch {
	case v.unit != nil:
		return v.unit(canvas, isCell)
	case isCell:
		return min(canvas.W/1000, canvas.H/560, 1)
	default:
		return plainUnit(canvas)
	}
}

// cellSizeFor returns a comfortable size for one step on a sheet, in pixels.
func (v *view) cellSizeFor(p solve.Puzzle) (w, h float64) {
	if v.cellSize == nil {
		return 1000, 520
	}
	return v.cellSize(p)
}

// views is the table of views. The first is the default.
var views = []*view{&towersView, &recursionView, &treeView, &graphView, &binaryView, &growthView}

// Views returns the names of all views.
func Views() []View {
	names := make([]View, len(views))
	for i, v := range views {
		names[i] = v.name
	}
	return names
}

// findView returns nil for an unknown name.
func findView(name View) *view {
	for _, v := range views {
		if v.name == name {
			return v
		}
	}
	return nil
}

// ShowsCalls reports whether the view with a name shows calls and returns.
func ShowsCalls(name View) bool { return findView(name) != nil && findView(name).showsCalls }

// unclassicFlag names the flag that makes a solution differ from the classic solution. It
// returns "" for the classic solution.
func unclassicFlag(solution *solve.Solution) string {
	switch p := solution.Puzzle(); {
	case solution.IsList():
		return "--replay"
	case p.Pegs > 3:
		return fmt.Sprint("--pegs ", p.Pegs)
	case p.From == 0 || p.To == 0:
		return "a --start or --goal that is not one tower"
	case p.Rule != solve.Any:
		return "--rule " + string(p.Rule)
	default:
		return ""
	}
}
