package content

import (
	"strconv"
	"strings"

	"example.com/hanoi/solve"
)

// Spelling is a way to label a call.
type Spelling int

// The spellings.
const (
	NoLabel      Spelling = iota
	AsCode                // hanoi(3, A, B, C)
	AsArguments           // 3,A,B,C
	AsDisks               // n=3; a bare number would read as a disk's
	AsMoves               // 1,048,575 moves
	AsShortMoves          // 2²⁰−1 moves
	AsShortCount          // 2²⁰−1
)

func (s *Subject) label(n Node, spelling Spelling) string {
	switch spelling {
	case AsCode:
		return s.callText(n.call)
	case AsArguments:
		return strings.Join(s.notation.Values(argumentsOf(n.call)), ",")
	case AsDisks:
		return "n=" + strconv.Itoa(n.call.Disks)
	case AsMoves:
		return s.movesPhrase(n.Moves())
	case AsShortMoves:
		return s.shortPhrase("caption.moves", n.Moves())
	case AsShortCount:
		return s.shortCount(n.Moves())
	default:
		return ""
	}
}

// TreeSpec is the shape of the call tree, and the words around it.
type TreeSpec struct {
	Root       Node
	Levels     int // with those of blocks
	Heading    string
	Total      string // of the moves
	WidestMove string // such as "A→C"
	Disks      int
	Board      BoardSpec // of the small one on a move's card

	subject *Subject
}

// TreeSpec returns the spec of the call tree. There is none if nothing has to move.
func (s *Subject) TreeSpec() (spec TreeSpec, exists bool) {
	spec = TreeSpec{
		Root: s.root(), Levels: s.calls.levels, Heading: s.words.Say("tree.heading"), Total: s.shortPhrase("caption.moves", s.Total()),
		WidestMove: s.WidestPegName() + "→" + s.WidestPegName(), Disks: s.puzzle.Disks,
		Board: BoardSpec{Pegs: s.puzzle.Pegs, Disks: s.puzzle.Disks}, subject: s,
	}
	if spec.Doubles() {
		spec.Total = "= " + power(2, s.puzzle.Disks) + " − 1"
	}
	return spec, s.solution.Root() != nil
}

// Parts returns the calls and moves that a call makes.
func (t TreeSpec) Parts(n Node) []Node { return t.subject.parts(n) }

// Label returns a call's label, to be measured. A picture's own comes from [Calls].
func (t TreeSpec) Label(n Node, spelling Spelling) string { return t.subject.label(n, spelling) }

// Doubles reports whether each level makes twice the moves of the one above.
func (t TreeSpec) Doubles() bool { return t.subject.solution.Solver() == "hanoi" }

// LevelMoves returns the moves of a level of a tree that doubles.
func (t TreeSpec) LevelMoves(level int) string {
	return t.subject.shortCount(solve.CountOf(1).Lsh(uint(level)))
}

// Number returns the number of a move, or how many moves a block stands for.
func (t TreeSpec) Number(n Node) string {
	if n.IsBlock {
		return t.subject.shortPhrase("caption.moves", n.Moves())
	}
	return t.subject.words.Number(n.End.String())
}

// LevelsShown says that only some levels are.
func (t TreeSpec) LevelsShown(shown int) string {
	return t.subject.words.Say("tree.levels", "shown", strconv.Itoa(shown), "total", strconv.Itoa(t.Levels))
}

// Skipped words the node that stands for some running calls.
func (t TreeSpec) Skipped(calls int) string {
	return t.subject.words.Count("stack.folded", strconv.Itoa(calls))
}

// CallsAt returns the state of the calls at a step, to be measured.
func (t TreeSpec) CallsAt(step solve.Count) *Calls {
	return &Calls{event: t.subject.StillAt(step).Event}
}
