package command

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/input/movelist"
	"example.com/hanoi/solve"
)

// task is the solutions that a run is about.
type task struct {
	solutions []*solve.Solution
	steps     solve.Span
	list      *judgedList   // if the moves come from one
	code      *draw.Listing // nil unless --code names a file
}

// judgedList is a move list's file, and the verdict on it.
type judgedList struct {
	*solve.Verdict
	name string
	file fs.FileInfo
}

// puzzles reads the puzzle flags: a puzzle for each disk count.
func (in *invocation) puzzles(countArgument string) ([]solve.Puzzle, error) {
	counts := read(in, "disks", parseCounts)
	if countArgument != "" {
		if counts != nil {
			return nil, fmt.Errorf("the disk count is given twice, as %s and by -n; give it once", countArgument)
		}
		counts = parseValue(in, "disks", countArgument, parseCounts)
	}
	puzzle := solve.Puzzle{
		Pegs: read(in, "pegs", between(3, solve.MaxPegs)), Rule: solve.Rule(read(in, "rule", oneOf(rules))),
		From: read(in, "from", parsePeg), To: read(in, "to", parsePeg),
		Start: read(in, "start", solve.ParsePosition), Goal: read(in, "goal", solve.ParsePosition),
	}
	if counts == nil {
		counts = []int{0}
	}
	var puzzles []solve.Puzzle
	for _, puzzle.Disks = range counts {
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, in.err
}

var errOneCount = errors.New("only pictures of the solver's moves, and hanoi moves --count, take several disk counts; give one")

// task solves each puzzle, or judges the list that --replay names.
func (in *invocation) task() (*task, error) {
	t := &task{steps: read(in, "step", solve.ParseSpan)}
	puzzles, err := in.puzzles(in.Args().First())
	if err != nil {
		return nil, err
	}
	if in.IsSet("replay") {
		t.list, err = in.judge(in.String("replay"), puzzles)
		if err != nil {
			return nil, err
		}
		t.solutions = []*solve.Solution{t.list.Solution}
		return t, nil
	}
	for _, puzzle := range puzzles {
		solution, err := solve.Solve(puzzle)
		if err != nil {
			return nil, err
		}
		t.solutions = append(t.solutions, solution)
	}
	return t, nil
}

func (in *invocation) judge(name string, puzzles []solve.Puzzle) (*judgedList, error) {
	if len(puzzles) > 1 {
		return nil, errOneCount
	}
	list := &judgedList{name: "standard input"}
	file := os.Stdin
	var err error
	if name != "-" {
		file, err = os.Open(name)
		if err != nil {
			return nil, unreadable(name, err)
		}
		defer func() { _ = file.Close() }() // it was only read
		list.name = name
	}
	list.file, err = file.Stat()
	if err == nil && list.file.Size() > movelist.MaxBytes {
		err = movelist.ErrTooLarge
	}
	if err == nil {
		list.Verdict, err = solve.Check(in.Context.Context, file, puzzles[0])
	}
	if err != nil {
		return nil, unreadable(list.name, err)
	}
	return list, nil
}

func unreadable(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot read %q: %w", name, pathErr.Err)
	}
	return fmt.Errorf("%s: %w", name, err)
}

// note tells the user something that is no error.
func (in *invocation) note(text string) {
	if !in.Bool("quiet") {
		printLine("note: " + text)
	}
}

// finish returns the result of a run, given the error of writing its output. An illegal list or
// a wrong function fails the run even if the reader closed the pipe before that move.
func (in *invocation) finish(t *task, written error) error {
	if len(problems(written)) > 0 {
		return failure{written}
	}
	return cmp.Or(in.reportBug(t.code, t.solutions[0]), in.reportReplay(t))
}

// reportReplay says how a replayed list was taken, and fails if it is illegal.
func (in *invocation) reportReplay(t *task) error {
	if t.list == nil {
		return nil
	}
	for _, note := range t.list.notes() {
		in.note(note)
	}
	if fault := t.list.Fault; fault != nil {
		return failure{fmt.Errorf("%s: move %d, on line %d, is illegal: %s", t.list.name, fault.Number, fault.Line, fault.Reason)}
	}
	if !t.list.Solved {
		in.note("the list is legal, but does not solve the puzzle")
	}
	return nil
}

func (l *judgedList) notes() []string {
	notes := []string{"read as: " + strings.Join(l.Reading, "; ")}
	if len(l.Assumed) > 0 {
		notes = append(notes, "assumed: "+strings.Join(l.Assumed, "; "))
	}
	return notes
}
