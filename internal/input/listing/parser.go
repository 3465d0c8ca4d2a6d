package listing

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
