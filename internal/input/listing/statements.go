package listing

import "strings"

// statement is a plain statement, or a choice between two blocks.
type statement struct {
	code            code // for a choice, its condition
	isChoice        bool
	then, otherwise []statement

	// These say how the statement is written. They are empty if an edit put it in.
	whole              code // from its first token to its last
	thenForm, elseForm branchForm
}

// branchForm is how a branch of a choice is written.
type branchForm struct {
	keyword   code // the if or the else; nil if the choice has no such branch
	isBare    bool // one statement, in a language that needs braces or begin and end for more
	isChained bool // another choice, as in "else if"
	semicolon code // the ; that is all of the branch, or nil
}

// lastChoice returns the last choice in a chain of "else if".
func (s statement) lastChoice() statement {
	for s.elseForm.isChained && len(s.otherwise) == 1 && s.otherwise[0].isChoice {
		s = s.otherwise[0]
	}
	return s
}

// blocks returns the branches of a choice, and of the choices that are chained to it.
func (s statement) blocks() [][]statement {
	if s.elseForm.isChained {
		return append([][]statement{s.then}, s.otherwise[0].blocks()...)
	}
	return [][]statement{s.then, s.otherwise}
}

// lastBranch returns a choice's else if it has one, and otherwise its first branch.
func (s statement) lastBranch() ([]statement, branchForm) {
	if s.elseForm.keyword != nil {
		return s.otherwise, s.elseForm
	}
	return s.then, s.thenForm
}

func (s statement) withLastBranch(branch []statement) statement {
	if s.elseForm.keyword != nil {
		s.otherwise = branch
	} else {
		s.then = branch
	}
	return s
}

// condition returns the condition of a choice, or the condition that trails a plain statement, or nil.
func (s statement) condition() code {
	if s.isChoice {
		return s.code
	}
	_, condition, _ := trailingCondition(s.code)
	return condition
}

// withCondition returns a statement that has a condition, with another one in its place.
func (s statement) withCondition(condition code) statement {
	if s.isChoice {
		s.code = condition
		return s
	}
	action, _, isNegated := trailingCondition(s.code)
	choice := statement{code: condition, isChoice: true, then: []statement{{code: action}}}
	if isNegated {
		choice.then, choice.otherwise = nil, choice.then
	}
	return choice
}

// unfollowable are words that decide what runs, in ways that we do not follow.
var unfollowable = []string{
	"for", "foreach", "while", "do", "loop", "repeat", "switch", "match", "when", "case",
	"try", "goto", "go", "defer", "unless", "until",
}

// isUnfollowable reports whether a statement starts with one of the unfollowable words. A variable
// or a helper of the same name does not count.
func isUnfollowable(c code) bool {
	isHelper := c[0].is("go", "goto", "defer", "do", "loop") && c.isCallAt(0) && len(c.inside(1).items()) > 1
	return c[0].is(unfollowable...) && !c.isVariableAt(0) && !isHelper
}

// isDocstring reports whether a statement is only a string. The text of a PHP page is printed, so it is none.
func isDocstring(c code) bool {
	return len(c) == 1 && c[0].kind == stringToken && !isPageText(c[0])
}

func isPageText(t token) bool { return strings.HasPrefix(t.text, "?>") }

// trailingCondition splits "return if n == 0". The condition is nil for other code.
func trailingCondition(c code) (action, condition code, isNegated bool) {
	i := c.index("if", "unless")
	if i < 1 || i+1 == len(c) {
		return c, nil, false
	}
	return c[:i], c[i+1:], c[i].is("unless")
}

// eachStatement visits choices and the statements in them.
func eachStatement(statements []statement, visit func(statement)) {
	for _, s := range statements {
		visit(s)
		eachStatement(s.then, visit)
		eachStatement(s.otherwise, visit)
	}
}

// mapStatements returns a copy of statements in which replace has replaced each one. That includes
// the statements inside choices.
func mapStatements(statements []statement, replace func(statement) []statement) (mapped []statement) {
	for _, s := range statements {
		s.then = mapStatements(s.then, replace)
		s.otherwise = mapStatements(s.otherwise, replace)
		mapped = append(mapped, replace(s)...)
	}
	return mapped
}

// assigners are the operators that give a name a value. Only R's lexer has the arrows.
var assigners = []string{"=", ":=", "<-", "<<-"}

// assignment splits "const other = value". The name is empty for other code.
func assignment(c code) (name string, value code) {
	equals := c.index(assigners...)
	if equals < 1 {
		return "", nil
	}
	target := c[:equals]
	if colon := target.index(":"); colon > 0 { // a type follows
		target = target[:colon]
	}
	if names := target.names(); target[len(target)-1].kind == nameToken {
		return names[len(names)-1], c[equals+1:]
	}
	return "", nil
}
