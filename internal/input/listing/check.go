package listing

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// This file checks that a function is a right solution.

func (r *reader) checkCalls(p pegs) error {
	switch {
	case !r.movesAside(p):
		return errorAt(r.calls[0], "this call does not move the smaller disks aside, from "+p.from+" to "+p.third())
	case !r.movesBack(p):
		return errorAt(r.calls[1], "this call does not move the smaller disks back on top, from "+p.third()+" to "+p.to)
	}
	return nil
}

// checkRun follows the function for a number of disks, and notes in the listing
// which lines run each part. Call it with falling numbers: the run for one disk
// finds out whether the function goes on to zero.
func (r *reader) checkRun(l *Listing, p pegs, disks int) error {
	run, err := r.dryRun(disks)
	if err != nil {
		return err
	}
	calls, around := run.split()
	withDisks := " when " + r.count + " is " + strconv.Itoa(disks)
	where := r.body // to blame, if no statement is
	if len(run.choices) > 0 {
		where = run.choices[len(run.choices)-1]
	}
	movesAt := -1 // among the calls
	switch {
	case disks == 0 && len(calls) > 0:
		return errorAt(calls[0], r.name+" still calls itself"+withDisks+", so it never stops")
	case disks == 0:
		l.parts[part{}] = where.lines()
	case disks == 1 && len(calls) == 0:
		movesAt = 0
	case len(calls) != 2:
		return errorAt(where, r.name+" does not make both of its calls"+withDisks)
	default:
		movesAt, where, l.StopsAtZero = 1, calls[1], disks == 1
		l.parts[part{1, 3}], l.parts[part{3, 3}] = calls[0].lines(), calls[1].lines()
	}
	for i, statements := range around {
		if err := r.checkUnchanged(p, statements); err != nil {
			return err
		}
		lines, err := r.findMove(p, statements)
		switch isMissing := errors.Is(err, errNoMove); {
		case err != nil && !isMissing:
			return err
		case i == movesAt && isMissing && i == 1:
			return errorAt(where, "nothing before this call moves a disk from "+p.from+" to "+p.to)
		case i == movesAt && isMissing:
			return errorAt(where, "nothing moves the disk from "+p.from+" to "+p.to+withDisks)
		case i == movesAt:
			l.parts[part{i + 1, len(calls) + 1}] = lines
		case !isMissing && disks == 0:
			return fmt.Errorf("line %d: this moves a disk%s", lines.First+1, withDisks)
		case !isMissing:
			return fmt.Errorf("line %d: this moves a disk, but not between the two calls", lines.First+1)
		}
	}
	return nil
}

// checkUnchanged fails if a statement gives the count or a peg a new value.
func (r *reader) checkUnchanged(p pegs, statements []code) error {
	for _, c := range statements {
		targets := c[:max(0, c.index("=", ":=", "+=", "-=", "*=", "/=", "^="))]
		if c.index("++", "--") >= 0 || c[0].is("swap") || c.at(2).is("swap") {
			targets = slices.DeleteFunc(slices.Clone(c), func(t token) bool { return t.is("(", ")") })
		}
		for i := 0; i < len(targets); i += 1 + targets[i].span {
			name := strings.TrimPrefix(targets[i].text, "$")
			isWhole := !targets.at(i+1).is("[", ".", "->") && !targets.at(i-1).is(".", "->")
			if isWhole && slices.Contains([]string{r.count, p.from, p.to, p.via}, name) {
				return errorAt(c, "this changes "+name+", which cannot be followed; pass the new value in the call")
			}
		}
	}
	return nil
}
