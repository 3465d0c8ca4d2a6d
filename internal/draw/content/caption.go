package content

import (
	"slices"
	"strconv"

	"example.com/hanoi/solve"
)

// Caption says what happens, with a counter and a verdict at its side.
type Caption struct {
	Text      string
	IsBlank   bool // A box to write in stands in the text's place.
	IsAlert   bool
	IsSummary bool // sums up several moves, and may shrink to leave room for the counter
	HasFailed bool // The badge says "Not solved".

	// Sides are the ways to fill the side. The first says the most, and needs the most room.
	Sides []Side

	// BareStep is the step's number alone, for a counter that has no room.
	BareStep string
}

// Side is a counter and a badge. Either may be empty.
type Side struct{ Counter, Badge string }

// CaptionSpec has the longest texts that a picture's caption can have.
type CaptionSpec struct {
	Usual []string // of moves, which come again and again
	Calls []string // of the longest call; another may have wider letters
	Rare  []string // of the start and the end

	Counters []string
	Badge    string // in its shortest form

	KeepsCounter bool // The counter stays beside the badge.
	IsWrittenIn  bool // A student writes the caption by hand, on a worksheet.
}

// CaptionSpec returns the spec of the picture's caption.
func (s *Subject) CaptionSpec() CaptionSpec {
	spec := CaptionSpec{
		Badge: s.words.Say("caption.short_solved"), KeepsCounter: s.countsBlocks(),
		IsWrittenIn: s.asksFor(BlankMoves | BlankCalls),
	}
	add := func(texts *[]string, events ...solve.Event) {
		for _, e := range events {
			*texts = append(*texts, s.captionText(&e))
			spec.Counters = append(spec.Counters, s.counterText(Still(&e)))
		}
	}
	peg := s.widestPeg()
	widestMove := solve.Move{Disk: s.puzzle.Disks, From: peg, To: peg}
	add(&spec.Usual, solve.Event{Kind: solve.Moved, Step: s.Total(), Move: widestMove})
	add(&spec.Usual, s.calls.blockEvents...)
	if s.endsUnsolved() {
		spec.Badge = s.verdictPhrase()
	}
	if longest := s.calls.longest; longest != nil && s.showsCalls() {
		spec.Calls = slices.Compact([]string{s.callPhrase(longest, baseCaseKey), s.callPhrase(longest, recursiveCaseKey)})
		add(&spec.Calls, solve.Event{Kind: solve.Returned, Call: longest})
	}
	add(&spec.Rare, solve.Event{Kind: solve.Started}, *s.StillAt(s.solution.Len()).Event)
	if s.framing.IsCell {
		spec.Usual = append(spec.Usual, spec.Rare...) // a sheet shows them side by side, so they need one size
	}
	return spec
}

func (s *Subject) caption(frame Frame) Caption {
	counter := s.counterText(frame)
	c := Caption{Text: s.captionText(frame.Event), IsAlert: frame.Kind == solve.Refused, Sides: []Side{{counter, ""}}}
	switch {
	case frame.IsOver:
		c.Text = ""
	case frame.skipsMoves():
		c.Text = capitalized(s.summaryPhrase(frame, s.moveKey()))
		c.IsSummary = true
	}
	if s.isEnd(frame) {
		c.Sides = s.verdictSides(frame, counter)
		c.HasFailed = s.endsUnsolved()
	} else if counter != "" {
		c.BareStep = s.words.Number(frame.Step.String())
	}
	return c
}

// verdictSides returns the sides of the last caption. No side gives the number of moves twice.
func (s *Subject) verdictSides(frame Frame, counter string) []Side {
	verdict := s.verdictPhrase()
	solved := s.words.Say("caption.short_solved")
	switch {
	case s.endsUnsolved() && counter != "":
		return []Side{{s.movesPhrase(frame.Step), verdict}, {"", verdict}}
	case s.endsUnsolved():
		return []Side{{"", verdict}}
	case s.framing.IsCompared:
		return []Side{{"", solved}}
	case s.countsBlocks():
		return []Side{{s.sumPhrase(), solved}, {s.sumPhrase(), ""}, {"", verdict}, {"", solved}}
	case s.isWorksheet(): // it keeps its steps numbered
		return []Side{{counter, solved}, {counter, ""}}
	default:
		return []Side{{"", verdict}, {counter, solved}, {"", solved}}
	}
}

func (s *Subject) moveKey() string {
	if s.framing.ShortMoves {
		return "caption.short_move"
	}
	return "caption.move"
}

// countsBlocks reports whether the side says how many moves a block stands for, in place of the
// counter. That is so on a sheet of blocks, but not on a worksheet, which numbers its steps.
func (s *Subject) countsBlocks() bool {
	return s.framing.IsCell && s.calls.blocks > 0 && !s.isWorksheet()
}

func (s *Subject) captionText(e *solve.Event) string {
	moveKey := s.moveKey()
	switch {
	case e.Kind == solve.Started && s.framing.IsCell && !s.solution.Len().IsZero():
		return s.words.Say("caption.start")
	case e.Kind != solve.Moved || s.calls.blocks == 0:
		return s.eventSentence(e, moveKey)
	case e.Call == nil || s.countsBlocks():
		return s.purposePhrase(e, moveKey)
	default:
		return s.purposePhrase(e, moveKey) + " (" + s.movesPhrase(e.Len()) + ")"
	}
}

func (s *Subject) counterText(frame Frame) string {
	switch {
	case s.countsBlocks() && frame.Kind == solve.Started:
		return "n = " + strconv.Itoa(s.puzzle.Disks)
	case s.countsBlocks() && frame.IsMove() && !frame.skipsMoves():
		return s.movesPhrase(frame.Len())
	case s.framing.Hide.Has(CounterElement) || s.solution.NeverStops():
		return ""
	case s.framing.ShortMoves || s.framing.NamesCounter:
		return s.counterPhrase("caption.counter", frame.Step)
	default: // the caption has the word "move" already
		return s.counterPhrase("caption.short_counter", frame.Step)
	}
}
