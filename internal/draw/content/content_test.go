package content

import (
	"strings"
	"testing"

	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// subjectOf tells a puzzle's solution in English, with its calls.
func subjectOf(t testing.TB, p solve.Puzzle, course Course) *Subject {
	t.Helper()
	solution, err := solve.Solve(p)
	testkit.OK(t, err)
	course.Words = language.Builtin(language.English)
	course.Fonts = typeset.NewFonts(nil, course.Words.Tag)
	course.Listing, err = listing.Choose(nil, listing.Pseudocode, solution.Solver(), course.Words)
	testkit.OK(t, err)
	s, err := NewSubject(solution, course)
	testkit.OK(t, err)
	return s
}

func at(s *Subject, framing Framing, step uint64) *Content {
	return s.Figure(framing).At(s.StillAt(solve.CountOf(step)))
}

func TestAWorksheetDoesNotGiveItsAnswersAway(t *testing.T) {
	s := subjectOf(t, solve.Puzzle{Disks: 3}, Course{})
	whole, moves, calls := at(s, Framing{}, 1), at(s, Framing{Blank: BlankMoves}, 1), at(s, Framing{Blank: BlankCalls}, 1)
	if whole.Stack[2].Job != "move disk 1" || moves.Stack[2].Job != "" {
		t.Errorf("the running call does %q, and on a worksheet %q", whole.Stack[2].Job, moves.Stack[2].Job)
	}
	if !whole.Counter.Lit.Holds(1) || moves.Counter.Lit.Holds(1) {
		t.Errorf("the lit digits are %v, and on a worksheet %v", whole.Counter.Lit, moves.Counter.Lit)
	}
	if strings.Join(whole.Board.Roles, " ") != "from via to" || calls.Board.Roles != nil {
		t.Errorf("the roles are %q, and on a worksheet %q", whole.Board.Roles, calls.Board.Roles)
	}
}

func TestTheCounterStatesTheRuleOfItsBase(t *testing.T) {
	for rule, want := range map[solve.Rule]string{solve.Any: "The digit that turns to 1", solve.Adjacent: "In base 3"} {
		if got := subjectOf(t, solve.Puzzle{Rule: rule}, Course{}).CounterSpec().Rule; !strings.HasPrefix(got, want) {
			t.Errorf("%s: the rule is %q", rule, got)
		}
	}
}

func TestTheGraphsLegendNamesThePegsInOrder(t *testing.T) {
	s := subjectOf(t, solve.Puzzle{}, Course{PegLabels: []string{"left", "middle", "right"}})
	if got := s.GraphSpec().Legend(true, 0); !strings.HasSuffix(got, "(A = left, B = middle, C = right)") {
		t.Errorf("the legend is %q", got)
	}
}

func TestLargeCountsAreShortened(t *testing.T) {
	s := subjectOf(t, solve.Puzzle{}, Course{})
	for count, want := range map[uint64]string{
		99_999: "99,999", 1 << 20: "2²⁰", 1<<20 - 1: "2²⁰−1", 3_600_000: "≈4×10⁶", 440_000: "≈4×10⁵", 960_000: "≈1×10⁶",
	} {
		if got := s.shortCount(solve.CountOf(count)); got != want {
			t.Errorf("%d is written %s, want %s", count, got, want)
		}
	}
}
