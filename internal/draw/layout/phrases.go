package layout

import (
	"strconv"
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

// sizePhrase gives the number of disks and moves.
func (c *config) sizePhrase() string {
	return c.words.Count("caption.size", strconv.Itoa(c.puzzle.Disks), "moves", c.movesPhrase(c.total()))
}

// blockFormula writes a number of disks in terms of all n, such as "n−1". The
// space goes around the minus sign.
func (c *config) blockFormula(disks int, space string) string {
	return "n" + space + "−" + space + strconv.Itoa(c.puzzle.Disks-disks)
}

// purposePhrase says what a move or block is for. The parts of the first call are
// numbered if they are all that the picture shows.
func (c *config) purposePhrase(e *solve.Event, moveKey string) string {
	text, top := c.caption(e, moveKey), len(e.Stack)-1
	if top < 0 {
		return text
	}
	switch job := jobOf(e.Stack[top]); {
	case e.Call != nil && job == moveAside:
		text = c.words.Say("caption.aside", "block", c.blockFormula(e.Call.Disks, " "))
	case e.Call != nil && job == moveBack:
		text = c.words.Say("caption.back", "block", c.blockFormula(e.Call.Disks, " "))
	case e.Call == nil && e.Move.Disk == c.puzzle.Disks:
		text = c.words.Say("caption.largest")
	}
	if c.calls.deepest == 1 {
		return strconv.Itoa(e.Stack[top].Part) + ". " + text
	}
	return text
}

// job is what a running call is doing.
type job int

const (
	notBegun   job = iota
	moveDisk       // its own move
	moveAside      // the smaller disks, out of the way
	moveBack       // the smaller disks, on top again
	moveAcross     // any other call that it makes
)

func jobOf(frame solve.Frame) job {
	parts := frame.Call.Parts
	switch {
	case frame.Part == 0:
		return notBegun
	case parts[frame.Part-1].Call == nil:
		return moveDisk
	case len(parts) > 1 && frame.Part == 1:
		return moveAside
	case len(parts) > 1 && frame.Part == len(parts):
		return moveBack
	default:
		return moveAcross
	}
}
