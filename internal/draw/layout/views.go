package layout

import "example.com/hanoi/internal/wording"

// View is the name of a kind of picture.
type View string

// view is all that sets one kind of picture apart. Each is defined in a file
// view_NAME.go.
type view struct {
	name View

	showsCalls bool // so a move list cannot be drawn, and animations play each call
	showsCode  bool
	hasTitle   bool // even if the user gives none

	// check fails if the view cannot draw the puzzle. It may be nil.
	check func(*config) error

	// arrange sets the layout's unit if it is still 0, divides the canvas, and
	// returns the regions in painting order. A nil one is left out.
	arrange func(*Layout) []region

	// cellSize is a comfortable size for one step on a sheet, in pixels.
	cellSize func(*config) (w, h float64)
}

// views is the table of views. The first is the default.
var views = []*view{&towersView, &recursionView, &treeView, &graphView, &binaryView}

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

// ViewsOfCalls names the flags for the views that show calls, for a message.
func ViewsOfCalls() string {
	var flags []string
	for _, v := range views {
		if v.showsCalls {
			flags = append(flags, "--view "+string(v.name))
		}
	}
	return wording.OrList(flags)
}
