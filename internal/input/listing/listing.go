// Package listing holds the code that a picture shows: its lines, what it does, which
// line runs each part of a call, and how it writes a call.
//
// A course's own function is read in stages, each of which adds to the one before:
//
//   - A function has its place among the file's tokens: its head, its body and its calls of itself.
//   - A reader adds the statements, the parameters, the locals, and which parameter is the count.
//   - A flow is those statements, as written or edited. Its dryRun tells which run for one count.
//   - A reading adds a role for each peg parameter, which makes calls and moves of the statements.
//     It embeds its reader, which all readings of the function share.
//
// Package solve follows a reading's calls and moves, and the function is right if they solve the
// puzzle for 1 to 64 disks. The count is the parameter that goes down in the calls, and the pegs
// are those that change places.
//
// A function is called right only if its calls could work in its language. It is called wrong only if every
// statement that names a peg is understood, and endless only if every statement on the way is. Edits that undo
// the common mistakes are then tried on each reading. The reading that needs the fewest edits gives
// the roles; see guess.rank. A line is blamed only if one edit makes the function right.
package listing

import (
	"fmt"

	"example.com/hanoi/internal/notation"
	"example.com/hanoi/solve"
)

// Listing is one recursive function. It does not change once it is read, and is safe for concurrent use.
type Listing struct {
	Lines    []Line
	Notation notation.Notation

	// Language names the programming language, as a Markdown fence does. It is empty if that is not known.
	Language string

	// These are what the code calls a call's number of disks, and its pegs.
	Count, From, Via, To string

	// Fix is nil unless the function is wrong, and changing one statement makes it right.
	Fix *Fix

	// Dispute is nil unless a directive may decide whether the function is right. The listing is then
	// one choice of branches in which the moves are right. It can be drawn, but gives no verdict.
	Dispute *DisputeError

	head    LineRange
	marked  map[part]LineRange // only for the built-in pseudocode
	reading *reading           // nil for the built-in pseudocode
	bug     *bug               // nil for a right function
}

// Fix tells how to make a wrong function right, in a line that stands among the function's own.
type Fix struct {
	Wrong  LineRange // NoLines if all lines are right, and something is missing
	Number int       // in the file, of the line that the bug's message names

	Under     int    // the index of the line that the fix stands under
	Line      Line   // the new text for the wrong line; without one, it has only an indent
	Reason    string // the key of the phrase that stands in for a new text, or empty
	MarksAGap bool   // the reason names what belongs at its place
}

// LineRange is the lines of one statement, as indexes. Last is included.
type LineRange struct{ First, Last int }

// NoLines is the range that holds no line.
var NoLines = LineRange{-1, -1}

// Holds reports whether a line is in the range.
func (s LineRange) Holds(line int) bool { return s.First <= line && line <= s.Last }

func (s LineRange) overlaps(other LineRange) bool {
	return s.First <= other.Last && other.First <= s.Last
}

// part is one of the things that a solver's call does. Each branch of a solver has a
// different number of parts, so the two numbers tell the statement.
type part struct{ number, of int }

// IgnoringDiskNames returns the listing as a right one if its only bug is that a move names
// another disk than it moves. It returns any other listing as it is.
func (l *Listing) IgnoringDiskNames() *Listing {
	if l.bug == nil || !l.bug.isInDiskNames {
		return l
	}
	right := *l
	right.bug = nil
	right.Fix = nil
	return &right
}

// Follow returns what the function does with a solution's puzzle.
func (l *Listing) Follow(solution *solve.Solution) (*solve.Solution, error) {
	if l.reading == nil {
		return solution, nil
	}
	name := l.Notation.Function
	if most := l.reading.mostDisks; solution.Puzzle().Disks > most {
		return nil, fmt.Errorf("--code: %s declines more than %d disks; use -n %d", name, most, most)
	}
	asked := withoutDoubt
	if l.bug == nil {
		asked = pegsOnly
	}
	followed, err := solution.Following(l.reading.program(asked))
	if err != nil {
		return nil, fmt.Errorf("--code: cannot follow %s: %w", name, err)
	}
	return followed, nil
}

// Parts returns how many parts a call has, with those that a fault keeps from running.
func (l *Listing) Parts(call *solve.Call) int {
	if l.reading == nil {
		return len(call.Parts)
	}
	return len(l.reading.outline(call.Disks).steps)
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
	switch b := l.reading.outline(call.Disks); {
	case number > 0:
		return l.reading.function.within(b.steps[number-1].code.lines())
	case len(b.steps) == 0 && b.end != nil:
		return l.reading.function.within(b.end.lines())
	default:
		return l.head
	}
}
