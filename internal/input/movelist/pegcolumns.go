package movelist

import (
	"slices"
	"strings"
	"unicode"
)

// This file decides which columns of a template hold a move's pegs and its disk.

// mayBeWord reports whether a column of letters could be a word of the sentence.
func (t *template) mayBeWord(i int) bool {
	c := t.columns[i]
	isAlwaysOneLetter := c.class == letter && !c.changes()
	return isAlwaysOneLetter && !t.isBesideArrow(i) && strings.Contains(oneLetterWords, letter.spell(c.low))
}

// passOnHints finds the words of one letter, which the scanner took for pegs, and gives their
// meaning to the next column. In "de 1 a 3" the "a" means "to", but only beside a "from", since in
// English it is an article. In "para o pino 3" the "o" is an article, so the "to" is for the 3.
func (t *template) passOnHints() {
	hintAt := func(i int) hint {
		if i < 0 || i >= len(t.columns) {
			return 0
		}
		return t.columns[i].hint
	}
	for i := 0; i+1 < len(t.columns); i++ {
		own := &t.columns[i]
		next := &t.columns[i+1]
		if !t.mayBeWord(i) || !strings.HasSuffix(own.before.text, " ") {
			continue
		}
		word := letter.spell(own.low)
		followsFrom := hintAt(i-1) == hintFrom || hintAt(i-1) == hintOf
		nextIsFree := next.hint == 0 || next.hint == hintOf && followsFrom
		meansTo := word == "A" && own.hint == 0 && (followsFrom || hintAt(i+2) == hintFrom)
		isArticle := own.hint == hintTo && len(next.before.words) > 0 && (word == "O" || word == "A" && hintAt(i-1) == hintOf)
		if nextIsFree && (meansTo || isArticle) {
			own.isWord = true
			next.hint = hintTo
		}
	}
}

// findPegs sets the template's pegColumns.
func (t *template) findPegs() {
	t.passOnHints()
	t.markConstantWords()
	t.pickPegs()
}

// pickPegs picks two of the columns that are no words. Letters go before names, and names
// before numbers, since a move with lettered pegs also has numbers.
func (t *template) pickPegs() {
	t.pegColumns = pegColumns{}
	for _, pegs := range []class{letter, name, number} {
		candidates := t.columnsWhere(func(c column) bool { return c.class == pegs && c.hint != hintVia && !c.isWord })
		if len(candidates) == 1 && pegs == letter && t.columns[candidates[0]].changes() {
			return // one lettered peg: the numbers beside it are no pegs
		}
		if len(candidates) < 2 || t.overlong {
			continue
		}
		onlyWords := !slices.ContainsFunc(candidates, func(i int) bool { return !t.mayBeWord(i) })
		if s, found := t.pair(candidates, pegs); found {
			earlier := t.pegColumns
			t.pegColumns = s
			t.pegs = pegs
			if earlier.pegs == letter && !t.hasRealPegs() && fitThreePegs(t.columns[earlier.from].seen|t.columns[earlier.to].seen) {
				t.pegColumns = earlier // X and Z may be words, but they are likelier pegs than a step and a disk are.
			}
			if s.isDirected || !onlyWords {
				return
			}
		} else if pegs == letter && !onlyWords {
			return
		}
	}
}

func (t *template) pair(candidates []int, pegs class) (s pegColumns, found bool) {
	without := func(unfit func(int) bool) {
		for len(candidates) > 2 {
			i := slices.IndexFunc(candidates, func(i int) bool { return unfit(i) && (!s.isDirected || i != s.from && i != s.to) })
			if i < 0 {
				return
			}
			candidates = slices.Delete(candidates, i, i+1)
		}
	}
	s = t.link(candidates)
	without(t.mayBeWord)
	if pegs == number {
		without(func(i int) bool {
			c := t.columns[i]
			return c.hint == hintDisk || c.hint == hintStep || c.high > maxDisks
		})
		startsWithStep := t.columns[candidates[0]].rises && (t.count > 1 || len(candidates) > 3)
		if len(candidates) > 2 && !s.isDirected && startsWithStep {
			candidates = candidates[1:]
		}
	}
	switch {
	case s.isDirected:
		// A third letter or name is only harmless where words, not arrows, join the two.
		found = pegs == number || len(candidates) == 2 || t.columns[s.from].hint == hintFrom && !t.hasArrow()
	case len(candidates) == 2:
		s.from = candidates[0]
		s.to = candidates[1]
		if first := t.columns[s.from]; first.hint == hintTo && !first.before.endsColon { // "to C off A"
			s.from, s.to = s.to, s.from
		}
		found = true
	case len(candidates) == 3 && pegs == number:
		s.from = candidates[1]
		s.to = candidates[2]
		s.bare = candidates
		found = true
	}
	if found && pegs == number {
		s.diskUsedAsPeg = t.mayNameDisk(s.from)
	}
	return s, found
}

// mayNameDirection reports whether some word of a move could mean "from" or "to".
func (t *template) mayNameDirection() bool {
	for i := range t.columns {
		if i != t.from && i != t.to && (t.mayBeWord(i) || t.columns[i].isWord) {
			return true
		}
	}
	return slices.ContainsFunc(t.words(), func(word string) bool { return !slices.Contains([]hint{hintDisk, hintStep, hintPeg}, hints[word]) })
}

// mayNameDisk reports whether a word calls a column the disk. It does not in "disk: 1 -> 3",
// nor in Chinese before an arrow, where "move disk" is the usual way to begin any move.
func (t *template) mayNameDisk(i int) bool {
	c := t.columns[i]
	isChinese := strings.ContainsFunc(c.before.text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	return c.hint == hintDisk && !c.before.endsColon && (!isChinese || !t.hasArrow())
}

// link finds two candidates that words or an arrow join.
func (t *template) link(candidates []int) pegColumns {
	hintOfCandidate := func(i int) hint { return t.columns[candidates[i]].hint }
	from := -1
	to := -1
	arrow := -1
	last := len(candidates) - 1 // indexes into candidates
	for i, index := range candidates {
		if hintOfCandidate(i) == hintTo {
			to = i
		}
		if i > 0 && index == candidates[i-1]+1 && t.columns[index].before.arrow != 0 {
			arrow = i
		}
	}
	for i := range candidates {
		// Of two "from", the later is a slip if the move is complete without it.
		isSpare := from >= 0 && (i == last || to >= 0 && i > to)
		if hintOfCandidate(i) == hintFrom && !isSpare || hintOfCandidate(i) == hintOf && to == 0 && i == 1 {
			from = i
		}
	}
	// Before a last "from", the target is the first value that is not known to be something else.
	first := slices.IndexFunc(candidates, func(i int) bool {
		return t.columns[i].hint != hintDisk && t.columns[i].hint != hintStep && !t.countsSteps(i) && !t.mayBeWord(i)
	})
	if last == 1 {
		first = 0
	}
	isFromLast := from == last && first >= 0 && first < from && t.trail.hint != hintTo && t.trail.arrow == 0
	isPegAfterFrom := from >= 0 && from < last && !t.mayBeWord(candidates[from+1]) && hintOfCandidate(from+1) != hintDisk
	switch {
	case from >= 0 && to >= 0: // "from A to C", or "to C from A"
	case arrow > 0 && t.columns[candidates[arrow]].before.arrow < 0: // "C <- A"
		from, to = arrow, arrow-1
	case arrow > 0: // "A -> C"
		from, to = arrow-1, arrow
	case to > 0 && to < last && hintOfCandidate(to-1) == hintDisk && hintOfCandidate(to+1) == hintOf: // "disco 2 para 3 de 1"
		from = to + 1
	case to > 1 && hintOfCandidate(to-1) == hintDisk && hintOfCandidate(to-2) == hintTo: // "auf 1, Scheibe 2, nach 3"
		from = to - 2
	case to > 0: // "A to C"
		from = to - 1
	case isFromLast: // "C from A", or "3 gets disk 2 from 1"
		to = first
	case isPegAfterFrom: // "from A, C"
		to = from + 1
	default:
		return pegColumns{}
	}
	return pegColumns{from: candidates[from], to: candidates[to], isDirected: true}
}

// guessDisk returns the column of numbers most likely to name the disk, or -1.
func (t *template) guessDisk() int {
	spare := slices.DeleteFunc(t.columnsWhere(func(c column) bool {
		return c.class == number && c.hint != hintStep && c.hint != hintVia && c.falls && c.high <= maxDisks
	}), func(i int) bool { return i == t.from || i == t.to })
	if len(spare) == 0 {
		return -1
	}
	return spare[len(spare)-1]
}

// namedDisk returns the column that a word calls the disk, or -1.
func (t *template) namedDisk() int {
	for i, c := range slices.Backward(t.columns) {
		if c.class == number && c.hint == hintDisk && i != t.from && i != t.to {
			return i
		}
	}
	return -1
}
