package listing

import (
	"cmp"
	"slices"

	"example.com/hanoi/internal/input/program"
)

// This file lists the edits that undo the common mistakes. repair.go tries them out.

// edit changes one statement of a function, or the order of its calls and its move.
type edit struct {
	blamed  code
	problem string // what is wrong, if this edit repairs the function
	reason  string // the same for a picture, as a key of a language's [fix] section

	gap      *gap // where the edit puts in a statement, or nil
	onlyAdds bool // the blamed code is right, and only stands near the gap

	// isOnlyForRoles marks an edit that helps to find the roles, but is never shown, since its problem would be untrue.
	isOnlyForRoles bool

	// An edit changes either what runs, or what the statements that run do.
	changeStatement func(statement) []statement
	changeSteps     func([]step) []step // must not change the slice that it gets

	replacements []replacement // the same edit in the text, or nil
}

// gap is a place between two lines of a file.
type gap struct{ lineAbove, indentedLike int }

func gapBefore(c code) *gap { return &gap{c[0].line - 1, c[0].line} }

func gapAfter(c code) *gap { return &gap{c.lines().Last, c[0].line} }

// gapBetween returns the place after one call, outside any choice that does not hold the other call too.
func (rd *reader) gapBetween(call, other code) (found *gap) {
	eachStatement(rd.written, func(s statement) {
		if found == nil && s.whole.holds(call) && !s.whole.holds(other) {
			found = gapAfter(s.whole)
		}
	})
	return cmp.Or(found, gapAfter(call))
}

// with returns a copy of the function with the edits applied.
func (r *reading) with(edits ...edit) *reading {
	edited := *r
	edited.edits = slices.Concat(r.edits, edits)
	for _, e := range edits {
		if e.changeStatement != nil {
			const boundOfBaseCases = 2
			edited.flow = &flow{
				reader: r.reader, statements: mapStatements(edited.flow.statements, e.changeStatement),
				bound: max(r.flow.bound, boundOfBaseCases), runs: map[int]*dryRun{},
			}
		}
	}
	return &edited
}

// possibleEdits returns the edits to try. If several repair the function, the first is told, so
// those that delete code come late. A new base case hides many other mistakes, so it comes last.
func (r *reading) possibleEdits(blocks blockEdits) (edits []edit) {
	steps := r.writtenSteps()
	for _, s := range steps {
		if s.IsCall {
			edits = append(edits, r.callEdits(s)...)
		} else {
			edits = append(edits, r.moveEdits(s)...)
		}
	}
	edits = slices.Concat(blocks.likely, edits, r.orderEdits(), r.statementEdits(blocks.braces), r.additions())
	for _, s := range slices.Backward(steps) { // Of two equal statements, the second is the one too many.
		edits = append(edits, deletion(s))
	}
	return slices.Concat(edits, blocks.others, []edit{r.missingBaseCase()})
}

// writtenSteps returns each call and move of the function once, whichever count it runs for.
func (r *reading) writtenSteps() (steps []step) {
	seen := map[*token]bool{}
	for _, count := range []int{r.mostDisks, 2, 1, 0} {
		for _, s := range r.outline(count).steps {
			if !seen[&s.code[0]] {
				steps = append(steps, s)
			}
			seen[&s.code[0]] = true
		}
	}
	return steps
}

// expression returns the tokens of a piece of code that an edit puts in.
func (rd *reader) expression(text string) code { return tokenize(rd.dialect, text).tokens }

// replacing returns a change that puts any number of steps in the place of one.
func replacing(old step, replace func(step) []step) func([]step) []step {
	return func(steps []step) (changed []step) {
		for _, s := range steps {
			if s.code.startsWith(old.code) {
				changed = append(changed, replace(s)...)
			} else {
				changed = append(changed, s)
			}
		}
		return changed
	}
}

// classicCall is a call that a right function may make.
type classicCall struct {
	pegs    [3]program.Role
	count   code
	text    string // of the count
	purpose string
}

// classicCalls returns the call before the move, the call after it, and the call that can stand for it.
func (r *reading) classicCalls() []classicCall {
	names := r.pegs.names()
	from, via, to := names[program.From], names[program.Via], names[program.To]
	fewer := r.spelled(r.count) + " - 1"
	return []classicCall{
		{program.Aside, r.expression(fewer), fewer, "the smaller disks aside, from " + from + " to " + via},
		{program.Back, r.expression(fewer), fewer, "the smaller disks back on top, from " + via + " to " + to},
		{program.Across, r.expression("1"), "1", "a disk from " + from + " to " + to},
	}
}

func (c classicCall) at(place code) step {
	return step{Step: program.Step{IsCall: true, Pegs: c.pegs}, code: place, count: c.count}
}

func (r *reading) callEdits(call step) (edits []edit) {
	for _, classic := range r.classicCalls() {
		right := classic.at(call.code)
		hasWrongCount := !r.areEqual(call.count, right.count)
		e := edit{
			blamed: call.code, reason: "arguments",
			changeSteps:  replacing(call, func(step) []step { return []step{right} }),
			replacements: r.newArguments(call, right, classic.text),
		}
		switch {
		case call.Pegs != right.Pegs && hasWrongCount:
			e.problem = "this call does not pass " + classic.text + ", and does not move " + classic.purpose
		case call.Pegs != right.Pegs:
			e.problem = "this call does not move " + classic.purpose
		case hasWrongCount && classic.text == "1":
			e.problem = "this call stands for the move, but does not pass 1 disk"
		case hasWrongCount:
			e.problem = "this call does not pass one disk fewer, " + classic.text
		default:
			continue
		}
		edits = append(edits, e)
	}
	return edits
}

// areEqual reports whether two expressions have the same value for every count.
func (rd *reader) areEqual(a, b code) bool {
	for _, count := range []int{1, 2} {
		valueOfA, _ := rd.value(a, count)
		valueOfB, _ := rd.value(b, count)
		if valueOfA != valueOfB {
			return false
		}
	}
	return true
}

func (r *reading) moveEdits(move step) (edits []edit) {
	if move.Pegs != program.Across {
		edits = append(edits, edit{
			blamed: move.code, reason: "pegs", problem: "this does not move a disk from " + r.pegs.from + " to " + r.pegs.to,
			changeSteps: changingPegs(move, program.Across), replacements: r.newPegs(move),
		})
	}
	if move.disk != nil {
		edits = append(edits, edit{
			blamed: move.code, reason: "disk", problem: "this names a disk that is not the one that moves",
			changeSteps: replacing(move, func(s step) []step {
				s.disk = nil
				return []step{s}
			}),
		})
	}
	return edits
}

func changingPegs(move step, pegs [3]program.Role) func([]step) []step {
	return replacing(move, func(s step) []step {
		s.Pegs = pegs
		return []step{s}
	})
}

// orderEdits returns the other orders of a recursive case that has two calls and a move.
func (r *reading) orderEdits() (edits []edit) {
	steps := r.outline(r.mostDisks).steps
	if len(steps) != 3 {
		return nil
	}
	for _, order := range [][3]int{{0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		aside, move, back := steps[order[0]], steps[order[1]], steps[order[2]]
		if !aside.IsCall || !back.IsCall {
			continue
		}
		e := edit{
			blamed: move.code, problem: "this moves a disk, but not between the two calls",
			reason: "move", gap: r.gapBetween(aside.code, back.code), changeSteps: ordering([]step{aside, move, back}),
		}
		if order[2] < order[0] {
			e.blamed = back.code
			e.reason = "order"
			e.gap = nil
			e.problem = "the calls are in the wrong order: this call belongs after the move, and the other call before it"
		}
		edits = append(edits, e)
	}
	return edits
}

// ordering returns a change that puts the steps of order in that order. It leaves any other step in
// its place.
func ordering(order []step) func([]step) []step {
	return func(steps []step) []step {
		var places []int
		var sorted []step
		for _, wanted := range order {
			if i := slices.IndexFunc(steps, func(s step) bool { return s.code.startsWith(wanted.code) }); i >= 0 {
				places = append(places, i)
				sorted = append(sorted, steps[i])
			}
		}
		slices.Sort(places)
		steps = slices.Clone(steps)
		for i, place := range places {
			steps[place] = sorted[i]
		}
		return steps
	}
}

// additions returns the edits that put in a missing move or call.
func (r *reading) additions() []edit {
	steps := r.outline(r.mostDisks).steps
	if len(steps) != 2 {
		return nil
	}
	first, last := steps[0], steps[1]
	before := func(added step) func([]step) []step {
		return replacing(first, func(s step) []step { return []step{added, s} })
	}
	after := func(old, added step) func([]step) []step {
		return replacing(old, func(s step) []step { return []step{s, added} })
	}
	added := r.expression("added")
	e := edit{blamed: last.code, onlyAdds: true, reason: "call", problem: r.function.name + " calls itself only here; the solution calls itself twice"}
	switch classic := r.classicCalls(); {
	case first.IsCall && last.IsCall:
		e.problem = "nothing before this call moves a disk from " + r.pegs.from + " to " + r.pegs.to
		e.reason = "move"
		e.gap, e.changeSteps = r.gapBetween(first.code, last.code), after(first, newMove(program.From, program.To, added))
	case len(r.calls) > 1:
		return nil
	case first.IsCall:
		e.blamed = first.code
		e.gap, e.changeSteps = gapAfter(last.code), after(last, classic[1].at(added))
	default:
		e.gap, e.changeSteps = gapBefore(first.code), before(classic[0].at(added))
	}
	return []edit{e}
}

func deletion(s step) edit {
	problem := "this is one move too many"
	if s.IsCall {
		problem = "this is one call too many"
	}
	return edit{blamed: s.code, problem: problem, reason: "extra", changeSteps: replacing(s, func(step) []step { return nil })}
}
