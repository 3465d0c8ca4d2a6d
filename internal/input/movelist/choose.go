package movelist

import (
	"cmp"
	"fmt"
)

// Grade is how a reading fares when it is played.
type Grade struct {
	Solved    bool
	Shortest  bool
	Disks     int // of the puzzle, if it is solved
	Legal     int // moves before the first illegal one
	FaultLine int // of that move, or 0 if there is none
	WrongDisk bool
}

// Judge plays readings.
type Judge struct {
	Grade func(*Reading) Grade

	// Source and Target are the pegs, from 0, that those names stand for.
	Source, Target int
}

// ChooseReading plays each possible reading of a list. A reading that solves the puzzle must
// be the right one, since a misreading would not solve it by chance. If none does,
// it takes the reading that stays legal longest, but only if nothing is in doubt.
//
// That does not hold for the direction of the moves, since swapped pegs are a common bug. So a
// backward reading is never chosen. It can only show that the direction is in doubt.
func (l *List) ChooseReading(judge Judge) (*Reading, error) {
	s, err := newClassifier(l)
	if err != nil {
		return nil, err
	}
	var (
		badPeg, backwards, noDisk error
		diskFirst, diskLast       candidate // the best failing readings, by the disk's column
	)
	for r := range s.readings(judge) {
		if err := r.checkPegs(); err != nil {
			badPeg = cmp.Or(badPeg, err)
			continue
		}
		grade := judge.Grade(r)
		solves := r.isProvedBy(grade)
		if !solves && noDisk == nil {
			noDisk = r.checkGuessedDisk(judge)
		}
		switch {
		case solves && r.isBackwards:
			backwards = r.doubtfulDirection()
		case solves:
			return r.unlessAMoveWasSkipped(grade)
		case r.isBackwards || r.hasUnlikelyEnds || r.diskSign < 0: // too unlikely for a reading that fails
		case r.diskLast:
			diskLast = legalForLonger(diskLast, candidate{r, grade})
		default:
			diskFirst = legalForLonger(diskFirst, candidate{r, grade})
		}
	}
	if err := cmp.Or(backwards, noDisk); err != nil {
		return nil, err
	}
	if diskFirst.Reading == nil && diskLast.Reading == nil {
		return nil, badPeg
	}
	best, err := better(diskFirst, diskLast)
	if err != nil {
		return nil, err
	}
	return best.Reading, best.checkDoubts(best.grade)
}

// isProvedBy reports whether a reading solves the puzzle in a way that cannot be chance.
func (r *Reading) isProvedBy(grade Grade) bool {
	return grade.Solved && (grade.Shortest || !r.hasUnlikelyEnds)
}

// unlessAMoveWasSkipped returns a reading that solves the puzzle, or an error if it may have
// passed over a move. If that line moves the largest disk, the other lines can pass for a
// roundabout solution with one disk fewer.
func (r *Reading) unlessAMoveWasSkipped(grade Grade) (*Reading, error) {
	skipped := r.doubt
	isAmongMoves := skipped != nil && skipped.index > r.first && skipped.index < r.last
	if isAmongMoves && !grade.Shortest {
		return nil, skipped.doubtful()
	}
	return r, nil
}

// legalForLonger keeps the earlier candidate if they are equal. That candidate may be empty.
func legalForLonger(earlier, later candidate) candidate {
	if earlier.Reading == nil || later.grade.Legal > earlier.grade.Legal {
		return later
	}
	return earlier
}

// candidate is a reading that does not solve the puzzle.
type candidate struct {
	*Reading
	grade Grade
}

// better decides whether the disk is the first or last of three bare numbers. One
// reading must be ahead by more than chance or one slip would explain: by three
// legal moves, or by two fewer moves from a peg to itself.
func better(diskFirst, diskLast candidate) (candidate, error) {
	if diskFirst.Reading == nil || diskLast.Reading == nil {
		return cmp.Or(diskFirst, diskLast), nil
	}
	byLegalMoves := (diskFirst.grade.Legal - diskLast.grade.Legal) / 3
	byPointlessMoves := (diskLast.pointlessMoves() - diskFirst.pointlessMoves()) / 2
	for _, lead := range []int{byLegalMoves, byPointlessMoves} {
		if lead > 0 {
			return diskFirst, nil
		}
		if lead < 0 {
			return diskLast, nil
		}
	}
	return diskFirst, fmt.Errorf("line %d: the disk could be the first number or the last; add a header such as disk,from,to", max(1, diskFirst.grade.FaultLine))
}

// pointlessMoves counts the moves from a peg to itself. Reading the wrong columns gives many.
func (r *Reading) pointlessMoves() (count int) {
	for move := range r.Moves {
		if move.From == move.To {
			count++
		}
	}
	return count
}

func (r *record) doubtful() error {
	return fmt.Errorf("line %d: %q could be a broken move; write it like the other moves, or remove it", r.line, r.quoted())
}

func (r *record) unexplainedNumber() error {
	return fmt.Errorf("line %d: in %q a number is neither the step nor the disk; leave it out, or write \"disk\" or \"step\" before it", r.line, r.quoted())
}

func (r *Reading) doubtfulDirection() error {
	return fmt.Errorf("line %d: the words do not tell the reader which way the disk goes, and the list solves the puzzle only if "+
		"every move is read backwards; print each move as in A-->C, with the source first", r.main.firstLine)
}

// checkDoubts fails if a misreading, and not the list, could be at fault.
func (r *Reading) checkDoubts(grade Grade) error {
	matters := func(line int) bool { return grade.FaultLine == 0 || line <= grade.FaultLine }
	for _, o := range r.optional {
		if o.unclear && matters(o.line) {
			return fmt.Errorf("line %d: %q could be a move or a title; write it like the other moves, or remove it", o.line, o.quoted())
		}
	}
	// In an encoding such as GBK, the second byte of a lost character may be an ASCII letter. So unusual
	// letters may be no pegs at all.
	if pegs, _, _ := r.seen(); r.Loss != nil && r.main.pegs == letter && !areUsualLetters(pegs) {
		return r.Loss
	}
	if r.guessedLine > 0 {
		return fmt.Errorf("line %d: nothing shows where one move ends; put commas or line ends between moves", r.guessedLine)
	}
	if r.doubt != nil && matters(r.doubt.line) {
		return r.doubt.doubtful()
	}
	for first := range r.records() {
		switch {
		case grade.FaultLine > 0 && r.mayBePictures(grade):
			return fmt.Errorf("line %d: %q could be part of a picture of the towers, and no move; print each move as in A-->C", first.line, first.quoted())
		case r.main.diskUsedAsPeg:
			return fmt.Errorf("line %d: %q names a disk and one peg, or else two pegs; name the peg that the disk leaves", first.line, first.quoted())
		case grade.WrongDisk && grade.Legal == 0 && r.main.namedDisk() < 0:
			return first.unexplainedNumber()
		case r.leavesPegsUnexplained(), r.hasLettersJoinedToNumbers():
			return fmt.Errorf("line %d: in %q more than two values could be the move's pegs; print each move as in A-->C", first.line, first.quoted())
		}
		break
	}
	return nil
}

// mayBePictures reports whether the moves of an illegal list could be rows of drawn towers:
// they stand among other lines, and fail at once or are all the same. A word or arrow
// for the direction speaks against that, except that an arrow can lead to a peg's numbers.
func (r *Reading) mayBePictures(grade Grade) bool {
	if !r.hasPictures || r.main.isDirected && (r.main.pegs != number || !r.main.hasArrow()) {
		return false
	}
	return grade.Legal == 0 || r.repeatsOneMove()
}

func (r *Reading) repeatsOneMove() bool {
	distinct := map[Move]bool{}
	for move := range r.Moves {
		move.Line = 0
		distinct[move] = true
		if len(distinct) > 1 {
			return false
		}
	}
	return true
}
