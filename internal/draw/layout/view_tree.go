package layout

import (
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/panel"
)

// CallTree is the view of the calls as nodes and edges. Each call stands over the
// move that it makes, so the moves read from left to right along the bottom.
const CallTree View = "tree"

var treeView = view{name: CallTree, showsCalls: true, arrange: arrangeTree, describe: (*content.Subject).DescribeTree}

func arrangeTree(l *Layout) {
	area, title, caption, progress := l.placeSurround()
	if spec, hasCalls := l.subject.TreeSpec(); hasCalls {
		spec.Board.Disks = l.tallest.Disks()
		l.add(title, panel.NewTree(l.scale, spec, area), caption, progress)
	} else {
		l.add(title, l.placeBoard(area), caption, progress)
	}
}
