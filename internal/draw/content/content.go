// Package content decides what a picture says. [Subject.At] turns a frame into a
// plain value, from which both the shapes and the alt text are made.
//
// A region of the picture gets a spec when it is made. The spec has the longest texts and
// the largest counts that the region must find room for. The region gets a [Content] each
// time it draws. It sees neither the solution nor the options, so whatever --hide and
// --blank take out in this package cannot reach any picture.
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

// Framing says how a subject is shown on one canvas.
type Framing struct {
	Hide  Element
	Blank Blank

	IsCell        bool // The picture is one of several on a sheet or in a comparison.
	IsCompared    bool // The picture stands under a heading that gives its number of moves.
	IsOverview    bool // The picture shows all calls and moves at once, and none is running.
	ShowsGrowth   bool // The picture has only the rows of the growth view.
	ShowsDigits   bool // The picture has the counter of the binary view.
	ShowsFunction bool // The picture has only the code, with its two cases.
	NamesCounter  bool // The counter says "Move 1 of 7", since "1 of 7" would read as the number of a slide.
	NamesCases    bool // The caption of a call says whether that call takes the base case or the recursive case.
	ShortMoves    bool // A caption says "Disk 1: A → C", not "Move disk 1 from A to C".
}

// Framed returns a copy of the subject that has another framing.
func (s *Subject) Framed(framing Framing) *Subject {
	framed := *s
	framed.framing = framing
	return &framed
}

// At returns what the picture of a frame says.
func (s *Subject) At(frame Frame) *Content {
	if s.framing.ShowsGrowth {
		return s.growth(frame)
	}
	if s.framing.ShowsFunction {
		return s.function()
	}
	state := s.withoutMove(frame)
	c := &Content{
		Board:    s.board(state),
		Caption:  s.caption(frame),
		Progress: Progress{Before: state.Step.Sub(state.Len()), Step: state.Step},
		Way:      &Way{Step: frame.Step, Position: frame.Position, ShowsRest: true},
		Counter:  s.counter(state),
		Spoken:   s.spoken(frame),
	}
	if frame.Kind == solve.Refused {
		c.Progress.Step = c.Progress.Before // it is no progress
	}
	if s.showsCalls() {
		c.Code = s.codeLines(state)
		c.Stack = s.stack(state)
		c.Calls = Calls{subject: s, event: state.Event}
	}
	if s.framing.IsOverview {
		c.Spoken = s.overview()
		c.Board = Board{}
	}
	s.hide(c)
	s.blank(c, frame)
	return c
}

// BoardAt returns the board of [Subject.At], without working out the texts of the rest.
func (s *Subject) BoardAt(frame Frame) *Board {
	if s.isWorksheet() || s.framing.IsOverview { // Their boards depend on the rest.
		return &s.At(frame).Board
	}
	c := &Content{Board: s.board(s.withoutMove(frame)), Way: &Way{}}
	s.hide(c)
	return &c.Board
}
