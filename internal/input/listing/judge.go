package listing

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// bug is what is wrong with a function.
type bug struct {
	outcome string // with the fewest disks that show it
	blamed  code   // the statement to mend, or nil
	problem string // with that statement
}

// Bug returns nil for a right function. For a wrong one it names the line to mend, if it
// can, and says what happens: in a solution's puzzle if that shows the bug, and otherwise
// with the fewest disks that do. The solution may be nil.
func (l *Listing) Bug(solution *solve.Solution) error {
	if l.bug == nil {
		return nil
	}
	what := l.bug.outcome
	if solution != nil {
		if followed, err := l.Follow(solution); err == nil && outcome(followed) != "" {
			what = outcome(followed)
		}
	}
	if l.bug.blamed == nil {
		return fmt.Errorf("%s is no right solution: %s", l.Notation.Function, what)
	}
	return errorAt(l.bug.blamed, l.bug.problem+"; "+what)
}

// outcome says what goes wrong in a solution, and is empty if nothing does.
func outcome(s *solve.Solution) string {
	with := "with " + wording.Counted(s.Puzzle().Disks, "disk")
	switch fault := s.Fault(); {
	case fault != nil && fault.Kind == solve.NeverStops:
		return with + " it never stops"
	case fault != nil:
		return fmt.Sprintf("%s, move %s is illegal: %s", with, s.Len(), fault.Reason)
	case s.At(s.Len(), 0).Position != s.Puzzle().Goal:
		return with + " it ends with the puzzle unsolved"
	default:
		return ""
	}
}

// firstFailure follows the function for each number of disks up to some, and returns
// the first outcome that is wrong.
func (r *reading) firstFailure(most int, isStrict bool) (string, error) {
	for disks := 1; disks <= most; disks++ {
		solution, err := solve.Solve(solve.Puzzle{Disks: disks})
		if err == nil {
			solution, err = solution.Following(r.program(isStrict))
		}
		if err != nil {
			return "", err
		}
		if failure := outcome(solution); failure != "" {
			return failure, nil
		}
	}
	return "", nil
}

func (r *reading) solvesSmallTowers() bool {
	failure, err := r.firstFailure(3, false)
	return failure == "" && err == nil
}

// judge notes the bug of a wrong function. It fails if the function might be right after all.
func (r *reading) judge() error {
	failure, err := r.firstFailure(solve.MaxDisks, false)
	if failure == "" {
		return err
	}
	// A doubt about any count could change what a small tower shows, or which line is blamed.
	for _, count := range []int{solve.MaxDisks, 1} {
		if b := r.behaviour(count); b.err != nil || b.doubt != nil {
			return cmp.Or(b.err, b.doubt)
		}
	}
	if _, err := r.firstFailure(solve.MaxDisks, true); err != nil {
		return err
	}
	if !r.solvesSmallTowers() {
		err = r.tryOtherMoves()
	}
	r.bug = &bug{outcome: failure}
	r.bug.blamed, r.bug.problem = r.findFix()
	return err
}

// tryOtherMoves fails if the function would be right with its moves taken another way:
// backwards, or with one statement as a log of the call.
func (r *reading) tryOtherMoves() error {
	moves := slices.DeleteFunc(slices.Clone(r.behaviour(solve.MaxDisks).steps), func(s step) bool { return s.IsCall })
	other := func() *reading { return &reading{reader: r.reader, pegs: r.pegs, callPegs: r.callPegs} }
	flipped := other()
	flipped.flipsMoves = true
	if len(moves) > 0 && flipped.solvesSmallTowers() {
		return errorAt(moves[0].code, "cannot tell which way this moves the disk; name "+r.pegs.from+" before "+r.pegs.to)
	}
	for _, move := range moves[:min(len(moves), maxCalls)] {
		without := other()
		without.ignored = &move.code[0]
		isRepeated := slices.ContainsFunc(moves, func(m step) bool {
			return &m.code[0] != without.ignored && slices.Equal(m.texts, move.texts)
		})
		if !isRepeated && without.solvesSmallTowers() {
			return errorAt(move.code, "cannot tell whether this is a move, or only a log of the call")
		}
	}
	return nil
}
