package listing

import (
	"cmp"
	"fmt"

	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// bug is what is wrong with a function.
type bug struct {
	outcome string // what happens with the fewest disks that show the bug
	repair  *edit  // nil unless one edit is known to make the function right

	rolesAreTied  bool // Other roles are just as likely, so no line may be blamed.
	isInDiskNames bool // The pegs of the moves are right, but some move names another disk than it moves.
}

// Bug returns nil for a right function. For a wrong one it names the line to fix, if it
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
	if l.bug.repair == nil {
		return fmt.Errorf("%s is not a right solution: %s", l.Notation.Function, what)
	}
	return errorAt(l.bug.repair.blamed, l.bug.repair.problem+"; "+what)
}

// outcome says what goes wrong in a solution, and is empty if nothing does.
func outcome(s *solve.Solution) string {
	with := "with " + wording.Counted(s.Puzzle().Disks, "disk")
	switch fault := s.Fault(); {
	case s.NeverStops():
		return with + " it never stops"
	case fault != nil:
		return fmt.Sprintf("%s, move %s is illegal: %s", with, s.Len(), fault.Reason)
	case s.At(s.Len(), 0).Position != s.Puzzle().Goal:
		return with + " it ends with the puzzle unsolved"
	default:
		return ""
	}
}

// follow returns what the function does with a tower of some disks.
func (r *reading) follow(disks int, asked strictness) (*solve.Solution, error) {
	solution, err := solve.Solve(solve.Puzzle{Disks: disks})
	if err != nil {
		return nil, err
	}
	return solution.Following(r.program(asked))
}

// firstFailure follows the function for each number of disks up to a most, and returns
// the first outcome that is wrong.
func (r *reading) firstFailure(mostDisks int, asked strictness) (string, error) {
	for disks := 1; disks <= mostDisks; disks++ {
		solution, err := r.follow(disks, asked)
		if err != nil {
			return "", err
		}
		if failure := outcome(solution); failure != "" {
			return failure, nil
		}
	}
	return "", nil
}

// solves reports whether the function is right for every number of disks up to a most.
func (r *reading) solves(mostDisks int, asked strictness) bool {
	failure, err := r.firstFailure(mostDisks, asked)
	return failure == "" && err == nil
}

// judge returns the bug of a wrong function, without its repair, and nil for a right function.
// It fails if the function seems wrong but is not wholly understood.
func (r *reading) judge() (*bug, error) {
	if err := r.checkResults(); err != nil {
		return nil, err
	}
	failure, err := r.firstFailure(r.mostDisks, withDiskNames)
	if failure == "" {
		return nil, err
	}
	found := &bug{outcome: failure, isInDiskNames: r.solves(r.mostDisks, pegsOnly)}
	err = r.findDoubt()
	switch {
	case err != nil && found.isInDiskNames:
		return nil, nil // Its moves are right, and what it says about them is not proved wrong.
	case err != nil:
		return nil, err
	default:
		return found, nil
	}
}

// findDoubt returns the first statement that is not understood, as an error. It looks at every
// count, since a doubt about any of them could change which line is blamed.
func (r *reading) findDoubt() error {
	for count := r.mostDisks; count >= 1; count-- {
		if b := r.outline(count); b.err != nil || b.doubt != nil {
			return cmp.Or(b.err, b.doubt)
		}
	}
	// This reaches the counts below 1, if the function does.
	if _, err := r.firstFailure(r.mostDisks, withoutDoubt); err != nil {
		return err
	}
	return cmp.Or(r.suspectBlocks(), r.checkEndless())
}
