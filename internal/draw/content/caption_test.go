package content

import (
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

func TestWhatACaptionSays(t *testing.T) {
	var (
		three    = towers(t, 3, Course{})
		short    = three.Framed(Framing{ShortMoves: true})
		calls    = subjectOf(t, solve.Puzzle{Disks: 3}, Course{})
		blocks   = towers(t, 4, Course{Depth: 1})
		deeper   = towers(t, 4, Course{Depth: 2})
		idea     = blocks.Framed(Framing{IsCell: true})
		illegal  = replayed(t, "A->C\nA->C\nA->B")
		endless  = following(t, 3, "n - 1, a", "n, a")
		lastCall = calls.callByCall()[20]
	)
	for name, c := range map[string]struct {
		got  *Content
		text string
		side Side
	}{
		"the start":          {three.atStep(0), "Goal: disks 1–3 from A to C", Side{Counter: "0 of 7"}},
		"a cell's start":     {three.Framed(Framing{IsCell: true}).atStep(0), "Start", Side{Counter: "0 of 7"}},
		"a list's start":     {illegal.atStep(0), "Start", Side{Counter: "0 of 3"}},
		"a move":             {three.atStep(2), "Move disk 2 from A to B", Side{Counter: "2 of 7"}},
		"a short move":       {short.atStep(2), "Disk 2: A → B", Side{Counter: "Move 2 of 7"}},
		"a hidden counter":   {three.Framed(Framing{Hide: CounterElement}).atStep(2), "Move disk 2 from A to B", Side{}},
		"the last move":      {short.atStep(7), "Disk 1: A → C", Side{Badge: "Solved in 7 moves"}},
		"a compared end":     {three.Framed(Framing{IsCompared: true}).atStep(7), "Move disk 1 from A to C", Side{Badge: "Solved"}},
		"a worksheet's end":  {three.Framed(Framing{Blank: BlankDisks}).atStep(7), "Move disk 1 from A to C", Side{"7 of 7", "Solved"}},
		"a call":             {calls.At(calls.callByCall()[1]), "Call hanoi(2, A, C, B)", Side{Counter: "0 of 7"}},
		"a late return":      {calls.At(calls.callByCall()[19]), "hanoi(2, B, A, C) returns", Side{Counter: "7 of 7"}},
		"the last return":    {calls.At(lastCall), "hanoi(3, A, B, C) returns", Side{Badge: "Solved in 7 moves"}},
		"a skipped tower":    {short.At(short.after(0, 3)), "Disks 1–2: A → B (3 moves)", Side{Counter: "Move 3 of 7"}},
		"skipped moves":      {short.At(short.after(0, 2)), "2 moves later", Side{Counter: "Move 2 of 7"}},
		"one disk, skipped":  {short.At(short.after(4, 5)), "Disk 1: B → A", Side{Counter: "Move 5 of 7"}},
		"the whole, skipped": {short.At(short.after(0, 7)), "Disks 1–3: A → C", Side{Badge: "Solved in 7 moves"}},
		"a block aside":      {blocks.atStep(7), "1. Move n − 1 aside (7 moves)", Side{Counter: "7 of 15"}},
		"the largest":        {blocks.atStep(8), "2. Move the largest", Side{Counter: "8 of 15"}},
		"a deeper block":     {deeper.atStep(7), "Move n − 2 back on top (3 moves)", Side{Counter: "7 of 15"}},
		"a deeper move":      {deeper.atStep(4), "Move disk 3 from A to B", Side{Counter: "4 of 15"}},
		"the idea's start":   {idea.atStep(0), "Start", Side{Counter: "n = 4"}},
		"the idea's block":   {idea.atStep(7), "1. Move n − 1 aside", Side{Counter: "7 moves"}},
		"the idea's end":     {idea.atStep(15), "3. Move n − 1 back on top", Side{"7 + 1 + 7 = 15", "Solved"}},
		"an illegal move":    {illegal.atStep(2), "Illegal: disk 2 cannot go on disk 1 on peg C", Side{Counter: "2 of 3"}},
		"an empty peg":       {replayed(t, "B->C").atStep(1), "Illegal: peg B is empty", Side{Counter: "1 of 1"}},
		"no such peg":        {replayed(t, "A->D").atStep(1), "Illegal: there is no peg D", Side{Counter: "1 of 1"}},
		"an unfinished list": {replayed(t, "A->C").atStep(1), "Move disk 1 from A to C", Side{"1 move", "Not solved"}},
		"endless calls":      {endless.atStep(1), "The calls never stop", Side{}},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Equal(t, "the text", c.got.Caption.Text, c.text)
			testkit.Equal(t, "the side", c.got.Caption.Sides[0], c.side)
		})
	}
}

func TestOnlyABadEndIsAnAlertOrAFailure(t *testing.T) {
	testkit.Equal(t, "a legal move is an alert", replayed(t, "A->C\nA->C").atStep(1).Caption.IsAlert, false)
	testkit.Equal(t, "an illegal move is an alert", replayed(t, "A->C\nA->C").atStep(2).Caption.IsAlert, true)
	testkit.Equal(t, "an unfinished list has failed", replayed(t, "A->C").atStep(1).Caption.HasFailed, true)
	testkit.Equal(t, "a solution has failed", towers(t, 1, Course{}).atStep(1).Caption.HasFailed, false)
}

func TestThePuzzleIsNotSolvedWhileTheLastDiskFlies(t *testing.T) {
	s := towers(t, 1, Course{})
	caption := s.At(Frame{Event: s.StillAt(solve.CountOf(1)).Event, Flight: 0.9}).Caption
	testkit.Same(t, "the sides", caption.Sides, []Side{{Counter: "1 of 1"}})
	testkit.Equal(t, "the bare step", caption.BareStep, "1")
}

func TestAPuzzleThatStartsAtItsGoalSaysSo(t *testing.T) {
	s := inEnglish(t, puzzles.Solve(t, solve.Puzzle{From: 'A', To: 'A'}), Course{})
	testkit.Equal(t, "the caption", s.atStep(0).Caption.Text, "Already solved")
}

func TestAComparedBoardStaysSolved(t *testing.T) {
	small := towers(t, 2, Course{})
	large := towers(t, 3, Course{})
	testkit.Equal(t, "at its last move", small.At(small.AtStepOf(large.after(2, 3))).Caption.Text, "Move disk 1 from B to C")
	later := small.At(small.AtStepOf(large.after(3, 4)))
	testkit.Equal(t, "the caption after that", later.Caption.Text, "")
	testkit.Equal(t, "the arrow after that", later.Board.Arrow, Arrow{})
	testkit.Equal(t, "the headline after that", small.Headline(later), "Solved in 3 moves.")
}

func TestACaptionsSpecHasItsLongestTexts(t *testing.T) {
	spec := subjectOf(t, solve.Puzzle{Disks: 3}, Course{PegLabels: []string{"i", "WWW", "l"}}).CaptionSpec()
	testkit.Same(t, "the moves", spec.Usual, []string{"Move disk 3 from WWW to WWW"})
	testkit.Same(t, "the calls", spec.Calls, []string{"Call hanoi(3, i, WWW, l)", "hanoi(3, i, WWW, l) returns"})
	testkit.Same(t, "the start and the end", spec.Rare, []string{"Goal: disks 1–3 from i to l", "Move disk 1 from i to l"})
	testkit.Has(t, "the captions of blocks", towers(t, 4, Course{Depth: 1}).CaptionSpec().Usual, "3. Move n − 1 back on top (7 moves)")
	testkit.Equal(t, "an unfinished list's badge", replayed(t, "A->C").CaptionSpec().Badge, "Not solved")
}

func TestADescriptionGivesTheMoveAndThePosition(t *testing.T) {
	s := towers(t, 3, Course{})
	for step, want := range map[uint64]string{
		0: "Goal: disks 1–3 from A to C. Peg A holds disks 3, 2, 1. Peg B is empty. Peg C is empty.",
		3: "Move 3 of 7: disk 1 from C to B. Peg A holds disk 3. Peg B holds disks 2, 1. Peg C is empty.",
		7: "Move 7 of 7: disk 1 from A to C. Solved in 7 moves. Peg A is empty. Peg B is empty. Peg C holds disks 3, 2, 1.",
	} {
		testkit.Equal(t, "the description", s.Describe(s.atStep(step)), want)
	}
	overview := subjectOf(t, solve.Puzzle{Disks: 3}, Course{}).Framed(Framing{IsOverview: true})
	testkit.Equal(t, "an overview", overview.Describe(overview.atStep(7)), "Call tree: hanoi(3, A, B, C). 3 disks, 7 moves.")
	testkit.Equal(t, "the short counter", towers(t, 10, Course{}).ShortCounter(s.StillAt(solve.CountOf(5))), "5 / 1,023")
}
