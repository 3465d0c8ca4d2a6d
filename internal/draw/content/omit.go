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

// blank takes out what a student is to fill in, and all that would give it away. What is
// given is the starting position, the goal and the first call.
func (f *Figure) blank(c *Content, frame Frame) {
	isStart := frame.Step.IsZero()
	if f.isWorksheet() {
		c.Way.ShowsRest = false
	}
	if f.asksFor(BlankDisks) {
		c.Calls.hidesDisks = true
		if !isStart {
			c.Board, c.Way = Board{Roles: c.Board.Roles, Arrow: c.Board.Arrow}, nil
		}
	}
	if f.asksFor(BlankMoves) {
		c.Board.Arrow, c.Board.Origins, c.Board.Arrival = Arrow{}, Outlines{}, Flight{}
		c.Calls.hidesMoves, c.Counter.Lit = true, Disks{}
		if !isStart {
			c.Way = nil
		}
		if frame.IsMove() {
			c.blankEvent()
			if len(c.Stack) > 0 {
				c.Stack[len(c.Stack)-1].Job = ""
			}
		}
	}
	if f.asksFor(BlankCalls) {
		c.Calls.hidesNames = true
		for i := range c.Stack {
			c.Stack[i].Job = ""
			if i > 0 {
				c.Stack[i] = StackRow{IsBlank: true}
			}
		}
		if len(c.Stack) > 1 {
			c.Board.forgetCall()
		}
		if frame.Kind == solve.Called || frame.Kind == solve.Returned {
			c.blankEvent()
		}
	}
}

func (c *Content) blankEvent() { c.Caption.Text, c.Caption.IsBlank, c.Spoken.Event = "", true, "" }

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

// asksFor reports whether a student is to fill in any of some things.
func (f *Figure) asksFor(blank Blank) bool { return f.framing.Blank&blank != 0 }

// Instructions tell a student what to fill in. They are empty unless the figure is a worksheet.
func (f *Figure) Instructions() string {
	var sentences []string
	for i, name := range BlankNames {
		if f.asksFor(1 << i) {
			sentences = append(sentences, f.words.Say("worksheet."+name))
		}
	}
	return f.Join(sentences...)
}
