package content

import (
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

func TestTheCounterIsReadOutWithADigitForEachDisk(t *testing.T) {
	for name, c := range map[string]struct {
		puzzle solve.Puzzle
		want   string
	}{
		"binary":  {solve.Puzzle{Disks: 4}, "The digits are 0 1 0 1."},
		"ternary": {solve.Puzzle{Disks: 3, Rule: solve.Adjacent}, "The digits are 0 1 2."},
	} {
		t.Run(name, func(t *testing.T) {
			s := inEnglish(t, puzzles.Solve(t, c.puzzle), Course{}).Framed(Framing{ShowsDigits: true})
			testkit.Contains(t, "the headline of move 5", s.Headline(s.atStep(5)), c.want)
		})
	}
}

func TestTheGrowthIsReadOutWithItsLastFinishedRow(t *testing.T) {
	s := towers(t, 4, Course{}).Framed(Framing{ShowsGrowth: true})
	testkit.Contains(t, "the headline of move 6", s.Headline(s.atStep(6)), "finished: 2 disks, 3 moves.")
	testkit.Contains(t, "the headline of move 7", s.Headline(s.atStep(7)), "finished: 3 disks, 7 moves.")
}

func TestTheLineToFixIsReadOutOnlyAtTheLastStop(t *testing.T) {
	for name, c := range map[string]struct {
		subject *Subject
		want    string
	}{
		"wrong pegs":                      {following(t, 3, "h(n - 1, a, c, b)", "h(n - 1, a, b, c)"), "Line 4 should be: h(n - 1, a, c, b)."},
		"a line that ends in a semicolon": {following(t, 3, "h(n - 1, a, c, b)", "h(n - 1, a, b, c);"), "should be: h(n - 1, a, c, b)."},
		"one that ends in a colon":        {following(t, 3, "n == 0", "n == 1"), "should be: if n == 0."},
		"wrong order":                     {following(t, 3, " move(a, c)\n h(n - 1, b, a, c)", " h(n - 1, b, a, c)\n move(a, c)"), "The line to fix is line 6."},
	} {
		t.Run(name, func(t *testing.T) {
			frames := c.subject.callByCall()
			last := len(frames) - 1
			for _, frame := range frames[:last] {
				testkit.Equal(t, "the fix before the last stop", c.subject.At(frame).Spoken.Fix, "")
			}
			testkit.Contains(t, "the last headline", c.subject.Headline(c.subject.At(frames[last])), c.want)
		})
	}
}

func TestTheShortCounterHasATotalUnlessTheFunctionNeverStops(t *testing.T) {
	lastCounter := func(s *Subject) string {
		frames := s.callByCall()
		return s.ShortCounter(frames[len(frames)-1])
	}
	testkit.Equal(t, "a right function's last counter", lastCounter(following(t, 3)), "7 / 7")
	testkit.Equal(t, "an endless function's last counter", lastCounter(following(t, 3, " if n == 0:\n  return\n", "")), "0")
}

func TestAListFailsIfItIsIllegalOrUnfinished(t *testing.T) {
	for name, c := range map[string]struct {
		list string
		want bool
	}{
		"solved":     {"A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C", false},
		"illegal":    {"A->C\nA->C", true},
		"unfinished": {"A->C\nA->B", true},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Equal(t, "Fails()", replayed(t, c.list).Fails(), c.want)
		})
	}
}
