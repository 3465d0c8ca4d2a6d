package movelist

import (
	"cmp"
	"math"
	"slices"
)

// template is what the records with the same separators and classes share.
type template struct {
	id                  int
	columns             []column
	trail               *separator
	count               int
	first, last         int // indexes of records
	firstLine, lastLine int
	overlong            bool // some record had more values than were kept

	pegColumns       // set by findPegs
	followsMain bool // it ends as the list's usual move does, and has that move's pegColumns
}

// seenBits is how many values, from 0, a column can remember having seen.
const seenBits = 64

// column is one place for a value, and what was seen there.
type column struct {
	before    *separator
	class     class
	hint      hint
	isWord    bool // a letter or name that is part of the wording
	low, high int
	previous  int
	seen      uint64 // a bit for each value below seenBits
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
	for i := range t.columns {
		t.columns[i].hint = cmp.Or(t.after(i).hintBefore, t.columns[i].hint)
	}
	return t
}

// takePegsOf gives a template the pegs of the main one, whose columns are its own last ones.
func (t *template) takePegsOf(main *template) {
	extra := len(t.columns) - len(main.columns)
	t.pegColumns = main.pegColumns
	t.from += extra
	t.to += extra
	t.followsMain = true
}

func (t *template) isBesideArrow(i int) bool {
	return t.columns[i].before.arrow != 0 || t.after(i).arrow != 0
}

// after returns the separator that follows a column.
func (t *template) after(i int) *separator {
	if i+1 < len(t.columns) {
		return t.columns[i+1].before
	}
	return t.trail
}

// observe adds a record, and reports whether it has a small value that is new to its
// column, or is the first with a large one.
func (t *template) observe(index int, values []value, overlong bool) (hasNewValue bool) {
	if t.count == 0 {
		t.first = index
	}
	for i, v := range values {
		c := &t.columns[i]
		if t.count > 0 {
			c.rises = c.rises && v.n > c.previous
			c.falls = c.falls || v.n < c.previous
		}
		hasNewValue = hasNewValue || v.n < seenBits && c.seen&(1<<v.n) == 0 || v.n >= seenBits && c.high < seenBits
		c.low = min(c.low, v.n)
		c.high = max(c.high, v.n)
		c.previous = v.n
		c.seen |= 1 << v.n
	}
	t.count++
	t.last = index
	t.overlong = t.overlong || overlong
	return hasNewValue
}

func (t *template) separators() []*separator {
	separators := []*separator{t.trail}
	for _, c := range t.columns {
		separators = append(separators, c.before)
	}
	return separators
}

func (t *template) words() (words []string) {
	for _, sep := range t.separators() {
		words = append(words, sep.words...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// ownWords returns the template's words, without those of a prompt that ends in a colon.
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
	return slices.ContainsFunc(t.separators(), func(sep *separator) bool { return sep.arrow != 0 })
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
