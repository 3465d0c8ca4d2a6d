package solve

import (
	"testing"

	"example.com/hanoi/internal/input/program"
	"example.com/hanoi/internal/testkit"
)

// followed returns what a function does with one disk.
func followed(t *testing.T, steps func(count int) []program.Step) *Solution {
	t.Helper()
	function := program.Program{Steps: func(count int) ([]program.Step, error) { return steps(count), nil }, Bound: 1}
	s, err := mustSolve(t, Puzzle{Disks: 1}).Following(function)
	testkit.OK(t, err)
	return s
}

func TestTheLastStepOfAnEndlessFunctionIsNoMove(t *testing.T) {
	t.Parallel()
	s := followed(t, func(count int) []program.Step {
		again := program.Step{IsCall: true, Count: count - 1, Pegs: program.Aside}
		if count == 1 {
			return []program.Step{{Pegs: program.Across}, again}
		}
		return []program.Step{again}
	})
	testkit.Equal(t, "NeverStops", s.NeverStops(), true)
	testkit.Equal(t, "the last step", s.Len(), CountOf(2))
	testkit.Equal(t, "its kind", s.At(s.Len(), 0).Kind, Refused)
	testkit.Equal(t, "the moves up to it", s.MovesUpTo(s.Len()), CountOf(1))
	testkit.Equal(t, "the moves up to the step before", s.MovesUpTo(CountOf(1)), CountOf(1))
	testkit.Equal(t, "HasOnlyCalls", s.HasOnlyCalls(), false)
}

func TestAnIllegalMoveCountsAsAMove(t *testing.T) {
	t.Parallel()
	s := followed(t, func(int) []program.Step { return []program.Step{{Pegs: program.Back}} })
	testkit.Equal(t, "the fault", s.Fault().Kind, EmptyPeg)
	testkit.Equal(t, "NeverStops", s.NeverStops(), false)
	testkit.Equal(t, "the moves", s.MovesUpTo(s.Len()), CountOf(1))
}

func TestAFunctionThatMovesNothingHasOnlyCalls(t *testing.T) {
	t.Parallel()
	testkit.Equal(t, "HasOnlyCalls", followed(t, func(int) []program.Step { return nil }).HasOnlyCalls(), true)
}
