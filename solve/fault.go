package solve

import (
	"fmt"

	"example.com/hanoi/internal/input/movelist"
)

// FaultKind says why a move is illegal.
type FaultKind int

// The ways in which a move can be illegal.
const (
	OntoSmaller FaultKind = iota // Other is the smaller disk
	EmptyPeg                     // there is no disk to move
	NotOnTop                     // the list names a disk, but Other is on top
	SamePeg                      // from and to are one peg
	AgainstRule                  // the puzzle's rule forbids the move
	NoSuchPeg                    // the puzzle has fewer pegs
	NeverStops                   // there is no move, but a function that calls itself for ever
)

// Fault is the first illegal move of a move list. That of a wrong function has no
// Number, Of or Line.
type Fault struct {
	Kind   FaultKind
	Number int // which move, from 1
	Of     int // moves in the whole list
	Line   int // the line that it stands on, from 1
	Move   Move
	Other  int    // the disk in the way, if any
	Reason string // in plain English
}

// fault returns why a move cannot be made in a position, or nil. A named disk
// of [movelist.Unnamed] is whichever is on top.
func (p *Puzzle) fault(position *Position, named int, from, to Peg) *Fault {
	if !from.among(p.Pegs) || !to.among(p.Pegs) {
		return &Fault{
			Kind: NoSuchPeg, Move: Move{max(0, named), from, to},
			Reason: fmt.Sprintf("there is no peg %s", max(from, to)),
		}
	}
	disk := position.top(from)
	under := position.top(to)
	move := Move{disk, from, to}
	switch {
	case disk == 0:
		return &Fault{Kind: EmptyPeg, Move: move, Reason: fmt.Sprintf("peg %s is empty", from)}
	case named != movelist.Unnamed && named != disk:
		return &Fault{
			Kind: NotOnTop, Move: Move{named, from, to}, Other: disk,
			Reason: fmt.Sprintf("disk %d is not on top of peg %s; disk %d is", named, from, disk),
		}
	case from == to:
		return &Fault{Kind: SamePeg, Move: move, Reason: fmt.Sprintf("disk %d is already on peg %s", disk, from)}
	case !p.Rule.Allows(from, to):
		return &Fault{
			Kind: AgainstRule, Move: move,
			Reason: fmt.Sprintf("the %s rule allows no move from %s to %s", p.Rule, from, to),
		}
	case under != 0 && under < disk:
		return &Fault{
			Kind: OntoSmaller, Move: move, Other: under,
			Reason: fmt.Sprintf("disk %d cannot go on disk %d on peg %s", disk, under, to),
		}
	}
	return nil
}
