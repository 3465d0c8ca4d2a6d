package export

import (
	"fmt"
	"iter"
	"slices"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/solve"
)

// selection is the chosen steps of a solution, ready to be drawn.
type selection struct {
	solution *solve.Solution // of a comparison, the longest
	options  Options
	layout   *layout.Layout
	ranges   []solve.Range
	cover    *scene.Scene // of the first stop

	// moves counts those within the ranges, and a block as one. callEvents counts
	// calls and returns, if the view shows them. Both give up once moves has
	// passed maxFrames.
	moves, callEvents int
}

// newSelection takes one solution, or several to compare.
func newSelection(o Options, solutions ...*solve.Solution) (*selection, error) {
	var picture layout.Options
	o.Picture.Apply(&picture)
	picture.OnlyEnd = len(solutions) > 1 && picksOnlyTheEnd(o.Steps, solutions)
	return newSelectionOf(picture, o, solutions...)
}

// newSelectionOf draws a picture in place of the options' own.
func newSelectionOf(picture layout.Options, o Options, solutions ...*solve.Solution) (*selection, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	l, err := layout.New(picture, solutions...)
	if err != nil {
		return nil, err
	}
	if o.Stops == AtCalls && !l.ShowsCalls() {
		return nil, fmt.Errorf("--stops calls needs a picture that shows calls; use %s, without --compare", layout.ViewsOfCalls())
	}
	s := &selection{solution: l.Solution(), options: o, layout: l}
	s.ranges, err = s.solution.Ranges(o.Steps, o.Picture.Depth)
	if err != nil {
		return nil, err
	}
	for _, r := range s.ranges {
		s.count(r)
	}
	s.cover = l.Scene(s.firstStop().Frame)
	return s, nil
}

// picksOnlyTheEnd reports whether no solution of a comparison is still under way at any of the steps.
func picksOnlyTheEnd(steps solve.Span, solutions []*solve.Solution) bool {
	if slices.Contains(solutions, nil) {
		return false
	}
	longest := slices.MaxFunc(solutions, func(a, b *solve.Solution) int { return a.Len().Cmp(b.Len()) })
	ranges, err := longest.Ranges(steps, 0)
	return err == nil && ranges[0].First == longest.Len()
}

func (s *selection) first() solve.Count { return s.ranges[0].First }

func (s *selection) last() solve.Count { return s.ranges[len(s.ranges)-1].Last }

func (s *selection) isOneStep() bool { return s.first() == s.last() }

// count adds a range's events to the totals.
func (s *selection) count(r solve.Range) {
	steps := r.Last.Sub(r.First)
	hasBlocks, tooMany := s.options.Picture.Depth > 0, steps.Cmp64(maxFrames) > 0
	switch {
	case s.moves > maxFrames || !hasBlocks && tooMany:
		s.moves = maxFrames + 1
	case !hasBlocks && !s.layout.ShowsCalls():
		s.moves += int(steps.Lo)
	default:
		for event := range s.events(r, s.layout.ShowsCalls()) {
			if isMove(&event) {
				s.moves++
			} else {
				s.callEvents++
			}
			if s.moves > maxFrames {
				return
			}
		}
	}
}

func isMove(e *solve.Event) bool { return content.Frame{Event: e}.IsMove() }

// events yields what happens after a range's first step: the moves, and on request
// the calls and returns. The solution's last move is followed by its returns.
func (s *selection) events(r solve.Range, withCalls bool) iter.Seq[solve.Event] {
	return func(yield func(solve.Event) bool) {
		if r.First == r.Last {
			return
		}
		for event := range s.solution.Events(r.First, s.options.Picture.Depth) {
			if (withCalls || isMove(&event)) && !yield(event) {
				return
			}
			if event.Step == r.Last && r.Last != s.solution.Len() {
				return
			}
		}
	}
}

// opening returns the still of a range's first step. If calls follow it one by
// one, the first has not been made at the start.
func (s *selection) opening(r solve.Range, withCalls bool) content.Frame {
	f := s.layout.StillAt(r.First)
	f.CallByCall = withCalls && r.First != r.Last
	if withCalls && f.Kind == solve.Started {
		f.Stack = nil
	}
	return f
}

func (s *selection) lastFrame() content.Frame { return s.layout.StillAt(s.last()) }

// sceneBytes is about the size of one of the selection's scenes.
func (s *selection) sceneBytes() int64 {
	return max(sceneBytes(s.cover), sceneBytes(s.layout.Scene(s.lastFrame())))
}

// copied returns an event with a stack of its own. A solution reuses the one that it yields.
func copied(event solve.Event) *solve.Event {
	event.Stack = slices.Clone(event.Stack)
	return &event
}
