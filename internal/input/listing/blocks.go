package listing

// This file finds where the brackets and the blocks of a file end.

// blockStyle is how a language shows its blocks.
type blockStyle byte

const (
	indented   blockStyle = iota // Python and pseudocode, unless the function has braces
	inBraces                     // A branch is one statement, which may be a block in braces.
	inBeginEnd                   // The same, with Pascal's begin and end for the braces.
	upToEnd                      // A branch runs to its else or its end, as in Lua and Ruby.
)

// setSpans sets the span of every token.
func (d dialect) setSpans(tokens code) {
	var brackets, blocks []int // those that are not closed yet
	closeLast := func(open []int, end int) []int {
		last := open[len(open)-1]
		tokens[last].span = end - last
		return open[:len(open)-1]
	}
	for i, t := range tokens {
		tokens[i].span = 0
		switch {
		case t.is("(", "[", "{"):
			brackets = append(brackets, i)
		case t.is(")", "]", "}") && len(brackets) > 0:
			brackets = closeLast(brackets, i)
		case t.kind != nameToken || d.keywords == nil:
		default:
			switch role := d.keywords.roleAt(tokens, i); {
			case role == opensBlock:
				blocks = append(blocks, i)
			case role == closesBlock && len(blocks) > 0:
				blocks = closeLast(blocks, i)
			}
		}
	}
}

// keywordRole is what a word does to the blocks around it.
type keywordRole byte

const (
	opensBlock keywordRole = iota + 1
	closesBlock
)

// blockKeywords finds the words that open and close a language's blocks. A dialect points to it, because
// dialects are compared, and a struct that holds a function cannot be.
type blockKeywords struct {
	roleAt func(file code, i int) keywordRole
}

func luaKeywordAt(file code, i int) keywordRole {
	switch file[i].text {
	case "function", "if", "do", "repeat":
		return opensBlock
	case "end", "until":
		return closesBlock
	default:
		return 0
	}
}

func pascalKeywordAt(file code, i int) keywordRole {
	switch t := file[i]; {
	case t.is("begin", "case", "try", "asm", "record", "repeat"):
		return opensBlock
	case t.is("end", "until"):
		return closesBlock
	default:
		return 0
	}
}

func rubyKeywordAt(file code, i int) keywordRole {
	t, before, after := file[i], file.at(i-1), file.at(i+1)
	isSymbol := before.is(":") && before.touches(t)
	isLabel := after.is(":") && t.touches(after)
	isMethod := before.is(".") && before.line == t.line
	if isSymbol || isLabel || isMethod {
		return 0
	}
	switch t.text {
	case "def", "class", "module", "begin", "case":
		return opensBlock
	case "if", "unless", "while", "until", "for":
		// After a statement, such a word only adds a condition to that statement.
		startsLine := i == 0 || file[:i].lines().Last < t.line && !before.is("\\")
		if startsLine || before.is(";", "(", "[", "{", ",", "=", "+=", "|", "||", "&&", "<<", "then", "else", "do", "begin") {
			return opensBlock
		}
	case "do":
		if !followsRubyLoop(file, i) {
			return opensBlock
		}
	case "end":
		return closesBlock
	}
	return 0
}

// followsRubyLoop reports whether a token is in the head of a loop, which has opened its block already.
func followsRubyLoop(file code, at int) bool {
	const longestHead = 40 // tokens
	for i := at - 1; i >= at-longestHead && file.at(i).line == file[at].line; i-- {
		if file[i].is("while", "until", "for") {
			return true
		}
	}
	return false
}
