package listing

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/hanoi/solve"
)

const fewestParameters = 3 // the count, the source and the target

// readSignature finds the calls, the parameters' names, and what each call passes.
func (rd *reader) readSignature() error {
	switch {
	case rd.function.all.Last-rd.function.all.First >= maxLines:
		return rd.errorAtHead(fmt.Sprintf("is longer than %d lines, the limit", maxLines))
	case len(rd.function.declarations) > maxParameters:
		return rd.errorAtHead(fmt.Sprintf("has more than %d parameters, the limit", maxParameters))
	case len(rd.function.uses) > maxCalls:
		return rd.errorAtHead(fmt.Sprintf("calls itself in more than %d places, the limit", maxCalls))
	case rd.function.isCached():
		return rd.errorAtHead("is cached, so it would not make a repeated call")
	}
	rd.passed = map[string]bool{}
	for _, start := range rd.function.uses {
		call := rd.function.file.callAt(start)
		rd.calls = append(rd.calls, call)
		for _, name := range call[1:].names() {
			rd.passed[name] = true
		}
	}
	for i, declaration := range rd.function.declarations {
		if name := rd.parameterName(declaration); i > 0 || !slices.Contains([]string{"self", "cls", "this"}, name) {
			rd.parameters = append(rd.parameters, name)
		}
	}
	for _, call := range rd.calls {
		rd.arguments = append(rd.arguments, rd.argumentsOf(call))
	}
	if len(rd.parameters) < fewestParameters {
		return rd.errorAtHead("has fewer than three parameters, so the reader cannot find a count and two pegs. " + knownPegs)
	}
	return nil
}

// findCount finds the parameter that counts the disks. It is the parameter that goes down by one,
// or else one that a condition compares with a number.
func (rd *reader) findCount() error {
	best := ""
	bestScore := 0
	for _, rd.count = range rd.parameters {
		score := 0
		for _, arguments := range rd.arguments {
			if count, isKnown := rd.value(arguments[rd.count], solve.MaxDisks); isKnown && count == solve.MaxDisks-1 {
				score = 2
			}
		}
		if rd.findBound() > 0 {
			score++
		}
		if score > bestScore {
			best = rd.count
			bestScore = score
		}
	}
	if bestScore == 0 {
		return rd.errorAtHead("has no parameter that is seen to count the disks, as n does in n - 1")
	}
	rd.count = best
	return nil
}

// parameterName picks the name from "int n", "n int", "n: int = 3" and the like.
// Unlike a type, the name is passed on in a call.
func (rd *reader) parameterName(declaration code) string {
	if end := declaration.index("=", ":"); end > 0 {
		declaration = declaration[:end]
	}
	names := declaration.names()
	for _, name := range slices.Backward(names) {
		if rd.passed[name] {
			return name
		}
	}
	if len(names) == 0 {
		return "_"
	}
	return names[len(names)-1]
}

// argumentsOf returns what a call passes for each parameter, by position or by name.
func (rd *reader) argumentsOf(call code) map[string]code {
	passed := map[string]code{}
	for i, argument := range call.inside(1).items() {
		if argument.at(1).is("=", ":") {
			name := argument[0].text
			argument = argument[2:]
			if slices.Contains(rd.parameters, name) {
				passed[name] = argument
				continue
			}
		}
		for argument.at(0).is("&", "mut", "ref") { // passed by reference
			argument = argument[1:]
		}
		if i < len(rd.parameters) {
			passed[rd.parameters[i]] = argument
		}
	}
	return passed
}

// markOwnNames marks the function's name and its parameters in its body. It skips a word after a
// dot, which is a method. It also skips a word that ends its line, since "begin" there opens a block.
func (rd *reader) markOwnNames() {
	body := rd.function.body
	for i, t := range body {
		isOwn := t.text == rd.function.name || slices.Contains(rd.parameters, t.text)
		body[i].isOwnName = isOwn && !body.at(i-1).is(".", "->") && body.at(i+1).line == t.line
	}
}

// respellNames gives each name in the function the spelling that it has first there. That changes
// a name only in a language that ignores case.
func (rd *reader) respellNames() {
	spellings := map[string]string{}
	file := rd.function.file
	for i := len(rd.function.before); rd.function.all.Holds(file.at(i).line); i++ {
		if file[i].kind == nameToken {
			key := rd.dialect.nameKey(file[i].text)
			spellings[key] = cmp.Or(spellings[key], file[i].text)
			file[i].text = spellings[key]
		}
	}
}

// callsIn returns the index of each of the function's own calls in c.
func (rd *reader) callsIn(c code) (indexes []int) {
	name := rd.dialect.nameKey(rd.function.name)
	for i := range c {
		if c.isCallAt(i) && rd.dialect.nameKey(c[i].text) == name {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
