package listing

import (
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

func TestABugIsToldForThePuzzleThatWasAskedFor(t *testing.T) {
	l, err := Read(string(testkit.Read(t, testkit.Path("testdata/listings/unswapped.py"))))
	testkit.OK(t, err)
	testkit.Fails(t, l.Bug(nil), "with 2 disks")
	testkit.Fails(t, l.Bug(puzzles.Solve(t, solve.Puzzle{Disks: 4})), "with 4 disks")
}
