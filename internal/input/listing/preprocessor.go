package listing

import (
	"regexp"
	"slices"
	"strings"
)

// This file leaves out the branches of conditional directives. It works out no test but "#if 0".

var (
	// directive matches a conditional line of a preprocessor: C's, or Pascal's in braces.
	directive = regexp.MustCompile(`(?i)^(?:#|\{\$) *(if|ifn?def|elif|else|endif)\b`)

	elseDirective = regexp.MustCompile(`(?i)^\W*else\b`)
	zeroDirective = regexp.MustCompile(`^# *(el)?if +0 *(/[/*].*)?$`)
)

// conditional is the directives from an #if to its #endif.
type conditional struct {
	directives code
	depth      int // how many others are around it
}

// conditionals returns those of a file, each before any that is inside it. A comment that only
// starts like a directive makes none, since no #endif closes it.
func conditionals(comments code) (closed []conditional) {
	var open []code
	for _, t := range comments {
		match := directive.FindStringSubmatch(strings.ToLower(t.text))
		switch last := len(open) - 1; {
		case match == nil:
		case strings.HasPrefix(match[1], "if"):
			open = append(open, code{t})
		case last >= 0 && match[1] == "endif":
			closed = append(closed, conditional{append(open[last], t), last})
			open = open[:last]
		case last >= 0:
			open[last] = append(open[last], t)
		}
	}
	slices.Reverse(closed)
	return closed
}

// preprocessed turns all but one branch of each conditional into comments. A conditional that is
// nested less deep than levels keeps its first branch, and any other keeps its #else.
func (s source) preprocessed(levels int) source {
	s.unclear = slices.Clone(s.unclear)
	var leftOut []code // Each has the directives before and after a branch.
	isLeftOut := func(t token) bool {
		return slices.ContainsFunc(leftOut, func(ends code) bool { return ends[0].precedes(t) && t.precedes(ends[1]) })
	}
	for _, c := range conditionals(s.comments) {
		if isLeftOut(c.directives[0]) {
			continue
		}
		hasBranch := false
		for i, opening := range c.directives[:len(c.directives)-1] {
			isElse := elseDirective.MatchString(opening.text)
			isUnknown := !isElse && !zeroDirective.MatchString(opening.text)
			if isUnknown {
				const problem = "cannot tell which code under this line is compiled; take the directive out"
				s.unclear = append(s.unclear, unclear{opening, c.directives[i:].lines(), problem})
			}
			if !hasBranch && (isElse || isUnknown && c.depth < levels) {
				hasBranch = true
			} else {
				leftOut = append(leftOut, c.directives[i:i+2])
			}
		}
	}
	tokens := s.tokens
	s.tokens = nil
	s.comments = slices.Clone(s.comments)
	for _, t := range tokens {
		if isLeftOut(t) {
			t.kind = commentToken
			s.comments = append(s.comments, t)
		} else {
			s.tokens = append(s.tokens, t)
		}
	}
	s.dialect.setSpans(s.tokens)
	return s
}
