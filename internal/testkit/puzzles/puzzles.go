// Package puzzles makes the solutions that tests need. It is apart from testkit, which the tests
// of package solve import.
package puzzles

import (
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// Solve returns the solution of a puzzle.
func Solve(t testing.TB, puzzle solve.Puzzle) *solve.Solution {
	t.Helper()
	solution, err := solve.Solve(puzzle)
	testkit.OK(t, err)
	return solution
}

// Replay returns the solution that a move list makes of a puzzle.
func Replay(t testing.TB, list string, puzzle solve.Puzzle) *solve.Solution {
	t.Helper()
	verdict, err := solve.Check(t.Context(), strings.NewReader(list), puzzle)
	testkit.OK(t, err)
	return verdict.Solution
}

// Steps parses a value of --step.
func Steps(t testing.TB, text string) solve.Span {
	t.Helper()
	steps, err := solve.ParseSpan(text)
	testkit.OK(t, err)
	return steps
}

// Position parses a value of --start.
func Position(t testing.TB, text string) solve.Position {
	t.Helper()
	position, err := solve.ParsePosition(text)
	testkit.OK(t, err)
	return position
}
