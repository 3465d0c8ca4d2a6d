package listing

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

// attempt is a Python file as a student might write it. Its last line makes the first call.
type attempt struct {
	Source string   `json:"source"`
	Call   string   `json:"call"`
	Fixed  string   `json:"fixed"`
	Order  []string `json:"order"`

	firstCall string
	mistakes  [][]int // Each mistake that was put in has the lines that may be blamed for it.
	listing   *Listing
	python    pythonResult
}

// pythonResult is what testdata/run.py says of an attempt.
type pythonResult struct {
	Events                      []string
	Output                      string
	IsEndless, IsRight, IsFixed bool
}

// newAttempt writes a right function, and makes each possible mistake once in so many times.
func newAttempt(random *rand.Rand, onceIn int) *attempt {
	a := &attempt{Order: []string{"n", "a", "b", "c"}}
	random.Shuffle(4, func(i, j int) { a.Order[i], a.Order[j] = a.Order[j], a.Order[i] })
	slip := func(lines []int, right string, wrong ...string) string {
		if random.IntN(onceIn) > 0 {
			return right
		}
		a.mistakes = append(a.mistakes, lines)
		wrong = slices.DeleteFunc(wrong, func(text string) bool { return text == right })
		return wrong[random.IntN(len(wrong))]
	}
	callWith := func(count, first, second, third string) string {
		passed := strings.NewReplacer("n", count, "a", first, "b", second, "c", third)
		return "h(" + passed.Replace(strings.Join(a.Order, ", ")) + ")"
	}
	call := func(line int, pegs string) string {
		pegs = slip([]int{line}, pegs, "abc", "acb", "bac", "bca", "cab", "cba", "aac", "acc")
		return callWith(slip([]int{line}, "n - 1", "n", "n - 2", "n + 1", "1"), pegs[:1], pegs[1:2], pegs[2:])
	}
	format := []string{`print(%c, "->", %c)`, `print(f"Move disk {n} from {%c} to {%c}")`}[random.IntN(2)]
	move := func(lines ...int) string {
		pegs := slip(lines, "ac", "ab", "bc", "ca", "ba", "--")
		if pegs == "--" {
			return "pass"
		}
		return fmt.Sprintf(format, pegs[0], pegs[1])
	}

	// A mistake in the base case can be fixed in any of its lines.
	base := []int{2, 3, 4}
	var test, action string
	if stopsAtOne := random.IntN(2) == 0; stopsAtOne {
		test = slip(base, "n == 1", "n == 0", "n == 2", "n < 1", "n > 1")
		action = move(base...)
	} else {
		test = slip(base, "n == 0", "n < 0", "n == 1", "n == -2")
		action = "pass"
	}
	exit := slip([]int{2, 5}, "return", "pass")
	body := map[rune]string{'1': call(5, "acb"), '2': move(6, 7), '3': call(7, "bac")}
	lines := []string{"def h(" + strings.Join(a.Order, ", ") + "):", "    if " + test + ":", "        " + action, "        " + exit}
	for _, part := range slip([]int{5, 6, 7}, "123", "132", "213", "231", "312", "321") {
		lines = append(lines, "    "+body[part])
	}
	a.firstCall = callWith("3", "A", "B", "C")
	a.Source = strings.Join(lines, "\n") + "\n" + callWith("3", `"A"`, `"B"`, `"C"`) + "\n"
	return a
}

// readAndRun reads some attempts, and has Python run each with the first call that we show.
func readAndRun(t *testing.T, attempts []*attempt) {
	t.Helper()
	for _, a := range attempts {
		l, err := Read("h.py", a.Source)
		if err != nil {
			continue
		}
		a.listing = l
		a.Call = firstCallOf(l)
		if l.Fix != nil && l.Fix.Line.Text != "" {
			lines := strings.Split(a.Source, "\n")
			lines[l.Fix.Number-1] = strings.Repeat(" ", l.Fix.Line.Indent) + l.Fix.Line.Text
			a.Fixed = strings.Join(lines, "\n")
		}
	}
	input, err := json.Marshal(attempts)
	testkit.OK(t, err)
	var results []pythonResult
	testkit.OK(t, json.Unmarshal(testkit.Output(t, input, "python3", "testdata/run.py"), &results))
	for i, a := range attempts {
		a.python = results[i]
	}
}

// traceOf returns the calls and moves of a solution.
func traceOf(t *testing.T, l *Listing, followed *solve.Solution) (events []string) {
	for e := range followed.Events(solve.Count{}, 0) {
		switch {
		case e.Kind == solve.Called:
			events = append(events, l.Notation.Call(e.Call))
		case e.Move != solve.Move{}:
			events = append(events, e.Move.String())
			sought := followed.At(e.Step, 0)
			testkit.Equal(t, "the position when step "+e.Step.String()+" is sought", sought.Position, e.Position)
		}
	}
	return events
}

// checkAgainstPython compares all that we say of an attempt with what Python did.
func checkAgainstPython(t *testing.T, a *attempt) {
	if a.listing == nil {
		testkit.Equal(t, "whether a refused function is right", a.python.IsRight, false)
		return
	}
	testkit.Equal(t, "whether it is right", a.listing.Bug(nil) == nil, a.python.IsRight)
	testkit.Equal(t, "whether the new line fixes it", a.python.IsFixed, a.Fixed != "")

	followed, err := a.listing.Follow(puzzles.Solve(t, solve.Puzzle{Disks: 3}))
	testkit.OK(t, err)
	events := traceOf(t, a.listing, followed)
	fault := followed.Fault()
	want := a.python.Events
	if fault != nil {
		want = want[:min(len(want), len(events))]
	}
	testkit.Same(t, "the trace", events, want)
	if fault != nil && fault.Kind == solve.NeverStops {
		testkit.Equal(t, "whether Python never stops", a.python.IsEndless, true)
		return
	}
	verdict, err := solve.Check(t.Context(), strings.NewReader(a.python.Output), solve.Puzzle{Disks: 3, From: 'A', To: 'C'})
	// Check refuses an output that it might misread, and takes the minus of "disk -1" for a hyphen.
	if err == nil && !a.python.IsEndless && !strings.Contains(a.python.Output, "disk -") {
		testkit.Equal(t, "the first illegal move, by Check on the output", illegalMove(followed), illegalMove(verdict.Solution))
	}
}

// illegalMove returns the number of a solution's illegal move, or 0.
func illegalMove(s *solve.Solution) solve.Count {
	if s.Fault() == nil {
		return solve.Count{}
	}
	return s.Len()
}

// runAttempts makes a subtest of each attempt that a filter keeps.
func runAttempts(t *testing.T, count, onceIn int, keep func(*attempt) bool, check func(*testing.T, *attempt)) {
	testkit.Need(t, "python3")
	random := rand.New(rand.NewPCG(1, 2))
	var attempts []*attempt
	for len(attempts) < count {
		if a := newAttempt(random, onceIn); keep(a) {
			attempts = append(attempts, a)
		}
	}
	readAndRun(t, attempts)
	for i, a := range attempts {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			t.Log("\n" + a.Source)
			checkAgainstPython(t, a)
			check(t, a)
		})
	}
}

func TestOneMistakeGetsTheFilesFirstCallAndItsOwnLine(t *testing.T) {
	t.Parallel()
	hasOneMistake := func(a *attempt) bool { return len(a.mistakes) == 1 }
	runAttempts(t, 400, 10, hasOneMistake, func(t *testing.T, a *attempt) {
		if a.listing == nil {
			t.Fatal("the function is refused")
		}
		testkit.Equal(t, "the first call", a.Call, a.firstCall)
		if a.listing.Fix == nil {
			t.Fatalf("no line is blamed: %v", a.listing.Bug(nil))
		}
		testkit.Has(t, "the lines of the mistake", a.mistakes[0], a.listing.Fix.Number)
	})
}

func TestAFunctionWithManyMistakesIsFollowedAsPythonRunsIt(t *testing.T) {
	t.Parallel()
	const count = 600
	refused := 0
	otherCalls := 0
	runAttempts(t, count, 5, func(*attempt) bool { return true }, func(_ *testing.T, a *attempt) {
		switch {
		case a.listing == nil:
			refused++
		case a.Call != a.firstCall && !a.python.IsRight:
			otherCalls++
		}
	})
	t.Logf("of %d, %d are refused, and %d get another first call than their file makes", count, refused, otherCalls)
	testkit.AtMost(t, "the refused functions", refused, count/20)
	testkit.AtMost(t, "the functions with another first call", otherCalls, count/50)
}
