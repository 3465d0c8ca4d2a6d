package content

import (
	"iter"
	"slices"

	"example.com/hanoi/solve"
)

// Progress is the steps before and after a picture's event.
type Progress struct{ Before, Step solve.Count }

// Fraction returns part/whole, and 1 if the whole is 0.
func Fraction(part, whole solve.Count) float64 {
	if whole.IsZero() {
		return 1
	}
	float := func(c solve.Count) float64 { return float64(c.Hi)*(1<<64) + float64(c.Lo) }
	return float(part) / float(whole)
}

// ProgressSpec is the moves that a progress bar stands for.
type ProgressSpec struct {
	Total        solve.Count
	EndsUnsolved bool // the moves end before the goal

	subject *Subject // nil if the bar must not tell which disks move
}

// ProgressSpec returns the spec of the picture's progress bar.
func (s *Subject) ProgressSpec() ProgressSpec {
	spec := ProgressSpec{Total: s.Total(), EndsUnsolved: s.endsUnsolved()}
	if !s.isWorksheet() {
		spec.subject = s
	}
	return spec
}

// Mark is a move, by its disk.
type Mark struct {
	Step solve.Count
	Disk int
}

// Marks returns a mark for every move if there are at most mostOfAll moves. Otherwise it marks
// the moves of as many of the largest disks as give at most mostOfLarger marks. A long move list
// or wrong function gets no marks, since finding them would mean playing every move.
func (p ProgressSpec) Marks(mostOfAll, mostOfLarger int) (marks []Mark, areAll bool) {
	s := p.subject
	if s == nil {
		return nil, false
	}
	above := func(disk, most int) (found []Mark, fits bool) {
		for step, move := range s.movesAbove(disk) {
			if len(found) == most {
				return nil, false
			}
			found = append(found, Mark{step, move.Disk})
		}
		return found, true
	}
	if p.Total.Cmp64(uint64(mostOfAll)) <= 0 {
		marks, _ = above(0, mostOfAll)
		marks = slices.DeleteFunc(marks, func(m Mark) bool { return s.solution.Fault() != nil && m.Step == s.solution.Len() })
		return marks, p.Total.Equals64(uint64(len(marks))) // An illegal move has no mark, nor has any later move.
	}
	for disk := s.puzzle.Disks - 1; disk > 0 && !s.solution.IsList() && s.end == s.puzzle.Goal; disk-- {
		more, fits := above(disk, mostOfLarger)
		if !fits {
			break
		}
		marks = more
	}
	return marks, false
}

// movesAbove yields each move of a disk that is larger than a given one, with its
// step. It skips every call that has no such move, so its work does not grow with
// the number of smaller disks.
func (s *Subject) movesAbove(disk int) iter.Seq2[solve.Count, solve.Move] {
	return func(yield func(solve.Count, solve.Move) bool) {
		var walk func(*solve.Call, solve.Count) bool
		walk = func(call *solve.Call, step solve.Count) bool {
			for _, part := range call.Parts {
				mayHave := part.Call != nil && !part.Len().IsZero() && (disk == 0 || disksOf(part.Call).Largest > disk)
				if mayHave && !walk(part.Call, step) {
					return false
				}
				step = step.Add(part.Len())
				if part.Move.Disk > disk && !yield(step, part.Move) {
					return false
				}
			}
			return true
		}
		var step solve.Count
		if root := s.solution.Root(); root != nil {
			walk(root, step)
			return
		}
		for move := range s.solution.Moves(step) {
			step = step.Add64(1)
			if move.Disk > disk && !yield(step, move) {
				return
			}
		}
	}
}
