package listing

import (
	"slices"
	"sort"
	"strings"
)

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

// startsWith reports whether two pieces of a file start at the same token.
func (c code) startsWith(other code) bool { return len(c) > 0 && len(other) > 0 && &c[0] == &other[0] }

// holds reports whether another piece of the same file starts within the code.
func (c code) holds(other code) bool {
	return len(c) > 0 && !other[0].precedes(c[0]) && !c[len(c)-1].precedes(other[0])
}

// between returns the part of a file from the start of one piece of it to the end of a later piece.
func (c code) between(first, last code) code {
	indexOf := func(t token) int { return sort.Search(len(c), func(i int) bool { return !c[i].precedes(t) }) }
	return c[indexOf(first[0]) : indexOf(last[len(last)-1])+1]
}

// isName reports whether the code is a single name.
func (c code) isName() bool { return len(c) == 1 && c[0].kind == nameToken }

// isVariableAt reports whether what follows a word shows that it is a variable, and not a keyword.
func (c code) isVariableAt(i int) bool {
	next := c.at(i + 1)
	hasMember := next.is(".") && c.at(i+2).line == next.line // Pascal ends with "end."
	return next.line == c.at(i).line && (next.is("=", ":=", "+=", "++", ",") || hasMember)
}

// String returns the tokens with single spaces between them.
func (c code) String() string {
	texts := make([]string, len(c))
	for i, t := range c {
		texts[i] = t.text
	}
	return strings.Join(texts, " ")
}

// index returns the index of the first token outside all brackets that is one of texts, or -1.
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

// unwrapped removes the parentheses that enclose all of the code.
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
	lastClosing := len(c) - 1 // A < after the last > compares.
	for lastClosing >= 0 && !c[lastClosing].is(">", ">>") {
		lastClosing--
	}
	for i := 0; i < len(c); i += 1 + c[i].span {
		switch t := c[i]; {
		case t.is("<") && i < lastClosing:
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

// interpolationPattern matches {name}, $name and \(name) in a string.
const interpolationPattern = `\{[^{}]*\}|\$[\pL_][\pL\pN_]*|\\\([^)\\]*\)`

var (
	interpolation = compiledOnUse(interpolationPattern)
	word          = compiledOnUse(`[\pL_][\pL\pN\pM_]*`)
)

// isStringPrefixAt reports whether a token only says what kind of string follows, as the f of f"{x}" does.
func (c code) isStringPrefixAt(i int) bool {
	return len(c[i].text) <= 2 && c.at(i+1).kind == stringToken && c[i].touches(c[i+1])
}

// names returns the names that the code uses, in order, those inside strings too.
// A leading $ is dropped.
func (c code) names() (names []string) {
	for i, t := range c {
		switch {
		case t.kind == nameToken && !c.isStringPrefixAt(i):
			names = append(names, strings.TrimPrefix(t.text, "$"))
		case t.kind == stringToken:
			names = append(names, word().FindAllString(strings.Join(interpolation().FindAllString(t.text, -1), " "), -1)...)
		}
	}
	return names
}

// words returns the words of the code's strings in lower case, without the names in them.
func (c code) words() (words []string) {
	for _, t := range c {
		if t.kind == stringToken {
			words = append(words, word().FindAllString(strings.ToLower(interpolation().ReplaceAllString(t.text, " ")), -1)...)
		}
	}
	return words
}
