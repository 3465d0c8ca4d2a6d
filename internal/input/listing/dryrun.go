package listing

import (
	"slices"

	"example.com/hanoi/solve"
)

// flow is the statements of a function, as they are written or after an edit.
type flow struct {
	reader     *reader
	statements []statement
	bound      int // See program.Program.
	runs       map[int]*dryRun
}

// clamped limits count to just beyond the bound. All counts beyond the bound take the same
// branches, so one dry run serves for them all.
func (f *flow) clamped(count int) int { return max(-f.bound-1, min(count, f.bound+1)) }

// lowestGuard is the fewest disks that a guard against tall towers lets through. A function that stops
// any lower has a wrong base case.
const lowestGuard = 3

// findMostDisks returns the most disks that the function accepts. That is less than the most that
// we try if it has a guard such as "if n > 20: return".
func (f *flow) findMostDisks() int {
	mayMove := func(a action) bool { return a.isCall() || len(f.reader.parametersIn(a.code)) > 0 }
	for disks := solve.MaxDisks; disks >= lowestGuard; disks-- {
		if run := f.dryRun(disks); run.err != nil || slices.ContainsFunc(run.actions, mayMove) {
			return disks
		}
	}
	return solve.MaxDisks
}

// action is something that the function does: a call of itself, or other code.
type action struct {
	code      code
	statement code // that the code is all or a part of
	call      int  // its index among the reader's calls, or -1 for other code
	doubt     code // a condition around it that cannot be worked out, or nil
}

func (a action) isCall() bool { return a.call >= 0 }

// dryRun lists what a function does for one number of disks. It follows the
// choices that depend on that number alone, and runs nothing.
type dryRun struct {
	reader      *reader
	disks       int
	actions     []action
	lastChoice  code   // the last condition that was followed, or nil
	openChoices []code // the conditions that cannot be worked out
	exit        code   // the statement that left the function, or nil
	err         error
}

func (f *flow) dryRun(disks int) *dryRun {
	disks = f.clamped(disks)
	if f.runs[disks] == nil {
		run := &dryRun{reader: f.reader, disks: disks}
		run.block(f.statements, nil)
		f.runs[disks] = run
	}
	return f.runs[disks]
}

func (run *dryRun) block(statements []statement, doubt code) {
	for _, s := range statements {
		switch {
		case run.exit != nil || run.err != nil:
			return
		case s.isChoice:
			run.choice(s, doubt)
		case len(s.code) > 0:
			run.plain(s.code, doubt)
		}
	}
}

func (run *dryRun) choice(s statement, doubt code) {
	holds, isKnown := run.reader.evaluate(s.code, run.disks)
	if isKnown {
		run.lastChoice = s.code
	}
	switch {
	case isKnown && holds:
		run.block(s.then, doubt)
	case isKnown:
		run.block(s.otherwise, doubt)
	case slices.Contains(run.reader.factsOf(s.code).names, run.reader.count):
		run.err = run.reader.cannotFollow(s.code)
	default: // A choice such as "if verbose" is harmless, unless a call or a return depends on it.
		run.openChoices = append(run.openChoices, s.code)
		run.block(s.then, s.code)
		run.block(s.otherwise, s.code)
	}
}

func (rd *reader) cannotFollow(condition code) error {
	for i, t := range condition[:min(len(condition), longestExpression)] {
		if rd.unclearComparison(condition[i:]) >= 0 {
			return errorAt(condition, "cannot tell whether "+t.text+" applies to the whole comparison, since languages differ; compare without it")
		}
	}
	return errorAt(condition, "cannot tell when this holds; the reader knows only conditions such as "+rd.count+" == 1, with no other words or arithmetic")
}

func (run *dryRun) plain(c code, doubt code) {
	f := run.reader.factsOf(c)
	if holds, isKnown := run.reader.evaluate(f.condition, run.disks); isKnown {
		run.lastChoice = f.condition
		if holds != f.isNegated {
			run.plain(f.action, doubt)
		}
		return
	}
	decidesFlow := len(f.calls) > 0 || f.leaves
	switch {
	case c[0].is("else"), len(c) == 1 && c[0].is(otherBranches...):
		run.err = errorAt(c, "cannot tell which if this else belongs to")
	case len(f.calls) > 0 && c[0].is("#", "//", "/"):
		run.err = errorAt(c, "cannot tell whether this is a call or a comment; in this language no comment starts with "+c[0].text)
	case isUnfollowable(c):
		run.err = errorAt(c, "cannot follow '"+c[0].text+"'; only if and else may decide what runs")
	case decidesFlow && f.isConditional, len(f.calls) > 0 && f.mayHideCall:
		run.err = errorAt(c, "cannot tell when this runs; "+onlyIfAndElse)
	case decidesFlow && doubt != nil:
		run.err = run.reader.cannotFollow(doubt)
	case f.isConditional:
		doubt = c
	}
	done := 0
	for _, start := range f.calls {
		if start < done {
			run.err = errorAt(c, "one call of "+run.reader.function.name+" is an argument of another")
			return
		}
		index := slices.IndexFunc(run.reader.calls, func(call code) bool { return &call[0] == &c[start] })
		run.add(action{c[done:start], c, -1, doubt}, action{run.reader.calls[index], c, index, nil})
		done = start + len(run.reader.calls[index])
	}
	run.add(action{c[done:], c, -1, doubt})
	if f.leaves {
		run.exit = c
	}
}

func (run *dryRun) add(actions ...action) {
	for _, a := range actions {
		if len(a.code) > 0 {
			run.actions = append(run.actions, a)
		}
	}
}
