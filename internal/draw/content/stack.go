package content

import (
	"strconv"

	"example.com/hanoi/solve"
)

// StackRow is a running call.
type StackRow struct {
	Call string // as code
	Job  string // what it is doing
	Disk int    // The call has the colour of this disk, its largest. It is 0 for no colour.

	IsBlank bool // a box to write the call in
}

// StackSpec is what a panel of the call stack must have room for.
type StackSpec struct {
	Heading     string
	Deepest     int // the most calls at once
	LongestCall string
	Jobs        []string // the longest ones
	IsWrittenIn bool     // by hand, on a worksheet
	NeverStops  bool     // the stack shows the bug: the count goes past zero

	// Folded returns the text of the row that stands for a number of hidden calls.
	Folded func(calls int) string
}

// StackSpec returns the spec of the picture's call stack.
func (s *Subject) StackSpec() StackSpec {
	spec := StackSpec{
		Heading: s.words.Say("stack.heading"), Deepest: s.calls.deepest, IsWrittenIn: s.asksFor(BlankCalls),
		NeverStops: s.solution.NeverStops(),
		Folded:     func(calls int) string { return s.words.Count("stack.folded", strconv.Itoa(calls)) },
	}
	if s.calls.longest == nil {
		return spec
	}
	spec.LongestCall = s.callText(s.calls.longest)
	// Plural forms differ, so the smallest counts are measured too.
	for _, count := range []int{1, 2, s.puzzle.Disks} {
		for _, key := range jobKeys {
			spec.Jobs = append(spec.Jobs, s.words.Count(key, strconv.Itoa(count)))
		}
	}
	spec.Jobs = append(spec.Jobs, s.words.Say("stack.disk", "disk", strconv.Itoa(s.puzzle.Disks)))
	if s.calls.hasEmpty {
		spec.Jobs = append(spec.Jobs, s.words.Say("stack.nothing"))
	}
	return spec
}

func (s *Subject) stack(f Frame) []StackRow {
	rows := make([]StackRow, len(f.Stack))
	for i, frame := range f.Stack {
		rows[i] = StackRow{Call: s.callText(frame.Call), Job: s.jobPhrase(frame), Disk: s.ownDisks(frame.Call).Largest}
	}
	return rows
}

// job is what a running call is doing.
type job int

const (
	notBegun   job = iota
	moveDisk       // its own move
	moveAside      // the smaller disks, out of the way
	moveBack       // the smaller disks, back on top
	moveAcross     // any other call
)

func (s *Subject) jobOf(frame solve.Frame) job {
	parts := len(frame.Call.Parts)
	if s.showsCalls() {
		parts = s.listing.Parts(frame.Call)
	}
	switch {
	case frame.Part == 0:
		return notBegun
	case frame.Call.Parts[frame.Part-1].Call == nil:
		return moveDisk
	case parts > 1 && frame.Part == 1:
		return moveAside
	case parts > 1 && frame.Part == parts:
		return moveBack
	default:
		return moveAcross
	}
}

var jobKeys = map[job]string{moveAside: "stack.aside", moveAcross: "stack.across", moveBack: "stack.back"}

func (s *Subject) jobPhrase(frame solve.Frame) string {
	switch job := s.jobOf(frame); {
	case isEmpty(frame.Call):
		return s.words.Say("stack.nothing")
	case job == notBegun || frame.Call.Parts[frame.Part-1] == solve.Part{}:
		return ""
	case job == moveDisk && frame.Call.Parts[frame.Part-1].Move.Disk == 0:
		return s.reasonPhrase(s.solution.Fault()) // its peg is empty
	case job == moveDisk:
		return s.words.Say("stack.disk", "disk", strconv.Itoa(frame.Call.Parts[frame.Part-1].Move.Disk))
	case frame.Call.Parts[frame.Part-1].Call.Disks <= 0:
		return ""
	default:
		return s.words.Count(jobKeys[job], strconv.Itoa(frame.Call.Parts[frame.Part-1].Call.Disks))
	}
}

func isEmpty(call *solve.Call) bool {
	return call.Disks <= 0 && call.Parts == nil && call.Moves.IsZero()
}
