package listing

import "slices"

// function is a definition that calls itself.
type function struct {
	name         string
	declarations []code // of its parameters
	head, all    Span
	body         code
	hasBraces    bool // or else indentation shows its blocks
	isCached     bool // by a decorator, so a repeated call is not made
}

// These come before parentheses without naming a function.
var keywords = []string{"if", "elif", "elsif", "elseif", "for", "foreach", "while", "switch", "match", "when", "catch", "with", "return"}

// findFunctions returns every function that calls itself.
func findFunctions(file code) (found []*function) {
	for i, t := range file {
		if !t.is("(") || t.span == 0 {
			continue
		}
		name := nameBefore(file, i)
		if name < 0 {
			continue
		}
		f := &function{name: file[name].text, declarations: file.inside(i).items()}
		start := name
		for file.at(start-1).line == file[name].line {
			start--
		}
		if f.findBody(file, start, i+t.span); len(f.callsIn(f.body)) > 0 {
			f.isCached = isCached(file[:start], file[start].line)
			found = append(found, f)
		}
	}
	return found
}

// nameBefore returns the index of the name that a parenthesis belongs to, or -1.
// It is "hanoi(" or, for a function that is a value, "hanoi = function (".
func nameBefore(file code, open int) int {
	i := open - 1
	if file.at(i).is("function", "func") {
		i--
	}
	switch {
	case file.at(i).is("=", ":=", ":"):
		i--
	case file.at(i).is("-") && file.at(i-1).is("<"):
		i -= 2
	case i != open-1:
		return -1
	}
	if t := file.at(i); t.kind != nameToken || t.is(keywords...) {
		return -1
	}
	return i
}

// findBody takes the indexes of the head's first token and of its closing
// parenthesis. It leaves the body empty if what looked like a head is a call.
func (f *function) findBody(file code, start, closing int) {
	next := closing + 1 // after the rest of the head, such as a result type
	for file.at(next).line == file[closing].line && !file[next].is("{") {
		if file[next].is(";") && file.at(next+1).line == file[closing].line {
			return
		}
		next += 1 + file[next].span
	}
	f.head = Span{file[start].line, file[closing].line}
	if brace := file.at(next); brace.is("{") && brace.span > 0 {
		f.body, f.hasBraces, f.all = file.inside(next), true, Span{f.head.First, file[next+brace.span].line}
		return
	}
	end := next
	for end < len(file) && (file[end].column > file[start].column || file[end].is("begin", "var")) {
		for line := file[end].line; file.at(end).line == line; {
			line = file[end+file[end].span].line
			end += 1 + file[end].span
		}
	}
	if end == next {
		return
	}
	f.body, f.all = file[next:end], Span{f.head.First, file[next:end].lines().Last}
	if file.at(end).is("end") {
		f.all.Last = file[end].line
	}
}

// isCached looks for a decorator such as @lru_cache on the line before.
func isCached(before code, line int) bool {
	for _, t := range slices.Backward(before) {
		if t.line < line-1 {
			break
		}
		if t.is("cache", "lru_cache", "memoize") {
			return true
		}
	}
	return false
}

// callsIn returns the index of each of the function's own calls in some code.
func (f *function) callsIn(c code) (indexes []int) {
	for i := range c {
		if next := c.at(i + 1); c[i].text == f.name && next.is("(") && next.span > 0 && i+1+next.span < len(c) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
