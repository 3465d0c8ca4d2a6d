package listing

// statement is a plain statement, or a choice between two blocks.
type statement struct {
	code            code // for a choice, its condition
	isChoice        bool
	then, otherwise []statement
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
		return statement{code: condition, isChoice: true, then: s.then, otherwise: s.otherwise}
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
	"try", "goto", "go", "defer", "unless",
}

// isUnfollowable reports whether a statement starts with one of the unfollowable words. A variable
// or a helper of the same name does not count.
func isUnfollowable(c code) bool {
	isHelper := c[0].is("go", "goto", "defer", "do", "loop") && c.isCallAt(0) && len(c.inside(1).items()) > 1
	return c[0].is(unfollowable...) && !c.isVariableAt(0) && !isHelper
}

// statementParser splits a body into statements. It knows if and else, with
// blocks in braces or by indentation, and takes all else for plain statements.
type statementParser struct {
	rest      code
	hasBraces bool
}

// skip removes the next token if it is one of texts, and reports whether it did.
func (p *statementParser) skip(texts ...string) bool {
	found := p.rest.at(0).is(texts...)
	if found {
		p.rest = p.rest[1:]
	}
	return found
}

// take removes and returns the tokens up to the first of enders, or up to the next line that does
// not continue the line before it.
func (p *statementParser) take(enders ...string) code {
	end := 0
	for end < len(p.rest) && !p.rest[end].is(enders...) {
		end = min(len(p.rest), end+1+p.rest[end].span)
		last := p.rest[end-1]
		next := p.rest.at(end)
		isContinued := last.is(",", "+", "<<", "=", "\\", ".", "&&", "||") || next.is("+", "<<", ".", "?", "&&", "||")
		if next.line > p.rest[:end].lines().Last && !isContinued {
			break
		}
	}
	taken := p.rest[:end]
	p.rest = p.rest[end:]
	return taken
}

// while parses statements as long as the next token passes a test.
func (p *statementParser) while(belongs func(token) bool) (list []statement) {
	for len(p.rest) > 0 && belongs(p.rest[0]) {
		list = append(list, p.statement()...)
	}
	return list
}

func parseBody(body code, hasBraces bool) []statement {
	p := statementParser{body, hasBraces}
	return p.while(func(token) bool { return true })
}

// statement parses the next statement. For a block in braces it returns the statements inside, and
// for an empty statement it returns nil.
func (p *statementParser) statement() []statement {
	first := p.rest[0]
	switch {
	case first.is("{") && first.span > 0:
		block := p.rest.inside(0)
		p.rest = p.rest[min(len(p.rest), first.span+1):]
		return parseBody(block, true)
	case p.skip("if"):
		return []statement{p.choice(first)}
	case p.skip(";"), !p.hasBraces && !p.rest.isVariableAt(0) && p.skip("begin"):
		return nil
	case first.is("else"): // It has no if, so the dry run refuses it.
		p.rest = p.rest[1:]
		return []statement{{code: code{first}}}
	}
	plain := p.take(";", "else")
	p.skip(";")
	return []statement{{code: plain}}
}

// choice parses what follows an if. The blocks of its else are indented from start.
func (p *statementParser) choice(start token) statement {
	s := statement{isChoice: true}
	if open := p.rest.at(0); open.is("(") && p.hasBraces && !isComparison(p.rest.at(open.span+1)) {
		end := min(len(p.rest), open.span+1)
		s.code = p.rest[:end]
		p.rest = p.rest[end:]
	} else {
		s.code = p.take("{", ":", "then")
	}
	if last := len(s.code) - 1; s.code.at(last).is(",") { // as in "if n == 1, then"
		s.code = s.code[:last]
	}
	if len(s.code) == 0 {
		s.code = code{start}
	}
	s.then = p.block(start, s.code.lines().Last)
	if !p.hasBraces && p.rest.at(0).is("end") && p.rest.at(1).is("else") {
		p.rest = p.rest[1:]
	}
	next := p.rest.at(0)
	if belongsToOuterChoice := !p.hasBraces && next.column < start.column; belongsToOuterChoice {
		return s
	}
	switch {
	case p.skip("elif", "elsif", "elseif"):
		s.otherwise = []statement{p.choice(start)}
	case p.skip("else"):
		if p.rest.at(0).line == next.line && p.skip("if") {
			s.otherwise = []statement{p.choice(start)}
		} else {
			s.otherwise = p.block(start, next.line)
		}
	}
	return s
}

// block parses a branch of the choice at start, whose if or else ends on a line.
func (p *statementParser) block(start token, line int) []statement {
	p.skip(",")
	p.skip(":", "then")
	switch {
	case len(p.rest) == 0:
		return nil
	case p.hasBraces || p.rest[0].is("{"):
		return p.statement()
	case p.rest[0].line == line && !p.rest[0].is("begin"):
		return p.while(func(t token) bool { return t.line == line && !t.is("else") })
	}
	p.skip("begin")
	return p.while(func(t token) bool { return t.column > start.column })
}

// aborts are the words that end the whole program, and not just one call.
var aborts = []string{"raise", "throw", "exit", "panic"}

// leaves reports whether a plain statement ends the function.
func leaves(c code) bool { return c.index("return") >= 0 || c.index(aborts...) >= 0 }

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
