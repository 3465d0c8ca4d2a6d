package notation

import (
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

func TestASolversCallIsWrittenAsItsStringMethodWritesIt(t *testing.T) {
	spread := puzzles.Position(t, "A=3 B=2,1")
	for want, puzzle := range map[string]solve.Puzzle{
		"hanoi(3, A, B, C)":      {Disks: 3},
		"stewart(5, A, [BC], D)": {Disks: 5, Pegs: 4},
		"adjacent(2, A, B, C)":   {Disks: 2, Rule: solve.Adjacent},
		"shift(3, start, C)":     {Start: spread},
		"shift(3, A, goal)":      {Goal: spread},
	} {
		t.Run(want, func(t *testing.T) {
			solution := puzzles.Solve(t, puzzle)
			n := OfSolver(solution.Solver())
			testkit.Equal(t, "Notation.Call", n.Call(solution.Root()), want)
			testkit.Equal(t, "Call.String", solution.Root().String(), want)
		})
	}
}

func TestACoursesOrderAndLabelsAreUsed(t *testing.T) {
	n := Notation{Function: "f", Parameters: []Role{From, To, FreePegs, Disks}, Labels: []string{"one", "two", "three", "four"}}
	testkit.Equal(t, "the call", n.Call(&solve.Call{Disks: 2, From: 'A', To: 'D', Via: "BC"}), "f(one, four, [two three], 2)")
}

func TestOnlyARightToLeftLabelIsIsolated(t *testing.T) {
	n := Notation{Labels: []string{"א", "b"}, Isolates: true}
	testkit.Equal(t, "a Hebrew label", n.Peg('A'), "\u2068א\u2069")
	testkit.Equal(t, "a Latin label", n.Peg('B'), "b")
	n.Isolates = false
	testkit.Equal(t, "a Hebrew label in a move list", n.Peg('A'), "א")
}

func TestBadLabelsAreRefused(t *testing.T) {
	for want, labels := range map[string][]string{
		"give 3 names": {"a", "b"}, "is empty": {"a", " ", "c"}, "cannot be printed": {"a", "b\a", "c"},
		"too long": {"a", "b", strings.Repeat("c", 41)}, "names two pegs": {"a", "b", "a"},
	} {
		t.Run(want, func(t *testing.T) { testkit.Fails(t, CheckLabels(labels, 3), want) })
	}
}
