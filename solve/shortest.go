package solve

// shortest finds the shortest way between two positions on three pegs under
// any rule.
//
// On a shortest way the largest disk never returns to a peg: its moves in
// between could be left out. So it stays, moves once, or moves twice by way of
// the third peg, and for each move all smaller disks must stand in one tower.
// Every smaller problem therefore runs from the start or a tower to the goal
// or a tower: 16 problems for each disk count.
type shortest struct {
	*solver
	puzzle Puzzle
}

// shift moves the n smallest disks. A zero peg stands for the puzzle's start
// (from) or goal (to).
func (s shortest) shift(n int, from, to Peg) Part {
	if n == 0 {
		return Part{}
	}
	if from == 0 {
		from = s.puzzle.Start.towerPeg(n)
	}
	if to == 0 {
		to = s.puzzle.Goal.towerPeg(n)
	}
	args := callArgs{disks: n, smallest: 1, from: from, to: to}
	if from != 0 && to != 0 {
		args.via = otherPegs(minPegs, from, to)
	}
	return s.call(args, func() []Part {
		// The largest disk goes from peg a to peg c, and b is the third peg.
		a := pegOf(n, from, s.puzzle.Start)
		c := pegOf(n, to, s.puzzle.Goal)
		if a == c {
			return []Part{s.shift(n-1, from, to)}
		}
		b := thirdPeg(a, c)
		var best []Part
		if s.puzzle.Rule.Allows(a, c) {
			best = []Part{s.shift(n-1, from, b), movePart(n, a, c), s.shift(n-1, b, to)}
		}
		if s.puzzle.Rule.Allows(a, b) && s.puzzle.Rule.Allows(b, c) {
			twice := []Part{
				s.shift(n-1, from, c), movePart(n, a, b),
				s.shift(n-1, c, a), movePart(n, b, c),
				s.shift(n-1, a, to),
			}
			if best == nil || totalMoves(twice).Cmp(totalMoves(best)) < 0 {
				best = twice
			}
		}
		return best
	})
}

func pegOf(disk int, tower Peg, spread Position) Peg {
	if tower != 0 {
		return tower
	}
	peg, _ := spread.Locate(disk)
	return peg
}
