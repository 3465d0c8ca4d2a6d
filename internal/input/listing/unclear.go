package listing

import (
	"slices"
	"strings"
)

// This file finds the comments that may be code, or may decide what is compiled.

// unclear is a comment that may change what the code around it does.
type unclear struct {
	comment token
	lines   LineRange // that it may change
	problem string
}

// whyUnclear returns an error for the first unclear comment that reaches into some lines, or nil.
func (s source) whyUnclear(lines LineRange) error {
	for _, u := range s.unclear {
		if u.lines.First <= lines.Last && lines.First <= u.lines.Last {
			return errorAt(code{u.comment}, u.problem)
		}
	}
	return nil
}

// addComment adds the comment that follows the tokens so far.
func (s *source) addComment(t token) {
	s.comments = append(s.comments, t)
	if t.text[0] == '/' && endsInRegularExpression(s.tokens, t.line) {
		problem := "cannot tell whether " + t.text[:2] + " starts a comment, or is part of a regular expression"
		s.unclear = append(s.unclear, unclear{t, code{t}.lines(), problem})
	}
}

// endsInRegularExpression reports whether the last slash on a line stands where a value is
// expected, so that it cannot divide.
func endsInRegularExpression(c code, line int) bool {
	const longest = 100 // tokens
	for i := len(c) - 1; i >= max(0, len(c)-longest) && c[i].line == line; i-- {
		if c[i].is("/") && !c.at(i-1).is("\\", "[") {
			return c.at(i-1).is("(", ",", "=", ":", "!", "&&", "||", "return")
		}
	}
	return false
}

// whyLinesMayBeHidden is whyUnclear for the comments that take several lines. If such a comment is
// code, even a function that seems right was not read whole.
func (s source) whyLinesMayBeHidden(lines LineRange) error {
	s.unclear = slices.DeleteFunc(slices.Clone(s.unclear), func(u unclear) bool { return !strings.Contains(u.comment.text, "\n") })
	return s.whyUnclear(lines)
}
