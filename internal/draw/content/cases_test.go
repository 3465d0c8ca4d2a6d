package content

import (
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestTheFunctionsPictureNamesEachCaseWithItsCountsAndItsCode(t *testing.T) {
	for name, c := range map[string]struct {
		subject *Subject
		want    string
	}{
		"it stops at one disk": {
			subjectOf(t, solve.Puzzle{Disks: 3}, Course{ShowsCode: true}),
			"Base case (n = 1): if n == 1: move(from, to). " +
				"Recursive case (n > 1): hanoi(n-1, from, to, via) move(from, to) hanoi(n-1, via, from, to).",
		},
		"it stops at no disks": {
			following(t, 3, "move(a, c)", "move(a, c) # the largest"),
			"Base case (n = 0, nothing to move): if n == 0: return. " +
				"Recursive case (n > 0): h(n - 1, a, c, b) move(a, c) h(n - 1, b, a, c).",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := c.subject.Framed(Framing{ShowsFunction: true})
			testkit.Equal(t, "the description", s.Describe(s.atStep(0)), c.want)
		})
	}
}
