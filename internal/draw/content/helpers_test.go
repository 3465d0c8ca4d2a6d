package content

import (
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

var (
	english = language.Builtin(language.English)
	fonts   = typeset.NewFonts(nil, english.Tag)
)

// inEnglish tells a solution in English.
func inEnglish(t testing.TB, solution *solve.Solution, course Course) *Subject {
	t.Helper()
	course.Words = english
	course.Fonts = fonts
	s, err := NewSubject(solution, course)
	testkit.OK(t, err)
	return s
}

// towers tells the classic puzzle without its calls.
func towers(t testing.TB, disks int, course Course) *Subject {
	t.Helper()
	return inEnglish(t, puzzles.Solve(t, solve.Puzzle{Disks: disks}), course)
}

// subjectOf tells a puzzle's solution with the calls of its pseudocode.
func subjectOf(t testing.TB, p solve.Puzzle, course Course) *Subject {
	t.Helper()
	solution := puzzles.Solve(t, p)
	var err error
	course.Listing, err = listing.Choose(nil, listing.Pseudocode, solution.Solver(), english)
	testkit.OK(t, err)
	return inEnglish(t, solution, course)
}

// replayed tells a move list for three disks.
func replayed(t testing.TB, list string) *Subject {
	t.Helper()
	return inEnglish(t, puzzles.Replay(t, list, solve.Puzzle{Disks: 3, Pegs: 3, From: 'A', To: 'C'}), Course{})
}

// toZero is a right function that stops at no disks.
const toZero = "def h(n, a, b, c):\n if n == 0:\n  return\n h(n - 1, a, c, b)\n move(a, c)\n h(n - 1, b, a, c)\nh(3, 'A', 'B', 'C')\n"

// following tells what toZero does with a number of disks, after some replacements in its text.
func following(t testing.TB, disks int, oldAndNew ...string) *Subject {
	t.Helper()
	own, err := listing.Read("", strings.NewReplacer(oldAndNew...).Replace(toZero))
	testkit.OK(t, err)
	return towers(t, disks, Course{Listing: own, ShowsCode: true})
}

func (s *Subject) atStep(step uint64) *Content { return s.At(s.StillAt(solve.CountOf(step))) }

// callByCall returns the frame of every call, move and return.
func (s *Subject) callByCall() (frames []Frame) {
	for event := range s.solution.Events(solve.Count{}, s.depth) {
		event.Stack = slices.Clone(event.Stack)
		frames = append(frames, Frame{Event: &event, Flight: 1, Marked: true, CallByCall: true})
	}
	return frames
}

// after returns the still of a step that follows the picture of an earlier step.
func (s *Subject) after(earlier, step uint64) Frame {
	frame := s.StillAt(solve.CountOf(step))
	frame.Previous = s.StillAt(solve.CountOf(earlier)).Event
	return frame
}
