package export

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/advice"
	"example.com/hanoi/solve"
)

// planner returns the outputs for one part of a command, such as one disk count of a batch.
type planner func(Options) ([]*output, error)

// planWithAdvice returns the outputs that the planners make of the options. Its error has advice,
// and the adviser can add advice to the outputs' notes. It tries a flag by planning again.
func planWithAdvice(o Options, situation advice.Situation, planners ...planner) ([]*output, *advice.Adviser, error) {
	adviser := &advice.Adviser{Situation: situation}
	for _, plan := range planners {
		adviser.Trials = append(adviser.Trials, func(change advice.Change) ([]*advice.Problem, error) {
			outputs, err := plan(o.with(change))
			return problemsOf(outputs), err
		})
	}
	var all []*output
	for _, plan := range planners {
		outputs, err := plan(o)
		if err != nil {
			return nil, nil, adviser.Error(err)
		}
		all = append(all, outputs...)
	}
	adviser.Problems = problemsOf(all)
	return all, adviser, nil
}

func problemsOf(outputs []*output) (problems []*advice.Problem) {
	for _, out := range outputs {
		problems = append(problems, out.problems...)
	}
	return problems
}

func situationOf(o Options, solutions []*solve.Solution) advice.Situation {
	s := advice.Situation{IsBatch: len(solutions) > 1, IsOnPaper: o.Picture.Paper != ""}
	for _, name := range o.Picture.PegLabels {
		s.LongestName = max(s.LongestName, utf8.RuneCountInString(name))
	}
	for i, solution := range solutions {
		if solution == nil {
			break // Planning refuses it.
		}
		if ranges, err := solution.Ranges(o.Steps, 0); err == nil && (i == 0 || solution.Len().Cmp(s.LastStep) < 0) {
			s.FirstStep = ranges[0].First
			s.LastStep = solution.Len()
		}
	}
	return s
}

// with returns the options as they would be if a flag were added at the end of the command.
func (o Options) with(c advice.Change) Options {
	o.Duration = cmp.Or(c.Duration, o.Duration)
	o.MaxDuration = cmp.Or(c.MaxDuration, o.MaxDuration)
	o.MoveTime = cmp.Or(c.MoveTime, o.MoveTime)
	o.Hold = cmp.Or(c.Hold, o.Hold)
	o.MaxFrames = cmp.Or(c.MaxFrames, o.MaxFrames)
	o.FPS = cmp.Or(c.FPS, o.FPS)
	o.Sheet = o.Sheet || c.Sheet
	o.Picture.View = cmp.Or(draw.View(c.View), o.Picture.View)
	if c.SmoothMotion {
		o.SmoothMotion = true
		o.NoMotion = false
	}
	if c.Steps != "" {
		o.Steps, _ = solve.ParseSpan(c.Steps) // A remedy's steps are valid.
	}
	if c.Width > 0 || c.Paper != "" || c.DropsSize {
		o.Picture.Width, o.Picture.Height = c.Width, c.Height
		o.Picture.Paper = draw.Paper(c.Paper)
	}
	if c.NameLength > 0 {
		o.Picture.PegLabels = cutNames(o.Picture.PegLabels, c.NameLength)
	}
	return o
}

// cutNames cuts each name to a number of characters. A name that would then be like an earlier one ends in its number.
func cutNames(names []string, length int) []string {
	cut := make([]string, len(names))
	for i, name := range names {
		cut[i] = fmt.Sprintf("%.*s", length, name)
		if slices.Contains(cut[:i], cut[i]) {
			cut[i] = fmt.Sprintf("%.*s%d", length-1, name, i+1)
		}
	}
	return cut
}
