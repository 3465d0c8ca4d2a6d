package listing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

// planRun is what a plan does when it is run. It shares no code with the reader.
type planRun struct {
	moves     []string // as in "AC"
	isAborted bool
	isEndless bool
}

func (run *planRun) call(plan []string, n int, src, tmp, dst string, depth int) {
	const deepest = 12
	run.isEndless = run.isEndless || depth > deepest
	type choice struct{ runs, isDecided bool }
	open := []choice{{runs: true}}
	for _, line := range plan {
		last := &open[len(open)-1]
		switch keyword, test, _ := strings.Cut(line, " "); {
		case run.isAborted || run.isEndless:
			return
		case keyword == "if":
			open = append(open, choice{last.runs && holds(test, n), !last.runs || holds(test, n)})
		case keyword == "elif" || keyword == "else":
			last.runs = !last.isDecided && (test == "" || holds(test, n))
			last.isDecided = last.isDecided || last.runs
		case keyword == "end":
			open = open[:len(open)-1]
		case !last.runs:
		case keyword == "leave":
			return
		case keyword == "abort":
			run.isAborted = true
		case keyword == "move":
			run.moves = append(run.moves, src+dst)
		case keyword == "aside":
			run.call(plan, n-1, src, dst, tmp, depth+1)
		case keyword == "back":
			run.call(plan, n-1, tmp, src, dst, depth+1)
		case keyword == "unswapped":
			run.call(plan, n-1, src, tmp, dst, depth+1)
		case keyword == "endless":
			run.call(plan, n, tmp, src, dst, depth+1)
		}
	}
}

// holds works out a test such as "N > 1".
func holds(test string, n int) bool {
	parts := strings.Fields(test)
	limit := int(parts[2][0] - '0')
	return map[string]bool{"==": n == limit, "<": n < limit, ">": n > limit}[parts[1]]
}

func runPlan(plan []string, disks int) (run planRun) {
	run.call(plan, disks, "A", "B", "C", 0)
	return run
}

func isRightPlan(plan []string) bool {
	return !slices.ContainsFunc([]int{1, 2, 3, 4}, func(disks int) bool {
		run := runPlan(plan, disks)
		return run.isAborted || run.isEndless || !slices.Equal(run.moves, runPlan(rightPlans[0], disks).moves)
	})
}

// checkAgainstPlan checks all that the reader says of a file against a run of its plan. It reports whether
// the file got a verdict.
func checkAgainstPlan(t *testing.T, f file, plan []string) bool {
	what := func(claim string) string { return fmt.Sprintf("%s of\n%s\n", claim, f.text) }
	l, err := Read(f.name, f.text)
	if err != nil {
		testkit.Equal(t, what("the refusal ("+err.Error()+") is of a right plan,"), isRightPlan(plan), false)
		return false
	}
	testkit.Equal(t, what("the rightness"), l.Bug(nil) == nil, isRightPlan(plan))
	followed, err := l.Follow(puzzles.Solve(t, solve.Puzzle{Disks: 3}))
	testkit.OK(t, err)
	truth := runPlan(plan, 3)
	if followed.NeverStops() {
		testkit.Equal(t, what("the endlessness"), truth.isEndless, true)
	}
	if firstCallOf(l) != "h(3, A, B, C)" || truth.isEndless {
		return true
	}
	var shown []string
	for move := range followed.Moves(solve.Count{}) {
		shown = append(shown, move.From.String()+move.To.String())
	}
	if followed.Fault() != nil {
		truth.moves = truth.moves[:min(len(truth.moves), len(shown))]
	}
	testkit.Same(t, what("the moves"), shown, truth.moves)
	return true
}

// Each shape is tried as it is and with mistakes, in each language. The files have random formats,
// indentation and comments.
func TestTheReaderSaysOnlyWhatARunOfTheFunctionShows(t *testing.T) {
	t.Parallel()
	testkit.Equal(t, "the languages that are tested", len(syntaxes), len(languages))
	mistakes := 3
	if testing.Short() {
		mistakes = 1
	}
	for seed, s := range syntaxes {
		t.Run(s.extension, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, uint64(seed)))
			moves := append([]string{s.move}, s.formats...)
			var tried, judged int
			for _, shape := range rightPlans {
				testkit.Equal(t, fmt.Sprint("the rightness of ", shape), isRightPlan(shape), true)
				for i := range 1 + mistakes {
					plan := shape
					if i > 0 {
						plan = withMistake(random, shape)
					}
					s.move = moves[random.IntN(len(moves))]
					tried++
					if checkAgainstPlan(t, file{"h" + s.extension, s.withNoise(random, s.write(plan))}, plan) {
						judged++
					}
				}
			}
			testkit.AtLeast(t, "the files that got a verdict", judged, tried*3/4)
		})
	}
}
