package listing

import (
	"fmt"
	"slices"
)

// errorAt returns an error that names the line on which some code starts.
func errorAt(c code, problem string) error { return fmt.Errorf("line %d: %s", c[0].line+1, problem) }

// action is something that the function does: a call of itself, or other code.
type action struct {
	code   code
	isCall bool
}

// dryRun lists what a function does for one number of disks. It follows the
// choices that depend on that number alone, and runs nothing.
type dryRun struct {
	*reader
	disks   int
	actions []action
	choices []code // the conditions that it followed
	hasLeft bool
}

func (r *reader) dryRun(disks int) (*dryRun, error) {
	run := &dryRun{reader: r, disks: disks}
	return run, run.block(r.statements, nil)
}

// block follows statements. doubt is a condition around them that cannot be
// worked out, or nil.
func (r *dryRun) block(statements []statement, doubt code) error {
	for _, s := range statements {
		if r.hasLeft {
			return nil
		}
		var err error
		if s.isChoice {
			err = r.choice(s, doubt)
		} else {
			err = r.plain(s.code, doubt)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *dryRun) choice(s statement, doubt code) error {
	holds, known := evaluate(s.code, r.count, r.disks)
	switch {
	case !known && slices.Contains(s.code.names(), r.count):
		return r.cannotFollow(s.code)
	case !known:
		// Such as "if verbose". That is harmless unless a call or a return depends on it.
		return r.block(slices.Concat(s.then, s.otherwise), s.code)
	}
	r.choices = append(r.choices, s.code)
	if holds {
		return r.block(s.then, doubt)
	}
	return r.block(s.otherwise, doubt)
}

func (r *reader) cannotFollow(condition code) error {
	return errorAt(condition, "cannot tell when this holds; compare "+r.count+" with a number, as in "+r.count+" == 1")
}

func (r *dryRun) plain(c code, doubt code) error {
	calls := r.callsIn(c)
	decidesFlow := len(calls) > 0 || leaves(c)
	isConditional := c.index("?", "if", "unless", "&&", "||", "and", "or") >= 0
	mayHideCall := c.contains("?", "if", "for", "lambda", "=>") // inside brackets too
	switch {
	case len(c) == 0:
		return nil
	case c[0].is(unfollowable...) && !c.at(1).is("=", "+=", ".", "++"): // or else it is a variable's name
		return errorAt(c, "cannot follow '"+c[0].text+"'; only if and else may decide what runs")
	case decidesFlow && isConditional, len(calls) > 0 && mayHideCall:
		return errorAt(c, "cannot tell when this runs; write the choice with if and else")
	case decidesFlow && doubt != nil:
		return r.cannotFollow(doubt)
	}
	done := 0
	for _, start := range calls {
		if start < done {
			return errorAt(c, "one call of "+r.name+" is an argument of another")
		}
		end := start + 2 + c[start+1].span
		r.actions = append(r.actions, action{code: c[done:start]}, action{c[start:end], true})
		done = end
	}
	r.actions = append(r.actions, action{code: c[done:]})
	r.hasLeft = leaves(c)
	return nil
}

// split returns the calls, and the other code before, between and after them.
func (r *dryRun) split() (calls []code, around [][]code) {
	around = [][]code{nil}
	for _, a := range r.actions {
		if a.isCall {
			calls, around = append(calls, a.code), append(around, nil)
		} else if len(a.code) > 0 {
			around[len(calls)] = append(around[len(calls)], a.code)
		}
	}
	return calls, around
}
