package solve

import (
	"cmp"
	"fmt"
	"iter"
	"math/bits"

	"example.com/hanoi/internal/input/movelist"
)

// listStats holds what a list shows of its puzzle, whether it is legal or not.
type listStats struct {
	moves     int
	first     Peg          // the peg that the first move leaves
	taken     [MaxPegs]int // the most disks that have left a peg without coming back
	uses      [MaxPegs]int // how many moves name a peg
	firstLine [MaxPegs]int // where a peg is first named
	pegs      int

	named      diskSet
	hasUnnamed bool
}

func newListStats(moves iter.Seq[movelist.Move]) *listStats {
	t := &listStats{pegs: minPegs}
	var given [MaxPegs]int
	for m := range moves {
		t.moves++
		if t.first == 0 {
			t.first = pegAt(m.From)
		}
		t.hasUnnamed = t.hasUnnamed || m.Disk == movelist.Unnamed
		if m.Disk >= 1 && m.Disk <= MaxDisks {
			t.named |= diskRun(m.Disk, 1)
		}
		given[m.From]++
		t.taken[m.From] = max(t.taken[m.From], given[m.From])
		given[m.To]--
		for _, peg := range [...]int{m.From, m.To} {
			t.uses[peg]++
			t.firstLine[peg] = cmp.Or(t.firstLine[peg], m.Line)
			t.pegs = max(t.pegs, peg+1)
		}
	}
	return t
}

// judge plays one reading of a list. The tower starts on A, unless the list
// solves the puzzle from the peg of its first move.
func judge(puzzle Puzzle, moves iter.Seq[movelist.Move]) (*Verdict, error) {
	t := newListStats(moves)
	if puzzle.From == 0 && puzzle.Start.disks() == 0 && t.first != 'A' {
		elsewhere := puzzle
		elsewhere.From = t.first
		if v, err := t.play(elsewhere, moves); err == nil && v.Solved {
			v.Assumed = append(v.Assumed, fmt.Sprintf("the tower starts on %s", t.first))
			return v, nil
		}
	}
	return t.play(puzzle, moves)
}

func (t *listStats) play(given Puzzle, moves iter.Seq[movelist.Move]) (*Verdict, error) {
	v := &Verdict{Moves: t.moves}
	p, err := t.assume(given, v).complete()
	if err != nil {
		return nil, err
	}
	list := newReplay(p.Start, t.moves)
	for m := range moves {
		from, to := pegAt(m.From), pegAt(m.To)
		v.Fault = p.fault(&list.position, m.Disk, from, to)
		if v.Fault != nil {
			v.Fault.Number = len(list.moves) + 1
			v.Fault.Of = t.moves
			v.Fault.Line = m.Line
			list.fault = v.Fault
			break
		}
		list.add(from, to)
	}
	if given.To == 0 && given.Goal.disks() == 0 {
		if end := list.position.towerPeg(p.Disks); v.Fault == nil && end != 0 && end != p.From {
			p.To = end
			p.Goal = list.position
		}
		v.Assumed = append(v.Assumed, "the tower may end on any other peg")
	}
	v.Solved = v.Fault == nil && list.position == p.Goal
	last := p.Pegs - 1
	assumedExtraPegs := given.Pegs == 0 && p.Pegs > minPegs
	if !v.Solved && assumedExtraPegs && t.uses[last] == 1 {
		return nil, fmt.Errorf("line %d: only this move uses peg %s, so it may be a mistake; fix it, or add --pegs %d", t.firstLine[last], pegAt(last), p.Pegs)
	}
	best, err := Solve(p)
	if err != nil {
		return nil, err
	}
	v.Fewest = best.Len()
	v.Solution = &Solution{puzzle: p, list: list}
	ranOutOfDisks := v.Fault != nil && v.Fault.Kind == EmptyPeg
	assumedTheMostDisks := given.Disks == 0 && p.Disks == MaxDisks && p.From != 0
	if ranOutOfDisks && assumedTheMostDisks && t.taken[p.From.index()] > MaxDisks {
		return nil, fmt.Errorf("line %d: the list needs more than %d disks, the limit", v.Fault.Line, MaxDisks)
	}
	return v, nil
}

// assume fills in the disks and pegs, and says so in the verdict.
func (t *listStats) assume(p Puzzle, v *Verdict) Puzzle {
	hasPositions := p.Start.disks() != 0 || p.Goal.disks() != 0
	if p.Disks == 0 && !hasPositions {
		why := "the fewest that explain the list"
		p.Disks = min(MaxDisks, max(1, t.taken[cmp.Or(p.From, 'A').index()]))
		if named := t.largestNamed(); named > 0 && named != p.Disks { // which happens only in an illegal list
			p.Disks = named
			why = "the largest that the list names"
		}
		v.Assumed = append(v.Assumed, fmt.Sprintf("the disk count is %d, %s", p.Disks, why))
	}
	pegs := max(t.pegs, max(p.From, p.To).index()+1)
	allowsExtraPegs := cmp.Or(p.Rule, Any) == Any && !hasPositions
	if p.Pegs == 0 && pegs > minPegs && allowsExtraPegs {
		p.Pegs = pegs
		v.Assumed = append(v.Assumed, fmt.Sprintf("there are %d pegs", pegs))
	}
	return p
}

// largestNamed returns the largest disk that the list names, or 0 if some move names no disk.
// It ignores a number that is far above the others, since that is a typing mistake.
func (t *listStats) largestNamed() int {
	if t.hasUnnamed {
		return 0
	}
	return bits.Len64(uint64(t.named & diskRun(1, bits.OnesCount64(uint64(t.named))+1)))
}
