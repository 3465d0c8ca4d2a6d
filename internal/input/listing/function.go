package listing

import "slices"

// function is a definition that calls itself.
type function struct {
	name         string
	declarations []code // Each declares one parameter.
	head, all    LineRange
	body         code
	blocks       blockStyle

	file   code
	before code  // It is the part of the file before the head's line.
	uses   []int // These are the indexes in file at which the body calls the function.
}

// keywords come before parentheses without naming a function.
var keywords = []string{
	"if", "elif", "elsif", "elseif", "for", "foreach", "while", "switch", "match", "when", "catch", "with", "return",
}

// findFunctions returns every function that calls itself.
func (s source) findFunctions() (found []*function) {
	file := s.tokens
	uses := map[string][]int{}
	lineStarts := map[int]int{} // It maps a line to the index of its first token.
	for i, t := range slices.Backward(file) {
		lineStarts[t.line] = i
	}
	for i, t := range file {
		if file.isCallAt(i) {
			key := s.dialect.nameKey(t.text)
			uses[key] = append(uses[key], i)
		}
	}
	for i, t := range file {
		name := -1
		if t.is("(") && t.span > 0 {
			name = nameBefore(file, i)
		}
		if name < 0 || name == i-1 && isInCondition(file, name) {
			continue
		}
		h := head{start: lineStarts[file[name].line], open: i, closing: i + t.span}
		b := s.dialect.findBody(file, h)
		own := uses[s.dialect.nameKey(file[name].text)]
		from, _ := slices.BinarySearch(own, b.first)
		to, _ := slices.BinarySearch(own, b.end)
		if from < to {
			found = append(found, &function{
				name: file[name].text, declarations: file.inside(i).items(),
				head: file[h.start : h.closing+1].lines(), all: file[h.start : b.last+1].lines(),
				body: file[b.first:b.end], blocks: b.blocks,
				file: file, before: file[:h.start], uses: own[from:to],
			})
		}
	}
	return found
}

// isCallAt reports whether a token is followed by parentheses that close within the code.
func (c code) isCallAt(i int) bool {
	next := c.at(i + 1)
	return next.text == "(" && next.span > 0 && i+1+next.span < len(c)
}

// isCallOrMacroAt is isCallAt, but also matches a macro of Rust, such as panic!().
func (c code) isCallOrMacroAt(i int) bool {
	return c.isCallAt(i) || c.at(i+1).is("!") && c.isCallAt(i+1)
}

// callAt returns the call that starts at an index.
func (c code) callAt(i int) code { return c[i : i+2+c[i+1].span] }

// likeness scores how much a function looks like a solver, going by its first two calls. It decides
// which functions of a file are tried first.
func (f *function) likeness() int {
	var countsDown, passesNames bool
	for _, start := range f.uses[:min(len(f.uses), 2)] {
		names := 0
		for _, argument := range f.file.callAt(start).inside(1).items() {
			argument = argument.unwrapped()
			countsDown = countsDown || argument.at(len(argument)-2).is("-") && argument.at(len(argument)-1).is("1")
			if len(argument) == 1 && argument[0].kind == nameToken {
				names++
			}
		}
		passesNames = passesNames || names >= 2
	}
	score := min(len(f.declarations), 3) + min(len(f.uses), 2)
	for _, holds := range []bool{countsDown, passesNames} {
		if holds {
			score += 2
		}
	}
	return score
}

// nameBefore returns the index of the name that a parenthesis belongs to, or -1.
// It is "hanoi(", or Rust's "fn hanoi<'a>(", or for a function that is a value "hanoi = function (" or "hanoi = [&](".
func nameBefore(file code, open int) int {
	i := open - 1
	const longestCapture = 16 // tokens
	for back := 1; back <= longestCapture && file.at(i).is(">"); back++ {
		if file.at(i-back).is("<") && file.at(i-back-2).is("fn") {
			return i - back - 1
		}
	}
	for back := 1; back <= longestCapture && file.at(i).is("]"); back++ {
		if file.at(i-back).span == back {
			i -= back + 1
			break
		}
	}
	for file.at(i).is("function", "func", "async") && open-i <= 2 {
		i--
	}
	switch {
	case file.at(i).is("=", ":=", ":", "<-"):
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

// isInCondition reports whether a name stands in the condition of an if or a loop. The block that
// follows it is then no function's body.
func isInCondition(file code, name int) bool {
	if file.at(name-1).is("&&", "||", "and", "or", "!", "not") {
		return true
	}
	const longest = 40 // tokens
	for i := name - 1; i >= name-longest && file.at(i).line == file[name].line; i-- {
		if file[i].is("{", "}", "def", "function", "func", "fn") {
			return false
		}
		if file[i].is(keywords...) || file[i].is("unless", "until", "case") {
			return true
		}
	}
	return false
}

// isCached reports whether a decorator such as @lru_cache is on the line before the function.
// A cached function does not make a repeated call.
func (f *function) isCached() bool {
	for _, t := range slices.Backward(f.before) {
		if t.line < f.head.First-1 {
			break
		}
		if t.is("cache", "lru_cache", "memoize") {
			return true
		}
	}
	return false
}

// within turns lines of the file into lines of the function.
func (f *function) within(s LineRange) LineRange {
	return LineRange{s.First - f.all.First, s.Last - f.all.First}
}
