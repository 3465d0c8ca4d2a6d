package movelist

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
)

// This file reads a list that shows only the towers after each move.

// Position is the disks on each peg, from the left and from the bottom up.
type Position [][]int

func (p Position) disks() []int { return slices.Sorted(slices.Values(slices.Concat(p...))) }

// holdsPositions reports whether the start of a file is positions with no moves
// between them. A list that has both is read by its moves.
func holdsPositions(sample []byte) bool {
	var (
		positions []Position
		otherText bytes.Buffer
	)
	// A line that is too long ends the sample.
	_ = scanPositions(bytes.NewReader(sample), &otherText, func(p Position, _ int) error {
		positions = append(positions, p)
		return nil
	})
	if len(positions) == 0 {
		return false
	}
	// The cells of a table can pass for stacks, but each of those holds one number.
	disks := withoutZeros(positions[0].disks())
	firstStacks := slices.Concat(positions[:min(2, len(positions))]...)
	isRowOfCells := !slices.ContainsFunc(firstStacks, func(stack []int) bool { return len(stack) != 1 })
	isEmpty := func(stack []int) bool { return len(stack) == 0 }
	isListOfMoves := len(positions) == 1 && !slices.ContainsFunc(positions[0], isEmpty) // as [[1, 2], [3, 4], [5, 6]]
	if len(disks) == 0 || !areDistinct(disks) || isRowOfCells || isListOfMoves {
		return false
	}
	others := newList()
	if newLexer(others).run(&otherText) != nil {
		return false
	}
	s, _ := newClassifier(others) // only its count of moves matters here
	return s == nil || 2*s.moves < len(positions)-1
}

func withoutZeros(stack []int) []int {
	return slices.DeleteFunc(slices.Clone(stack), func(disk int) bool { return disk == 0 })
}

// positionReader adds to a list the move from each position to the next.
type positionReader struct {
	list                 *List
	given                Position // the puzzle's start, or nil
	previous             Position
	printed              []int // the disks' numbers in the file, in order
	hasZeros             bool  // that stand for no disk
	knowsOrder, topFirst bool
	separator            func(text string) *separator
}

func (l *List) readPositions(text io.Reader, start Position) error {
	r := positionReader{list: l, given: start, separator: newLexer(l).separatorOf}
	if err := scanPositions(text, io.Discard, r.add); err != nil {
		return err
	}
	if l.records == 0 {
		return errors.New("it shows only one position, so it holds no moves")
	}
	return nil
}

// begin learns from the first position how the file writes its stacks.
func (r *positionReader) begin(first Position, line int) error {
	all := first.disks()
	r.hasZeros = len(all) > 1 && all[1] == 0
	if r.hasZeros {
		all = withoutZeros(all)
	}
	r.printed = all
	if len(all) > maxDisks {
		return fmt.Errorf("line %d: the position has more than %d disks, the limit", line, maxDisks)
	}
	r.list.Disks = len(all)
	r.list.Pegs = len(first)

	// A program may print the start, or begin after the first move.
	r.previous = make(Position, len(first))
	if r.given != nil {
		copy(r.previous, r.given)
		return nil
	}
	r.list.Source = slices.IndexFunc(first, func(stack []int) bool { return slices.Contains(stack, all[len(all)-1]) })
	for disk := len(all); disk >= 1; disk-- {
		r.previous[r.list.Source] = append(r.previous[r.list.Source], disk)
	}
	return nil
}

// normalised numbers the disks from 1, and puts the bottom of each stack first.
func (r *positionReader) normalised(p Position) Position {
	for i, stack := range p {
		if r.hasZeros {
			stack = withoutZeros(stack)
		}
		// The first stack of two disks shows which end is the bottom, if it is legal.
		if len(stack) > 1 && !r.knowsOrder {
			r.knowsOrder = true
			r.topFirst = stack[0] < stack[1]
		}
		if r.topFirst {
			slices.Reverse(stack)
		}
		for j, printed := range stack {
			stack[j] = slices.Index(r.printed, printed) + 1
		}
		p[i] = stack
	}
	return p
}

func (r *positionReader) add(p Position, line int) error {
	isFirst := r.previous == nil
	if isFirst {
		if err := r.begin(p, line); err != nil {
			return err
		}
	}
	p = r.normalised(p)
	if slices.EqualFunc(p, r.previous, slices.Equal) {
		return nil // printed twice
	}
	disk, from, to := moveBetween(r.previous, p)
	switch {
	case disk == 0 && isFirst:
		return fmt.Errorf("line %d: the first position is not the start, nor one move from it; give the start with --start", line)
	case disk == 0:
		return fmt.Errorf("line %d: this position is not one move from the one before", line)
	}
	r.previous = p
	values := []value{
		{class: number, n: disk},
		{before: r.separator(" from "), class: letter, n: from},
		{before: r.separator(" to "), class: letter, n: to},
	}
	r.list.add(line, r.separator("disk "), values, r.separator(""))
	return nil
}

// moveBetween finds the one disk that left a stack and came to the top of another.
// The disk is 0 if the positions differ in any other way.
func moveBetween(before, after Position) (disk, from, to int) {
	if len(before) != len(after) {
		return 0, 0, 0
	}
	var changed []int
	for peg := range before {
		if !slices.Equal(before[peg], after[peg]) {
			changed = append(changed, peg)
		}
	}
	if len(changed) != 2 {
		return 0, 0, 0
	}
	from, to = changed[0], changed[1]
	if len(after[from]) > len(before[from]) {
		from, to = to, from
	}
	if len(after[to]) == 0 {
		return 0, 0, 0
	}
	disk = after[to][len(after[to])-1]
	at := slices.Index(before[from], disk)
	if at < 0 || !slices.Equal(after[to][:len(after[to])-1], before[to]) ||
		!slices.Equal(after[from], slices.Concat(before[from][:at], before[from][at+1:])) {
		return 0, 0, 0
	}
	return disk, from, to
}
