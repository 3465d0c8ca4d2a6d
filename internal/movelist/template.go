package movelist

import (
	"math"
	"slices"
	"strings"
)

// template is what the records with the same separators and classes share.
type template struct {
	id          int
	columns     []column
	trail       *separator
	count       int
	first, last int  // indexes of records
	overlong    bool // some record had more values than were kept

	pegColumns // set by findPegs
}

// column is one place for a value, and what was seen there.
type column struct {
	before    *separator
	class     class
	hint      hint
	low, high int
	previous  int
	seen      uint64 // a bit for each small value
	rises     bool   // from each record to the next
	falls     bool   // from some record to the next
}

// pegColumns says which columns hold a move's pegs.
type pegColumns struct {
	pegs          class // 0 if the template cannot be a move
	from, to      int
	isDirected    bool  // by an arrow or a word such as "to"
	bare          []int // if set, three columns of numbers: the pegs and the disk
	diskUsedAsPeg bool  // a number that a word calls the disk had to be a peg
}

func newTemplate(id int, lead *separator, values []value, trail *separator) *template {
	t := &template{id: id, trail: trail}
	for i, v := range values {
		if i == 0 {
			v.before = lead
		}
		t.columns = append(t.columns, column{before: v.before, class: v.class, hint: v.before.hint, low: math.MaxInt, rises: true})
	}
	return t
}

func (t *template) observe(index int, values []value, overlong bool) {
	if t.count == 0 {
		t.first = index
	}
	for i, v := range values {
		c := &t.columns[i]
		if t.count > 0 {
			c.rises, c.falls = c.rises && v.n > c.previous, c.falls || v.n < c.previous
		}
		c.low, c.high, c.previous, c.seen = min(c.low, v.n), max(c.high, v.n), v.n, c.seen|1<<v.n
	}
	t.count, t.last, t.overlong = t.count+1, index, t.overlong || overlong
}

func (t *template) separators() []*separator {
	separators := []*separator{t.trail}
	for _, c := range t.columns {
		separators = append(separators, c.before)
	}
	return separators
}

func (t *template) words() (words []string) {
	for _, g := range t.separators() {
		words = append(words, g.words...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// ownWords leaves out what comes before a colon at the start.
func (t *template) ownWords() []string {
	words := slices.Clone(t.trail.words)
	for i, c := range t.columns {
		if i == 0 {
			words = append(words, c.before.ownWords...)
		} else {
			words = append(words, c.before.words...)
		}
	}
	return words
}

func (t *template) hasArrow() bool {
	return slices.ContainsFunc(t.separators(), func(g *separator) bool { return g.arrow != 0 })
}

func (t *template) columnsWhere(keep func(column) bool) (indexes []int) {
	for i, c := range t.columns {
		if keep(c) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (t *template) has(c class) bool {
	return slices.ContainsFunc(t.columns, func(col column) bool { return col.class == c })
}

func (t *template) sameClasses(other *template) bool {
	return slices.EqualFunc(t.columns, other.columns, func(a, b column) bool { return a.class == b.class })
}

// isWord reports whether a column of letters is a word of the sentence.
func (t *template) isWord(i int) bool {
	c, after := t.columns[i], t.trail
	if i+1 < len(t.columns) {
		after = t.columns[i+1].before
	}
	return c.class == letter && c.low == c.high && strings.Contains(oneLetterWords, letter.spell(c.low)) &&
		after.arrow == 0 && c.before.arrow == 0
}

// findPegs sets the template's pegColumns. Letters go before names, and names
// before numbers, since a move with lettered pegs also has numbers.
func (t *template) findPegs() {
	t.pegColumns = pegColumns{}
	for _, pegs := range []class{letter, name, number} {
		candidates := t.columnsWhere(func(c column) bool { return c.class == pegs && c.hint != hintVia })
		if len(candidates) == 1 && pegs == letter && t.columns[candidates[0]].low != t.columns[candidates[0]].high {
			return // one lettered peg: the numbers beside it are no pegs
		}
		if len(candidates) < 2 || t.overlong {
			continue
		}
		onlyWords := !slices.ContainsFunc(candidates, func(i int) bool { return !t.isWord(i) })
		if s, found := t.pair(candidates, pegs); found {
			if t.pegColumns, t.pegs = s, pegs; s.isDirected || !onlyWords {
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
	without(t.isWord)
	if pegs == number {
		without(func(i int) bool {
			c := t.columns[i]
			return c.hint == hintDisk || c.hint == hintStep || c.high > maxDisks
		})
		if len(candidates) > 2 && !s.isDirected && t.columns[candidates[0]].rises && (t.count > 1 || len(candidates) > 3) {
			candidates = candidates[1:] // step numbers
		}
	}
	switch {
	case s.isDirected:
		found = pegs == number || len(candidates) == 2 || t.columns[s.from].hint == hintFrom && !t.hasArrow()
	case len(candidates) == 2:
		s.from, s.to, found = candidates[0], candidates[1], true
	case len(candidates) == 3 && pegs == number:
		s.from, s.to, s.bare, found = candidates[1], candidates[2], candidates, true
	}
	s.diskUsedAsPeg = found && pegs == number && t.columns[s.from].hint == hintDisk
	return s, found
}

// link finds two candidates that words or an arrow join.
func (t *template) link(candidates []int) pegColumns {
	from, to, arrow := -1, -1, -1 // indexes into candidates
	for i, index := range candidates {
		switch t.columns[index].hint {
		case hintFrom:
			from = i
		case hintTo:
			to = i
		}
		if i > 0 && index == candidates[i-1]+1 && t.columns[index].before.arrow != 0 {
			arrow = i
		}
	}
	switch {
	case from >= 0 && to >= 0:
	case arrow > 0 && t.columns[candidates[arrow]].before.arrow < 0:
		from, to = arrow, arrow-1
	case arrow > 0:
		from, to = arrow-1, arrow
	case to > 0:
		from = to - 1
	case from == 1 && len(candidates) == 2 && t.trail.hint != hintTo && t.trail.arrow == 0:
		to = 0
	case from >= 0 && from+1 < len(candidates) && !t.isWord(candidates[from+1]) && t.columns[candidates[from+1]].hint != hintDisk:
		to = from + 1
	default:
		return pegColumns{}
	}
	return pegColumns{from: candidates[from], to: candidates[to], isDirected: true}
}

// guessDisk returns the column of numbers most likely to name the disk, or -1.
func (t *template) guessDisk() int {
	spare := slices.DeleteFunc(t.columnsWhere(func(c column) bool {
		return c.class == number && c.hint != hintStep && c.falls && c.high <= maxDisks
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
