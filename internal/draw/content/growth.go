package content

import (
	"strconv"

	"example.com/hanoi/solve"
)

// GrowthSpec has a row for each number of disks up to the puzzle's. The disks that move in one
// row are those at the start of the next row, so all rows share one list of marks.
type GrowthSpec struct {
	Rows     []GrowthRow // from one disk up
	Progress ProgressSpec
	Formula  string // empty if it is hidden
}

// GrowthRow is one number of disks.
type GrowthRow struct {
	Moves solve.Count
	Disks string // "4 disks"
	Sum   string // "7 + 1 + 7 ="; empty for one disk
	Count string // "15"
}

// GrowthSpec returns the spec of the picture's rows.
func (s *Subject) GrowthSpec() GrowthSpec {
	spec := GrowthSpec{Progress: s.ProgressSpec()}
	moves := solve.Count{}
	if !s.framing.Hide.Has(CaptionElement) {
		spec.Formula = "T(n) = 2 T(n − 1) + 1 = 2ⁿ − 1"
	}
	for disks := 1; disks <= s.puzzle.Disks; disks++ {
		before := factor(s.shortCount(moves))
		moves = moves.Lsh(1).Add64(1)
		row := GrowthRow{Moves: moves, Disks: s.words.Count("growth.disks", strconv.Itoa(disks)), Count: s.shortCount(moves)}
		if disks > 1 {
			row.Sum = before + " + 1 + " + before + " ="
		}
		spec.Rows = append(spec.Rows, row)
	}
	return spec
}

// growth returns the content of the growth view, which has no board and shows no single move.
func (s *Subject) growth(frame Frame) *Content {
	c := &Content{Progress: Progress{frame.Step, frame.Step}}
	c.Spoken.Counter = s.counterPhrase("caption.counter", frame.Step)
	if disks := frame.Step.Add64(1).Len() - 1; disks > 0 { // The row of n disks is finished at move 2ⁿ − 1.
		moves := solve.CountOf(1).Lsh(uint(disks)).Sub64(1)
		size := s.words.Count("caption.size", strconv.Itoa(disks), "moves", s.movesPhrase(moves))
		c.Spoken.Detail = s.words.Say("description.finished_row", "size", size)
	}
	switch {
	case frame.Step.IsZero():
		c.Spoken = Spoken{Event: s.words.Say("growth.title"), Detail: s.Size()}
	case s.isEnd(frame):
		c.Spoken.Conclusion = s.words.Say("growth.title")
	}
	return c
}
