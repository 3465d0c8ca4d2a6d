package export

import (
	"cmp"
	"strconv"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/notation"
	"example.com/hanoi/solve"
)

// lecturePart is one figure of a lecture.
type lecturePart struct {
	// name is in its file's name, and in the keys of its phrases: lecture.NAME is the
	// heading, and lecture.NAME_text says what to see.
	name string
	list []string // the keys of more lines, which are numbered

	puzzle solve.Puzzle // with no disks, it is the tower that is traced
	steps  string       // empty for all
	view   draw.View
	hide   draw.Element
	blank  draw.Blank
	depth  int

	isSheet    bool
	isTrace    bool // the only part in which anything moves
	isOverview bool
}

// exercise has other pegs than the tree that comes before it, so it cannot be copied from there.
var exercise = solve.Puzzle{Disks: 3, From: 'B', To: 'A'}

// lectureParts use nothing that a part before them has not explained.
var lectureParts = []lecturePart{
	{name: "puzzle", list: []string{"rule_1", "rule_2", "rule_3"}, steps: "0", hide: draw.Caption},
	{name: "idea", puzzle: solve.Puzzle{Disks: 4}, depth: 1, isSheet: true},
	{name: "trace", view: draw.Recursion, hide: draw.Tree, isTrace: true},
	{name: "tree", steps: "last", view: draw.CallTree, hide: draw.Caption, isOverview: true},
	{name: "growth", puzzle: solve.Puzzle{Disks: 6}, steps: "last", view: draw.Growth},
	{
		name: "exercise", puzzle: exercise, steps: "0", view: draw.CallTree, hide: draw.Caption,
		blank: draw.BlankCalls | draw.BlankMoves | draw.BlankDisks,
	},
	{name: "answer", puzzle: exercise, steps: "last", view: draw.CallTree, hide: draw.Caption, isOverview: true},
	{name: "counter", puzzle: solve.Puzzle{Disks: 4}, steps: "12", view: draw.Binary},
	{name: "graph", puzzle: solve.Puzzle{Disks: 3}, steps: "last", view: draw.Graph, hide: draw.Caption | draw.Arrow},
}

// figure is a part of a lecture, ready to be drawn.
type figure struct {
	*selection
	heading string
	lead    []string // a sentence, and perhaps a numbered list
}

// figure leaves the heading and the lead out of the picture unless it is a slide.
func (l *Lecture) figure(part lecturePart, isSlide bool) (*figure, error) {
	part.puzzle.Disks = cmp.Or(part.puzzle.Disks, l.Disks, defaultLectureDisks)
	solution, err := solve.Solve(part.puzzle)
	if err != nil {
		return nil, err
	}
	o := Options{Picture: l.Picture, Sheet: part.isSheet}
	o.Picture.Width = cmp.Or(o.Picture.Width, layout.DefaultWidth) // so that a sheet has the size of the other figures
	o.Picture.View, o.Picture.Depth = part.view, part.depth
	o.Picture.Hide, o.Picture.Blank = part.hide|draw.Progress, part.blank
	if part.steps != "" {
		o.Steps, err = solve.ParseSpan(part.steps)
	}
	if part.isTrace && isSlide {
		o.Stops = AtCalls
	}
	if !isSlide {
		o.Picture.Hide |= draw.Title
	}
	var picture layout.Options
	o.Picture.Apply(&picture)
	words, wordsErr := picture.Words()
	if err := cmp.Or(err, wordsErr); err != nil {
		return nil, err
	}
	pegs := notation.Notation{Labels: o.Picture.PegLabels, Isolates: true}
	f := &figure{heading: words.Say("lecture." + part.name)}
	f.lead = []string{words.Say("lecture."+part.name+"_text", "from", pegs.Peg('A'), "to", pegs.Peg('C'))}
	for i, key := range part.list {
		f.lead = append(f.lead, strconv.Itoa(i+1)+". "+words.Say("lecture."+key))
	}
	picture.Title, picture.Lead, picture.IsStill, picture.IsOverview = f.heading, f.lead, !part.isTrace, part.isOverview
	f.selection, err = newSelectionOf(picture, o, solution)
	return f, err
}
