package layout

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

// movingDisks returns the smallest and largest disk of a move or block.
func movingDisks(e *solve.Event) (smallest, largest int) {
	if e.Call != nil {
		return e.Call.Smallest, e.Move.Disk
	}
	return e.Move.Disk, e.Move.Disk
}

// disksPhrase names one disk, or a run of them.
func (c *config) disksPhrase(smallest, largest int) string {
	if smallest == largest {
		return c.words.Say("caption.disk", "disk", strconv.Itoa(largest))
	}
	return c.words.Say("caption.disks", "smallest", strconv.Itoa(smallest), "largest", strconv.Itoa(largest))
}

// movePhrase fills a phrase that names disks and the pegs that they go between.
func (c *config) movePhrase(key, disks string, from, to solve.Peg) string {
	return c.words.Say(key, "disks", disks, "from", c.pegName(from), "to", c.pegName(to))
}

// eventPhrase says what an event does. moveKey is the phrase to use for a move.
func (c *config) eventPhrase(e *solve.Event, moveKey string) string {
	switch e.Kind {
	case solve.Moved:
		return c.movePhrase(moveKey, c.disksPhrase(movingDisks(e)), e.Move.From, e.Move.To)
	case solve.Called:
		return c.words.Say("caption.call", "call", c.callText(e.Call))
	case solve.Returned:
		if len(e.Stack) == 0 {
			return c.solvedPhrase()
		}
		return c.words.Say("caption.return", "call", c.callText(e.Call))
	case solve.Refused:
		return c.words.Say("caption.illegal", "reason", c.reasonPhrase(c.solution.Fault()))
	default:
		return c.startPhrase()
	}
}

// caption is eventPhrase at the start of a line. A call keeps its spelling.
func (c *config) caption(e *solve.Event, moveKey string) string {
	if e.Kind == solve.Moved {
		return capitalized(c.eventPhrase(e, moveKey))
	}
	return c.eventPhrase(e, moveKey)
}

func (c *config) solvedPhrase() string {
	return c.words.Count("caption.solved", c.solution.Len().String())
}

func (c *config) startPhrase() string {
	towerToTower := c.puzzle.From != 0 && c.puzzle.To != 0
	switch {
	case c.solution.Len().IsZero():
		return c.words.Say("caption.already_solved")
	case towerToTower && !c.solution.IsList():
		return c.movePhrase("caption.goal", c.disksPhrase(1, c.puzzle.Disks), c.puzzle.From, c.puzzle.To)
	default:
		return c.words.Say("caption.start")
	}
}

var reasonKeys = map[solve.FaultKind]string{
	solve.OntoSmaller: "reason.onto_smaller", solve.EmptyPeg: "reason.empty_peg", solve.NotOnTop: "reason.not_on_top",
	solve.SamePeg: "reason.same_peg", solve.AgainstRule: "reason.against_rule", solve.NoSuchPeg: "reason.no_such_peg",
}

func (c *config) reasonPhrase(f *solve.Fault) string {
	peg := f.Move.From
	switch f.Kind {
	case solve.OntoSmaller:
		peg = f.Move.To
	case solve.NoSuchPeg:
		peg = max(f.Move.From, f.Move.To)
	}
	return c.words.Say(reasonKeys[f.Kind], "disk", strconv.Itoa(f.Move.Disk), "other", strconv.Itoa(f.Other),
		"peg", c.pegName(peg), "from", c.pegName(f.Move.From), "to", c.pegName(f.Move.To))
}

// total is the number of moves. An illegal list is counted to its end, though
// it is drawn only up to its fault.
func (c *config) total() solve.Count {
	if fault := c.solution.Fault(); fault != nil {
		return solve.CountOf(uint64(fault.Of))
	}
	return c.solution.Len()
}

func (c *config) counterPhrase(key string, step solve.Count) string {
	return c.words.Say(key, "step", c.words.Number(step.String()), "total", c.words.Number(c.total().String()))
}

func (c *config) movesPhrase(count solve.Count) string {
	return c.words.Count("caption.moves", count.String())
}

// Size gives the number of disks and moves, in words.
func (l *Layout) Size() string {
	return l.words.Count("description.size", strconv.Itoa(l.puzzle.Disks), "moves", l.movesPhrase(l.total()))
}

// Headline says in a sentence what happens in a frame.
func (l *Layout) Headline(f Frame) string {
	e := f.Board
	text := l.caption(e, "caption.move")
	if e.Kind != solve.Started {
		text = l.words.Say("description.step", "counter", l.counterPhrase("caption.counter", e.Step), "event", text)
	}
	return l.words.Say("description.sentence", "text", text)
}

// Describe gives the headline, and then the position in words.
func (l *Layout) Describe(f Frame) string {
	sentences := []string{l.Headline(f)}
	for peg := solve.Peg('A'); int(peg-'A') < l.puzzle.Pegs; peg++ {
		sentences = append(sentences, l.words.Say("description.sentence", "text", l.pegPhrase(peg, f.Board.Position)))
	}
	return strings.Join(sentences, l.words.Say("description.between_sentences"))
}

// pegPhrase says which disks a peg holds.
func (c *config) pegPhrase(peg solve.Peg, position solve.Position) string {
	var disks []string
	for _, disk := range position.Stack(peg) {
		disks = append(disks, strconv.Itoa(disk))
	}
	switch len(disks) {
	case 0:
		return c.words.Say("description.holds_none", "peg", c.pegName(peg))
	case 1:
		return c.words.Say("description.holds_one", "peg", c.pegName(peg), "disk", disks[0])
	default:
		return c.words.Say("description.holds_many", "peg", c.pegName(peg), "disks", strings.Join(disks, ", "))
	}
}
