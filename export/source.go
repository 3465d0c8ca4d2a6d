package export

import (
	"slices"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/export/timeline"
	"example.com/hanoi/solve"
)

// source is what an output shows: the chosen steps of a solution, and the layout that turns
// each of their frames into a scene. The outputs of one solution share a source.
type source struct {
	options    Options
	layout     *layout.Layout
	steps      *timeline.Selection
	firstScene *scene.Scene // for the size and the style of all scenes
}

// newSource takes one solution, or several to compare. The fonts are nil unless they are shared.
func newSource(o Options, fonts *typeset.Fonts, solutions ...*solve.Solution) (*source, error) {
	picture := o.layout()
	picture.Fonts = fonts
	picture.OnlyEnd = len(solutions) > 1 && picksOnlyTheEnd(o.Steps, solutions)
	return newSourceWith(picture, o, solutions...)
}

// newSourceWith lays out the given picture, in place of the picture that the options have.
func newSourceWith(picture layout.Options, o Options, solutions ...*solve.Solution) (*source, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	l, err := layout.New(picture, solutions...)
	if err != nil {
		return nil, err
	}
	if o.Stops == AtCalls && !l.ShowsCalls() {
		return nil, advice.Problemf(advice.NeedsCalls, "--stops calls needs one board in a view that shows calls")
	}
	steps, err := timeline.Select(l.Solution(), timeline.Choice{
		Steps: o.Steps, Depth: picture.Depth, ShowsCalls: l.ShowsCalls(), StopsAtCalls: o.Stops == AtCalls,
	})
	if err != nil {
		return nil, err
	}
	return &source{options: o, layout: l, steps: steps, firstScene: l.Scene(steps.FirstFrame())}, nil
}

// picksOnlyTheEnd reports whether every solution of a comparison is finished at all the steps.
func picksOnlyTheEnd(steps solve.Span, solutions []*solve.Solution) bool {
	if slices.Contains(solutions, nil) {
		return false
	}
	longest := slices.MaxFunc(solutions, func(a, b *solve.Solution) int { return a.Len().Cmp(b.Len()) })
	ranges, err := longest.Ranges(steps, 0)
	return err == nil && ranges[0].First == longest.Len()
}

// page builds the scene of a frame, and describes it.
func (s *source) page(frame content.Frame) scene.Page {
	return scene.Page{Scene: s.layout.Scene(frame), Label: s.label(frame)}
}

// label describes a page that shows some frames. Its headline is that of the first frame.
func (s *source) label(frames ...content.Frame) scene.Label {
	return scene.Label{Title: s.layout.Title(), Headline: s.layout.Headline(frames[0]), Description: s.layout.Describe(frames...)}
}

// description describes the first and the last of the chosen steps.
func (s *source) description() string {
	if s.steps.IsOneStep() {
		return s.layout.Describe(s.steps.FirstFrame())
	}
	return s.layout.Describe(s.steps.FirstFrame(), s.steps.LastFrame())
}

// movesShown says which moves the chosen steps show, in the words of the picture's counter.
func (s *source) movesShown() string {
	solution := s.layout.Solution()
	first, last := s.steps.First(), s.steps.Last()
	movesBefore, movesAfter := solution.MovesUpTo(first), solution.MovesUpTo(last)
	showsEndlessCalls := solution.NeverStops() && last == solution.Len()
	switch {
	case s.steps.LastFrame().Kind == solve.Started:
		return "the start"
	case last.IsZero():
		return "the end"
	case showsEndlessCalls && first == last:
		return "endless calls after " + countedMoves(movesAfter)
	case showsEndlessCalls:
		return countedMoves(movesAfter.Sub(movesBefore)) + " and endless calls"
	case first == last:
		return "move " + last.String()
	default:
		return countedMoves(movesAfter.Sub(movesBefore))
	}
}

func countedMoves(count solve.Count) string {
	if count.Equals64(1) {
		return "1 move"
	}
	return count.String() + " moves"
}
