package layout

import (
	"strconv"
	"strings"

	"example.com/hanoi/solve"
)

// This file has the words that are read out or put in an index, and not drawn.
// They leave out what a worksheet leaves out.

// Size gives the number of disks and moves, in words.
func (l *Layout) Size() string { return l.sizePhrase() }

// Counter says how far a frame has come, with the total that the picture shows.
func (l *Layout) Counter(f Frame) string {
	return l.words.Number(f.Step.String()) + " / " + l.words.Number(l.total().String())
}

// Headline says in a sentence or two what happens in a frame.
func (l *Layout) Headline(f Frame) string { return l.sentences(l.headline(f)) }

// Describe gives the headline, and then the position in words.
func (l *Layout) Describe(f Frame) string {
	if l.compared == nil {
		return l.sentences(l.description(f))
	}
	var texts []string
	for _, member := range l.compared {
		texts = append(append(texts, member.sizePhrase()), member.description(member.frameAtSameStep(f))...)
	}
	return l.sentences(texts)
}

func (c *config) sentences(texts []string) string {
	for i, text := range texts {
		texts[i] = c.words.Say("description.sentence", "text", text)
	}
	return strings.Join(texts, c.words.Say("description.between_sentences"))
}

func (c *config) headline(f Frame) []string {
	text := c.counterPhrase("caption.counter", f.Step)
	switch {
	case f.Kind == solve.Started:
		text = c.startPhrase()
	case !f.hidesEvent():
		text = c.words.Say("description.step", "counter", text, "event", c.eventPhrase(f.Event, "description.move"))
	}
	if c.isSolved(f) {
		return []string{text, c.solvedPhrase()}
	}
	return []string{text}
}

func (c *config) description(f Frame) []string {
	texts := c.headline(f)
	if f.hides(BlankDisks) {
		return texts
	}
	for i := range c.puzzle.Pegs {
		texts = append(texts, c.pegPhrase(solve.Peg('A'+i), &f.Position))
	}
	return texts
}

// pegPhrase says which disks a peg holds.
func (c *config) pegPhrase(peg solve.Peg, position *solve.Position) string {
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
