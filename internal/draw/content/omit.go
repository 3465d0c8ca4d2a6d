package content

import "example.com/hanoi/solve"

// This file is the one place where --hide and --blank act.

// Element is a set of things in a picture, a bit for each.
type Element uint

// The elements that can be hidden.
const (
	TitleElement Element = 1 << iota
	CaptionElement
	ProgressElement
	LabelsElement
	NumbersElement
	CodeElement
	StackElement
	TreeElement
	ArrowElement
	GoalElement
	CounterElement
)

// ElementNames are in the order of the elements' bits.
var ElementNames = []string{
	"title", "caption", "progress", "labels", "numbers", "code", "stack", "tree", "arrow", "goal", "counter",
}

// Blank is a set of things that a worksheet leaves out, a bit for each.
type Blank uint

// What can be left blank.
const (
	BlankDisks Blank = 1 << iota
	BlankMoves
	BlankCalls
)

// BlankNames are in the order of the bits.
var BlankNames = []string{"disks", "moves", "calls"}

// Parts says which of the things that take room a figure has. A view has room
// for only some of them.
type Parts struct{ Title, Caption, Progress, Labels, Numbers, Code, Stack, Tree, Arrow, Counter bool }

// Parts returns those that are not hidden.
func (f Framing) Parts() Parts {
	shows := func(e Element) bool { return f.Hide&e == 0 }
	return Parts{
		Title: shows(TitleElement), Caption: shows(CaptionElement), Progress: shows(ProgressElement),
		Labels: shows(LabelsElement), Numbers: shows(NumbersElement), Code: shows(CodeElement),
		Stack: shows(StackElement), Tree: shows(TreeElement), Arrow: shows(ArrowElement), Counter: shows(CounterElement),
	}
}

// hide takes out the hidden things that have no room of their own.
func (f *Figure) hide(c *Content) {
	if f.framing.Hide&ArrowElement != 0 {
		c.Board.Arrow, c.Board.Origins = Arrow{}, Outlines{}
	}
	if f.framing.Hide&GoalElement != 0 {
		c.Way.ShowsRest = false
		if !c.Board.Targets.AreOfACall {
			c.Board.Targets = Outlines{}
		}
	}
}

// blank takes out what a student is to fill in, and all that would give it away.
func (f *Figure) blank(c *Content, frame Frame) {
	if f.framing.Blank&BlankDisks != 0 {
		c.Board = Board{Roles: c.Board.Roles, Arrow: c.Board.Arrow}
		c.Calls.hidesDisks, c.Way = true, nil
	}
	if f.framing.Blank&BlankMoves != 0 {
		c.Board.Arrow, c.Board.Origins = Arrow{}, Outlines{}
		c.Calls.hidesMoves, c.Way, c.Counter.Lit = true, nil, Disks{}
		if frame.IsMove() {
			c.blankEvent(frame)
			if len(c.Stack) > 0 {
				c.Stack[len(c.Stack)-1].Job = ""
			}
		}
	}
	if f.framing.Blank&BlankCalls != 0 {
		c.Board.forgetCall()
		c.Calls.hidesNames = true
		clear(c.Stack)
		if !frame.IsMove() {
			c.blankEvent(frame)
		}
	}
}

func (c *Content) blankEvent(frame Frame) {
	c.Caption.Text, c.Caption.IsBlank = "", true
	if frame.Kind != solve.Started {
		c.Spoken.Event = ""
	}
}

// forgetCall leaves the board as it is seen outside any call.
func (b *Board) forgetCall() {
	b.Roles = nil
	for i := range b.Disks {
		b.Disks[i].IsDimmed = false
	}
	if b.Targets.AreOfACall {
		b.Targets = Outlines{}
	}
}

// isWorksheet reports whether the figure leaves anything blank.
func (f *Figure) isWorksheet() bool { return f.framing.Blank != 0 }

// asksForMoves reports whether a student writes in the caption's place.
func (f *Figure) asksForMoves() bool { return f.framing.Blank&BlankMoves != 0 }
