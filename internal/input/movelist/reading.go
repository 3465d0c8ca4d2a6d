package movelist

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

const (
	minPegs  = 3
	maxPegs  = 8
	maxDisks = 64

	// Unnamed is the disk of a move that names none.
	Unnamed = -1
)

// Move is a move as read. Pegs count from 0, and disks from 1.
type Move struct{ Line, Disk, From, To int }

// Reading is one way to take a list.
type Reading struct {
	*classifier
	included []bool // by optional record
	layout
	pegs      []int // by value; -1 for one that is no peg
	otherPegs []int // in place of pegs: the three values that are A, B and C
	pegsNote  string

	// A reading has unlikely ends if it takes a likely move for a title, or the reverse. One move more
	// or less can solve a puzzle by chance, so only a shortest solution proves such a reading.
	hasUnlikelyEnds bool

	// A disk is diskSign * its number + diskShift.
	diskSign, diskShift int
	ignoresDisks        bool // its moves name no disk, so that the pegs alone are judged
}

// layout is how a reading departs from the usual one.
type layout struct {
	diskLast    bool // among three bare numbers
	isBackwards bool // with the source and the target of each move swapped
	headed      bool // the first record only looks like a move
}

// places are the columns of a move.
type places struct{ from, to, disk int }

func (r *Reading) placesOf(t *template) places {
	if t.followsMain {
		at := r.placesOf(r.main)
		extra := len(t.columns) - len(r.main.columns)
		if at.disk >= 0 {
			at.disk += extra
		}
		return places{at.from + extra, at.to + extra, at.disk}
	}
	if t.bare != nil && !r.main.isDirected || t.sameClasses(r.main) && !t.isDirected {
		t = r.main
	}
	switch {
	case t.bare != nil && r.diskLast:
		return places{t.bare[0], t.bare[1], t.bare[2]}
	case t.bare != nil:
		return places{t.from, t.to, t.bare[0]}
	case t.namedDisk() >= 0 || !t.sameClasses(r.main):
		return places{t.from, t.to, t.namedDisk()}
	case t.from == r.main.from && t.to == r.main.to:
		return places{t.from, t.to, r.main.guessDisk()}
	default:
		return places{t.from, t.to, -1}
	}
}

// records yields the records that this reading takes for moves.
func (r *Reading) records() iter.Seq2[*record, places] {
	return func(yield func(*record, places) bool) {
		taken := slices.Clone(r.isMove)
		columns := make([]places, len(r.templates))
		for i, o := range r.optional {
			taken[o.id] = r.included[i]
		}
		for id, t := range r.templates {
			if taken[id] {
				columns[id] = r.placesOf(t)
				if r.isBackwards {
					columns[id].from, columns[id].to = columns[id].to, columns[id].from
				}
			}
		}
		for record := range r.all() {
			if taken[record.id] && (!r.headed || record.index != r.first) && !yield(record, columns[record.id]) {
				return
			}
		}
	}
}

func (r *Reading) peg(value int) int {
	if value >= len(r.pegs) {
		return slices.Index(r.otherPegs, value)
	}
	return r.pegs[value]
}

// Moves yields the moves. It can be ranged over more than once.
func (r *Reading) Moves(yield func(Move) bool) {
	for record, at := range r.records() {
		move := Move{record.line, Unnamed, r.peg(record.values[at.from]), r.peg(record.values[at.to])}
		if at.disk >= 0 && !r.ignoresDisks {
			move.Disk = max(0, r.diskSign*record.values[at.disk]+r.diskShift)
		}
		if !yield(move) {
			return
		}
	}
}

// checkPegs fails if a move has a value that is no peg in this reading.
func (r *Reading) checkPegs() error {
	if r.knowsEveryPeg() {
		return nil
	}
	for record, at := range r.records() {
		for _, column := range [...]int{at.from, at.to} {
			if value := record.values[column]; r.peg(value) < 0 {
				return fmt.Errorf("line %d: %s in %q is not a peg; a list has three pegs of any names, or up to eight from A or 1",
					record.line, r.spellPeg(value), record.quoted())
			}
		}
	}
	return nil
}

// Notes say how the list was read.
func (r *Reading) Notes() []string {
	if r.Disks > 0 {
		return []string{"it lists positions, and each change is a move"}
	}
	notes := []string{r.pegsNote}
	switch at := r.placesOf(r.main); {
	case at.disk < 0:
		notes = append(notes, "disks are not named")
	case r.diskSign < 0:
		notes = append(notes, "disks are numbered from the largest")
	default:
		notes = append(notes, "disks are numbered from "+strconv.Itoa(1-r.diskShift))
	}
	if !r.main.isDirected && r.main.to < r.main.from {
		notes = append(notes, "a move names its destination first")
	}
	if r.headed {
		notes = append(notes, "the first row is a heading")
	}
	if r.main.bare != nil {
		order := "disk, from, to"
		if r.diskLast {
			order = "from, to, disk"
		}
		notes = append(notes, "a move is "+order)
	}
	return append(notes, r.skippedNote()...)
}

func (r *Reading) skippedNote() []string {
	lines := slices.Clone(r.skipped)
	more := r.skips - len(r.skipped)
	for i, o := range r.optional {
		if !r.included[i] {
			lines = append(lines, o.line)
		}
	}
	slices.Sort(lines)
	var spelled []string
	for _, line := range slices.Compact(lines) {
		spelled = append(spelled, strconv.Itoa(line))
	}
	switch {
	case len(spelled) == 0:
		return nil
	case len(spelled) == 1:
		return []string{"text on line " + spelled[0] + " is not a move"}
	case more > 0:
		return []string{fmt.Sprintf("text on lines %s and %d more is not a move", strings.Join(spelled, ", "), more)}
	default:
		return []string{"text on lines " + strings.Join(spelled, ", ") + " is not a move"}
	}
}
