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
}

type tokenKind byte

const (
	operatorToken tokenKind = iota
	nameToken
	numberToken
	stringToken
	commentToken
)

// These are the patterns of comments. In Python, // divides and % formats a string.
const (
	pythonComment = `#.*|/\*(?s:.*?)\*/|(?:^| )--(?: .*)?$`
	anyComment    = `//.*|^ *%.*|` + pythonComment
)

var (
	pythonLexer = newLexer(pythonComment)
	anyLexer    = newLexer(anyComment)
)

// newLexer returns a pattern that matches one token of most languages. A quote that
// is not closed on its line is an operator, as in Rust's &'a str.
func newLexer(comment string) *regexp.Regexp {
	return regexp.MustCompile(`(?m)(?P<comment>` + comment + `)` +
		`|(?P<string>"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` + "`[^`]*`)" +
		`|(?P<name>[\pL_$][\pL\pN\pM_$]*)` +
		`|(?P<number>\d\w*)` +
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

// pythonHead matches the first line of a Python function.
var pythonHead = regexp.MustCompile(`(?m)^ *(async )?def \S+ *\([^{}=]*(=[^{}]*)?\) *(->.*)?:( *#.*)?$`)

// tokenize returns a program's comments apart from its other tokens.
func tokenize(source string) (tokens, comments code) {
	if pythonHead.MatchString(source) {
		if tokens, comments = tokenizeWith(pythonLexer, source); !hasSlashComment(tokens) {
			return tokens, comments
		}
	}
	return tokenizeWith(anyLexer, source)
}

// hasSlashComment reports whether any // in c cannot be a division. The text is then pseudocode
// that only looks like Python.
func hasSlashComment(c code) bool {
	for i, t := range c {
		if !t.is("//") {
			continue
		}
		lacksDividend := c.at(i-1).line != t.line || c.at(i-1).is(":", "return")
		second := c.at(i + 2)
		startsSentence := c.at(i+1).kind == nameToken && second.kind == nameToken && second.line == t.line &&
			!second.is("if", "else", "for", "and", "or", "in", "is")
		if lacksDividend || startsSentence {
			return true
		}
	}
	return false
}

func tokenizeWith(lexer *regexp.Regexp, source string) (tokens, comments code) {
	var open []int // the brackets that are not closed yet
	line := 0
	lineStart := 0
	done := 0
	for _, at := range lexer.FindAllStringSubmatchIndex(source, -1) {
		passed := source[done:at[0]]
		line += strings.Count(passed, "\n")
		if strings.Contains(passed, "\n") {
			lineStart = done + strings.LastIndex(passed, "\n") + 1
		}
		done = at[0]
		matched := func(group string) bool { return at[2*lexer.SubexpIndex(group)] >= 0 }
		t := token{text: source[at[0]:at[1]], line: line, column: at[0] - lineStart}
		switch {
		case matched("comment"):
			t.kind = commentToken
			comments = append(comments, t)
			continue
		case matched("string"):
			t.kind = stringToken
		case matched("name"):
			t.kind = nameToken
		case matched("number"):
			t.kind = numberToken
		case t.is("(", "[", "{"):
			open = append(open, len(tokens))
		case t.is(")", "]", "}") && len(open) > 0:
			last := open[len(open)-1]
			tokens[last].span = len(tokens) - last
			open = open[:len(open)-1]
		}
		tokens = append(tokens, t)
	}
	return tokens, comments
}

// name returns the token's text without the $ that some languages put before a variable.
func (t token) name() string { return strings.TrimPrefix(t.text, "$") }

// precedes reports whether the token comes before another one in the file.
func (t token) precedes(other token) bool {
	return t.line < other.line || t.line == other.line && t.column < other.column
}

// is reports whether the token is one of texts. It ignores case, as some languages do.
func (t token) is(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.EqualFold(text, t.text) })
}
