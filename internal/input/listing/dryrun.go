package listing

import (
	"slices"
)

// action is something that the function does: a call of itself, or other code.
type action struct {
	code  code
	call  int  // its index among the reader's; -1 for other code
	doubt code // a condition around it that cannot be worked out, or nil
}

// dryRun lists what a function does for one number of disks. It follows the
// choices that depend on that number alone, and runs nothing.
type dryRun struct {
	*reader
	disks      int
	actions    []action
	lastChoice code // the last condition that it followed, or nil
	exit       code // the statement that left the function, or nil
	err        error
}

func (r *reader) dryRun(disks int) *dryRun {
	disks = max(-r.bound-1, min(disks, r.bound+1)) // all beyond take the same branches
	if r.runs[disks] == nil {
		run := &dryRun{reader: r, disks: disks}
		run.block(r.statements, nil)
		r.runs[disks] = run
	}
	return r.runs[disks]
}

func (r *dryRun) block(statements []statement, doubt code) {
	for _, s := range statements {
		switch {
		case r.exit != nil || r.err != nil:
			return
		case s.isChoice:
			r.choice(s, doubt)
		case len(s.code) > 0:
			r.plain(s.code, doubt)
		}
	}
}

func (r *dryRun) choice(s statement, doubt code) {
	holds, isKnown := r.evaluate(s.code, r.disks)
	if isKnown {
		r.lastChoice = s.code
	}
	switch {
	case isKnown && holds:
		r.block(s.then, doubt)
	case isKnown:
		r.block(s.otherwise, doubt)
	case slices.Contains(r.factsOf(s.code).names, r.count):
		r.err = r.cannotFollow(s.code)
	default: // such as "if verbose", which is harmless unless a call or a return depends on it
		r.block(s.then, s.code)
		r.block(s.otherwise, s.code)
	}
}

func (r *reader) cannotFollow(condition code) error {
	return errorAt(condition, "cannot tell when this holds; compare "+r.count+" with a number, as in "+r.count+" == 1")
}

func (r *dryRun) plain(c code, doubt code) {
	f := r.factsOf(c)
	if holds, isKnown := r.evaluate(f.condition, r.disks); isKnown {
		r.lastChoice = f.condition
		if holds != f.isNegated {
			r.plain(f.action, doubt)
		}
		return
	}
	decidesFlow := len(f.calls) > 0 || f.leaves
	switch {
	case c[0].is(unfollowable...) && !c.at(1).is("=", "+=", ".", "++"): // or else it is a variable's name
		r.err = errorAt(c, "cannot follow '"+c[0].text+"'; only if and else may decide what runs")
	case decidesFlow && f.isConditional, len(f.calls) > 0 && f.mayHideCall:
		r.err = errorAt(c, "cannot tell when this runs; write the choice with if and else")
	case decidesFlow && doubt != nil:
		r.err = r.cannotFollow(doubt)
	case f.isConditional:
		doubt = c
	}
	done := 0
	for _, start := range f.calls {
		if start < done {
			r.err = errorAt(c, "one call of "+r.name+" is an argument of another")
			return
		}
		index := slices.IndexFunc(r.calls, func(call code) bool { return &call[0] == &c[start] })
		r.add(action{c[done:start], -1, doubt}, action{r.calls[index], index, nil})
		done = start + len(r.calls[index])
	}
	r.add(action{c[done:], -1, doubt})
	if f.leaves {
		r.exit = c
	}
}

func (r *dryRun) add(actions ...action) {
	for _, a := range actions {
		if len(a.code) > 0 {
			r.actions = append(r.actions, a)
		}
	}
}
