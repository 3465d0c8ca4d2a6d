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
	isOverview bool // all calls at once, and none of them running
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
	part     lecturePart
	drawn    *document
	heading  string
	sentence string   // says what to see
	items    []string // of a numbered list under it
}

// figure lays out a part. On a slide the picture holds the heading and the text; a
// Markdown page sets those itself.
func (l *Lecture) figure(part lecturePart, format *formatInfo) (*figure, error) {
	isSlide := format.writePages != nil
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
		if err != nil {
			return nil, err
		}
	}
	if part.isTrace && isSlide {
		o.Stops = AtCalls
	}
	if !isSlide {
		o.Picture.Hide |= draw.Title
	}
	var picture layout.Options
	o.Picture.Apply(&picture)
	words, err := picture.Words()
	if err != nil {
		return nil, err
	}
	pegs := notation.Notation{Labels: o.Picture.PegLabels, Isolates: true}
	f := &figure{part: part, heading: words.Say("lecture." + part.name)}
	f.sentence = words.Say("lecture."+part.name+"_text", "from", pegs.Peg('A'), "to", pegs.Peg('C'))
	for _, key := range part.list {
		f.items = append(f.items, words.Say("lecture."+key))
	}
	picture.Title, picture.Lead = f.heading, append([]string{f.sentence}, numbered(f.items)...)
	picture.IsStill, picture.IsOverview = !part.isTrace, part.isOverview
	f.selection, err = newSelectionOf(picture, o, solution)
	if err != nil {
		return nil, err
	}
	f.drawn, err = f.document(format)
	return f, err
}

func numbered(items []string) (lines []string) {
	for i, item := range items {
		lines = append(lines, strconv.Itoa(i+1)+". "+item)
	}
	return lines
}
