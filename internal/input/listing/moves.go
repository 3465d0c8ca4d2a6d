package listing

import (
	"slices"
	"strings"

	"example.com/hanoi/internal/input/program"
)

// This file finds the moves among a function's statements. It is generous: a function that solves
// the puzzle with these moves cannot have been misread. Each guess is noted as a doubt, and a
// function with a doubt is never called wrong.

const (
	mayBeAMove   = "cannot tell whether this moves a disk; a move names just its two pegs"
	mayBeALog    = "cannot tell whether this is a move, or only a log of the call"
	mayBeAChoice = "cannot tell whether this is a condition; " + onlyIfAndElse
)

// addMoves finds the moves among the statements between two calls. A statement that names two
// pegs is a move. So are two statements that name one peg each, if they take a disk and put it down.
func (r *reading) addMoves(b *behaviour, statements []action) {
	before := len(b.steps)
	var onePeg, noPeg []code
	said := map[string]bool{} // the texts of the last move's statements
	for _, a := range statements {
		f := r.factsOf(a.code)
		r.suspectFlow(b, a.code)
		switch i := slices.IndexFunc(f.changes, r.isFollowed); {
		case i >= 0 && r.seemsToBeChoice(a.code):
			b.err = errorAt(a.code, mayBeAChoice)
		case i >= 0:
			b.err = cannotFollowChange(a.code, f.changes[i])
		case r.changesCountByWord(a.code):
			b.err = cannotFollowChange(a.code, r.count)
		}
		named := r.pegsNamed(a.code)
		if len(named) < 2 && b.err == nil {
			b.err = r.checkFixedPegs(a.code)
		}
		switch {
		case f.asserts && (len(named) != 2 || slices.ContainsFunc(a.code, isComparison)):
		case len(named) == 0:
			noPeg = append(noPeg, a.code)
		case len(named) == 1:
			onePeg = append(onePeg, a.code)
		case mayBeComment(a.code):
			b.suspect(a.code, "cannot tell whether this is a move or a comment")
		case len(named) == 2 && !f.asserts:
			r.suspectMove(b, a)
			order := r.orderOf(a.code, named)
			if order.isUnclear && b.err == nil {
				b.err = errorAt(a.code, "cannot tell in which order this format prints the pegs; "+
					"print each peg once, as in A-->C, and pass the source first")
			}
			r.addMove(b, r.moveOf(a.code, named, order), f.text, said)
		default:
			b.suspect(a.code, mayBeAMove)
		}
	}
	r.addTakeAndPut(b, onePeg, b.steps[before:])
	r.suspectLogs(b, b.steps[before:])
	if i := slices.IndexFunc(noPeg, r.mayMoveWithoutPegs); i >= 0 && len(b.steps) == before {
		b.suspect(noPeg[i], mayBeAMove)
	}
}

// changesCountByWord matches "n ← n - 1" and "dec(n)", which are no assignments to the lexer.
func (r *reading) changesCountByWord(c code) bool {
	hasArrow := c.at(1).is("←") || c.at(1).is("<") && c.at(2).is("-")
	return c[0].name() == r.count && hasArrow || c[0].is("dec", "inc") && c.isCallAt(0) && c[2].name() == r.count
}

// mayBeComment reports whether a statement starts as a comment does in some other language.
func mayBeComment(c code) bool { return c[0].is("'", "!", "%", "--", "rem", "#", "//", "/") }

func newMove(from, to program.Role, c code) step {
	return step{Step: program.Step{Pegs: [3]program.Role{from, program.Via, to}}, code: c, first: c}
}

// moveOf returns the move of a statement that names two pegs.
func (r *reading) moveOf(c code, named []program.Role, order order) step {
	move := newMove(named[0], named[1], c)
	if order.namesTargetFirst {
		move = newMove(named[1], named[0], c)
	}
	move.mayBeBackwards = !order.isCertain
	move.disk = r.diskNamed(c)
	return move
}

// addMove joins statements that say the same move in other words, such as a print and a push.
// The set said has the texts of the statements of the move before, and is kept up to date.
func (r *reading) addMove(b *behaviour, move step, text string, said map[string]bool) {
	if len(said) > 0 && !said[text] && b.steps[len(b.steps)-1].Pegs == move.Pegs {
		last := &b.steps[len(b.steps)-1]
		last.code = r.function.file.between(last.code, move.code)
		if last.disk == nil {
			last.disk = move.disk
		}
	} else {
		b.steps = append(b.steps, move)
		clear(said)
	}
	said[text] = true
}

// addTakeAndPut reads the statements that name one peg each. Beside the same move in other words,
// they add nothing.
func (r *reading) addTakeAndPut(b *behaviour, statements []code, otherMoves []step) {
	if len(statements) == 0 {
		return
	}
	var named []program.Role
	for _, c := range statements {
		if role := r.pegsNamed(c)[0]; !slices.Contains(named, role) {
			named = append(named, role)
		}
	}
	takesFromAnother := func(c code) bool { return r.factsOf(c).takes && r.pegsNamed(c)[0] != named[0] }
	isUnderstood := len(named) == 2 && r.factsOf(statements[0]).takes && !slices.ContainsFunc(statements, takesFromAnother)
	if !isUnderstood {
		b.suspect(statements[0], mayBeAMove)
		statements = slices.DeleteFunc(statements, func(c code) bool { return r.pegsNamed(c)[0] == program.Via })
		named = slices.DeleteFunc(named, func(role program.Role) bool { return role == program.Via })
	}
	if !isUnderstood && !slices.Equal(named, []program.Role{program.From, program.To}) {
		return
	}
	move := newMove(named[0], named[1], statements[0])
	move.code = r.function.file.between(statements[0], statements[len(statements)-1])
	switch {
	case len(otherMoves) == 0:
		b.steps = append(b.steps, move)
	case len(otherMoves) > 1 || otherMoves[0].Pegs != move.Pegs:
		b.suspect(statements[0], mayBeAMove)
	}
}

// mayMoveWithoutPegs reports whether a statement that names no peg might move a disk even so:
// by the disk's number, or by pegs that are named in a string in a way that we do not know.
func (r *reading) mayMoveWithoutPegs(c code) bool {
	f := r.factsOf(c)
	if f.prints {
		return slices.Contains(f.words, strings.ToLower(r.pegs.from)) && slices.Contains(f.words, strings.ToLower(r.pegs.to))
	}
	return len(f.changes) == 0 && slices.Contains(f.names, r.count)
}

// lambdaWords start a function inside a statement.
var lambdaWords = []string{"lambda", "=>", "function", "func"}

// suspectFlow doubts a statement that may change what runs after it.
func (r *reading) suspectFlow(b *behaviour, c code) {
	f := r.factsOf(c)
	switch {
	case f.aborts || f.asserts && slices.Contains(f.names, r.count):
		b.suspect(c, "cannot tell whether this ends the program")
	case !f.leaves && c.contains(r.dialect.returnWords()...) && !c.contains(lambdaWords...):
		b.suspect(c, "cannot tell when this returns; "+onlyIfAndElse)
	case r.seemsToBeChoice(c):
		b.suspect(c, mayBeAChoice)
	case isNumberedStep(c):
		b.suspect(c, "cannot tell the blocks of numbered steps; take the numbers out, and indent each block")
	case c[0].is("def", "function", "func", "fn"):
		b.suspect(c, "cannot follow a function that is defined inside "+r.function.name)
	case c[0].text == r.function.name && isBareCall(c, 0) && b.doubt == nil:
		b.doubt = lacksParentheses(c)
	}
}

// suspectMove doubts a statement that names two pegs, unless it makes its move at once.
func (r *reading) suspectMove(b *behaviour, a action) {
	f := r.factsOf(a.code)
	prepends := a.code.contains("insert", "unshift", "appendleft", "push_front", "addFirst", "prepend", "cons", "::") && !f.prints && !f.takes
	switch {
	case a.doubt != nil:
		b.suspect(a.doubt, "cannot tell when this holds, and a move depends on it")
	case a.code.contains(lambdaWords...):
		b.suspect(a.code, "cannot tell when this move is made, since it may be inside another function; print it where it is made")
	case f.keepsValue:
		b.suspect(a.code, "cannot tell whether this assignment makes a move, or when")
	case prepends || r.keepsResults && !f.prints:
		b.suspect(a.code, "cannot tell in which order the moves end up; print each where it is made")
	case f.reordersValues:
		b.suspect(a.code, "cannot tell in which order this format prints the pegs; pass them in the order of printing")
	}
}

// keepsValue reports whether a statement is an assignment. It does not count one that adds to the
// end of a list, as "moves = append(moves, move)" does.
func keepsValue(c code) bool {
	equals := c.index(assigners...)
	if equals < 1 {
		return false
	}
	target := c[:equals].names()
	added := c[equals+1:]
	if added.at(0).is("append", "c", "rbind") && added.isCallAt(0) {
		added = added[1:]
	}
	value := added.names()
	return len(target) == 0 || len(value) == 0 || target[0] != value[0]
}

// suspectLogs doubts moves that are worded differently, since some of them may only be logs.
// A call for one disk counts as a move.
func (r *reading) suspectLogs(b *behaviour, steps []step) {
	moves := slices.DeleteFunc(slices.Clone(steps), func(s step) bool { return s.IsCall })
	if len(moves) == 0 {
		return
	}
	wording := r.wordingOf(moves[0].first)
	differs := func(s step) bool {
		if s.IsCall {
			return s.count.String() == "1" && len(steps) > len(moves)+2
		}
		return r.wordingOf(s.first) != wording
	}
	if slices.ContainsFunc(steps, differs) {
		b.suspect(moves[0].code, mayBeALog)
	}
}

// wordingOf returns the names and words of a statement, without the count and the pegs. It also
// leaves out what only turns those into text, so "disk 1" and "disk %d" are one wording.
func (r *reading) wordingOf(c code) string {
	return strings.Join(r.otherNames(c), " ") + " " + r.factsOf(c).fixedWords
}

func (r *reading) otherNames(c code) []string {
	return slices.DeleteFunc(slices.Clone(r.factsOf(c).names), func(name string) bool {
		_, isPeg := r.roleOf(name)
		return isPeg || name == r.count || token{text: name}.is(conversions...)
	})
}
