package listing

// This file finds the body that follows a function's head. The work for each head is bounded, since
// a file can have thousands.

// head is the place of what may be a function's head, as indexes into a file.
type head struct {
	start   int // the first token of its line
	open    int // the parenthesis before the parameters
	closing int // the parenthesis after them
}

// body is the place of a function's body, as indexes into a file. It is empty if what looked like
// a head is a call.
type body struct {
	first, end int
	last       int // the function's last token, which may close the body
	blocks     blockStyle
}

// bodyInside returns the body that the bracket or keyword at an index encloses.
func bodyInside(file code, open int, blocks blockStyle) body {
	end := open + file[open].span
	return body{first: min(open+1, end), end: end, last: end, blocks: blocks}
}

func (d dialect) findBody(file code, h head) body {
	switch d.blocks {
	case upToEnd:
		return bodyUpToEnd(file, h)
	case inBeginEnd:
		return pascalBody(file, h)
	}
	// The loop skips the rest of the head, such as a result type.
	const longestRest = 24 // tokens outside brackets
	next := h.closing + 1
	// The body may be one expression with no braces: after = or =>, or in R after the head itself.
	isExpression := file.at(h.open - 1).is("function")
	for rest := 0; file.at(next).line == file[h.closing].line && !file[next].is("{"); rest++ {
		if d.blocks == inBraces && isExpression && file[next].is("if") {
			break
		}
		endsStatement := file[next].is(";") && file.at(next+1).line == file[h.closing].line
		if endsStatement || file[next].is(")", "]") || rest > longestRest {
			return body{}
		}
		isExpression = file[next].is("=", "=>")
		next += 1 + file[next].span
	}
	switch brace := file.at(next); {
	case brace.is("{") && brace.span > 0:
		return bodyInside(file, next, inBraces)
	case brace.is("{") && file.at(next+1).line == brace.line: // The brace is never closed.
		return body{}
	case d.blocks == indented:
		return indentedBody(file, h, next)
	case isExpression && next < len(file):
		return d.expressionBody(file, next)
	default:
		return body{}
	}
}

// expressionBody returns the one statement that starts at an index.
func (d dialect) expressionBody(file code, first int) body {
	const longest = 400 // tokens
	tokens := file[first:min(len(file), first+longest)]
	p := statementParser{rest: tokens, dialect: d, blocks: inBraces}
	p.statement()
	if len(p.rest) == 0 && first+longest < len(file) {
		return body{}
	}
	end := first + len(tokens) - len(p.rest)
	return body{first: first, end: end, last: end - 1, blocks: inBraces}
}

// indentedBody returns the lines from an index on that are indented more than the head.
func indentedBody(file code, h head, first int) body {
	end := first
	for end < len(file) && (file[end].column > file[h.start].column || file[end].is("begin", "var") && !file.isVariableAt(end)) {
		for line := file[end].line; file.at(end).line == line; {
			line = file[end+file[end].span].line
			end += 1 + file[end].span
		}
	}
	last := end - 1
	if file.at(end).is("end") && !file.isVariableAt(end) {
		last = end
	}
	return body{first: first, end: end, last: last, blocks: indented}
}

// bodyUpToEnd returns the body after "def name(…)", "function name(…)" or "name = function (…)".
func bodyUpToEnd(file code, h head) body {
	const longestName = 12 // tokens
	keyword := h.open - 1
	if !file[keyword].is("function") {
		keyword--
	}
	for h.open-keyword < longestName && file.at(keyword).is(".", ":") {
		keyword -= 2
	}
	t := file.at(keyword)
	end := keyword + t.span
	if !t.is("def", "function") || end <= h.closing {
		return body{}
	}
	return body{first: h.closing + 1, end: end, last: end, blocks: upToEnd}
}

// pascalBody returns the block of a procedure. Its declarations come first, and may hold other procedures.
func pascalBody(file code, h head) body {
	keyword := h.open - 2
	if file.at(keyword).is(".") { // A class's name comes before that of its method.
		keyword -= 2
	}
	if !file.at(keyword).is("procedure", "function") {
		return body{}
	}
	const longestDeclarations = 400 // tokens outside brackets and blocks
	withoutBlock := 1               // the procedures whose block is still to come
	for i, passed := h.closing+1, 0; i < len(file) && withoutBlock > 0 && passed < longestDeclarations; passed++ {
		switch t := file[i]; {
		case t.is("end", "implementation"):
			return body{}
		case t.is("procedure", "function") && file.at(i-1).is(";"):
			withoutBlock++
		case t.is("begin") && withoutBlock == 1:
			return bodyInside(file, i, inBeginEnd)
		case t.is("begin", "forward", "external"):
			withoutBlock--
		}
		i += 1 + file[i].span
	}
	return body{}
}
