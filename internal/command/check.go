package command

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/export/safefile"
	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// mostDisksDrawn is the largest puzzle whose towers fit a terminal's width.
const mostDisksDrawn = 12

type jsonVerdict struct {
	Legal  bool       `json:"legal"`
	Solved bool       `json:"solved"`
	Disks  int        `json:"disks"`
	Moves  int        `json:"moves"`
	Fewest string     `json:"fewest"` // it can pass 2^53
	Error  *jsonFault `json:"error,omitempty"`
}

type jsonFault struct {
	Move   int    `json:"move"`
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

func checkList(in *invocation) error {
	format := read(in, "format", oneOf(verdictFormats))
	puzzles, err := in.puzzles("")
	if err != nil {
		return err
	}
	if (in.NArg() == 1) == in.IsSet("replay") {
		return errors.New("check needs one move list: the name of a file, or - for standard input")
	}
	list, err := in.judge(cmp.Or(in.Args().First(), in.String("replay")), puzzles)
	if err != nil {
		return err
	}
	var report string
	if format == "json" {
		report, err = list.asJSON()
		for _, note := range list.notes() {
			in.note(note)
		}
	} else {
		report, err = in.inWords(list)
	}
	if err == nil {
		err = printOutput(report)
	}
	if !list.Solved && (err == nil || safefile.IsClosedPipe(err)) {
		return errReported
	}
	return failed(err)
}

func (l *judgedList) asJSON() (string, error) {
	v := jsonVerdict{
		Legal: l.Fault == nil, Solved: l.Solved,
		Disks: l.Solution.Puzzle().Disks, Moves: l.Moves, Fewest: l.Fewest.String(),
	}
	if l.Fault != nil {
		v.Error = &jsonFault{l.Fault.Number, l.Fault.Line, l.Fault.Reason}
	}
	encoded, err := json.Marshal(v)
	return string(encoded) + "\n", err
}

func (in *invocation) inWords(l *judgedList) (string, error) {
	puzzle := l.Solution.Puzzle()
	best := "optimal"
	if puzzle.Pegs > 4 {
		best = "best known"
	}
	moves := wording.Counted(l.Moves, "move")
	disks := wording.Counted(puzzle.Disks, "disk")
	var text strings.Builder
	switch over := solve.CountOf(uint64(l.Moves)).Cmp(l.Fewest); {
	case l.Fault != nil:
		fmt.Fprintf(&text, "Illegal: move %d, line %d: %s.\n", l.Fault.Number, l.Fault.Line, l.Fault.Reason)
	case !l.Solved:
		fmt.Fprintf(&text, "Legal, but not solved after %s.\n", moves)
	case over == 0:
		fmt.Fprintf(&text, "Legal and solved: %s in %s, the %s count.\n", disks, moves, best)
	case over > 0:
		extra := uint64(l.Moves) - l.Fewest.Lo
		fmt.Fprintf(&text, "Legal and solved: %s in %s, %d more than the %s %s.\n", disks, moves, extra, best, l.Fewest)
	default:
		fmt.Fprintf(&text, "Legal and solved: %s in %s, fewer than the %s %s.\n", disks, moves, best, l.Fewest)
	}
	if !l.Solved {
		towers, err := in.lastTowers(l.Solution)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "%sThe list has %s; the %s count for %s is %s.\n", towers, moves, best, disks, l.Fewest)
	}
	for _, note := range l.notes() {
		text.WriteString(strings.ToUpper(note[:1]) + note[1:] + ".\n")
	}
	return text.String(), nil
}

// lastTowers shows the position at which a list stops.
func (in *invocation) lastTowers(s *solve.Solution) (string, error) {
	position := "The towers then: " + s.At(s.Len(), 0).Position.String() + "\n"
	if s.Puzzle().Disks > mostDisksDrawn {
		return position, nil
	}
	last, err := solve.ParseSpan("last")
	if err != nil {
		return "", err
	}
	var drawn strings.Builder
	err = draw.Text(in.Context.Context, &drawn, s, last)
	_, towers, _ := strings.Cut(drawn.String(), "\n")
	return position + towers, err
}
