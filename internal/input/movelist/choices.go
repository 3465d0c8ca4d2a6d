package movelist

import (
	"cmp"
	"iter"
	"math"
	"math/bits"
	"slices"
	"strings"
)

// readings yields each reading, the likeliest first.
func (s *classifier) readings(judge Judge) iter.Seq[*Reading] {
	return func(yield func(*Reading) bool) {
		for flips := range 1 << len(s.optional) {
			included := make([]bool, len(s.optional))
			for i, o := range s.optional {
				included[i] = o.likely != (flips>>i&1 == 1)
			}
			for _, l := range s.layouts() {
				reading := Reading{classifier: s, included: included, layout: l, hasUnlikelyEnds: flips != 0 || l.headed}
				for _, pegged := range reading.withAnyPegs(judge) {
					for _, r := range pegged.withDisks() {
						if !yield(&r) {
							return
						}
					}
				}
			}
		}
	}
}

func (s *classifier) layouts() []layout {
	layouts := []layout{{}}
	if s.main.bare != nil {
		layouts = append(layouts, layout{diskLast: true})
	}
	switch {
	case s.main.isDirected:
	case s.main.mayNameDirection():
		layouts = append(layouts, layout{isBackwards: true})
	case len(s.words) == 0 && s.moves > 1:
		// "3 7" counts the disks and moves; "source,target" names the columns.
		for r := range s.all() {
			if r.index == s.first {
				if s.main.pegs == name || s.main.pegs == number && r.values[len(r.columns)-1] == s.moves-1 {
					layouts = append(layouts, layout{headed: true})
				}
				break
			}
		}
	}
	return layouts
}

// seen returns the small values in the peg columns, and the range of the disk column.
func (r Reading) seen() (pegs uint64, lowDisk, highDisk int) {
	lowDisk = math.MaxInt
	for _, t := range r.templates {
		if r.isMove[t.id] {
			at := r.placesOf(t)
			pegs |= t.columns[at.from].seen | t.columns[at.to].seen
			if at.disk >= 0 {
				lowDisk = min(lowDisk, t.columns[at.disk].low)
				highDisk = max(highDisk, t.columns[at.disk].high)
			}
		}
	}
	return pegs, lowDisk, highDisk
}

func (r Reading) withDisks() []Reading {
	counted := func(sign, shift int) Reading {
		r.diskSign = sign
		r.diskShift = shift
		return r
	}
	_, low, high := r.seen()
	readings := []Reading{counted(1, 0)}
	if low == 0 {
		readings = []Reading{counted(1, 1), counted(1, 0)}
	}
	if low < high {
		readings = append(readings, counted(-1, high+1))
	}
	return readings
}

// withAnyPegs returns the ways to map the values in the peg columns to pegs. If the values are not
// names that we know, but there are just three, then those three are the pegs. The first move
// shows the start, and the other two pegs may be either way round.
func (r Reading) withAnyPegs(judge Judge) []Reading {
	usual := r.withPegs(judge)
	if usual[0].knowsEveryPeg() {
		return usual
	}
	var values []int // in the order that they come
	lastTarget := 0
	for record, at := range r.records() {
		for _, lastTarget = range [...]int{record.values[at.from], record.values[at.to]} {
			if !slices.Contains(values, lastTarget) {
				values = append(values, lastTarget)
			}
		}
		if len(values) > minPegs {
			break
		}
	}
	isUnusual := func(value int) bool { return usual[0].peg(value) < 0 }
	if len(values) != minPegs || judge.Source >= minPegs || !slices.ContainsFunc(values, isUnusual) {
		return usual
	}
	start := values[0]
	others := values[1:]
	if r.main.pegs != name {
		slices.Sort(others)
	} else if others[0] == lastTarget {
		slices.Reverse(others) // a tower usually ends on the right
	}
	var readings []Reading
	for _, order := range [][]int{others, {others[1], others[0]}} {
		r.pegs = nil
		r.otherPegs = slices.Insert(slices.Clone(order), judge.Source, start)
		first := r.spellPeg(r.otherPegs[0])
		second := r.spellPeg(r.otherPegs[1])
		third := r.spellPeg(r.otherPegs[2])
		r.pegsNote = "pegs " + first + ", " + second + ", " + third + " are A, B, C"
		readings = append(readings, r)
	}
	return readings
}

// knowsEveryPeg reports whether every value in the peg columns is surely a peg. It needs no pass over the list.
func (r *Reading) knowsEveryPeg() bool {
	for _, t := range r.templates {
		if !r.isMove[t.id] {
			continue
		}
		if at := r.placesOf(t); max(t.columns[at.from].high, t.columns[at.to].high) >= seenBits {
			return false
		}
	}
	seen, _, _ := r.seen()
	for value := range seenBits {
		if seen&(1<<value) != 0 && r.peg(value) < 0 {
			return false
		}
	}
	return len(r.optional) == 0
}

// spellPeg writes a value in a peg's place as the list does.
func (r *Reading) spellPeg(value int) string {
	for _, word := range r.pegWords {
		if word.class == r.main.pegs && word.n == value {
			return string(word.text)
		}
	}
	return r.main.pegs.spell(value)
}

func (r Reading) withPegs(judge Judge) []Reading {
	seen, _, _ := r.seen()
	named := func(note string, values ...int) Reading {
		r.pegs = slices.Repeat([]int{-1}, slices.Max(values)+1)
		r.pegsNote = note
		for peg, value := range values {
			r.pegs[value] = peg
		}
		return r
	}
	switch r.main.pegs {
	case number:
		fromOne := named("pegs are numbered from 1", 1, 2, 3, 4, 5, 6, 7, 8)
		fromZero := named("pegs are numbered from 0", 0, 1, 2, 3, 4, 5, 6, 7)
		if seen&1 != 0 {
			return []Reading{fromZero}
		}
		if seen < 1<<3 && judge.Source != 0 {
			return []Reading{fromOne, fromZero}
		}
		return []Reading{fromOne}
	case name:
		r = named("pegs are named left, middle, right", left, middle, right)
		r.pegs = append(r.pegs, -1, left, middle, right)
		if seen>>byRole != 0 {
			r.pegsNote = "pegs are named source, auxiliary, target"
			if from, to := judge.Source, judge.Target; from != to && max(from, to) <= right {
				spare := left + middle + right - from - to
				r.pegs[source] = from
				r.pegs[target] = to
				r.pegs[auxiliary] = spare
				r.pegs[middle] = spare
			}
		}
		return []Reading{r}
	}
	// The alphabet that leaves the fewest letters unexplained.
	letters := func(alphabet string) (values []int, strays int) {
		rest := seen
		for i := range alphabet {
			values = append(values, letterIndex(alphabet[i]))
			rest &^= 1 << letterIndex(alphabet[i])
		}
		return values, bits.OnesCount64(rest)
	}
	alphabet := slices.MinFunc(alphabets, func(a, b string) int {
		_, straysA := letters(a)
		_, straysB := letters(b)
		return cmp.Compare(straysA, straysB)
	})
	values, _ := letters(alphabet)
	if alphabet == alphabets[0] {
		return []Reading{named("pegs are letters", values...)}
	}
	return []Reading{named("pegs "+strings.Join(strings.Split(alphabet, ""), ", ")+" are A, B, C", values...)}
}
