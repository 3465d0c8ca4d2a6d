package listing

import (
	"fmt"
	"slices"
	"strings"
)

// This file finds the statements that end a call, and those that end the whole program.

// returnWords returns the words that end one call.
func (d dialect) returnWords() []string {
	if d.exitReturns {
		return []string{"return", "exit"}
	}
	return []string{"return"}
}

// leaves reports whether a plain statement ends the function.
func (d dialect) leaves(c code) bool { return c.index(d.returnWords()...) >= 0 || d.abortAt(c) >= 0 }

// abortAt returns the index of the word with which a plain statement ends the whole program, or -1.
func (d dialect) abortAt(c code) int {
	words := []string{"raise", "throw", "exit", "panic"}
	if d.exitReturns {
		words = []string{"raise", "halt"}
	}
	if i := c.index(words...); i >= 0 {
		return i
	}
	for i := 0; i < len(c); i += 1 + c[i].span {
		if i > 0 && !c[i-1].is("or", "and", "||", "&&", "return") {
			continue
		}
		name, last := qualifiedName(c, i)
		isCalled := d.isCalledAt(c, last) && !c[last].isOwnName
		if isCalled && slices.Contains(strings.Fields(d.exitFunctions), d.nameKey(name)) {
			return last
		}
	}
	return -1
}

// qualifiedName returns the name that starts at an index, such as std::abort, and the index of its last token.
func qualifiedName(c code, first int) (name string, last int) {
	const longest = 8 // tokens
	last = first
	for last-first < longest && c.at(last+1).is(".", "::") && c.at(last+2).kind == nameToken {
		last += 2
	}
	return strings.ReplaceAll(c[first:last+1].String(), " ", ""), last
}

// isCalledAt reports whether the name at an index is called, as a function or a macro.
func (d dialect) isCalledAt(c code, i int) bool {
	if d.callsNeedNoParentheses && !c.isVariableAt(i) && !c.at(i+1).is("[", "<<") {
		return true
	}
	return c.isCallOrMacroAt(i)
}

// isExitOfProcedure matches "exit" and "exit procedure" in pseudocode, which is no program that could end.
func (rd *reader) isExitOfProcedure(c code) bool {
	isAlone := len(c) == 1 || len(c) == 2 && c[1].is("sub", "procedure", "function")
	return rd.dialect.isPseudocode && rd.function.blocks == indented && c[0].is("exit") && isAlone
}

// checkAborts fails if a dry run ends the whole program, or fails an assertion. The calls that wait for
// it would then never go on.
func (rd *reader) checkAborts(run *dryRun) error {
	for _, a := range run.actions {
		if !a.isCall() && rd.failsAssertion(a, run.disks) {
			return errorAt(a.code, fmt.Sprintf("this check fails when %s is %d, which ends the whole program if checks are on; "+
				"the reader cannot follow that", rd.count, run.disks))
		}
	}
	c := run.exit
	if c == nil || !rd.factsOf(c).aborts || rd.isExitOfProcedure(c) {
		return nil
	}
	const advice = "; to end only this call, return"
	at := rd.dialect.abortAt(c)
	isKeyword := at == 0 && c[0].is("raise", "throw") && !rd.dialect.isPseudocode
	if isKeyword || rd.dialect.isCalledAt(c, at) {
		return errorAt(c, "this ends the whole program, which the reader cannot follow"+advice)
	}
	return errorAt(c, "cannot tell whether this ends the whole program"+advice)
}

// failsAssertion reports whether an action asserts what is false for a small count. An assertion that
// only declines tall towers does not count.
func (rd *reader) failsAssertion(a action, disks int) bool {
	if disks >= lowestGuard || a.doubt != nil || !rd.factsOf(a.code).asserts {
		return false
	}
	claim := a.code[slices.IndexFunc(a.code, isAssertion)+1:]
	if claim.at(0).is("!") && a.code[0].touches(claim[0]) { // as in Rust's assert!(n > 0)
		claim = claim[1:]
	}
	claim = claim.unwrapped()
	if message := claim.index(",", ":"); message >= 0 {
		claim = claim[:message]
	}
	holds, isKnown := rd.evaluate(claim, disks)
	return isKnown && !holds
}

func isAssertion(t token) bool { return t.is("assert", "require", "stopifnot") }
