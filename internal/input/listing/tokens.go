package listing

import (
	"cmp"
	"strings"
)

// token is a name, a number, a string or an operator.
type token struct {
	text   string
	line   int // from 0
	column int // in bytes, with tabs expanded
	kind   tokenKind

	// span is how many tokens further on an opening bracket is closed, or a keyword's block. It is 0
	// for any other token, and for one that is never closed.
	span int

	// isOwnName marks a use of the function's name or of a parameter. Such a name is no keyword
	// there, though begin or go is one in some languages.
	isOwnName bool
}

type tokenKind byte

const (
	operatorToken tokenKind = iota
	nameToken
	numberToken
	stringToken
	commentToken
)

// source is a file in tokens.
type source struct {
	tokens, comments code
	dialect          dialect
	isGuess          bool // no extension gave the dialect
}

// isSlowToTokenize reports whether the lexer would search the text again and again,
// for the end of a comment or string that has none.
func isSlowToTokenize(source string) bool {
	const mostSearched = 1 << 20 // bytes
	rest := source[max(0, strings.LastIndex(source, "*/")):]
	searched := strings.Count(rest, "/*") * len(rest)
	for line := range strings.Lines(source) {
		searched += (strings.Count(line, `\"`) + strings.Count(line, `\'`)) * len(line)
	}
	return searched > mostSearched
}

// startOfCode returns the length in bytes of what stands before a file's code.
func (d dialect) startOfCode(text string) int {
	if d.standsInPage {
		if tag := codeStart().FindStringIndex(text); tag != nil {
			return tag[1]
		}
	}
	return 0
}

func tokenize(d dialect, text string) source {
	s := source{dialect: d}
	text = "\n" + text
	line := -1
	startOfLine := 0
	counted := 0 // The lines are counted up to this byte.

	// Free Pascal nests its comments, and Delphi does not. A file in which a nested comment would never
	// end can only be of the second kind.
	mayNest := true
	for done := d.startOfCode(text); ; {
		rest := text[done:]
		m, found := d.lexer.find(rest)
		if !found {
			break
		}
		kind := m.kind
		switch {
		case mayNest && m.nests[0] != "":
			var length int
			if length, mayNest = nestedLength(rest[m.start:], m.nests); mayNest {
				m.extendTo(m.start + length)
			}
		case d.hasRegularExpressions && kind == operatorToken:
			if length := regularExpressionLength(s.tokens.at(len(s.tokens)-1), rest[m.start:]); length > 0 {
				m.extendTo(m.start + length)
				kind = stringToken
			}
		}
		passed := text[counted : done+m.start]
		line += strings.Count(passed, "\n")
		if end := strings.LastIndex(passed, "\n"); end >= 0 {
			startOfLine = counted + end + 1
		}
		counted += len(passed)
		t := token{text: rest[m.start:m.stop], line: line, column: counted - startOfLine, kind: kind}
		if t.text == "−" || t.text == "–" { // Typeset notes have these for a minus sign.
			t.text = "-"
		}
		if kind == commentToken {
			s.comments = append(s.comments, t)
		} else {
			s.tokens = append(s.tokens, t)
		}
		done += m.next
	}
	d.setSpans(s.tokens)
	return s
}

// name returns the token's text without the $ that some languages put before a variable.
func (t token) name() string { return strings.TrimPrefix(t.text, "$") }

// compare orders two tokens by their places in the file.
func (t token) compare(other token) int { return cmp.Or(t.line-other.line, t.column-other.column) }

// precedes reports whether the token comes before another one in the file.
func (t token) precedes(other token) bool { return t.compare(other) < 0 }

// touches reports whether another token follows the token with no space between them.
func (t token) touches(next token) bool {
	return t.line == next.line && t.column+len(t.text) == next.column
}

// is reports whether the token is one of some keywords or operators. It ignores case, as some
// languages do.
func (t token) is(texts ...string) bool {
	if t.isOwnName {
		return false
	}
	for _, text := range texts {
		if strings.EqualFold(text, t.text) {
			return true
		}
	}
	return false
}
