// Package lecture says what each part of the lecture shows, and what it says. Package export
// turns the parts into slides, or into a Markdown page.
package lecture

import (
	"example.com/hanoi/draw"
	"example.com/hanoi/solve"
)

// Part says what one section of a lecture shows.
type Part struct {
	// Name is part of the figure's file name, and of the keys of the section's phrases.
	// The phrase lecture.NAME is the heading, and lecture.NAME_text says what to see.
	Name string

	IsSheet bool
	IsTrace bool // the only part in which anything moves

	// IsFunction marks the code's own part. On slides it stands in place of the trace's empty start.
	// On a Markdown page it has no figure, but a block of code.
	IsFunction bool

	text   string       // the key of what to see, if it is not NAME_text
	more   []string     // the keys of further sentences
	list   []string     // the keys of the lines of a numbered list
	puzzle solve.Puzzle // without disks, it gets as many as the traced tower
	steps  string       // empty for all steps
	view   draw.View
	hide   draw.Element
	blank  draw.Blank
	depth  int

	isOverview bool // shows all calls at once, and none of them running

	// These are for the figure on a Markdown page, which is narrower than a slide.
	height, heightPerDisk int // in pixels; the canvas is as high as their sum
	disksOnPage           int // if the puzzle's disks are too many there

	// tree names the tree that the figure shows, and is empty for any other figure. A page gives all figures
	// of one tree fewer disks, until they have room for everything.
	tree string
}

// exercise has other pegs than the tree that comes before it, so it cannot be copied from there.
var exercise = solve.Puzzle{Disks: 3, From: 'B', To: 'A'}

// parts are in such an order that no part needs anything that a later part explains.
var parts = []Part{
	{Name: "puzzle", list: []string{"rule_1", "rule_2", "rule_3"}, steps: "0", hide: draw.Caption, height: 200, heightPerDisk: 20},
	{Name: "idea", puzzle: solve.Puzzle{Disks: 4}, depth: 1, IsSheet: true, height: 1000},
	{Name: "function", steps: "0", view: draw.Recursion, IsFunction: true},
	{Name: "trace", view: draw.Recursion, hide: draw.Tree, IsTrace: true, height: 600, heightPerDisk: 50},
	{Name: "tree", steps: "last", view: draw.CallTree, hide: draw.Caption, isOverview: true, tree: "traced", height: 180, heightPerDisk: 80},
	{Name: "growth", puzzle: solve.Puzzle{Disks: 6}, steps: "last", view: draw.Growth, height: 420, disksOnPage: 5},
	{
		Name: "exercise", more: []string{"exercise_setup"}, puzzle: exercise, steps: "0", view: draw.CallTree, hide: draw.Caption,
		blank: draw.BlankCalls | draw.BlankMoves | draw.BlankDisks, tree: "exercise", height: 420,
	},
	{Name: "answer", puzzle: exercise, steps: "last", view: draw.CallTree, hide: draw.Caption, isOverview: true, tree: "exercise", height: 420},
	{Name: "counter", puzzle: solve.Puzzle{Disks: 4}, steps: "12", view: draw.Binary, height: 600},
	{Name: "graph", puzzle: solve.Puzzle{Disks: 3}, steps: "last", view: draw.Graph, hide: draw.Caption | draw.Arrow, height: 860},
}

// withDisks returns the part for another number of disks.
func (p Part) withDisks(disks int) Part {
	p.puzzle.Disks = disks
	if p.Name == "answer" && disks == 2 {
		p.text = "answer_two_text"
	}
	return p
}
