package listing

import (
	"slices"
	"strings"
)

// This file leaves out the branches of conditional directives. The compiler may be given any
// definitions, so a test other than 0, 1, false or true may hold or not.

var (
	// directive matches a conditional line of a preprocessor: C's, or Pascal's in braces. Its groups
	// are the keyword and the test.
	directive = compiledOnUse(`(?is)^(?:#|\{\$) *((?:el(?:se)?)?if(?:n?def|opt)?|else|endif|ifend)\b(.*?)(?:\}|/[/*].*)?$`)

	// plainTest matches a test of one name or number, without its spaces. Its groups are the negation,
	// the word "defined", and the name.
	plainTest = compiledOnUse(`^\(*(!?)\(*(defined)?\(*(\w+)\)*$`)
)

// test is the condition of a directive.
type test struct {
	subject string // what it depends on, as in "defined DEBUG"; empty if the outcome is known
	holdsIf bool   // the subject's value for which it holds; without a subject, the outcome
}

func newTest(keyword, text string) test {
	text = strings.Join(strings.Fields(text), "")
	parts := plainTest().FindStringSubmatch(text)
	switch {
	case keyword == "else":
		return test{holdsIf: true}
	case strings.HasSuffix(keyword, "def"):
		return test{"defined " + text, !strings.HasSuffix(keyword, "ndef")}
	case parts == nil:
		return test{"value " + text, true}
	}
	isPositive := parts[1] == ""
	switch name := strings.ToLower(parts[3]); {
	case parts[2] != "":
		return test{"defined " + parts[3], isPositive}
	case name == "1" || name == "true":
		return test{holdsIf: isPositive}
	case name == "0" || name == "false":
		return test{holdsIf: !isPositive}
	default:
		return test{"value " + parts[3], isPositive}
	}
}

// branch is the code between two directives.
type branch struct {
	test
	opening, closing token
}

// conditional is the branches from an #if to its #endif.
type conditional []branch

func (c conditional) lines() LineRange { return code{c[0].opening, c[len(c)-1].closing}.lines() }

// conditionals returns those of a file, each before any that is inside it. A comment that only
// starts like a directive makes none, since no #endif closes it.
func (s source) conditionals() (closed []conditional) {
	if !s.dialect.hasDirectives {
		return nil
	}
	var open []conditional
	for _, t := range s.comments {
		parts := directive().FindStringSubmatch(t.text)
		if parts == nil {
			continue
		}
		keyword := strings.ToLower(parts[1])
		isEnd := keyword == "endif" || keyword == "ifend"
		next := branch{test: newTest(keyword, parts[2]), opening: t}
		if !isEnd && strings.HasPrefix(keyword, "if") {
			open = append(open, conditional{next})
			continue
		}
		if len(open) == 0 {
			continue
		}
		last := len(open) - 1
		c := open[last]
		c[len(c)-1].closing = t
		if isEnd {
			closed = append(closed, c)
			open = open[:last]
		} else {
			open[last] = append(c, next)
		}
	}
	slices.SortFunc(closed, func(a, b conditional) int { return a[0].opening.compare(b[0].opening) })
	return closed
}

// preprocessed keeps the first branch of each conditional whose test holds, and turns the other
// branches into comments. The map isTrue has the subjects of the tests.
func (s source) preprocessed(conditionals []conditional, isTrue map[string]bool) source {
	var leftOut []branch
	for _, c := range conditionals {
		kept := slices.IndexFunc(c, func(b branch) bool {
			return b.subject == "" && b.holdsIf || b.subject != "" && isTrue[b.subject] == b.holdsIf
		})
		for i, b := range c {
			if i != kept {
				leftOut = append(leftOut, b)
			}
		}
	}
	slices.SortFunc(leftOut, func(a, b branch) int { return a.opening.compare(b.opening) })
	tokens := s.tokens
	s.tokens = nil
	s.comments = slices.Clone(s.comments)
	for _, t := range tokens {
		for len(leftOut) > 0 && leftOut[0].closing.precedes(t) {
			leftOut = leftOut[1:]
		}
		if len(leftOut) > 0 && leftOut[0].opening.precedes(t) {
			t.kind = commentToken
			s.comments = append(s.comments, t)
		} else {
			s.tokens = append(s.tokens, t)
		}
	}
	s.dialect.setSpans(s.tokens)
	return s
}
