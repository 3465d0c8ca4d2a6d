package listing

// statementParser splits a body into statements. It knows if and else, and takes all else for plain
// statements.
type statementParser struct {
	rest    code
	dialect dialect
	blocks  blockStyle // Pseudocode may have braces, though its dialect is indented.
}

func (d dialect) parseBody(body code, blocks blockStyle) []statement {
	p := statementParser{body, d, blocks}
	return p.while(func(token) bool { return true })
}

// skip removes the next token if it is one of texts, and reports whether it did.
func (p *statementParser) skip(texts ...string) bool {
	found := p.rest.at(0).is(texts...)
	if found {
		p.rest = p.rest[1:]
	}
	return found
}

// takeFirst removes and returns a number of tokens, or all that are left.
func (p *statementParser) takeFirst(count int) code {
	taken := p.rest[:min(count, len(p.rest))]
	p.rest = p.rest[len(taken):]
	return taken
}

// take removes and returns the tokens up to the first of enders, or up to the next statement.
func (p *statementParser) take(enders ...string) code {
	end := 0
	for end < len(p.rest) && !p.rest[end].is(enders...) {
		end = min(len(p.rest), end+1+p.rest[end].span)
		if p.startsStatement(p.rest[:end], p.rest.at(end)) {
			break
		}
	}
	return p.takeFirst(end)
}

// startsStatement reports whether a token starts a new statement after some code, with no ; between them.
func (p *statementParser) startsStatement(before code, next token) bool {
	last := before[len(before)-1]
	if last.is("return") && p.dialect.returnTakesNextLine {
		return false
	}
	if next.line <= before.lines().Last {
		followsCall := last.is(")") && next.kind == nameToken && !next.is("and", "or")
		return p.dialect.needsNoSeparator && (followsCall || next.is("if", "return", "local"))
	}
	isContinued := last.is(",", "+", "<<", "=", "\\", ".", "&&", "||") || next.is("+", "<<", ".", "?", "&&", "||")
	endsInOperatorWord := p.blocks != indented && last.is("and", "or")
	return !isContinued && !endsInOperatorWord
}

// while parses statements as long as the next token passes a test.
func (p *statementParser) while(belongs func(token) bool) (list []statement) {
	for len(p.rest) > 0 && belongs(p.rest[0]) {
		list = append(list, p.statement()...)
	}
	return list
}

// opensBlock reports whether the next token starts a block that groups statements.
func (p *statementParser) opensBlock() bool {
	switch first := p.rest.at(0); p.blocks {
	case inBeginEnd:
		return first.span > 0 && first.is("begin")
	case upToEnd:
		return false
	default:
		return first.span > 0 && first.is("{")
	}
}

// otherBranches are the words that start a further branch of a choice.
var otherBranches = []string{"else", "elif", "elsif", "elseif"}

// statement parses the next statement. For a block it returns the statements inside, and for an
// empty statement it returns nil.
func (p *statementParser) statement() []statement {
	start := p.rest
	first := start[0]
	enders := []string{";", "else"}
	if p.blocks == upToEnd {
		enders = append(enders, otherBranches...)
	}
	var s statement
	switch {
	case p.opensBlock():
		blocks := p.blocks
		if blocks == indented {
			blocks = inBraces
		}
		return p.dialect.parseBody(p.takeFirst(first.span+1).inside(0), blocks)
	case p.skip(";"), p.blocks == indented && !p.rest.isVariableAt(0) && p.skip("begin"):
		return nil
	case first.is("if") && p.blocks != upToEnd:
		s = p.choice(first)
	case first.is("if") && first.span > 0 && !p.hasTrailingCondition():
		whole := p.takeFirst(first.span + 1)
		inner := statementParser{whole[:len(whole)-1], p.dialect, upToEnd}
		s = inner.choiceUpToEnd(whole)
	case first.is(enders...): // It is an else that has no if, so the dry run refuses it.
		s.code = p.takeFirst(1)
	default:
		s.code = p.take(enders...)
		p.skip(";")
	}
	s.whole = p.takenSince(start)
	return []statement{s}
}

// takenSince returns the tokens that were removed since the rest was start.
func (p *statementParser) takenSince(start code) code { return start[:len(start)-len(p.rest)] }

// hasTrailingCondition reports whether the next block is followed by a condition, as in Ruby's "end if x".
func (p *statementParser) hasTrailingCondition() bool {
	after := p.rest.at(p.rest[0].span + 1)
	return after.is("if", "unless", "while", "until") && after.span == 0
}

// condition parses what follows the keyword of a choice, up to its first branch.
func (p *statementParser) condition(keyword code) (c code) {
	open := p.rest.at(0)
	after := p.rest.at(open.span + 1)
	switch {
	case p.dialect.needsThen && p.rest.index("then") >= 0:
		c = p.takeFirst(p.rest.index("then"))
	case p.blocks == upToEnd:
		c = p.take("then", ";")
	case p.blocks == inBraces && open.is("(") && !isComparison(after) && !after.is("&&", "||"):
		c = p.takeFirst(open.span + 1)
	default:
		c = p.take("{", ":", "then")
	}
	if last := len(c) - 1; c.at(last).is(",") { // as in "if n == 1, then"
		c = c[:last]
	}
	if len(c) == 0 {
		return keyword
	}
	return c
}

// choiceUpToEnd parses a choice from its keyword on. The chain is all tokens from the first if to the
// end, which is not among the parser's tokens.
func (p *statementParser) choiceUpToEnd(chain code) statement {
	whole := chain[len(chain)-len(p.rest)-1:]
	keyword := p.takeFirst(1)
	s := statement{isChoice: true, code: p.condition(keyword), whole: whole, thenForm: branchForm{keyword: keyword}}
	p.skip(";")
	p.skip("then")
	s.then = p.while(func(t token) bool { return !t.is(otherBranches...) })
	switch next := p.rest.at(0); {
	case next.is("else"):
		s.elseForm.keyword = p.takeFirst(1)
		s.otherwise = p.while(func(token) bool { return true })
	case next.is(otherBranches...):
		s.elseForm = branchForm{keyword: p.rest[:1], isChained: true}
		s.otherwise = []statement{p.choiceUpToEnd(chain)}
	}
	return s
}

// choice parses a choice from its keyword on. Its branches are indented from start, which is the
// first if of a chain.
func (p *statementParser) choice(start token) statement {
	keyword := p.takeFirst(1)
	s := statement{isChoice: true, code: p.condition(keyword)}
	endsInEndif := p.dialect.hasEndif && p.rest.at(0).is(":")
	s.then, s.thenForm = p.branch(keyword, start, s.code.lines().Last)
	if p.blocks == indented && p.rest.at(0).is("end") && p.rest.at(1).is("else") {
		p.rest = p.rest[1:]
	}
	next := p.rest.at(0)
	belongsToOuterChoice := p.blocks == indented && next.column < start.column
	isElseIf := next.is("else") && p.rest.at(1).is("if") && p.rest[1].line == next.line
	switch {
	case belongsToOuterChoice:
	case next.is("else") && !isElseIf:
		s.otherwise, s.elseForm = p.branch(p.takeFirst(1), start, next.line)
	case next.is(otherBranches...):
		s.elseForm = branchForm{keyword: p.rest[:1], isChained: true}
		p.skip("else")
		rest := p.rest
		chained := p.choice(start)
		chained.whole = p.takenSince(rest)
		s.otherwise = []statement{chained}
		return s // That choice has taken any endif.
	}
	if endsInEndif {
		p.skip("endif")
	}
	return s
}

// branch parses a branch of the choice at start. Its keyword, with any condition, ends on a line.
func (p *statementParser) branch(keyword code, start token, line int) ([]statement, branchForm) {
	form := branchForm{keyword: keyword}
	if p.dialect.hasEndif && p.skip(":") {
		return p.while(func(t token) bool { return !t.is("else", "elseif", "endif") }), form
	}
	p.skip(",")
	p.skip("then")
	p.skip(":")
	switch {
	case len(p.rest) == 0, p.blocks == inBeginEnd && p.rest[0].is("else"):
		return nil, form
	case p.blocks != indented || p.rest[0].is("{"):
		form.isBare = !p.opensBlock()
		if p.rest[0].is(";") {
			form.semicolon = p.rest[:1]
		}
		return p.statement(), form
	case p.rest[0].line == line && !p.rest[0].is("begin"):
		return p.while(func(t token) bool { return t.line == line && !t.is("else") }), form
	}
	p.skip("begin")
	return p.while(func(t token) bool { return t.column > start.column }), form
}
