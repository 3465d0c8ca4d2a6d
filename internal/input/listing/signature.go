package listing

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/hanoi/solve"
)

const fewestParameters = 3 // the count, the source and the target

// readSignature finds the calls, the parameters' names, and what each call passes.
func (r *reader) readSignature() error {
	switch {
	case r.all.Last-r.all.First >= maxLines:
		return r.errorAtHead(fmt.Sprintf("is longer than %d lines, the limit", maxLines))
	case len(r.declarations) > maxParameters:
		return r.errorAtHead(fmt.Sprintf("has more than %d parameters, the limit", maxParameters))
	case len(r.uses) > maxCalls:
		return r.errorAtHead(fmt.Sprintf("calls itself in more than %d places, the limit", maxCalls))
	case r.isCached():
		return r.errorAtHead("is cached, so it would not make a repeated call")
	}
	r.passed = map[string]bool{}
	for _, start := range r.uses {
		call := r.file.callAt(start)
		r.calls = append(r.calls, call)
		for _, name := range call[1:].names() {
			r.passed[name] = true
		}
	}
	for i, declaration := range r.declarations {
		if name := r.parameterName(declaration); i > 0 || !slices.Contains([]string{"self", "cls", "this"}, name) {
			r.parameters = append(r.parameters, name)
		}
	}
	for _, call := range r.calls {
		r.arguments = append(r.arguments, r.argumentsOf(call))
	}
	if len(r.parameters) < fewestParameters {
		return cmp.Or(r.whyNoPegs(), r.errorAtHead("needs parameters for the number of disks and at least two pegs"))
	}
	return nil
}

// findCount finds the parameter that counts the disks. It is the parameter that goes down by one,
// or else one that a condition compares with a number.
func (r *reader) findCount() error {
	best := ""
	bestScore := 0
	for _, r.count = range r.parameters {
		score := 0
		for _, arguments := range r.arguments {
			if count, isKnown := r.value(arguments[r.count], solve.MaxDisks); isKnown && count == solve.MaxDisks-1 {
				score = 2
			}
		}
		if r.findBound() > 0 {
			score++
		}
		if score > bestScore {
			best = r.count
			bestScore = score
		}
	}
	if bestScore == 0 {
		return r.errorAtHead("has no parameter that counts the disks, as n does in n - 1")
	}
	r.count = best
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
		if r.passed[name] {
			return name
		}
	}
	if len(names) == 0 {
		return "_"
	}
	return names[len(names)-1]
}

// argumentsOf returns what a call passes for each parameter, by position or by name.
func (r *reader) argumentsOf(call code) map[string]code {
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
