package content

import (
	"strconv"
	"strings"

	"example.com/hanoi/solve"
)

// Counter is the move number, which has a digit for each disk.
type Counter struct {
	Now    Number
	Before Number // zero unless the picture shows a move
	Lit    Disks  // The digits of these disks stand out.

	// HasRule is false if the picture shows several moves at once, since the rule holds only for one move.
	HasRule bool
}

// Number is a step, and its text in base 10.
type Number struct {
	Step solve.Count
	Text string
}

// CounterSpec is what a counter must have room for.
type CounterSpec struct {
	Disks   int
	Base    uint64
	Largest string // in base 10
	Rule    string // how the digits tell the disk
}

// CounterSpec returns the spec of the picture's counter.
func (s *Subject) CounterSpec() CounterSpec {
	spec := CounterSpec{Disks: s.puzzle.Disks, Base: 2, Largest: s.number(s.Total()).Text}
	if s.puzzle.Rule == solve.Adjacent {
		spec.Base = 3
	}
	spec.Rule = s.words.Say("binary.base_" + strconv.FormatUint(spec.Base, 10))
	return spec
}

func (s *Subject) number(step solve.Count) Number { return Number{step, s.words.Number(step.String())} }

func (s *Subject) counter(f Frame) Counter {
	c := Counter{Now: s.number(f.Step), HasRule: f.Kind == solve.Started || f.Len() == solve.CountOf(1)}
	if f.IsMove() {
		c.Before = s.number(f.Step.Sub(f.Len()))
		c.Lit = movingDisks(f.Event)
	}
	return c
}

// digitsPhrase reads out the counter. The digits have spaces between them, so that they are not
// read as one number.
func (s *Subject) digitsPhrase(step solve.Count) string {
	digits := step.Big().Text(int(s.CounterSpec().Base))
	digits = strings.Repeat("0", max(0, s.puzzle.Disks-len(digits))) + digits
	return s.words.Say("description.digits", "digits", strings.Join(strings.Split(digits, ""), " "))
}
