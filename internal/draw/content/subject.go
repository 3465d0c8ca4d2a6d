package content

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/notation"
	"example.com/hanoi/solve"
)

// Course has a course's choices of how to tell a solution: its language, its names and its code.
type Course struct {
	Words     *language.Language
	PegLabels []string

	// Listing is the code whose calls are shown, or nil if calls are not shown.
	Listing   *listing.Listing
	ShowsCode bool // The listing's lines are drawn too, and not only its calls.

	Depth int // how deep calls are followed; 0 for all the way

	// Fonts serve to find the longest texts, and characters that cannot be drawn.
	Fonts *typeset.Fonts
}

// Subject is a solution as a course tells it. It gives the specs of a picture's regions, and
// the content of each frame. It is safe for concurrent use.
type Subject struct {
	framing  Framing
	solution *solve.Solution
	puzzle   solve.Puzzle
	end      solve.Position // after the last step
	depth    int
	words    *language.Language
	fonts    *typeset.Fonts
	notation notation.Notation
	listing  *listing.Listing // nil unless calls are shown
	code     CodeSpec         // all of the listing that can be drawn
	calls    callStats
}

// NewSubject returns a subject with the zero [Framing]. It fails if the course does not suit
// the solution, or if no font can draw some character of the course's words or names.
func NewSubject(solution *solve.Solution, course Course) (*Subject, error) {
	s := &Subject{
		solution: solution, puzzle: solution.Puzzle(), depth: course.Depth, words: course.Words, fonts: course.Fonts,
		notation: notation.OfSolver(solution.Solver()), listing: course.Listing,
	}
	if err := notation.CheckLabels(course.PegLabels, s.puzzle.Pegs); err != nil {
		return nil, err
	}
	if solution.IsList() && s.depth > 0 {
		return nil, errors.New("a move list has no calls for --depth to follow; leave it out")
	}
	var err error
	if s.showsCalls() {
		s.notation = s.listing.Notation
		s.solution, err = s.listing.Follow(solution)
	}
	if err != nil {
		return nil, err
	}
	if course.ShowsCode {
		s.code = s.drawableCode()
	}
	s.notation.Labels = slices.Clone(course.PegLabels)
	s.notation.Isolates = true
	s.notation.Start = s.words.Say("tree.start")
	s.notation.Goal = s.words.Say("tree.goal")
	if err := s.checkGlyphs(); err != nil {
		return nil, err
	}
	s.calls = s.measureCalls()
	s.end = s.solution.At(s.solution.Len(), 0).Position
	return s, nil
}

// Solution returns the solution whose events the frames must hold.
func (s *Subject) Solution() *solve.Solution { return s.solution }

// Disks returns how many disks the puzzle has.
func (s *Subject) Disks() int { return s.puzzle.Disks }

func (s *Subject) showsCalls() bool { return s.listing != nil }

// checkGlyphs finds a missing glyph now, so that laying out a scene cannot fail.
func (s *Subject) checkGlyphs() error {
	words := s.words.DrawnCharacters() + strings.Join(s.notation.Labels, " ")
	texts := [...]string{typeset.Regular: words, typeset.Bold: words, typeset.Mono: "", typeset.MonoBold: ""}
	if s.showsCalls() {
		names := s.notation.Function + s.listing.Count + s.listing.From + s.listing.Via + s.listing.To
		for _, font := range []typeset.Style{typeset.Bold, typeset.Mono, typeset.MonoBold} {
			texts[font] = words + names
		}
	}
	for font, text := range texts {
		if err := s.fonts.Check(text, typeset.Style(font)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Subject) pegName(peg solve.Peg) string { return s.notation.Peg(peg) }

func (s *Subject) pegs() []solve.Peg {
	pegs := make([]solve.Peg, s.puzzle.Pegs)
	for i := range pegs {
		pegs[i] = solve.Peg('A' + i)
	}
	return pegs
}

// widestPeg returns the peg whose name takes the most room.
func (s *Subject) widestPeg() solve.Peg {
	width := func(peg solve.Peg) float64 { return s.fonts.Line(s.pegName(peg), typeset.Bold).Width }
	return slices.MaxFunc(s.pegs(), func(a, b solve.Peg) int { return cmp.Compare(width(a), width(b)) })
}

// WidestPegName returns the name that takes the most room.
func (s *Subject) WidestPegName() string { return s.pegName(s.widestPeg()) }

// ownDisks returns the disks that a call moves. It leaves out disks that do not exist, which a
// wrong function may ask for.
func (s *Subject) ownDisks(call *solve.Call) Disks {
	own := disksOf(call)
	own.Largest = max(0, min(own.Largest, s.puzzle.Disks))
	return own
}
