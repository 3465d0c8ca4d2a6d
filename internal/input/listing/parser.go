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
	first := p.rest[0]
	switch {
	case p.opensBlock():
		blocks := p.blocks
		if blocks == indented {
			blocks = inBraces
		}
		return p.dialect.parseBody(p.takeFirst(first.span+1).inside(0), blocks)
	case first.is("if") && p.blocks != upToEnd:
		p.skip("if")
		return []statement{p.choice(first)}
	case first.is("if") && first.span > 0 && !p.hasTrailingCondition():
		inner := statementParser{p.takeFirst(first.span + 1).inside(0), p.dialect, upToEnd}
		return []statement{inner.choiceUpToEnd(first)}
	case p.skip(";"), p.blocks == indented && !p.rest.isVariableAt(0) && p.skip("begin"):
		return nil
	case first.is("else"), p.blocks == upToEnd && first.is(otherBranches...): // It has no if, so the dry run refuses it.
		return []statement{{code: p.takeFirst(1)}}
	}
	enders := []string{";", "else"}
	if p.blocks == upToEnd {
		enders = append(enders, otherBranches...)
	}
	plain := p.take(enders...)
	p.skip(";")
	return []statement{{code: plain}}
}

// hasTrailingCondition reports whether the next block is followed by a condition, as in Ruby's "end if x".
func (p *statementParser) hasTrailingCondition() bool {
	after := p.rest.at(p.rest[0].span + 1)
	return after.is("if", "unless", "while", "until") && after.span == 0
}

// condition parses what follows an if, up to its first branch.
func (p *statementParser) condition(start token) (c code) {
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
		return code{start}
	}
	return c
}

// choiceUpToEnd parses all that stands between an if and its end.
func (p *statementParser) choiceUpToEnd(start token) statement {
	s := statement{isChoice: true, code: p.condition(start)}
	p.skip(";")
	p.skip("then")
	s.then = p.while(func(t token) bool { return !t.is(otherBranches...) })
	switch {
	case p.skip("else"):
		s.otherwise = p.while(func(token) bool { return true })
	case p.skip(otherBranches...):
		s.otherwise = []statement{p.choiceUpToEnd(start)}
	}
	return s
}

// choice parses what follows an if. The blocks of its else are indented from start.
func (p *statementParser) choice(start token) statement {
	s := statement{isChoice: true, code: p.condition(start)}
	endsInEndif := p.dialect.hasEndif && p.rest.at(0).is(":")
	s.then = p.branch(start, s.code.lines().Last)
	if p.blocks == indented && p.rest.at(0).is("end") && p.rest.at(1).is("else") {
		p.rest = p.rest[1:]
	}
	next := p.rest.at(0)
	if belongsToOuterChoice := p.blocks == indented && next.column < start.column; belongsToOuterChoice {
		return s
	}
	switch {
	case p.skip("else"):
		if p.rest.at(0).line == next.line && p.skip("if") {
			s.otherwise = []statement{p.choice(start)}
		} else {
			s.otherwise = p.branch(start, next.line)
		}
	case p.skip(otherBranches...):
		s.otherwise = []statement{p.choice(start)}
		return s // That choice has taken any endif.
	}
	if endsInEndif {
		p.skip("endif")
	}
	return s
}

// branch parses a branch of the choice at start, whose if or else ends on a line.
func (p *statementParser) branch(start token, line int) []statement {
	if p.dialect.hasEndif && p.skip(":") {
		return p.while(func(t token) bool { return !t.is("else", "elseif", "endif") })
	}
	p.skip(",")
	p.skip(":", "then")
	switch {
	case len(p.rest) == 0, p.blocks == inBeginEnd && p.rest[0].is("else"):
		return nil
	case p.blocks != indented || p.rest[0].is("{"):
		return p.statement()
	case p.rest[0].line == line && !p.rest[0].is("begin"):
		return p.while(func(t token) bool { return t.line == line && !t.is("else") })
	}
	p.skip("begin")
	return p.while(func(t token) bool { return t.column > start.column })
}
