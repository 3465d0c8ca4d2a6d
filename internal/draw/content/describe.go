package content

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/solve"
)

// Spoken is the words of a picture that are read out or put in an index, and not drawn.
type Spoken struct {
	Counter    string // empty at the start
	Event      string
	Detail     string   // what only this view shows, such as the digits
	Verdict    string   // whether the puzzle is solved
	Conclusion string   // what the growth view has shown
	Fix        string   // how to fix a wrong function
	Cases      []string // which lines are the base case and the recursive case
}

func (s *Subject) spoken(f Frame) Spoken {
	spoken := Spoken{Event: s.eventPhrase(f.Event, "description.move")}
	if f.skipsMoves() {
		spoken.Event = s.summaryPhrase(f, "description.move")
	}
	if f.Kind != solve.Started && !s.solution.NeverStops() {
		spoken.Counter = s.counterPhrase("caption.counter", f.Step)
	}
	if s.isEnd(f) {
		spoken.Verdict = s.verdictPhrase()
	}
	if s.framing.ShowsDigits && !f.IsOver {
		spoken.Detail = s.digitsPhrase(f.Step)
	}
	if fix := s.fixAt(f); fix != nil {
		spoken.Fix = s.fixPhrase(fix)
	}
	if f.IsOver {
		spoken.Counter = ""
		spoken.Event = ""
	}
	return spoken
}

func (s *Subject) fixPhrase(fix *listing.Fix) string {
	line := strconv.Itoa(fix.Number)
	if fix.Reason == "" {
		return s.words.Say("description.fixed_line", "line", line, "code", fix.Line.Text)
	}
	reason := s.words.Say("description.under_line", "line", strconv.Itoa(s.listing.Lines[fix.Under].Number), "text", s.words.Say(fix.Reason))
	if fix.Wrong == listing.NoLines {
		return reason
	}
	return s.Join(s.Sentence(s.words.Say("description.faulty_line", "line", line)), reason)
}

// overview returns the words for a picture of all calls at once.
func (s *Subject) overview() Spoken {
	return Spoken{Event: s.words.Say("tree.heading") + ": " + s.callText(s.solution.Root()), Detail: s.Size()}
}

// Headline says in a sentence or two what happens in a picture.
func (s *Subject) Headline(c *Content) string {
	text := cmp.Or(c.Spoken.Event, c.Spoken.Counter)
	if c.Spoken.Event != "" && c.Spoken.Counter != "" {
		text = s.words.Say("description.step", "counter", c.Spoken.Counter, "event", c.Spoken.Event)
	}
	var sentences []string
	for _, phrase := range append([]string{text, c.Spoken.Detail, c.Spoken.Verdict, c.Spoken.Conclusion, c.Spoken.Fix}, c.Spoken.Cases...) {
		if phrase != "" {
			sentences = append(sentences, s.Sentence(phrase))
		}
	}
	return s.Join(sentences...)
}

// Describe gives the headline, and then the position in words.
func (s *Subject) Describe(c *Content) string {
	sentences := []string{s.Headline(c)}
	if len(c.Board.Disks) > 0 {
		for _, peg := range s.pegs() {
			sentences = append(sentences, s.Sentence(s.pegPhrase(peg, c.Board.Disks)))
		}
	}
	return s.Join(sentences...)
}

// Sentence adds the language's full stop to a phrase. That takes the place of a mark that ends a line of code.
func (s *Subject) Sentence(text string) string {
	return s.words.Say("description.sentence", "text", strings.TrimRight(text, ":;,{ "))
}

// Purpose returns the caption of a frame in a picture of the first call's parts, such as "1. Move n − 1 aside".
// For any other picture it is empty, since the headline says as much as the caption.
func (s *Subject) Purpose(f Frame) string {
	if s.depth != 1 {
		return ""
	}
	if caption := s.At(f).Caption.Text; caption != "" {
		return s.Sentence(caption)
	}
	return ""
}

// Join puts sentences one after another. It skips any that is empty.
func (s *Subject) Join(sentences ...string) string {
	sentences = slices.DeleteFunc(slices.Clone(sentences), func(sentence string) bool { return sentence == "" })
	return strings.Join(sentences, s.words.Say("description.between_sentences"))
}

// ShortCounter says how far a frame has come, in figures only. A function that never stops has no total.
func (s *Subject) ShortCounter(f Frame) string {
	moves := s.number(s.solution.MovesUpTo(f.Step)).Text
	if s.solution.NeverStops() {
		return moves
	}
	return moves + " / " + s.number(s.Total()).Text
}

// Fails reports whether the solution ends in a fault, or with the puzzle unsolved.
func (s *Subject) Fails() bool { return s.solution.Fault() != nil || s.endsUnsolved() }

// pegPhrase says which disks a peg holds.
func (s *Subject) pegPhrase(peg solve.Peg, all []Disk) string {
	var disks []string
	for i, disk := range slices.Backward(all) {
		if disk.Peg == peg {
			disks = append(disks, strconv.Itoa(i+1))
		}
	}
	switch len(disks) {
	case 0:
		return s.words.Say("description.holds_none", "peg", s.pegName(peg))
	case 1:
		return s.words.Say("description.holds_one", "peg", s.pegName(peg), "disk", disks[0])
	default:
		return s.words.Say("description.holds_many", "peg", s.pegName(peg), "disks", strings.Join(disks, ", "))
	}
}
