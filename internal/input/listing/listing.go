// Package listing holds the code that a picture shows: its lines, which of them
// runs each part of a call, and how it writes a call.
package listing

import "example.com/hanoi/internal/notation"

// Listing is one recursive function.
type Listing struct {
	Lines    []Line
	Notation notation.Notation

	// From, Via and To are what the code calls a call's pegs.
	From, Via, To string

	// StopsAtZero is set if the function also calls itself for no disks.
	StopsAtZero bool

	head  Span
	parts map[part]Span
}

// Line is a line of code.
type Line struct {
	Indent int // in spaces
	Text   string
}

// Span is the lines of one statement, as indexes. Last is included.
type Span struct{ First, Last int }

// Holds reports whether a line is in the span.
func (s Span) Holds(line int) bool { return s.First <= line && line <= s.Last }

// part is one of the things that a call does. Each branch of a function has a
// different number of parts, so the two numbers tell the statement.
type part struct{ number, of int }

// Head returns the lines that declare the function.
func (l *Listing) Head() Span { return l.head }

// Running returns the lines that run a part of a call, counted from 1, when the
// call has a number of parts. Before the first part, that is the function's
// head. For a call with no parts, it is the test that ends the call.
func (l *Listing) Running(number, of int) Span {
	if lines, known := l.parts[part{number, of}]; known {
		return lines
	}
	return l.head
}
