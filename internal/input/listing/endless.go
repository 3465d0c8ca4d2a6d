package listing

import (
	"slices"
	"strings"

	"example.com/hanoi/solve"
)

// This file checks the claim that a function never stops. Any helper may end the program, so the claim
// holds only if the reader knows what each statement on the way does.

// checkEndless fails if the function seems never to stop for some number of disks, and runs a statement
// that is not understood before that.
func (r *reading) checkEndless() error {
	ways := map[int]way{}
	for disks := 1; disks <= r.mostDisks; disks++ {
		found := r.wayOf(disks, ways)
		if !found.isEndless || found.unknown == nil {
			continue
		}
		// An illegal move may end the run first, and nothing is then said about stopping.
		if followed, err := r.follow(disks, withDiskNames); err == nil && followed.NeverStops() {
			return errorAt(found.unknown, "cannot tell whether this ends the call or the program, and nothing else would stop the calls; "+
				"take it out, or write return in its place")
		}
	}
	return nil
}

// mostCounts bounds the counts that are looked at. A function that reaches more is too deep or too wide
// to be followed.
const mostCounts = 100 * solve.MaxDisks

// way is what a call runs, with all the calls that it makes.
type way struct {
	isEndless bool
	unknown   code // the first statement that is not understood, or nil
}

// wayOf returns what a call for a count runs. It keeps each result in ways, by count.
func (r *reading) wayOf(count int, ways map[int]way) (found way) {
	if known, isKnown := ways[count]; isKnown || len(ways) > mostCounts {
		return known
	}
	ways[count] = way{isEndless: true} // A call that meets its own count again never ends.
	note := func(unknown code) {
		if found.unknown == nil {
			found.unknown = unknown
		}
	}
	run := r.flow.dryRun(count)
	if i := slices.IndexFunc(run.openChoices, callsHelper); i >= 0 {
		note(run.openChoices[i])
	}
	for _, a := range run.actions {
		if !a.isCall() {
			if !r.isUnderstood(a) {
				note(a.code)
			}
			continue
		}
		next, _ := r.value(r.arguments[a.call][r.count], count)
		// Past the bound, all counts run the same statements.
		inner := way{isEndless: true}
		if runsOff := count < -r.flow.bound && next < count || count > r.flow.bound && next > count; !runsOff {
			inner = r.wayOf(next, ways)
		}
		note(inner.unknown)
		if found.isEndless = inner.isEndless; found.isEndless {
			break
		}
	}
	ways[count] = found
	return found
}

// isUnderstood reports whether the reader knows that the function goes on after an action, or returns.
func (r *reading) isUnderstood(a action) bool {
	c := a.code
	f := r.factsOf(c)
	isDeclaration := r.function.blocks == inBraces && !r.dialect.isPseudocode && len(c) > 1 && c[0].kind == nameToken
	switch {
	case f.asserts:
		return false
	case len(r.pegsNamed(c)) > 0, r.worksOutThirdPeg(c), r.dialect.isLibraryPrint(c), isPageText(c[0]):
		return true
	case callsHelper(c):
		return false
	default:
		isBesideCall := len(c) < len(a.statement)
		changesVariable := len(f.changes) > 0 || c.index("=", "+=", "<-", "<<-", "←", "++", "--") >= 0
		isValue := c[0].kind != nameToken
		return isBesideCall || changesVariable || isValue || isDeclaration || f.leaves || c[0].is(inertWords...) && !c[0].is("stop")
	}
}

// callsHelper reports whether some code calls a function or a macro, other than one that only makes a value.
func callsHelper(c code) bool {
	for i, t := range c {
		if c.isCallOrMacroAt(i) && t.kind == nameToken && !t.is(emptyValues...) && !t.is(conversions...) {
			return true
		}
	}
	return false
}

// isLibraryPrint reports whether a statement is a print of the language's own, and no helper that prints.
func (d dialect) isLibraryPrint(c code) bool {
	const longestName = 12 // tokens
	return c[0].is(strings.Fields(d.otherPrints)...) || libraryPrint().MatchString(c[:min(len(c), longestName)].String()+" ")
}
