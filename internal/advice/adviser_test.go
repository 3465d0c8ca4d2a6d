package advice

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestOnlyRemediesThatWorkAreSuggested(t *testing.T) {
	a := Adviser{Situation: Situation{LastStep: solve.CountOf(63)}, Try: func(c Change) ([]*Problem, error) {
		if c.MaxDuration > 0 || c.Steps == "0-20" || c.Steps == "0-7" {
			return nil, nil
		}
		return nil, errors.New("refused")
	}}
	err := a.Error(fmt.Errorf("a.svg: %w", Problemf(TooManySteps, "too many")))
	testkit.Equal(t, "the error", err.Error(), "a.svg: too many; make a time-lapse with --max-duration 20s, or pick fewer steps, as with --step 0-20")
	testkit.Equal(t, "any other error", a.Error(io.EOF), io.EOF)
}

func TestAProblemThatNoRemedySolvesGetsNoAdvice(t *testing.T) {
	problem := Problemf(NoRoom, "no room")
	a := Adviser{Try: func(Change) ([]*Problem, error) { return []*Problem{problem}, nil }}
	testkit.Equal(t, "the note", a.Note(problem), "no room")
}

func TestARemedysPriceIsNamedOnlyIfItIsNew(t *testing.T) {
	jump := &Problem{Kind: DisksJump, IsSilent: true}
	tooMany := Problemf(TooManyFramesForHosts, "too many")
	for want, before := range map[string][]*Problem{
		"too many; --max-frames 1000 avoids that, but the disks then jump": {tooMany},
		"too many; --max-frames 1000 avoids that":                          {tooMany, jump},
	} {
		a := Adviser{Try: func(c Change) ([]*Problem, error) {
			if c.MaxFrames > 0 {
				return []*Problem{jump}, nil
			}
			return before, nil
		}}
		testkit.Equal(t, "the note", a.Note(tooMany), want)
	}
}
