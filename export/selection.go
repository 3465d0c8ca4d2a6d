package export

import (
	"iter"
	"slices"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/layout"
	"example.com/hanoi/internal/scene"
	"example.com/hanoi/solve"
)

// selection is the chosen steps of a solution, ready to be drawn.
type selection struct {
	solution *solve.Solution
	options  Options
	layout   *layout.Layout
	steps    stepRange
	cover    *scene.Scene // of the first stop

	// moves counts a block as one. callEvents counts calls and returns, if the
	// view shows them. Both stop counting once moves passes maxFrames.
	moves, callEvents int
}

// stepRange is the steps from first to last, both included.
type stepRange struct{ first, last solve.Count }

// stop is a picture of a sequence, a document or a sheet, or a place at which
// the player rests.
type stop struct {
	layout.Frame
	number solve.Count // for {step} in a file name
}

func newSelection(o Options, solution *solve.Solution) (*selection, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	picture, err := draw.New(solution, o.Picture)
	if err != nil {
		return nil, err
	}
	l := (*layout.Picture)(picture).Layout()
	s := &selection{solution: solution, options: o, layout: l}
	if s.steps.first, s.steps.last, err = solution.Bounds(o.Steps, o.Picture.Depth); err != nil {
		return nil, err
	}
	s.count()
	s.cover = l.Scene(s.firstStop().Frame)
	return s, nil
}

func (s *selection) first() solve.Count { return s.steps.first }

func (s *selection) last() solve.Count { return s.steps.last }

func (s *selection) isOneStep() bool { return s.first() == s.last() }

func (s *selection) stopCount() int { return 1 + s.moves }

func (s *selection) count() {
	steps := s.last().Sub(s.first())
	hasBlocks, tooMany := s.options.Picture.Depth > 0, steps.Cmp64(maxFrames) > 0
	switch {
	case !hasBlocks && tooMany:
		s.moves = maxFrames + 1
	case !hasBlocks && !s.layout.ShowsCalls():
		s.moves = int(steps.Lo)
	default:
		for event := range s.events(s.layout.ShowsCalls()) {
			if !isMove(&event) {
				s.callEvents++
			} else if s.moves++; s.moves > maxFrames {
				return
			}
		}
	}
}

func isMove(e *solve.Event) bool { return e.Kind == solve.Moved || e.Kind == solve.Refused }

// events yields what happens after the first step: the moves, and on request the
// calls and returns. The solution's last move is followed by its returns.
func (s *selection) events(withCalls bool) iter.Seq[solve.Event] {
	return func(yield func(solve.Event) bool) {
		if s.isOneStep() {
			return
		}
		for event := range s.solution.Events(s.first(), s.options.Picture.Depth) {
			if (withCalls || isMove(&event)) && !yield(event) {
				return
			}
			if event.Step == s.last() && s.last() != s.solution.Len() {
				return
			}
		}
	}
}

// stops yields each stop in order. Its events may be kept.
func (s *selection) stops(yield func(stop) bool) {
	if !yield(s.firstStop()) {
		return
	}
	for event := range s.events(false) {
		if !yield(stop{layout.Still(copied(event)), event.Step}) {
			return
		}
	}
}

func (s *selection) firstStop() stop { return stop{s.layout.StillAt(s.first()), s.first()} }

func (s *selection) lastFrame() layout.Frame { return s.layout.StillAt(s.last()) }

// sceneBytes is about the size of one of the selection's scenes.
func (s *selection) sceneBytes() int64 {
	return max(sceneBytes(s.cover), sceneBytes(s.layout.Scene(s.lastFrame())))
}

// copied returns an event with a stack of its own. A solution reuses the one that it yields.
func copied(event solve.Event) *solve.Event {
	event.Stack = slices.Clone(event.Stack)
	return &event
}
