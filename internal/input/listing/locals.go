package listing

// local is a name that the function gives a value.
type local struct {
	value     code
	changedBy code // It is the first later statement that changes the name, or nil.
}

// findLocals notes the names that a statement sets or changes. The statements must come in order.
func (r *reader) findLocals(s statement) {
	if s.isChoice || len(s.code) == 0 {
		return
	}
	f := r.factsOf(s.code)
	r.keepsResults = r.keepsResults || len(f.calls) > 0 && keepsValue(s.code)
	for _, name := range f.changes {
		if known := r.locals[name]; known != nil && known.changedBy == nil {
			known.changedBy = s.code
		}
	}
	if name, value := assignment(s.code); name != "" && r.locals[name] == nil {
		r.locals[name] = &local{value: value}
	}
}

// changeBefore returns the statement that changes a local before a use of it, or nil. The
// function has no loops, so a statement that stands after the use cannot matter.
func (r *reader) changeBefore(use token) code {
	if known := r.locals[use.name()]; known != nil && known.changedBy != nil && known.changedBy[0].precedes(use) {
		return known.changedBy
	}
	return nil
}

// resolved returns the value of a local in place of its name, as long as the local still has
// that value. It returns any other code as it is.
func (r *reader) resolved(c code) code {
	c = c.unwrapped()
	if !c.isName() || c[0].name() == r.count || r.locals[c[0].name()] == nil || r.changeBefore(c[0]) != nil {
		return c
	}
	return r.locals[c[0].name()].value.unwrapped()
}

// firstValue returns the value that the function first gives a name, or nil.
func (r *reader) firstValue(name string) code {
	if known := r.locals[name]; known != nil {
		return known.value
	}
	return nil
}
