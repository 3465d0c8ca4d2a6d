package movelist

import (
	"math/bits"
	"slices"
)

// This file looks for pegs that a reading makes no use of. A list that fails on such a reading may
// only be misread.

// findSpare marks the column of the usual move that always names the third peg, whatever word it follows.
func (s *classifier) findSpare() {
	t := s.main
	const fewestLines = 3 // With fewer, a disk's number can be that of the third peg by chance.
	if !t.isDirected || t.count < fewestLines {
		return
	}
	seen := t.columns[t.from].seen | t.columns[t.to].seen
	for i, c := range t.columns {
		isThirdPeg := func(r *record) bool { return r.values[i] != r.values[t.from] && r.values[i] != r.values[t.to] }
		isLikePegs := c.class == t.pegs && c.high < seenBits && bits.OnesCount64(seen|c.seen) == minPegs
		if c.hint != hintDisk && !c.isWord && isLikePegs && s.holdsForUsualMoves(isThirdPeg) {
			t.columns[i].hint = hintVia
		}
	}
}

func (s *classifier) holdsForUsualMoves(holds func(*record) bool) bool {
	for r := range s.all() {
		if r.template == s.main && !holds(r) {
			return false
		}
	}
	return true
}

// leavesPegsUnexplained reports whether a column of the moves may hold pegs, but has no role in the reading.
func (r *Reading) leavesPegsUnexplained() bool {
	t := r.main
	at := r.placesOf(t)
	from, to := t.columns[at.from], t.columns[at.to]
	hasConstantPeg := !from.changes() || !to.changes()
	pegsMayBeWords := t.pegs == letter && !t.isDirected && t.mayBeWord(at.from) && t.mayBeWord(at.to)
	smallNumbers := 0
	for i, c := range t.columns {
		isLabelled := c.hint == hintVia || c.hint == hintDisk || c.hint == hintStep
		if i == at.from || i == at.to || isLabelled || c.isWord || r.repeatsAnother(i, at) {
			continue
		}
		isBetweenPegs := min(at.from, at.to) < i && i < max(at.from, at.to)
		var mayBePeg bool
		switch {
		case c.class != number:
			isAsLikely := !t.mayBeWord(i) || t.mayBeWord(at.from) || t.mayBeWord(at.to)
			mayBePeg = c.changes() || c.class == t.pegs && hasConstantPeg && !t.isDirected && isAsLikely
		case c.high > minPegs:
		case t.pegs == number && isBetweenPegs && t.isDirected: // as in "from level 2 on 1 to 3"
			mayBePeg = c.changes() || hasConstantPeg
		case (!c.changes() || c.rises) && !pegsMayBeWords:
		case t.pegs == number:
			mayBePeg = i != at.disk && (hasConstantPeg || !t.isDirected)
		default: // One column of small numbers beside lettered pegs is the disk.
			smallNumbers++
			mayBePeg = hasConstantPeg && smallNumbers > 1
		}
		if mayBePeg {
			return true
		}
	}
	return false
}

// repeatsAnother reports whether a column of the usual move always has the value of a peg or of the disk.
func (r *Reading) repeatsAnother(column int, at places) bool {
	columns := r.main.columns
	return slices.ContainsFunc([]int{at.from, at.to, at.disk}, func(other int) bool {
		isSame := func(record *record) bool { return record.values[column] == record.values[other] }
		return other >= 0 && other != column && columns[other].class == columns[column].class && r.holdsForUsualMoves(isSame)
	})
}
