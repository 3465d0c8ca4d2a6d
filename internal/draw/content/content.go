// Package content decides what a picture says. [Figure.At] turns a frame into a
// plain value, from which both the shapes and the alt text are made.
//
// A region of the picture gets a spec when it is made, which has the extremes that
// it must find room for, and a [Content] when it draws. It sees neither the
// solution nor the options, so what --hide and --blank take out here is gone for all.
package content

import "example.com/hanoi/solve"

// Content is all that one picture says. A zero field says nothing.
type Content struct {
	Board    Board
	Caption  Caption
	Progress Progress
	Code     CodeLines
	Stack    []StackRow // the first call first
	Calls    Calls
	Way      *Way // through the graph
	Counter  Counter
	Spoken   Spoken
}

// Framing is what sets one figure of a subject apart from another.
type Framing struct {
	Hide  Element
	Blank Blank

	IsCell      bool // it is one of several on a canvas
	IsCompared  bool // it stands under a heading that gives its number of moves
	IsOverview  bool // it shows all calls and moves at once, at no moment of the run
	ShowsGrowth bool // and nothing else
	ShortMoves  bool // a caption says "Disk 1: A → C", not "Move disk 1 from A to C"
}

// Figure is a series of pictures of a subject, all on one canvas.
type Figure struct {
	*Subject
	framing Framing
}

// Figure returns a figure of the subject.
func (s *Subject) Figure(framing Framing) *Figure { return &Figure{s, framing} }

// Framing returns what sets the figure apart.
func (f *Figure) Framing() Framing { return f.framing }

// At returns what the picture of a frame says.
func (f *Figure) At(frame Frame) *Content {
	if f.framing.ShowsGrowth {
		return f.growth(frame)
	}
	state := f.settled(frame)
	c := &Content{
		Board:    f.board(state),
		Caption:  f.caption(frame),
		Progress: Progress{Before: state.Step.Sub(state.Len()), Step: state.Step},
		Way:      &Way{Step: frame.Step, Position: frame.Position, ShowsRest: true},
		Counter:  f.counter(state),
		Spoken:   f.spoken(frame),
	}
	if frame.Kind == solve.Refused {
		c.Progress.Step = c.Progress.Before // it is no progress
	}
	if f.showsCalls() {
		c.Code, c.Stack, c.Calls = f.codeLines(state), f.stack(state), Calls{figure: f, event: state.Event}
	}
	if f.framing.IsOverview {
		c.Spoken, c.Board = f.overview(), Board{}
	}
	f.hide(c)
	f.blank(c, frame)
	return c
}
