package content

import (
	"slices"
	"strconv"
	"strings"

	"example.com/hanoi/solve"
)

// This file puts in words what each view shows beyond the position. A rule, a formula or a given call
// that a picture prints is in its description. Each function gets the frames that are described.

// mostMovesTold is how many moves a description lists one by one. That is a tower of four disks.
const mostMovesTold = 15

// DescribeTree says what the calls of a tree do, and adds up their moves.
func (s *Subject) DescribeTree([]Frame) string {
	if s.solution.Root() == nil {
		return ""
	}
	return s.Join(s.describeCalls(s.hasFewMoves()), s.describeSum())
}

// DescribeRecursion says what each call does in a run. For one step, it names the calls on the stack, and
// says what the first call does.
func (s *Subject) DescribeRecursion(frames []Frame) string {
	switch {
	case s.solution.Root() == nil:
		return ""
	case len(frames) > 1:
		return s.describeCalls(s.hasFewMoves())
	default:
		return s.Join(s.describeStack(frames[0]), s.describeCalls(false))
	}
}

func (s *Subject) hasFewMoves() bool { return s.solution.Len().Cmp64(mostMovesTold) <= 0 }

// describeStack names the running calls, the first call first. It folds the middle of a deep stack.
func (s *Subject) describeStack(f Frame) string {
	const mostRows = 8
	var calls []string
	for _, row := range s.At(f).Stack {
		if !row.IsBlank {
			calls = append(calls, row.Call)
		}
	}
	if len(calls) == 0 || s.framing.Hide.Has(StackElement) {
		return ""
	}
	if hidden := len(calls) - mostRows + 1; hidden > 1 {
		calls = slices.Replace(calls, 1, 1+hidden, s.words.Count("stack.folded", strconv.Itoa(hidden)))
	}
	return s.Sentence(s.words.Say("stack.heading") + ": " + s.list(calls))
}

// describeCalls tells the first call, or every call. It only names them on a worksheet, whose answer their
// steps would be, and for a function that has no end or no move.
func (s *Subject) describeCalls(tellsEvery bool) string {
	if !s.isWorksheet() && !s.solution.NeverStops() && !s.solution.Len().IsZero() {
		return s.describeSteps(tellsEvery)
	}
	var calls []string
	var visit func(Node)
	visit = func(call Node) {
		calls = append(calls, s.callText(call.call))
		for _, part := range s.parts(call) {
			if !part.IsMove() && tellsEvery && !s.asksFor(BlankCalls) && len(calls) <= mostMovesTold {
				visit(part)
			}
		}
	}
	visit(s.root())
	if len(calls) > mostMovesTold {
		calls[mostMovesTold] = "…"
	}
	return s.Sentence(s.words.Say("tree.heading") + ": " + s.list(calls))
}

// describeSum reads out the sum beside a tree. Of a tall tree it has only the top rows, as the picture does.
func (s *Subject) describeSum() string {
	const mostRows = 4
	spec, _ := s.TreeSpec()
	sum := spec.Sum(min(spec.Levels, mostRows), spec.Levels <= mostRows || s.hasFewMoves())
	if sum.Heading == "" {
		return ""
	}
	terms := sum.Levels
	if sum.Rest != "" {
		terms = append(terms, sum.Rest)
	}
	return s.Sentence(sum.Heading + ": " + strings.Join(append(terms, sum.Totals...), " "))
}

// DescribeCounter gives the rule by which the digits tell the disk.
func (s *Subject) DescribeCounter([]Frame) string { return s.Sentence(s.CounterSpec().Rule) }

// DescribeGrowth gives the sum of the last row, and the recurrence.
func (s *Subject) DescribeGrowth([]Frame) string {
	spec := s.GrowthSpec()
	var sentences []string
	if last := spec.Rows[len(spec.Rows)-1]; last.Sum != "" {
		sentences = append(sentences, s.Sentence(last.Disks+": "+last.Sum+" "+last.Count))
	}
	if spec.Formula != "" {
		sentences = append(sentences, s.Sentence(spec.Formula))
	}
	return s.Join(sentences...)
}

// DescribeBlocks adds up the moves of the first call's parts, as the last picture of a sheet of blocks
// does. It is empty unless the frame is that picture.
func (s *Subject) DescribeBlocks(f Frame) string {
	if s.calls.blocks == 0 || s.isWorksheet() || !s.isEnd(f) || s.Fails() {
		return ""
	}
	return s.Sentence(s.sumPhrase())
}

// describeSteps says what the first call does, or each call. If it tells every move, it lists them again.
func (s *Subject) describeSteps(tellsEvery bool) string {
	var sentences, moves []string
	var visit func(Node)
	visit = func(call Node) {
		parts := s.parts(call)
		if len(parts) == 0 || call.Moves().IsZero() {
			return
		}
		texts := make([]string, len(parts))
		for i, part := range parts {
			texts[i] = s.partPhrase(part)
		}
		sentences = append(sentences, s.Sentence(s.words.Say("description.call", "call", s.callText(call.call), "parts", s.list(texts))))
		for _, part := range parts {
			if part.IsMove() {
				moves = append(moves, s.pegsPhrase(part.move))
			} else if tellsEvery {
				visit(part)
			}
		}
	}
	visit(s.root())
	if hasEveryMove := s.solution.Len().Equals64(uint64(len(moves))); hasEveryMove && len(moves) > 1 {
		sentences = append(sentences, s.Sentence(s.words.Say("description.moves", "moves", s.list(moves))))
	}
	return s.Join(sentences...)
}

func (s *Subject) partPhrase(part Node) string {
	switch m := part.move; {
	case !part.IsMove():
		return s.callText(part.call)
	case m.Disk == 0: // Its peg is empty.
		return s.pegsPhrase(m)
	default:
		return s.movePhrase("description.move", s.disksPhrase(Disks{m.Disk, m.Disk}), m.From, m.To)
	}
}

func (s *Subject) pegsPhrase(m solve.Move) string {
	return s.words.Say("description.pegs", "from", s.pegName(m.From), "to", s.pegName(m.To))
}

func (s *Subject) list(items []string) string {
	return strings.Join(items, s.words.Say("description.between_items"))
}

// DescribeGraph says how large the graph is, and how the solution runs through it up to the last frame.
// A worksheet gets only the size.
func (s *Subject) DescribeGraph(frames []Frame) string {
	f := frames[len(frames)-1]
	phrases := []string{s.words.Say("description.graph", "positions", s.positionsPhrase("graph.positions", s.puzzle.Disks))}
	if s.isWorksheet() {
		return s.Sentence(phrases[0])
	}
	showsWholeWay := f.Step == s.solution.Len() || !s.framing.Hide.Has(GoalElement)
	if showsWholeWay && !s.solution.IsList() && s.solution.Solver() == "hanoi" {
		corner := func(peg solve.Peg) string { return s.words.Say("graph.corner", "peg", s.pegName(peg)) }
		phrases = append(phrases, s.words.Say("description.side", "from", corner(s.puzzle.From), "to", corner(s.puzzle.To)))
	}
	if way := s.wayUpTo(f.Step); len(way) > 1 {
		phrases = append(phrases, s.words.Say("description.way", "positions", s.list(way)), s.GraphSpec().Legend(true, 0))
	}
	for i, phrase := range phrases {
		phrases[i] = s.Sentence(phrase)
	}
	return s.Join(phrases...)
}

// wayUpTo returns the label of each position up to a step, or nil if the graph or the way is too large for that.
func (s *Subject) wayUpTo(step solve.Count) (labels []string) {
	const mostDisks, mostSteps = 4, 26 // Those steps visit every position of three disks.
	if s.puzzle.Disks > mostDisks || step.Cmp64(mostSteps) > 0 {
		return nil
	}
	letters := s.pegLetters()
	for i := range step.Lo + 1 {
		position := s.solution.At(solve.CountOf(i), 0).Position
		label := make([]string, s.puzzle.Disks)
		for index, peg := range s.pegs() {
			for _, disk := range position.Stack(peg) {
				label[s.puzzle.Disks-disk] = letters[index]
			}
		}
		labels = append(labels, strings.Join(label, ""))
	}
	return slices.Compact(labels) // An illegal move leads nowhere.
}
