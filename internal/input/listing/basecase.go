package listing

import "slices"

// This file lists the edits that change which statements run. They edit a condition or a return,
// or add a base case.

// statementEdits returns the edits of every condition and return. It puts some edits of blocks before
// those that move a return, since braces are the smaller change.
func (r *reading) statementEdits(blocks []edit) []edit {
	var conditions, missingReturns, earlyReturns []edit
	eachStatement(r.flow.statements, func(s statement) {
		conditions = append(conditions, r.conditionEdits(s)...)
		if r.isTestOfCount(s) && len(s.otherwise) == 0 && !r.callsOrLeaves(s.then) {
			missingReturns = append(missingReturns, r.missingReturn(s))
		}
		if !s.isChoice && s.code.at(0).is(r.dialect.returnWords()...) && s.condition() == nil {
			earlyReturns = append(earlyReturns, earlyReturn(s))
		}
	})
	edits := slices.Concat(conditions, missingReturns, earlyReturns, blocks)
	for _, early := range earlyReturns {
		for _, missing := range missingReturns {
			edits = append(edits, misplacedReturn(early, missing))
		}
	}
	return edits
}

// isTestOfCount reports whether a statement is a choice that depends on the count alone.
func (rd *reader) isTestOfCount(s statement) bool { return s.isChoice && rd.testsCount(s.code) }

func (rd *reader) callsOrLeaves(statements []statement) (found bool) {
	eachStatement(statements, func(s statement) {
		found = found || len(s.code) > 0 && (rd.dialect.leaves(s.code) || len(rd.callsIn(s.code)) > 0)
	})
	return found
}

// changing returns a change that puts any number of statements in the place of one.
func changing(old statement, change func(statement) []statement) func(statement) []statement {
	return func(s statement) []statement {
		if s.code.startsWith(old.code) {
			return change(s)
		}
		return []statement{s}
	}
}

// conditionEdits returns the usual tests for a base case, in the place of a statement's condition.
func (r *reading) conditionEdits(s statement) (edits []edit) {
	old := s.condition()
	if !r.testsCount(old) {
		return nil
	}
	equals := "=="
	if r.dialect == pascal {
		equals = "="
	}
	if i := old.unwrapped().index("===", "="); i >= 0 {
		equals = old.unwrapped()[i].text
	}
	problem := r.conditionProblem()
	for _, test := range []string{equals + " 0", equals + " 1", "> 0", "> 1"} {
		text := r.spelled(r.count) + " " + test
		edits = append(edits, edit{
			blamed: old, problem: problem, reason: "condition",
			changeStatement: changing(s, func(s statement) []statement { return []statement{s.withCondition(r.expression(text))} }),
			replacements:    []replacement{{old.unwrapped(), text}},
		})
	}
	return edits
}

// conditionProblem says what is wrong with a function that another condition repairs.
func (r *reading) conditionProblem() string {
	switch {
	case r.makesCalls(2) && len(r.outline(1).steps) == 0:
		return "this makes one disk the base case, but the base case moves nothing"
	case r.makesCalls(1) && !r.makesCalls(0) && len(r.outline(0).steps) > 0:
		return "this makes 0 disks the base case, but the base case moves a disk"
	default:
		return "this condition does not tell the base case from the recursive case"
	}
}

func (rd *reader) missingReturn(choice statement) edit {
	end := choice.code
	if len(choice.then) > 0 {
		end = choice.then[len(choice.then)-1].whole
	}
	// A return on a line of its own would stand outside a branch that has no block, or whose block
	// ends on the line above.
	reason := "return"
	endsWithItsBlock := rd.function.blocks != indented && choice.whole.lines().Last == end.lines().Last
	if choice.thenForm.isBare || endsWithItsBlock || end.lines().First == choice.code.lines().Last && len(choice.then) > 0 {
		reason = "return_in_block"
	}
	return edit{
		blamed: choice.code, problem: "the base case does not return, so the code after it runs too",
		reason: reason, gap: gapAfter(end), onlyAdds: true,
		changeStatement: changing(choice, func(s statement) []statement {
			s.then = append(slices.Clone(s.then), statement{code: rd.expression("return")})
			return []statement{s}
		}),
	}
}

func earlyReturn(early statement) edit {
	e := edit{
		blamed: early.code, reason: "early_return", problem: "this returns too early, so the code after it does not run",
		changeStatement: changing(early, func(s statement) []statement { return []statement{{code: s.code[1:]}} }),
	}
	if len(early.code) > 1 {
		e.replacements = []replacement{{early.code[:2], early.code[1].text}}
	}
	return e
}

// misplacedReturn moves a return into the base case.
func misplacedReturn(early, missing edit) edit {
	return edit{
		blamed: early.blamed, problem: "this return is outside the base case, so the code after it never runs",
		reason: missing.reason, gap: missing.gap,
		changeStatement: func(s statement) []statement {
			return mapStatements(early.changeStatement(s), missing.changeStatement)
		},
	}
}

// hasBaseCase reports whether the function makes fewer calls for some small count than for many disks.
func (r *reading) hasBaseCase() bool {
	calls := func(count int) int {
		return len(slices.DeleteFunc(slices.Clone(r.flow.dryRun(count).actions), func(a action) bool { return !a.isCall() }))
	}
	return slices.ContainsFunc([]int{0, 1, 2}, func(count int) bool { return calls(count) < calls(r.mostDisks) })
}

func (r *reading) missingBaseCase() edit {
	base := statement{isChoice: true, code: r.expression(r.count + " < 1"), then: []statement{{code: r.expression("return")}}}
	return edit{
		blamed: r.calls[0], problem: r.function.name + " has no base case: it still calls itself when " + r.count + " is 0",
		reason: "base_case", gap: gapBefore(r.flow.statements[0].code), onlyAdds: true, isOnlyForRoles: r.hasBaseCase(),
		changeStatement: changing(r.flow.statements[0], func(s statement) []statement { return []statement{base, s} }),
	}
}
