package content

import "example.com/hanoi/solve"

// This file takes out of a content what --hide and --blank name.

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

// Has reports whether an element is in the set.
func (set Element) Has(element Element) bool { return set&element != 0 }

// hide takes out the hidden things that are drawn over something else. The layout leaves out
// the hidden things that have an area of their own.
func (s *Subject) hide(c *Content) {
	if s.framing.Hide.Has(ArrowElement) {
		c.Board.Arrow = Arrow{}
		c.Board.Origins = Outlines{}
	}
	if s.framing.Hide.Has(GoalElement) {
		c.Way.ShowsRest = false
		if !c.Board.Targets.BelongToCall {
			c.Board.Targets = Outlines{}
		}
	}
}

// blank takes out what a student should fill in, and all that would give the answer away. The
// starting position, the goal and the first call stay.
func (s *Subject) blank(c *Content, frame Frame) {
	isStart := frame.Step.IsZero()
	if s.isWorksheet() {
		c.Way.ShowsRest = false
	}
	if s.asksFor(BlankDisks) {
		c.Calls.hidesDisks = true
		if !isStart {
			c.Board = Board{IsBlank: true, Roles: c.Board.Roles, Arrow: c.Board.Arrow}
			c.Way = nil
		}
	}
	if s.asksFor(BlankMoves) {
		c.Board.Arrow = Arrow{}
		c.Board.Origins = Outlines{}
		c.Board.Arrival = Flight{}
		c.Calls.hidesMoves = true
		c.Counter.Lit = Disks{}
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
	if s.asksFor(BlankCalls) {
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

// blankEvent leaves the event out of the caption and the description.
func (c *Content) blankEvent() {
	c.Caption.Text = ""
	c.Caption.IsBlank = true
	c.Spoken.Event = ""
}

// forgetCall removes the marks of the running call: the roles, the dimming and the targets.
func (b *Board) forgetCall() {
	b.Roles = nil
	for i := range b.Disks {
		b.Disks[i].IsDimmed = false
	}
	if b.Targets.BelongToCall {
		b.Targets = Outlines{}
	}
}

// isWorksheet reports whether the picture leaves anything blank.
func (s *Subject) isWorksheet() bool { return s.framing.Blank != 0 }

// asksFor reports whether the picture leaves any of the given things blank.
func (s *Subject) asksFor(blank Blank) bool { return s.framing.Blank&blank != 0 }

// Instructions tell a student what to fill in. They are empty unless the picture is a worksheet.
func (s *Subject) Instructions() string {
	var sentences []string
	for i, name := range BlankNames {
		if s.asksFor(1 << i) {
			sentences = append(sentences, s.words.Say("worksheet."+name))
		}
	}
	return s.Join(sentences...)
}
