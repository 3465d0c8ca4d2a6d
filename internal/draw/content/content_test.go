package content

import (
	"fmt"
	"math/bits"
	"regexp"
	"slices"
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

// told returns what a content tells of each thing that can be left blank.
func told(c *Content, subject *Subject) map[Blank][]string {
	facts := map[Blank][]string{}
	note := func(kind Blank, isTold bool, what string) {
		if isTold {
			facts[kind] = append(facts[kind], what)
		}
	}
	words := c.Caption.Text + " " + subject.Describe(c)
	isStart := c.Progress.Step.IsZero()
	marks, _ := subject.ProgressSpec().Marks(100, 100)
	for _, kind := range []Blank{BlankDisks, BlankMoves} {
		note(kind, c.Way != nil && (!isStart || c.Way.ShowsRest), "the way")
		note(kind, len(marks) > 0, "the marks")
		note(kind, len(c.Board.Origins.Places) > 0 || c.Board.Arrival != Flight{}, "where the disk was")
	}
	note(BlankDisks, !isStart && (len(c.Board.Disks) > 0 || strings.Contains(words, "holds")), "the position")
	note(BlankMoves, c.Board.Arrow != Arrow{} || c.Counter.Lit != Disks{}, "the move's marks")
	note(BlankMoves, regexp.MustCompile(`disk \d from`).MatchString(words), words)
	note(BlankCalls, strings.Contains(words, "hanoi(") || len(c.Stack) > 1 && c.Board.Roles != nil, "the running call")
	for i, row := range c.Stack {
		note(BlankMoves, strings.HasPrefix(row.Job, "move"), row.Job)
		note(BlankCalls, row.Job != "" || i > 0 && (row.Call != "" || row.Disk != 0), row.Call)
	}
	var visit func(Node)
	visit = func(n Node) {
		if n.IsMove() {
			note(BlankMoves, c.Calls.Move(n).Pegs != "", "a card")
			note(BlankDisks, c.Calls.BoardAfter(n).Disks != nil, "a card's board")
		} else if call := c.Calls.Call(n, AsCode); n.Level > 0 {
			note(BlankCalls, call.Label != "" || call.Disk != 0, "a node")
		}
		for _, part := range subject.parts(n) {
			visit(part)
		}
	}
	visit(subject.root())
	return facts
}

func TestAWorksheetTellsNothingThatIsToBeFilledIn(t *testing.T) {
	for _, puzzle := range []solve.Puzzle{{Disks: 3}, {Disks: 2, Rule: solve.Cyclic}, {Disks: 4, Pegs: 4}} {
		t.Run(fmt.Sprintf("%d disks %d pegs %s", puzzle.Disks, puzzle.Pegs, puzzle.Rule), func(t *testing.T) {
			s := subjectOf(t, puzzle, Course{})
			frames := []Frame{s.StillAt(solve.Count{})}
			for event := range s.solution.Events(solve.Count{}, 0) {
				event.Stack = slices.Clone(event.Stack)
				frames = append(frames, Still(&event))
			}
			for blank := range BlankCalls << 1 {
				subject := s.Framed(Framing{Blank: blank})
				for _, frame := range frames {
					facts := told(subject.At(frame), subject)
					for _, kind := range []Blank{BlankDisks, BlankMoves, BlankCalls} {
						if isBlank := blank&kind != 0; isBlank == (facts[kind] != nil) {
							name := BlankNames[bits.TrailingZeros(uint(kind))]
							t.Fatalf("step %s: the %s are given away by %q, want that exactly if they are not blank (blank: %v)",
								frame.Step, name, facts[kind], isBlank)
						}
					}
				}
				start := subject.At(frames[0])
				testkit.Equal(t, "the disks at the start", len(start.Board.Disks), puzzle.Disks)
				testkit.Differs(t, "the first call", start.Stack[0].Call, "")
			}
		})
	}
}

func TestTheCounterStatesTheRuleOfItsBase(t *testing.T) {
	for rule, want := range map[solve.Rule]string{solve.Any: "The digit that turns to 1", solve.Adjacent: "In base 3"} {
		t.Run(fmt.Sprint(rule), func(t *testing.T) {
			if got := subjectOf(t, solve.Puzzle{Rule: rule}, Course{}).CounterSpec().Rule; !strings.HasPrefix(got, want) {
				t.Errorf("%s: the rule is %q, want %q at its start", rule, got, want)
			}
		})
	}
}

func TestTheGraphsLegendNamesThePegsInOrder(t *testing.T) {
	s := subjectOf(t, solve.Puzzle{}, Course{PegLabels: []string{"left", "middle", "right"}})
	if got := s.GraphSpec().Legend(true, 0); !strings.HasSuffix(got, "(A = left, B = middle, C = right)") {
		t.Errorf("the legend is %q, want %q at its end", got, "(A = left, B = middle, C = right)")
	}
}

func TestLargeCountsAreShortened(t *testing.T) {
	s := subjectOf(t, solve.Puzzle{}, Course{})
	for count, want := range map[uint64]string{
		99_999: "99,999", 1 << 20: "2²⁰", 1<<20 - 1: "2²⁰−1", 3_600_000: "≈4×10⁶", 440_000: "≈4×10⁵", 960_000: "≈1×10⁶",
	} {
		t.Run(fmt.Sprint(count), func(t *testing.T) {
			if got := s.shortCount(solve.CountOf(count)); got != want {
				t.Errorf("%d is written %s, want %s", count, got, want)
			}
		})
	}
}
