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

// lexeme matches the comments, strings and names of most languages. A quote that
// is not closed on its line is an operator, as in Rust's &'a str.
var lexeme = regexp.MustCompile(`(?m)` +
	`(?P<comment>//.*|#.*|/\*(?s:.*?)\*/|(?:^| )--(?: .*)?$|^ *%.*)` +
	`|(?P<string>"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` + "`[^`]*`)" +
	`|(?P<name>[\pL_$][\pL\pN\pM_$]*)` +
	`|(?P<number>\d\w*)` +
	`|===|!==|[-+*/%^|&:<>=!~]=|<>|<<|>>|\+\+|--|&&|\|\||->|=>|::|\S`)

// isSlowToTokenize reports whether the lexeme would search the text again and again,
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

// tokenize returns the comments apart.
func tokenize(source string) (tokens, comments code) {
	var open []int // the brackets that are not closed yet
	line := 0
	lineStart := 0
	done := 0
	for _, at := range lexeme.FindAllStringSubmatchIndex(source, -1) {
		passed := source[done:at[0]]
		line += strings.Count(passed, "\n")
		if strings.Contains(passed, "\n") {
			lineStart = done + strings.LastIndex(passed, "\n") + 1
		}
		done = at[0]
		matched := func(group string) bool { return at[2*lexeme.SubexpIndex(group)] >= 0 }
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

// is ignores case, as some languages do.
func (t token) is(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.EqualFold(text, t.text) })
}

// code is a run of tokens.
type code []token

// at returns a token, or an empty one past either end.
func (c code) at(i int) token {
	if i < 0 || i >= len(c) {
		return token{line: -1}
	}
	return c[i]
}

func (c code) lines() LineRange {
	last := c[len(c)-1]
	return LineRange{c[0].line, last.line + strings.Count(last.text, "\n")}
}

// String returns the tokens with single spaces between, for comparing.
func (c code) String() string {
	texts := make([]string, len(c))
	for i, t := range c {
		texts[i] = t.text
	}
	return strings.Join(texts, " ")
}

// index returns the first of some tokens that stands outside all brackets, or -1.
func (c code) index(texts ...string) int {
	for i := 0; i < len(c); i += 1 + c[i].span {
		if c[i].is(texts...) {
			return i
		}
	}
	return -1
}

func (c code) contains(texts ...string) bool {
	return slices.ContainsFunc(c, func(t token) bool { return t.is(texts...) })
}

// inside returns what the bracket at an index encloses.
func (c code) inside(open int) code { return c[open+1 : min(len(c), open+max(1, c[open].span))] }

// unwrapped removes parentheses that enclose all of it.
func (c code) unwrapped() code {
	for len(c) > 2 && c[0].is("(") && c[0].span == len(c)-1 {
		c = c.inside(0)
	}
	return c
}

// items splits a list of parameters or arguments. Angle brackets count as
// brackets, for types such as Map<K, V>.
func (c code) items() (items []code) {
	start := 0
	angles := 0
	for i := 0; i < len(c); i += 1 + c[i].span {
		switch t := c[i]; {
		case t.is("<"):
			angles++
		case t.is(">", ">>"):
			angles = max(0, angles-len(t.text))
		case t.is(",", ";") && angles == 0:
			items = append(items, c[start:i])
			start = i + 1
		}
	}
	if start < len(c) {
		items = append(items, c[start:])
	}
	return items
}

var (
	// interpolation matches {name}, $name and \(name) in a string.
	interpolation = regexp.MustCompile(`\{[^{}]*\}|\$[\pL_][\pL\pN_]*|\\\([^)\\]*\)`)
	word          = regexp.MustCompile(`[\pL_][\pL\pN\pM_]*`)
)

// names returns the names that the code uses, in order, those inside strings too.
// A leading $ is dropped.
func (c code) names() (names []string) {
	for _, t := range c {
		switch t.kind {
		case nameToken:
			names = append(names, strings.TrimPrefix(t.text, "$"))
		case stringToken:
			names = append(names, word.FindAllString(strings.Join(interpolation.FindAllString(t.text, -1), " "), -1)...)
		}
	}
	return names
}

// words returns the words of the code's strings in lower case, without the names in them.
func (c code) words() (words []string) {
	for _, t := range c {
		if t.kind == stringToken {
			words = append(words, word.FindAllString(strings.ToLower(interpolation.ReplaceAllString(t.text, " ")), -1)...)
		}
	}
	return words
}
