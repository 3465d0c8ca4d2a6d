package solve

import (
	"fmt"

	"lukechampine.com/uint128"
)

// Limits of a puzzle.
const (
	MaxDisks = 64
	MaxPegs  = 8
)

// Count is a number of moves or a step number. It has 128 bits, because 64
// disks take 3^64-1 moves under the [Adjacent] rule.
type Count = uint128.Uint128

// CountOf converts n to a Count.
func CountOf(n uint64) Count { return uint128.From64(n) }

// Peg is a peg's letter, 'A' to 'H'. Zero stands for no peg.
type Peg byte

// String returns the peg's letter.
func (p Peg) String() string { return string(rune(p)) }

func (p Peg) index() int { return int(p) - 'A' }

func (p Peg) among(pegs int) bool { return p >= 'A' && p.index() < pegs }

func pegAt(index int) Peg { return Peg('A' + index) }

// thirdPeg returns the one of A, B and C that is neither a nor b.
func thirdPeg(a, b Peg) Peg { return 'A' + 'B' + 'C' - a - b }

// Move takes one disk from the top of a peg to the top of another.
type Move struct {
	Disk     int
	From, To Peg
}

// String returns the move as "A-->C".
func (m Move) String() string { return fmt.Sprintf("%s-->%s", m.From, m.To) }

// Rule says between which pegs a disk may move. The empty rule is [Any].
type Rule string

// The rules. Adjacent and Cyclic need three pegs.
const (
	Any      Rule = "any"      // to any peg
	Adjacent Rule = "adjacent" // only to a neighbouring peg
	Cyclic   Rule = "cyclic"   // only A to B, B to C and C to A
)

// Allows reports whether the rule lets a disk go from one peg to another.
func (r Rule) Allows(from, to Peg) bool {
	switch r {
	case Adjacent:
		return from+1 == to || to+1 == from
	case Cyclic:
		return to.index() == (from.index()+1)%3
	default:
		return true
	}
}
