package content

import (
	"slices"
	"strings"

	"example.com/hanoi/solve"
)

// This file puts in words what a call tree and a graph show beyond the position.

// mostMovesTold is how many moves a description lists one by one. That is a tower of four disks.
const mostMovesTold = 15

// DescribeTree says what each call of a small tree does, and then lists the moves. Of a large tree it
// tells only the first call. A worksheet gets no such text, since that would be its answer.
func (s *Subject) DescribeTree(Frame) string {
	if s.solution.Root() == nil || s.solution.NeverStops() || s.isWorksheet() {
		return ""
	}
	isSmall := s.solution.Len().Cmp64(mostMovesTold) <= 0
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
			} else if isSmall {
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

// DescribeGraph says how large the graph is, and how the solution runs through it up to a frame.
// A worksheet gets only the size.
func (s *Subject) DescribeGraph(f Frame) string {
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
