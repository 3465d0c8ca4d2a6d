package listing

// findBody sets the function's body and lines, and returns the index of the body's first token.
// The head starts at the index start, and its parameters end at the index closing. The body stays
// empty if what looked like a head is a call.
func (f *function) findBody(file code, start, closing int) (first int) {
	// The loop skips the rest of the head, such as a result type.
	const longestRest = 24 // tokens outside brackets
	next := closing + 1
	for rest := 0; file.at(next).line == file[closing].line && !file[next].is("{"); rest++ {
		endsStatement := file[next].is(";") && file.at(next+1).line == file[closing].line
		if endsStatement || file[next].is(")", "]") || rest > longestRest {
			return next
		}
		next += 1 + file[next].span
	}
	f.head = LineRange{file[start].line, file[closing].line}
	if brace := file.at(next); brace.is("{") && brace.span > 0 {
		f.body = file.inside(next)
		f.hasBraces = true
		f.all = LineRange{f.head.First, file[next+brace.span].line}
		return next + 1
	}
	if file.at(next).is("{") && file.at(next+1).line == file[next].line { // The brace is never closed.
		return next
	}
	end := next
	for end < len(file) && (file[end].column > file[start].column || file[end].is("begin", "var") && !file.isVariableAt(end)) {
		for line := file[end].line; file.at(end).line == line; {
			line = file[end+file[end].span].line
			end += 1 + file[end].span
		}
	}
	if end == next {
		return next
	}
	f.body = file[next:end]
	f.all = LineRange{f.head.First, file[next:end].lines().Last}
	if file.at(end).is("end") && !file.isVariableAt(end) {
		f.all.Last = file[end].line
	}
	return next
}
