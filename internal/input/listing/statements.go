package listing

import (
	"slices"
	"strconv"
)

// statement is a plain statement, or a choice between two blocks.
type statement struct {
	code            code // for a choice, the condition
	isChoice        bool
	then, otherwise []statement
}

// unfollowable are words that decide what runs, in ways that we do not follow.
var unfollowable = []string{"for", "foreach", "while", "do", "loop", "repeat", "switch", "match", "when", "case", "try", "goto", "go", "defer", "unless", "else"}

// statementParser splits a body into statements. It knows if and else, with
// blocks in braces or by indentation, and takes all else for plain statements.
type statementParser struct {
	rest      code
	hasBraces bool
}

// skip passes over one of some tokens, and reports whether it was there.
func (p *statementParser) skip(texts ...string) bool {
	found := p.rest.at(0).is(texts...)
	if found {
		p.rest = p.rest[1:]
	}
	return found
}

// take removes and returns the tokens before the one that ends them, or before
// the next line that does not continue the one before.
func (p *statementParser) take(enders ...string) code {
	end := 0
	for end < len(p.rest) && !p.rest[end].is(enders...) {
		end = min(len(p.rest), end+1+p.rest[end].span)
		last, next := p.rest[end-1], p.rest.at(end)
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

// statement returns one statement, or none, or those of a block in braces.
func (p *statementParser) statement() []statement {
	first := p.rest[0]
	switch {
	case first.is("{") && first.span > 0:
		block := p.rest.inside(0)
		p.rest = p.rest[min(len(p.rest), first.span+1):]
		return parseBody(block, true)
	case p.skip("if"):
		return []statement{p.choice(first)}
	case p.skip(";"), !p.hasBraces && p.skip("begin"):
		return nil
	case first.is("else"): // it has no if; the check of the statements refuses it
		p.rest = p.rest[1:]
		return []statement{{code: code{first}}}
	}
	plain := p.take(";", "else")
	p.skip(";")
	if i := plain.index("if"); i > 0 && i+1 < len(plain) && plain[0].is("return") && !p.rest.at(0).is("else") { // return if n == 0
		return []statement{{code: plain[i+1:], isChoice: true, then: []statement{{code: plain[:i]}}}}
	}
	return []statement{{code: plain}}
}

// choice parses what follows an if. The blocks of its else are indented from start.
func (p *statementParser) choice(start token) statement {
	s := statement{isChoice: true}
	if open := p.rest.at(0); open.is("(") && p.hasBraces && !isComparison(p.rest.at(open.span+1)) {
		end := min(len(p.rest), open.span+1)
		s.code, p.rest = p.rest[:end], p.rest[end:]
	} else {
		s.code = p.take("{", ":", "then")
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

// comparisons say whether they hold for less, equal and greater.
var comparisons = map[string][3]bool{
	"<": {true, false, false}, "<=": {true, true, false}, ">": {false, false, true}, ">=": {false, true, true},
	"==": {false, true, false}, "===": {false, true, false}, "=": {false, true, false}, "is": {false, true, false},
	"!=": {true, false, true}, "!==": {true, false, true}, "<>": {true, false, true}, "~=": {true, false, true},
}

func isComparison(t token) bool {
	_, known := comparisons[t.text]
	return known
}

// evaluate works out a condition that compares the count with a number. It is
// not known for any other condition.
func evaluate(condition code, count string, disks int) (holds, known bool) {
	c := condition.unwrapped()
	if c[0].is("!", "not") && len(c) > 1 {
		holds, known = evaluate(c[1:], count, disks)
		return !holds, known
	}
	value := func(t token) (int, bool) {
		if slices.Equal(code{t}.names(), []string{count}) {
			return disks, true
		}
		number, err := strconv.Atoi(t.text)
		return number, err == nil
	}
	left, leftIsKnown := value(c[0])
	if len(c) == 1 {
		return left != 0, leftIsKnown
	}
	right, rightIsKnown := value(c[len(c)-1])
	outcome := 1 + min(1, max(-1, left-right))
	return comparisons[c[1].text][outcome], len(c) == 3 && isComparison(c[1]) && leftIsKnown && rightIsKnown
}

// leaves reports whether a plain statement ends the function.
func leaves(c code) bool { return c.index("return", "raise", "throw", "exit", "panic") >= 0 }
