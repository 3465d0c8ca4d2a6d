package listing

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// attempt is a function as a student might write it.
type attempt struct {
	Source string   `json:"source"`
	Call   string   `json:"call"`
	Order  []string `json:"order"`

	listing *Listing
}

// newAttempt makes each mistake now and then.
func newAttempt(random *rand.Rand) attempt {
	a := attempt{Order: []string{"n", "a", "b", "c"}}
	random.Shuffle(4, func(i, j int) { a.Order[i], a.Order[j] = a.Order[j], a.Order[i] })
	rarely := func(usual string, others ...string) string {
		if random.IntN(7) > 0 {
			return usual
		}
		return others[random.IntN(len(others))]
	}
	call := func(count, pegs string) string {
		pegs = rarely(pegs, "abc", "acb", "bac", "bca", "cab", "cba", "aac", "acc")
		passed := strings.NewReplacer("n", count, "a", pegs[:1], "b", pegs[1:2], "c", pegs[2:])
		return "h(" + passed.Replace(strings.Join(a.Order, ", ")) + ")"
	}
	fewer := func() string { return rarely("n - 1", "n", "n - 2", "n + 1", "1") }
	move := func() string { return rarely("move(a, c)", "move(a, b)", "move(b, c)", "move(c, a)", "pass") }
	body := []string{call(fewer(), "acb"), rarely(move(), call("1", "abc")), rarely(call(fewer(), "bac"), "pass")}
	if rarely("", "misplaced") != "" {
		random.Shuffle(3, func(i, j int) { body[i], body[j] = body[j], body[i] })
	}
	bases := []string{
		"if " + rarely("n == 1", "n <= 1", "n == 0", "n == 2", "n < 1", "n > 1") + ":\n        " + move(),
		"if " + rarely("n == 0", "n < 1", "n < 0", "n == 1", "n == -2", "not n") + ":\n        pass",
	}
	base := rarely(bases[random.IntN(2)]+rarely("\n        return", ""), "pass")
	a.Source = "def h(" + strings.Join(a.Order, ", ") + "):\n    " + base + "\n    " + strings.Join(body, "\n    ") + "\n"
	return a
}

// traceOf returns the calls and moves for three disks, and how they end.
func traceOf(t *testing.T, l *Listing) (events []string, end string) {
	solution, err := solve.Solve(solve.Puzzle{Disks: 3})
	testkit.OK(t, err)
	followed, err := l.Follow(solution)
	testkit.OK(t, err)
	for e := range followed.Events(solve.Count{}, 0) {
		switch c := e.Call; {
		case e.Kind == solve.Called:
			events = append(events, l.Notation.Call(c))
		case e.Move != solve.Move{}:
			events = append(events, e.Move.String())
			if sought := followed.At(e.Step, 0); sought.Position != e.Position || sought.Move != e.Move {
				t.Errorf("step %s is %v when it is sought, and %v when it is played", e.Step, sought, e)
			}
		}
	}
	for word, kind := range map[string]string{"never stops": "endless", "illegal": "illegal", "unsolved": "unsolved"} {
		if strings.Contains(outcome(followed), word) {
			return events, kind
		}
	}
	return events, "solved"
}

func TestAFunctionIsFollowedAsPythonRunsIt(t *testing.T) {
	testkit.Need(t, "python3")
	random := rand.New(rand.NewPCG(1, 2))
	attempts := make([]attempt, 2000)
	for i := range attempts {
		a := newAttempt(random)
		if l, err := Read(a.Source); err == nil {
			a.listing = l
			a.Call = l.Notation.Call(&solve.Call{Disks: 3, From: 'A', To: 'C', Via: "B"})
		}
		attempts[i] = a
	}
	input, err := json.Marshal(attempts)
	testkit.OK(t, err)
	var results []struct {
		Events             []string
		End                string
		IsEndless, IsRight bool
	}
	testkit.OK(t, json.Unmarshal(testkit.Output(t, input, "python3", "testdata/run.py"), &results))
	seen := map[string]int{}
	for i, a := range attempts {
		python := results[i]
		if a.listing == nil {
			seen[fmt.Sprint("refused, right: ", python.IsRight)]++
			continue
		}
		events, end := traceOf(t, a.listing)
		seen[end]++
		if end == "endless" && python.IsEndless {
			python.Events = python.Events[:min(len(events), len(python.Events))]
			python.End = end
		}
		if !slices.Equal(events, python.Events) || end != python.End || python.IsRight != (a.listing.Bug(nil) == nil) {
			t.Fatalf("%s\nWe have %q, %s, and the bug %v.\nPython has %+v", a.Source, events, end, a.listing.Bug(nil), python)
		}
	}
	t.Log(seen)
	fewest := min(seen["solved"], seen["unsolved"], seen["illegal"], seen["endless"])
	if fewest < 50 || seen["refused, right: true"] > 0 || seen["refused, right: false"] > 100 {
		t.Errorf("the attempts end as %v", seen)
	}
}
