package content

import (
	"fmt"
	"strings"
	"testing"

	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func jobs(c *Content) (list []string) {
	for _, row := range c.Stack {
		list = append(list, row.Call+" "+row.Job)
	}
	return list
}

func TestTheStackSaysWhatEachCallIsDoing(t *testing.T) {
	classic := subjectOf(t, solve.Puzzle{Disks: 3}, Course{})
	adjacent := subjectOf(t, solve.Puzzle{Disks: 2, Rule: solve.Adjacent}, Course{})
	zero := following(t, 1)
	for name, c := range map[string]struct {
		got  *Content
		want []string
	}{
		"the start": {classic.atStep(0), []string{"hanoi(3, A, B, C) "}},
		"move 3": {classic.atStep(3), []string{
			"hanoi(3, A, B, C) 2 disks aside", "hanoi(2, A, C, B) 1 disk back", "hanoi(1, C, A, B) move disk 1",
		}},
		"a middle call": {adjacent.atStep(4), []string{"adjacent(2, A, B, C) 1 disk across", "adjacent(1, C, B, A) move disk 1"}},
		"an empty call": {zero.At(zero.callByCall()[1]), []string{"h(1, A, B, C) ", "h(0, A, C, B) nothing to move"}},
		"an empty peg":  {following(t, 1, "move(a, c)", "move(b, c)").atStep(1), []string{"h(1, A, B, C) peg B is empty"}},
		"after the end": {classic.At(classic.after(0, 7)), nil},
	} {
		t.Run(name, func(t *testing.T) { testkit.Same(t, "the stack", jobs(c.got), c.want) })
	}
}

func TestAStacksSpecHasItsDeepestAndWidest(t *testing.T) {
	spec := following(t, 10).StackSpec()
	testkit.Equal(t, "the deepest", spec.Deepest, 11)
	testkit.Equal(t, "the longest call", spec.LongestCall, "h(10, A, B, C)")
	testkit.Has(t, "the jobs", spec.Jobs, "10 disks aside")
	testkit.Has(t, "the jobs", spec.Jobs, "nothing to move")
	testkit.Equal(t, "the fold", spec.Folded(4), "… 4 more calls")
	testkit.Equal(t, "the deepest with --depth 2", subjectOf(t, solve.Puzzle{}, Course{Depth: 2}).StackSpec().Deepest, 2)
}

func TestTheRunningLineAndItsCallerStandOut(t *testing.T) {
	s := following(t, 1)
	line := func(index int) listing.LineRange { return listing.LineRange{First: index, Last: index} }
	frames := s.callByCall()
	for event, want := range map[int]CodeLines{
		0: {Running: line(0), Calling: listing.NoLines},
		1: {Running: line(2), Calling: line(3)},
		3: {Running: line(4), Calling: listing.NoLines},
		6: {Running: listing.NoLines, Calling: listing.NoLines},
	} {
		testkit.Equal(t, fmt.Sprint("the lines of event ", event), s.At(frames[event]).Code, want)
	}
}

func TestCodeIsLeftOutInOrder(t *testing.T) {
	s := following(t, 1, " move(a, c)\n", "\n # Why.\n log()\n log()\n move(a, c) # Now.\n")
	for omission, want := range map[Omission]string{
		OmitNothing:         "|# Why.|log()|log()|move(a, c) # Now.",
		OmitEmptyLines:      "# Why.|log()|log()|move(a, c) # Now.",
		OmitComments:        "log()|log()|move(a, c)",
		OmitOtherStatements: "…|move(a, c)",
	} {
		spec := s.CodeSpec(omission)
		var texts []string
		for _, line := range spec.Lines[4 : len(spec.Lines)-1] {
			texts = append(texts, line.Text)
		}
		testkit.Equal(t, "the lines between the calls", strings.Join(texts, "|"), want)
		testkit.Equal(t, "the number of things that are noted as left out", len(spec.LeftOut), int(omission))
	}
}

func TestACommentThatCannotBeDrawnIsLeftOutWithANote(t *testing.T) {
	spec := following(t, 1, "move(a, c)", "move(a, c) # \U0010FFF0").CodeSpec(OmitNothing)
	testkit.Equal(t, "the line", spec.Lines[4].Text, "move(a, c)")
	testkit.Contains(t, "the note", strings.Join(spec.Remarks, ""), "line 5:")
}

func TestOtherCodeThatCannotBeDrawnGetsAPlaceholderAndANote(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"no font has it":  {"go \U0010FFF0", `print("go □", a, c)`},
		"it is not UTF-8": {"all\xe9", `print("…", a, c)`},
	} {
		t.Run(name, func(t *testing.T) {
			spec := following(t, 1, "move(a, c)", `print("`+c.text+`", a, c)`).CodeSpec(OmitNothing)
			testkit.Equal(t, "the line", spec.Lines[4].Text, c.want)
			testkit.Contains(t, "the note", strings.Join(spec.Remarks, ""), "line 5:")
		})
	}
}

func TestTheNewTextOfAFaultyLineStandsUnderIt(t *testing.T) {
	var lines []string
	for _, line := range following(t, 3, "h(n - 1, a, c, b)", "h(n - 1, a, b, c)").CodeSpec(OmitNothing).Lines {
		lines = append(lines, line.Text)
	}
	testkit.Same(t, "the lines after the base case", lines[3:], []string{"h(n - 1, a, b, c)", "h(n - 1, a, c, b)", "move(a, c)", "h(n - 1, b, a, c)"})
}

// phases writes a letter for each node, with a call's parts in parentheses.
func phases(s *Subject, c *Content) string {
	letters := map[Phase]string{Waiting: "w", Running: "R", Done: "d", Timeless: "t"}
	var write func(Node) string
	write = func(n Node) string {
		if n.IsMove() {
			return letters[c.Calls.Move(n).Phase]
		}
		text := letters[c.Calls.Phase(n)] + "("
		for _, part := range s.parts(n) {
			text += write(part)
		}
		return text + ")"
	}
	return write(s.root())
}

func TestEachNodeIsWaitingRunningOrDone(t *testing.T) {
	two := subjectOf(t, solve.Puzzle{Disks: 2}, Course{})
	blocks := subjectOf(t, solve.Puzzle{Disks: 3}, Course{Depth: 1})
	zero := following(t, 1)
	overview := two.Framed(Framing{IsOverview: true})
	for name, c := range map[string]struct {
		subject *Subject
		frame   Frame
		want    string
	}{
		"the start":           {two, two.StillAt(solve.CountOf(0)), "R(w(w)ww(w))"},
		"move 1":              {two, two.StillAt(solve.CountOf(1)), "R(R(R)ww(w))"},
		"move 2":              {two, two.StillAt(solve.CountOf(2)), "R(d(d)Rw(w))"},
		"the last return":     {two, two.callByCall()[8], "d(d(d)dd(d))"},
		"a block":             {blocks, blocks.StillAt(solve.CountOf(3)), "R(R()ww())"},
		"between empty calls": {zero, zero.StillAt(solve.CountOf(1)), "R(d()Rw())"},
		"after an empty call": {zero, zero.callByCall()[5], "R(d()dd())"},
		"an overview":         {overview, two.StillAt(solve.CountOf(3)), "t(t(t)tt(t))"},
	} {
		t.Run(name, func(t *testing.T) { testkit.Equal(t, "the phases", phases(c.subject, c.subject.At(c.frame)), c.want) })
	}
}

func TestTheWordsOfATree(t *testing.T) {
	s := subjectOf(t, solve.Puzzle{Disks: 4}, Course{Depth: 1})
	spec, _ := s.TreeSpec()
	parts := spec.Parts(spec.Root)
	calls := s.atStep(8).Calls
	testkit.Equal(t, "a call as code", calls.Call(parts[0], AsCode), CallState{Phase: Done, Label: "hanoi(3, A, C, B)", Disk: 3})
	testkit.Equal(t, "a call as arguments", spec.Label(parts[0], AsArguments), "3,A,C,B")
	testkit.Equal(t, "a call as its disks", spec.Label(parts[0], AsDisks), "n=3")
	testkit.Same(t, "a move", calls.Move(parts[1]), MoveState{Phase: Running, Pegs: []string{"A", "→", "C"}})
	testkit.Same(t, "a block", calls.Move(parts[2]), MoveState{Phase: Waiting, Pegs: []string{"B", "→", "C"}})
	testkit.Equal(t, "a move's number", spec.Number(parts[1]), "8")
	testkit.Equal(t, "a block's number", spec.Number(parts[2]), "7 moves")
	testkit.Same(t, "a block's counts", spec.Counts(parts[2]), []string{"7 moves", "7"})
	testkit.Equal(t, "the levels", spec.LevelsShown(1), "1 of 2 levels shown")
	testkit.Equal(t, "disk 4 after its move", calls.BoardAfter(parts[1]).Disks[3].Place, Place{'C', 0})
	shares := []float64{calls.ShareDone(parts[0]), calls.ShareDone(spec.Root), calls.ShareDone(parts[2])}
	testkit.Same(t, "the shares that are done", shares, []float64{1, 8.0 / 15, 0})
}

func TestAnIllegalMoveIsTheFaultOfItsTree(t *testing.T) {
	s := following(t, 1, "move(a, c)", "move(b, c)")
	move := s.parts(s.root())[1]
	testkit.Equal(t, "before it", s.atStep(0).Calls.Move(move).IsFault, false)
	testkit.Equal(t, "at it", s.atStep(1).Calls.Move(move).IsFault, true)
}

func TestTheSumOfATree(t *testing.T) {
	classic := func(disks int) *Subject { return subjectOf(t, solve.Puzzle{Disks: disks}, Course{}) }
	for name, c := range map[string]struct {
		subject *Subject
		rows    int
		isWhole bool
		want    Sum
	}{
		"whole":          {classic(3), 3, true, Sum{Heading: "Moves on this level", Levels: []string{"1", "+ 2", "+ 4"}, Totals: []string{"= 2³ − 1", "= 7"}}},
		"empty calls":    {following(t, 2), 3, true, Sum{Heading: "Moves on this level", Levels: []string{"1", "+ 2"}, Totals: []string{"= 2² − 1", "= 3"}}},
		"the top rows":   {classic(10), 3, false, Sum{"Moves on this level", []string{"1", "+ 2"}, "+ 4 × 255", []string{"= 2¹⁰ − 1", "= 1,023"}}},
		"seven digits":   {classic(23), 1, false, Sum{"Moves on this level", nil, "1 × (2²³−1)", []string{"= 2²³ − 1", "= 8,388,607"}}},
		"64 disks":       {classic(64), 2, false, Sum{"Moves on this level", []string{"1"}, "+ 2 × (2⁶³−1)", []string{"= 2⁶⁴ − 1", "≈ 2×10¹⁹"}}},
		"another solver": {subjectOf(t, solve.Puzzle{Disks: 2, Rule: solve.Adjacent}, Course{}), 2, true, Sum{Totals: []string{"8 moves"}}},
		"a fault":        {following(t, 3, "a, c, b", "a, b, c"), 3, true, Sum{}},
	} {
		t.Run(name, func(t *testing.T) {
			spec, _ := c.subject.TreeSpec()
			testkit.Same(t, "the sum", spec.Sum(c.rows, c.isWhole), c.want)
		})
	}
}

func TestCallsThatMoveNothingRunOneAfterAnother(t *testing.T) {
	s := following(t, 1, " move(a, c)\n", "")
	root := s.root()
	parts := s.parts(root)
	var phases []string
	for _, f := range s.callByCall() {
		calls := s.At(f).Calls
		phases = append(phases, fmt.Sprint(calls.Phase(root), calls.Phase(parts[0]), calls.Phase(parts[1])))
	}
	spell := func(phases ...Phase) string { return fmt.Sprint(phases[0], phases[1], phases[2]) }
	testkit.Same(t, "the phases of the first call and its two calls", phases, []string{
		spell(Running, Waiting, Waiting), spell(Running, Running, Waiting), spell(Running, Done, Waiting),
		spell(Running, Done, Running), spell(Running, Done, Done), spell(Done, Done, Done),
	})
}

func TestACallForNoDisksGetsNoRemarkOnItsCaller(t *testing.T) {
	s := following(t, 1, "  return", "  pass")
	for _, row := range s.atStep(1).Stack {
		testkit.Equal(t, "the job of "+row.Call, row.Job, "")
	}
	testkit.Equal(t, "the size of a function that never stops", s.Size(), "1 disk, 0 moves")
}

func TestTheStillOfAFunctionWithNoMoveShowsItsEnd(t *testing.T) {
	s := following(t, 3, " h(n - 1, a", " return h(n - 1, a")
	end := s.atStep(0)
	testkit.Equal(t, "the headline", s.Headline(end), "Move 0 of 0: h(3, A, B, C) returns. Not solved. Line 4 should be: h(n - 1, a, c, b).")
	testkit.Equal(t, "the running calls", len(end.Stack), 0)
	testkit.Equal(t, "the first call's phase", end.Calls.Phase(s.root()), Done)

	start := s.solution.At(solve.Count{}, 0)
	testkit.Equal(t, "the headline at the start", s.Headline(s.At(Still(&start))), "Goal: disks 1–3 from A to C.")
}

func TestAShortLabelHasTheFunctionsOwnNameForTheCount(t *testing.T) {
	for name, want := range map[string][2]string{"cuantos": {"cuantos=3", "3"}, "k": {"k=3", "k=3"}} {
		spec, _ := following(t, 3, "(n", "("+name, "if n", "if "+name).TreeSpec()
		testkit.Equal(t, "the labels", [2]string{spec.Label(spec.Root, AsDisks), spec.Label(spec.Root, AsShortDisks)}, want)
	}
}
