package solve

import "iter"

// Solution is a way through a puzzle: a solver's, from [Solve], or a move
// list's, from [Check]. It is safe for concurrent use.
type Solution struct {
	puzzle Puzzle
	root   *Call   // nil for a list, and when there is nothing to move
	list   *replay // nil for a solver
	fault  *Fault  // that ends a function which was followed
}

// Solve returns the shortest solution of a puzzle; with more than four pegs,
// the best known. It fails if the puzzle is not legal or has no solver.
func Solve(puzzle Puzzle) (*Solution, error) {
	p, err := puzzle.complete()
	if err != nil {
		return nil, err
	}
	s := &solver{name: solverFor(p), calls: map[callArgs]*Call{}}
	var first Part
	switch {
	case p.Start == p.Goal:
	case s.name == "hanoi":
		first = s.hanoi(p.Disks, p.From, thirdPeg(p.From, p.To), p.To)
	case s.name == "stewart":
		first = s.stewart(p.Disks, 1, p.From, otherPegs(p.Pegs, p.From, p.To), p.To)
	default:
		first = shortest{s, p}.shift(p.Disks, p.From, p.To)
	}
	return &Solution{puzzle: p, root: first.Call}, nil
}

func solverFor(p Puzzle) string {
	switch {
	case p.Pegs > minPegs:
		return "stewart"
	case p.From == 0 || p.To == 0:
		return "shift"
	case p.Rule != Any:
		return string(p.Rule)
	default:
		return "hanoi"
	}
}

// Solver names the recursive function that solves the puzzle: "hanoi" for the
// classic one, "stewart" for more pegs, "adjacent" or "cyclic" for a tower under
// that rule, and "shift" if the disks are spread out at either end.
func (s *Solution) Solver() string { return solverFor(s.puzzle) }

// Puzzle returns the puzzle with its defaults filled in. Start and Goal are
// always set; From and To are zero where the position is not one tower.
func (s *Solution) Puzzle() Puzzle { return s.puzzle }

// Len returns the number of the last step.
func (s *Solution) Len() Count {
	if s.list != nil {
		return CountOf(uint64(s.list.steps()))
	}
	return Part{Call: s.root}.Len()
}

// Root returns the first call. It is nil for a move list, and when the start
// is the goal.
func (s *Solution) Root() *Call { return s.root }

// IsList reports whether the moves come from a move list, which has no calls.
func (s *Solution) IsList() bool { return s.list != nil }

// Fault returns what ends a move list or a wrong function early, or nil. It takes the last step.
func (s *Solution) Fault() *Fault {
	if s.list == nil {
		return s.fault
	}
	return s.list.fault
}

// NeverStops reports whether the solution is that of a function which calls itself for ever.
func (s *Solution) NeverStops() bool { return s.fault != nil && s.fault.Kind == NeverStops }

// HasOnlyCalls reports whether the solution is that of a function which makes no move. All of
// its calls and returns lie within step 0.
func (s *Solution) HasOnlyCalls() bool { return s.root != nil && s.root.Moves.IsZero() }

// MovesUpTo returns how many of the steps up to a step are moves, legal or not. That is all of
// them, except for the last step of a function that never stops.
func (s *Solution) MovesUpTo(step Count) Count {
	if s.NeverStops() && step == s.Len() {
		return step.Sub64(1)
	}
	return step
}

// Moves yields the legal moves that follow step after.
func (s *Solution) Moves(after Count) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for event := range s.Events(after, 0) {
			if event.Kind == Moved && !yield(event.Move) {
				return
			}
		}
	}
}
