package movelist

import (
	"math/bits"
	"slices"
	"strings"
)

// This file looks for pegs that a reading makes no use of, and for a disk that is none. A list that fails
// on such a reading may only be misread.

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

// hasLettersJoinedToNumbers reports whether the letters before a column of numbers change, as in "A1 => C1".
// The lexer takes such a letter for wording, as it must the d of "d1", so each pair of letters has a template.
func (r *Reading) hasLettersJoinedToNumbers() bool {
	main := r.main
	at := r.placesOf(main)
	// One move shows no change, even if it is repeated, but its two letters may still be those of pegs.
	from, to := main.columns[at.from].joinedLetter(), main.columns[at.to].joinedLetter()
	if from != to && min(from, to) != "" && (r.moves == 1 || max(from, to) <= "c") {
		return true
	}
	return slices.ContainsFunc(r.templates, func(t *template) bool {
		isAlike := t.sameClasses(main)
		for i := 0; isAlike && i < len(t.columns); i++ {
			if own, other := main.columns[i].joinedLetter(), t.columns[i].joinedLetter(); own != "" && other != "" && own != other {
				return true
			}
		}
		return false
	})
}

// joinedLetter returns the word of one letter that touches a column's numbers, in lower case, or "".
func (c column) joinedLetter() string {
	text, words := c.before.text, c.before.words
	if c.class != number || len(words) == 0 {
		return ""
	}
	if last := words[len(words)-1]; len(last) == 1 && strings.EqualFold(text[len(text)-1:], last) {
		return last
	}
	return ""
}

// checkGuessedDisk fails if a reading that does not solve the puzzle does so without its disks, and those
// cannot be disks: no word calls them so, and they never change or are too large.
func (r *Reading) checkGuessedDisk(judge Judge) error {
	if disk := r.placesOf(r.main).disk; disk < 0 || disk == r.main.namedDisk() || r.isBackwards || r.diskSign < 0 {
		return nil
	}
	pegsAlone := *r
	pegsAlone.ignoresDisks = true
	grade := judge.Grade(&pegsAlone)
	_, low, high := r.seen()
	if !r.isProvedBy(grade) || low != high && high+r.diskShift <= grade.Disks {
		return nil
	}
	for first := range r.records() {
		return first.unexplainedNumber()
	}
	return nil
}
