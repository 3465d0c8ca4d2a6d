package command

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestAnyRangeOfMovesIsPrintedAsTheSolverYieldsIt(t *testing.T) {
	spread, err := solve.ParsePosition("A=11,7,2 B=10,9,4,1 C=8,6,5,3")
	testkit.OK(t, err)
	for _, puzzle := range []solve.Puzzle{{Disks: 11}, {Disks: 7, Rule: solve.Adjacent}, {Disks: 8, Rule: solve.Cyclic}, {Disks: 30, Pegs: 4}, {Start: spread}} {
		t.Run(fmt.Sprintf("%d disks %d pegs %s", puzzle.Disks, puzzle.Pegs, puzzle.Rule), func(t *testing.T) {
			solution, err := solve.Solve(puzzle)
			testkit.OK(t, err)
			var lines []string
			for move := range solution.Moves(solve.Count{}) {
				lines = append(lines, fmt.Sprintf("Move disk %d from %s to %s\n", move.Disk, move.From, move.To))
			}
			rapid.Check(t, func(rt *rapid.T) {
				after := rapid.IntRange(0, len(lines)).Draw(rt, "after")
				last := rapid.IntRange(after, len(lines)).Draw(rt, "last")
				s := moveRange{solution: solution, after: solve.CountOf(uint64(after)), last: solve.CountOf(uint64(last))}
				var got strings.Builder
				if err := s.writeMoves(t.Context(), &got, "words"); err != nil || got.String() != strings.Join(lines[after:last], "") {
					rt.Fatalf("%+v: wrong moves, or %v", puzzle, err)
				}
			})
		})
	}
}
