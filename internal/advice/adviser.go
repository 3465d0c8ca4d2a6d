package advice

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Adviser gives advice for one command. It is not safe for concurrent use.
type Adviser struct {
	Situation

	// Try plans the command with a change, and writes nothing. It returns the problems that
	// the outputs would have, or the error that would refuse them.
	Try func(Change) ([]*Problem, error)

	known map[Kind]string
}

// prices word the problems that a remedy can cause.
var prices = map[Kind]string{
	DisksJump:             "the disks then jump",
	MovesSkipped:          "moves are then skipped",
	TooManyFramesForHosts: "the GIF then has over 1,000 frames",
}

// Error adds advice to an error that has a [Problem] in it. It returns any other error as it is.
func (a *Adviser) Error(err error) error {
	problem, isProblem := errors.AsType[*Problem](err)
	if !isProblem {
		return err
	}
	return fmt.Errorf("%w%s", err, a.advise(problem.Kind, false))
}

// Note returns a problem's text with its advice.
func (a *Adviser) Note(problem *Problem) string {
	if _, isKnown := a.known[problem.Kind]; !isKnown {
		if a.known == nil {
			a.known = map[Kind]string{}
		}
		a.known[problem.Kind] = a.advise(problem.Kind, true)
	}
	return problem.Text + a.known[problem.Kind]
}

// advise returns what follows a problem's text, which is nothing if no remedy works.
func (a *Adviser) advise(kind Kind, withPrice bool) string {
	var working []string
	for _, alternatives := range a.remedies(kind) {
		for _, r := range alternatives {
			after, err := a.Try(r.change)
			if err != nil || has(after, kind) {
				continue
			}
			if withPrice {
				r.words += a.price(after)
			}
			working = append(working, r.words)
			break
		}
	}
	if working == nil {
		return ""
	}
	return "; " + strings.Join(working, ", or ")
}

// price names the first of a remedy's problems that the command does not have without it.
func (a *Adviser) price(after []*Problem) string {
	var before []*Problem
	for _, problem := range after {
		if prices[problem.Kind] == "" {
			continue
		}
		if before == nil {
			before, _ = a.Try(Change{}) // A command that gets a note has no error.
		}
		if !has(before, problem.Kind) {
			return ", but " + prices[problem.Kind]
		}
	}
	return ""
}

func has(problems []*Problem, kind Kind) bool {
	return slices.ContainsFunc(problems, func(p *Problem) bool { return p.Kind == kind })
}
