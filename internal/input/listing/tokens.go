package listing

import (
	"regexp"
	"slices"
	"strings"
)

// token is a name, a number, a string or an operator.
type token struct {
	text   string
	line   int // from 0
	column int // in bytes, with tabs expanded
	kind   tokenKind

	// span is how many tokens further on an opening bracket is closed. It is 0
	// for any other token, and for a bracket that is never closed.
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
	unclear          []unclear
}

// These are the patterns of the usual comments.
const (
	hashComment       = `#.*`
	slashComment      = `//.*`
	blockComment      = `/\*(?s:.*?)\*/`
	percentComment    = `^ *%.*`
	spacedDashComment = `(?:^| )--(?: .*)?$` // Without the spaces it may be a decrement.

	usualComments = slashComment + "|" + percentComment + "|" + hashComment + "|" + blockComment + "|" + spacedDashComment
)

// These match a # that starts no comment, together with the operator before it.
const (
	hashOfMember  = `\.#\b`         // as in JavaScript's this.#move
	hashOfOperand = `[(\[,=+] *#\b` // as in Lua's length a[#a], and Pascal's character #10
)

var anyLexer = newLexer(hashOfMember, usualComments)

// newLexer returns a pattern that matches one token of most languages. A quote that is not closed
// on its line is an operator, as in Rust's &'a str.
func newLexer(hash string, comments ...string) *regexp.Regexp {
	return regexp.MustCompile(`(?m)(?P<comment>` + strings.Join(comments, "|") + `)` +
		`|(?P<string>"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` + "`[^`]*`)" +
		`|(?P<name>[\pL_$][\pL\pN\pM_$]*)` +
		`|(?P<number>\d\w*)` +
		`|(?P<hash>` + hash + `)` +
		`|===|!==|//=?|[-+*/%^|&:<>=!~]=|<>|<<|>>|\+\+|--|&&|\|\||->|=>|::|\S`)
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

func tokenize(d dialect, text string) source {
	s := source{dialect: d}
	lexer := d.lexer
	line := 0
	lineStart := 0
	done := 0
	for _, at := range lexer.FindAllStringSubmatchIndex(text, -1) {
		passed := text[done:at[0]]
		line += strings.Count(passed, "\n")
		if strings.Contains(passed, "\n") {
			lineStart = done + strings.LastIndex(passed, "\n") + 1
		}
		done = at[0]
		matched := func(group string) bool { return at[2*lexer.SubexpIndex(group)] >= 0 }
		t := token{text: text[at[0]:at[1]], line: line, column: at[0] - lineStart}
		switch {
		case matched("comment"):
			t.kind = commentToken
			s.addComment(t)
			continue
		case matched("string"):
			t.kind = stringToken
		case matched("name"):
			t.kind = nameToken
		case matched("number"):
			t.kind = numberToken
		case matched("hash"):
			t.text = t.text[:1]
		}
		s.tokens = append(s.tokens, t)
	}
	matchBrackets(s.tokens)
	return s
}

// matchBrackets sets the span of every token.
func matchBrackets(tokens code) {
	var open []int // the brackets that are not closed yet
	for i, t := range tokens {
		tokens[i].span = 0
		switch {
		case t.is("(", "[", "{"):
			open = append(open, i)
		case t.is(")", "]", "}") && len(open) > 0:
			last := open[len(open)-1]
			tokens[last].span = i - last
			open = open[:len(open)-1]
		}
	}
}

// name returns the token's text without the $ that some languages put before a variable.
func (t token) name() string { return strings.TrimPrefix(t.text, "$") }

// precedes reports whether the token comes before another one in the file.
func (t token) precedes(other token) bool {
	return t.line < other.line || t.line == other.line && t.column < other.column
}

// is reports whether the token is one of some keywords or operators. It ignores case, as some
// languages do.
func (t token) is(texts ...string) bool {
	return !t.isOwnName && slices.ContainsFunc(texts, func(text string) bool { return strings.EqualFold(text, t.text) })
}
