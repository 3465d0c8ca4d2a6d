package content

import (
	"strconv"

	"example.com/hanoi/solve"
)

// Caption says what happens, with a count and a verdict at its side.
type Caption struct {
	Text      string
	IsBlank   bool // a box to write in stands in the text's place
	IsAlert   bool
	IsSummary bool // of several moves; it may shrink to keep the counter
	HasFailed bool // the badge says so

	// Sides are the ways to fill the side, from the one that says the most.
	Sides []Side

	// BareStep can stand for a counter that has no room even on a row of its own.
	BareStep string
}

// Side is a counter and a badge. Either may be empty.
type Side struct{ Counter, Badge string }

// CaptionSpec has the longest texts of a figure's captions.
type CaptionSpec struct {
	Usual []string // of moves, which come again and again
	Calls []string // of the longest call; another of that length may have wider letters
	Rare  []string // of the start and the end

	Counters []string
	Badge    string // the shortest

	KeepsCounter bool // beside the badge
	IsWrittenIn  bool // by hand, on a worksheet
}

// CaptionSpec returns the spec of the figure's caption.
func (f *Figure) CaptionSpec() CaptionSpec {
	spec := CaptionSpec{
		Badge: f.words.Say("caption.short_solved"), KeepsCounter: f.countsBlocks(),
		IsWrittenIn: f.asksFor(BlankMoves | BlankCalls),
	}
	add := func(texts *[]string, events ...solve.Event) {
		for _, e := range events {
			*texts = append(*texts, f.captionText(&e))
			spec.Counters = append(spec.Counters, f.counterText(Still(&e)))
		}
	}
	peg := f.widestPeg()
	widestMove := solve.Move{Disk: f.puzzle.Disks, From: peg, To: peg}
	add(&spec.Usual, solve.Event{Kind: solve.Moved, Step: f.Total(), Move: widestMove})
	add(&spec.Usual, f.calls.blockEvents...)
	if f.stopsShort() {
		spec.Badge = f.verdictPhrase()
	}
	if longest := f.calls.longest; longest != nil && f.showsCalls() {
		add(&spec.Calls, solve.Event{Kind: solve.Called, Call: longest}, solve.Event{Kind: solve.Returned, Call: longest})
	}
	add(&spec.Rare, solve.Event{Kind: solve.Started}, *f.StillAt(f.solution.Len()).Event)
	if f.framing.IsCell {
		spec.Usual = append(spec.Usual, spec.Rare...) // a sheet shows them side by side, so they need one size
	}
	return spec
}

func (f *Figure) caption(frame Frame) Caption {
	counter := f.counterText(frame)
	c := Caption{Text: f.captionText(frame.Event), IsAlert: frame.Kind == solve.Refused, Sides: []Side{{counter, ""}}}
	switch {
	case frame.IsOver:
		c.Text = ""
	case frame.skipsMoves():
		c.Text, c.IsSummary = capitalized(f.summaryPhrase(frame, f.moveKey())), true
	}
	if f.isEnd(frame) {
		c.Sides, c.HasFailed = f.verdictSides(frame, counter), f.stopsShort()
	} else if counter != "" {
		c.BareStep = f.words.Number(frame.Step.String())
	}
	return c
}

// verdictSides give the number of moves once.
func (f *Figure) verdictSides(frame Frame, counter string) []Side {
	verdict, solved := f.verdictPhrase(), f.words.Say("caption.short_solved")
	switch {
	case f.stopsShort() && counter != "":
		return []Side{{f.movesPhrase(frame.Step), verdict}, {"", verdict}}
	case f.stopsShort():
		return []Side{{"", verdict}}
	case f.framing.IsCompared:
		return []Side{{"", solved}}
	case f.countsBlocks():
		return []Side{{f.sumPhrase(), solved}, {f.sumPhrase(), ""}, {"", verdict}, {"", solved}}
	case f.isWorksheet(): // it keeps its steps numbered
		return []Side{{counter, solved}, {counter, ""}}
	default:
		return []Side{{"", verdict}, {counter, solved}, {"", solved}}
	}
}

func (f *Figure) moveKey() string {
	if f.framing.ShortMoves {
		return "caption.short_move"
	}
	return "caption.move"
}

// countsBlocks reports whether the side says how many moves a part stands for, in
// place of the counter. A worksheet keeps its steps numbered.
func (f *Figure) countsBlocks() bool {
	return f.framing.IsCell && f.calls.blocks > 0 && !f.isWorksheet()
}

func (f *Figure) captionText(e *solve.Event) string {
	moveKey := f.moveKey()
	switch {
	case e.Kind == solve.Started && f.framing.IsCell && !f.solution.Len().IsZero():
		return f.words.Say("caption.start")
	case e.Kind != solve.Moved || f.calls.blocks == 0:
		return f.eventSentence(e, moveKey)
	case e.Call == nil || f.countsBlocks():
		return f.purposePhrase(e, moveKey)
	default:
		return f.purposePhrase(e, moveKey) + " (" + f.movesPhrase(e.Len()) + ")"
	}
}

func (f *Figure) counterText(frame Frame) string {
	switch {
	case f.countsBlocks() && frame.Kind == solve.Started:
		return "n = " + strconv.Itoa(f.puzzle.Disks)
	case f.countsBlocks() && frame.IsMove() && !frame.skipsMoves():
		return f.movesPhrase(frame.Len())
	case !f.framing.Parts().Counter || f.neverStops():
		return ""
	case f.framing.ShortMoves:
		return f.counterPhrase("caption.counter", frame.Step)
	default: // the caption has the word "move" already
		return f.counterPhrase("caption.short_counter", frame.Step)
	}
}
