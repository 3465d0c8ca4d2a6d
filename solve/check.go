package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"example.com/hanoi/internal/input/movelist"
	"example.com/hanoi/internal/wording"
)

// Verdict is the judgement of a move list.
type Verdict struct {
	Solved bool
	Fault  *Fault // the first illegal move; nil if the list is legal
	Moves  int    // in the whole list

	// Fewest is the length of the solver's solution: optimal for three and
	// four pegs, and the best known for more.
	Fewest Count

	// Solution replays the list, up to and including an illegal move. Its
	// Puzzle has what was given and what was assumed.
	Solution *Solution

	Reading []string // how the text was read, in English
	Assumed []string // what the puzzle left open, in English
}

// Check reads a move list, in almost any spelling, and judges it.
//
// What the puzzle leaves zero is taken from the list: the disks that it names or
// the fewest that explain it, the pegs that it uses, and a tower that ends on any other peg.
// An error means that the list cannot be read without doubt, or that the puzzle has no
// solver.
func Check(ctx context.Context, r io.Reader, puzzle Puzzle) (*Verdict, error) {
	switch {
	case ctx == nil:
		return nil, errors.New("the context is nil")
	case r == nil:
		return nil, errors.New("there is no move list to read")
	}
	// The puzzle may name a peg past C and leave the number of pegs to the list.
	given := puzzle
	given.Pegs = cmp.Or(given.Pegs, max(minPegs, min(MaxPegs, max(given.From, given.To).index()+1)))
	given, err := given.complete()
	if err != nil {
		return nil, err
	}
	list, err := movelist.Read(interruptible{ctx, r}, knownStart(puzzle))
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	verdict, err := judgeList(ctx, list, puzzle, given)
	// A lost arrow or word for the direction makes a right list fail at once.
	failsAtOnce := err == nil && verdict.Fault != nil && verdict.Fault.Number == 1
	if err != nil || failsAtOnce && list.Loss != nil {
		return nil, cmp.Or(ctx.Err(), list.Loss, err)
	}
	return verdict, nil
}

// judgeList chooses a list's reading, and returns the verdict on it. The puzzle is as the caller gave it,
// and withDefaults is that puzzle with its defaults filled in.
func judgeList(ctx context.Context, list *movelist.List, puzzle, withDefaults Puzzle) (verdict *Verdict, err error) {
	if list.Disks > 0 {
		puzzle, err = withPositions(puzzle, list)
		if err != nil {
			return nil, err
		}
	}
	// The last reading that is played is usually the chosen one, so its verdict is kept.
	var played *movelist.Reading
	reading, err := list.ChooseReading(movelist.Judge{
		Source: cmp.Or(withDefaults.From, 'A').index(), Target: cmp.Or(withDefaults.To, 'C').index(),
		Grade: func(r *movelist.Reading) movelist.Grade {
			if ctx.Err() != nil {
				return movelist.Grade{}
			}
			v, err := judge(puzzle, r.Moves)
			if err != nil {
				return movelist.Grade{}
			}
			played, verdict = r, v
			return v.grade()
		},
	})
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	if reading != played {
		verdict, err = judge(puzzle, reading.Moves)
	}
	if err == nil && verdict.Fault != nil {
		err = checkOneRun(puzzle, reading.Moves, verdict.Fault)
	}
	if err != nil {
		return nil, err
	}
	verdict.Reading = reading.Notes()
	return verdict, nil
}

// knownStart returns the start if the puzzle gives it as a position, and otherwise nil.
func knownStart(p Puzzle) (stacks movelist.Position) {
	for i := 0; i < MaxPegs && p.Start.disks() > 0; i++ {
		stacks = append(stacks, p.Start.Stack(pegAt(i)))
	}
	return stacks
}

// withPositions fills in what a list of positions shows of its puzzle.
func withPositions(p Puzzle, list *movelist.List) (Puzzle, error) {
	if given := cmp.Or(p.Disks, p.Start.disks(), list.Disks); given != list.Disks {
		return p, fmt.Errorf("its positions have %s, but the puzzle has %d", wording.Counted(list.Disks, "disk"), given)
	}
	p.Disks = list.Disks
	p.Pegs = cmp.Or(p.Pegs, list.Pegs)
	if p.Start.disks() == 0 {
		p.From = cmp.Or(p.From, pegAt(list.Source))
	}
	return p, nil
}

type interruptible struct {
	ctx context.Context
	io.Reader
}

func (r interruptible) Read(into []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(into)
}

func (v *Verdict) grade() movelist.Grade {
	if f := v.Fault; f != nil {
		return movelist.Grade{Legal: f.Number - 1, FaultLine: f.Line, WrongDisk: f.Kind == NotOnTop}
	}
	return movelist.Grade{Solved: v.Solved, Shortest: v.Fewest.Cmp64(uint64(v.Moves)) >= 0, Disks: v.Solution.puzzle.Disks, Legal: v.Moves}
}
