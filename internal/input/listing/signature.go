package listing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// readSignature finds the two calls, the parameters' names and the count.
func (r *reader) readSignature() error {
	for _, start := range r.callsIn(r.body) {
		r.calls = append(r.calls, r.body[start:start+2+r.body[start+1].span])
	}
	switch {
	case len(r.calls) == 1:
		return errorAt(r.calls[0], r.name+" calls itself only here; the solution calls itself twice")
	case len(r.calls) > 2:
		return errorAt(r.calls[2], r.name+" calls itself "+strconv.Itoa(len(r.calls))+" times; only a solution with two calls can be followed")
	case r.all.Last-r.all.First >= maxLines:
		return r.errorAtHead(fmt.Sprintf("is longer than %d lines, the limit", maxLines))
	case len(r.declarations) > maxParameters:
		return r.errorAtHead(fmt.Sprintf("has more than %d parameters, the limit", maxParameters))
	case r.isCached:
		return r.errorAtHead("is cached, so it would not make a repeated call")
	}
	for i, declaration := range r.declarations {
		if name := r.parameterName(declaration); i > 0 || !slices.Contains([]string{"self", "cls", "this"}, name) {
			r.parameters = append(r.parameters, name)
		}
	}
	if len(r.parameters) < 3 {
		return r.errorAtHead("needs parameters for the number of disks and at least two pegs")
	}
	isOneLess := func(call code, name string) bool {
		return strings.TrimPrefix(r.arguments(call)[name].unwrapped().String(), "$") == name+" - 1"
	}
	i := slices.IndexFunc(r.parameters, func(name string) bool { return isOneLess(r.calls[0], name) })
	if i < 0 {
		return errorAt(r.calls[0], "this call does not pass one disk fewer, as in n - 1")
	}
	r.count = r.parameters[i]
	if !isOneLess(r.calls[1], r.count) {
		return errorAt(r.calls[1], "this call does not pass one disk fewer, "+r.count+" - 1")
	}
	return nil
}

// parameterName picks the name from "int n", "n int", "n: int = 3" and the like.
// Unlike a type, the name is passed on in a call.
func (r *reader) parameterName(declaration code) string {
	if end := declaration.index("=", ":"); end > 0 {
		declaration = declaration[:end]
	}
	names := declaration.names()
	for _, name := range slices.Backward(names) {
		if r.isPassed(name) {
			return name
		}
	}
	if len(names) == 0 {
		return "_"
	}
	return names[len(names)-1]
}

// isPassed reports whether a name is among the arguments of either call.
func (r *reader) isPassed(name string) bool {
	return slices.ContainsFunc(r.calls, func(call code) bool { return slices.Contains(call[1:].names(), name) })
}

// arguments returns what a call passes for each parameter, by position or by name.
func (r *reader) arguments(call code) map[string]code {
	passed := map[string]code{}
	for i, argument := range call.inside(1).items() {
		if argument.at(1).is("=", ":") {
			name := argument[0].text
			argument = argument[2:]
			if slices.Contains(r.parameters, name) {
				passed[name] = argument
				continue
			}
		}
		for argument.at(0).is("&", "mut", "ref") { // passed by reference
			argument = argument[1:]
		}
		if i < len(r.parameters) {
			passed[r.parameters[i]] = argument
		}
	}
	return passed
}
