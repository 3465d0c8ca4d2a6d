package content

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/hanoi/solve"
)

func capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// disksPhrase names one disk, or a run of them.
func (s *Subject) disksPhrase(disks Disks) string {
	smallest, largest := strconv.Itoa(disks.Smallest), strconv.Itoa(disks.Largest)
	if smallest == largest {
		return s.words.Say("caption.disk", "disk", largest)
	}
	return s.words.Say("caption.disks", "smallest", smallest, "largest", largest)
}

// movePhrase fills a phrase that names disks and the pegs that they go between.
func (s *Subject) movePhrase(key, disks string, from, to solve.Peg) string {
	return s.words.Say(key, "disks", disks, "from", s.pegName(from), "to", s.pegName(to))
}

// eventPhrase says what an event does. moveKey is the phrase to use for a move.
func (s *Subject) eventPhrase(e *solve.Event, moveKey string) string {
	switch e.Kind {
	case solve.Moved:
		return s.movePhrase(moveKey, s.disksPhrase(movingDisks(e)), e.Move.From, e.Move.To)
	case solve.Called:
		return s.callPhrase(e.Call, caseKeyOf(e.Call))
	case solve.Returned:
		return s.words.Say("caption.return", "call", s.callText(e.Call))
	case solve.Refused:
		if s.solution.NeverStops() {
			return s.words.Say("caption.never_stops")
		}
		return s.words.Say("caption.illegal", "reason", s.reasonPhrase(s.solution.Fault()))
	default:
		return s.startPhrase()
	}
}

// eventSentence returns eventPhrase with a capital first letter. A call is code, so it keeps its case.
func (s *Subject) eventSentence(e *solve.Event, moveKey string) string {
	if e.Kind == solve.Moved {
		return capitalized(s.eventPhrase(e, moveKey))
	}
	return s.eventPhrase(e, moveKey)
}

func (s *Subject) verdictPhrase() string {
	if s.endsUnsolved() {
		return s.words.Say("caption.not_solved")
	}
	return s.words.Count("caption.solved", s.solution.Len().String())
}

// summaryPhrase says what the moves since the picture before did. If they carried a run of
// disks from one peg to another, it names those disks. Otherwise it only counts the moves.
func (s *Subject) summaryPhrase(f Frame, moveKey string) string {
	var carried []solve.Move
	for disk := 1; disk <= s.puzzle.Disks; disk++ {
		from, to := placeIn(&f.Previous.Position, disk).Peg, placeIn(&f.Position, disk).Peg
		if from != to {
			carried = append(carried, solve.Move{Disk: disk, From: from, To: to})
		}
	}
	moves := f.Step.Sub(f.Previous.Step)
	isOneRun := len(carried) > 1
	for i, move := range carried {
		isOneRun = isOneRun && move == solve.Move{Disk: carried[0].Disk + i, From: carried[0].From, To: carried[0].To}
	}
	if !isOneRun {
		return s.shortPhrase("caption.later", moves)
	}
	first, last := carried[0], carried[len(carried)-1]
	text := s.movePhrase(moveKey, s.disksPhrase(Disks{first.Disk, last.Disk}), first.From, first.To)
	if moves == s.solution.Len() && !s.endsUnsolved() {
		return text // the verdict counts them
	}
	return text + " (" + s.shortPhrase("caption.moves", moves) + ")"
}

// sumPhrase adds up the moves of the first call's parts, as in "15 + 1 + 15 = 31".
func (s *Subject) sumPhrase() string {
	var terms []string
	for _, part := range s.parts(s.root()) {
		terms = append(terms, s.shortCount(part.Moves()))
	}
	return strings.Join(terms, " + ") + " = " + s.shortCount(s.Total())
}

func (s *Subject) startPhrase() string {
	towerToTower := s.puzzle.From != 0 && s.puzzle.To != 0
	switch {
	case s.puzzle.Start == s.puzzle.Goal && s.solution.Len().IsZero():
		return s.words.Say("caption.already_solved")
	case towerToTower && !s.solution.IsList():
		return s.movePhrase("caption.goal", s.disksPhrase(Disks{1, s.puzzle.Disks}), s.puzzle.From, s.puzzle.To)
	default:
		return s.words.Say("caption.start")
	}
}

var reasonKeys = map[solve.FaultKind]string{
	solve.OntoSmaller: "reason.onto_smaller", solve.EmptyPeg: "reason.empty_peg", solve.NotOnTop: "reason.not_on_top",
	solve.SamePeg: "reason.same_peg", solve.AgainstRule: "reason.against_rule", solve.NoSuchPeg: "reason.no_such_peg",
}

func (s *Subject) reasonPhrase(f *solve.Fault) string {
	peg := f.Move.From
	switch f.Kind {
	case solve.OntoSmaller:
		peg = f.Move.To
	case solve.NoSuchPeg:
		peg = max(f.Move.From, f.Move.To)
	}
	return s.words.Say(reasonKeys[f.Kind], "disk", strconv.Itoa(f.Move.Disk), "other", strconv.Itoa(f.Other),
		"peg", s.pegName(peg), "from", s.pegName(f.Move.From), "to", s.pegName(f.Move.To))
}

// Total returns the number of moves. An illegal list is counted to its end, though
// it is drawn only up to its fault.
func (s *Subject) Total() solve.Count {
	if fault := s.solution.Fault(); fault != nil && s.solution.IsList() {
		return solve.CountOf(uint64(fault.Of))
	}
	return s.solution.Len()
}

func (s *Subject) counterPhrase(key string, step solve.Count) string {
	return s.words.Say(key, "step", s.words.Number(step.String()), "total", s.words.Number(s.Total().String()))
}

func (s *Subject) movesPhrase(count solve.Count) string {
	return s.words.Count("caption.moves", count.String())
}

// Size gives the number of disks and moves.
func (s *Subject) Size() string {
	moves := s.solution.MovesUpTo(s.Total())
	return s.words.Count("caption.size", strconv.Itoa(s.puzzle.Disks), "moves", s.movesPhrase(moves))
}

// blockFormula writes a number of disks in terms of the puzzle's n, such as "n−1". It puts
// space on both sides of the minus sign.
func (s *Subject) blockFormula(disks int, space string) string {
	return "n" + space + "−" + space + strconv.Itoa(s.puzzle.Disks-disks)
}

// movesLargest reports whether an event moves the largest disk and no other.
func (s *Subject) movesLargest(e *solve.Event) bool {
	return movingDisks(e) == Disks{s.puzzle.Disks, s.puzzle.Disks}
}

// purposePhrase says what a move or block is for. It numbers the parts of the first call if
// the picture shows no deeper call.
func (s *Subject) purposePhrase(e *solve.Event, moveKey string) string {
	text := s.eventSentence(e, moveKey)
	top := len(e.Stack) - 1
	if top < 0 {
		return text
	}
	switch job := s.jobOf(e.Stack[top]); {
	case e.Call != nil && job == moveAside:
		text = s.words.Say("caption.aside", "block", s.blockFormula(e.Call.Disks, " "))
	case e.Call != nil && job == moveBack:
		text = s.words.Say("caption.back", "block", s.blockFormula(e.Call.Disks, " "))
	case s.movesLargest(e):
		text = s.words.Say("caption.largest")
	}
	if s.calls.deepest == 1 {
		return strconv.Itoa(e.Stack[top].Part) + ". " + text
	}
	return text
}

// callText writes a call in the course's notation.
func (s *Subject) callText(call *solve.Call) string { return s.notation.Call(call) }
