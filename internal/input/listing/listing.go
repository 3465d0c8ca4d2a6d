// Package listing holds the code that a picture shows: its lines, what it does, which
// line runs each part of a call, and how it writes a call.
//
// A course's own function is read in stages. Its text becomes tokens, functions and
// statements. A dry run tells which statements run for each count of disks. The
// parameters get their roles, which makes calls and moves of those statements. Package
// solve follows these, and the function is right if they solve the puzzle.
package listing

import (
	"fmt"

	"example.com/hanoi/internal/notation"
	"example.com/hanoi/solve"
)

// Listing is one recursive function. It is safe for concurrent use.
type Listing struct {
	Lines    []Line
	Notation notation.Notation

	// From, Via and To are what the code calls a call's pegs.
	From, Via, To string

	// Faulty is the lines to mend in a wrong function, or NoLines if none can be named.
	Faulty LineRange

	head    LineRange
	marked  map[part]LineRange // for pseudocode
	reading *reading           // nil for pseudocode
	bug     *bug               // nil for a right function
}

// LineRange is the lines of one statement, as indexes. Last is included.
type LineRange struct{ First, Last int }

// NoLines is the span that holds no line.
var NoLines = LineRange{-1, -1}

// Holds reports whether a line is in the span.
func (s LineRange) Holds(line int) bool { return s.First <= line && line <= s.Last }

// part is one of the things that a solver's call does. Each branch of a solver has a
// different number of parts, so the two numbers tell the statement.
type part struct{ number, of int }

// Follow returns what the function does with a solution's puzzle.
func (l *Listing) Follow(solution *solve.Solution) (*solve.Solution, error) {
	if l.reading == nil {
		return solution, nil
	}
	followed, err := solution.Following(l.reading.program(l.bug != nil))
	if err != nil {
		return nil, fmt.Errorf("--code: cannot follow %s: %w", l.Notation.Function, err)
	}
	return followed, nil
}

// Parts returns how many parts a call has, with those that a fault keeps from running.
func (l *Listing) Parts(call *solve.Call) int {
	if l.reading == nil {
		return len(call.Parts)
	}
	return len(l.reading.behaviour(call.Disks).steps)
}

// Running returns the lines that run a part of a call, counted from 1. Before the first
// part that is the function's head, and for a call with no parts the line that ends it.
func (l *Listing) Running(call *solve.Call, number int) LineRange {
	if l.reading == nil {
		if lines, isMarked := l.marked[part{number, len(call.Parts)}]; isMarked {
			return lines
		}
		return l.head
	}
	switch b := l.reading.behaviour(call.Disks); {
	case number > 0:
		return l.reading.within(b.steps[number-1].code.lines())
	case len(b.steps) == 0 && b.end != nil:
		return l.reading.within(b.end.lines())
	default:
		return l.head
	}
}
