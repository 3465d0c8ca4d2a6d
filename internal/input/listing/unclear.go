package listing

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
