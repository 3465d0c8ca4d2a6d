package content

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/hanoi/solve"
)

// Spelling is a way to label a call.
type Spelling int

// The spellings.
const (
	NoLabel      Spelling = iota
	AsCode                // hanoi(3, A, B, C)
	AsArguments           // 3,A,B,C
	AsDisks               // n=3, with the function's own name for the count
	AsShortDisks          // n=3, or 3 if that name is long
	AsNumber              // 3; the last resort, since it may read as a disk's number
)

// NamesPegs reports whether a spelling tells a call's pegs. Only such a label answers a worksheet.
func (s Spelling) NamesPegs() bool { return s == AsCode || s == AsArguments }

func (s *Subject) label(n Node, spelling Spelling) string {
	switch spelling {
	case AsCode:
		return s.callText(n.call)
	case AsArguments:
		return strings.Join(s.notation.Values(n.call), ",")
	case AsDisks:
		return s.listing.Count + "=" + strconv.Itoa(n.call.Disks)
	case AsShortDisks:
		if utf8.RuneCountInString(s.listing.Count) == 1 {
			return s.label(n, AsDisks)
		}
		return s.label(n, AsNumber)
	case AsNumber:
		return strconv.Itoa(n.call.Disks)
	default:
		return ""
	}
}

// TreeSpec is the shape of the call tree, and the words around it.
type TreeSpec struct {
	Root      Node
	Levels    int // with those of blocks
	Heading   string
	WidestPeg string // the name that takes the most room
	Disks     int
	Board     BoardSpec // of the small one on a move's card

	AsksForCalls, AsksForMoves bool // which a student writes in by hand

	subject *Subject
}

// TreeSpec returns the spec of the call tree. There is none if nothing has to move.
func (s *Subject) TreeSpec() (spec TreeSpec, exists bool) {
	spec = TreeSpec{
		Root: s.root(), Levels: s.calls.levels, Heading: s.words.Say("tree.heading"),
		WidestPeg: s.WidestPegName(), Disks: s.puzzle.Disks,
		Board: BoardSpec{Pegs: s.puzzle.Pegs, Disks: s.puzzle.Disks}, subject: s,
		AsksForCalls: s.asksFor(BlankCalls), AsksForMoves: s.asksFor(BlankMoves),
	}
	return spec, s.solution.Root() != nil
}

// Parts returns the calls and moves that a call makes.
func (t TreeSpec) Parts(n Node) []Node { return t.subject.parts(n) }

// Label returns a call's label, for measuring. Drawing must use [Calls.Call], which may blank it.
func (t TreeSpec) Label(n Node, spelling Spelling) string { return t.subject.label(n, spelling) }

// Sum adds up the moves of a tree.
type Sum struct {
	Heading string   // empty if there is only a total
	Levels  []string // the moves of each row, from the top
	Rest    string   // the term of the last row, if each of its calls stands for many moves
	Totals  []string // as a formula, and as a number
}

// Sum returns the sum for a tree that shows a number of rows. The rows of the classic tree
// give the powers of two. Any other tree gets only its total, and a tree that ends in a fault
// gets no sum.
func (t TreeSpec) Sum(rows int, isWhole bool) (sum Sum) {
	s := t.subject
	disks := t.subject.puzzle.Disks
	if s.solution.Fault() != nil {
		return Sum{}
	}
	classic := solve.CountOf(1).Lsh(uint(disks)).Sub64(1)
	if s.solution.Solver() != "hanoi" || s.calls.isUneven || s.Total() != classic {
		return Sum{Totals: []string{s.shortPhrase("caption.moves", s.Total())}}
	}
	sum.Heading = s.words.Say("tree.sum")
	plus := ""
	calls := solve.CountOf(1)
	for row := range min(rows, disks) {
		if below := disks - row; row == rows-1 && (below > 1 || !isWhole) {
			movesOfEach := solve.CountOf(1).Lsh(uint(below)).Sub64(1)
			sum.Rest = plus + s.shortCount(calls) + " × " + factor(s.shortCount(movesOfEach))
		} else {
			sum.Levels = append(sum.Levels, plus+s.shortCount(calls))
		}
		plus = "+ "
		calls = calls.Lsh(1)
	}
	sum.Totals = []string{"= " + power(2, disks) + " − 1", s.equalsCount(s.Total())}
	return sum
}

// factor puts a difference in parentheses, so that it can be multiplied or added.
func factor(text string) string {
	if strings.Contains(text, "−") {
		return "(" + text + ")"
	}
	return text
}

// Counts returns the ways to say how many moves a call makes, the longest way first.
func (t TreeSpec) Counts(n Node) []string {
	if t.subject.isEndless(n) {
		return []string{"…"}
	}
	return []string{t.subject.shortPhrase("caption.moves", n.Moves()), t.subject.shortCount(n.Moves())}
}

// Number returns the number of a move, or how many moves a block stands for.
func (t TreeSpec) Number(n Node) string {
	if t.subject.isEndless(n) {
		return ""
	}
	if n.IsBlock {
		return t.subject.shortPhrase("caption.moves", n.Moves())
	}
	return t.subject.words.Number(n.End.String())
}

// LevelsShown returns the text that says how many of the tree's levels are drawn.
func (t TreeSpec) LevelsShown(shown int) string {
	return t.subject.words.Say("tree.levels", "shown", strconv.Itoa(shown), "total", strconv.Itoa(t.Levels))
}
