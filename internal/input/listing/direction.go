package listing

import (
	"regexp"
	"slices"
	"strings"

	"example.com/hanoi/internal/input/program"
)

// This file tells from a statement's text which way it moves a disk.

// These words work on lists, but only where they are applied to one peg.
var (
	popWords    = []string{"pop", "pop_back", "popLast", "removeLast", "array_pop", "top", "back", "shift"}
	removeWords = []string{"remove", "removeAt", "get", "poll"}
	pushWords   = []string{"add", "append", "push", "push_back", "addLast"}
)

// operandsOf returns all that some words are applied to: their receivers and their arguments. A word
// in a sentence has neither.
func (c code) operandsOf(words ...string) (operands code) {
	receiver := 0
	for i := 0; i < len(c); i += 1 + c[i].span {
		if c[i].span > 0 {
			operands = append(operands, c.inside(i).operandsOf(words...)...)
		} else if !c[i].is(".", "->") && !c.at(i-1).is(".", "->") {
			receiver = i
		}
		if c[i].is(words...) {
			operands = append(operands, c[receiver:i]...)
			if c.at(i + 1).is("(") {
				operands = append(operands, c.inside(i+1)...)
			}
		}
	}
	return operands
}

// order says which way a statement that names two pegs moves a disk.
type order struct {
	namesTargetFirst bool
	isCertain        bool // otherwise it is only the usual order, as in move(a, b)
}

// orderOf goes by a statement's words and arrows, or by the peg from whose list it takes a disk.
func (r *reading) orderOf(c code, named []program.Role) order {
	f := r.factsOf(c)
	push := slices.IndexFunc(c, func(t token) bool { return t.is(pushWords...) })
	pushesOntoAPeg := push > 0 && len(r.rolesOf(c[:push].names())) == 1
	switch popped := r.rolesOf(c.operandsOf(popWords...).names()); {
	case len(f.words) > 0:
		return f.orderInWords
	case len(popped) == 1:
		mayOnlyLook := c.contains("top", "back") && !pushesOntoAPeg
		return order{namesTargetFirst: popped[0] == named[1], isCertain: !mayOnlyLook}
	case pushesOntoAPeg && (c[push:].contains(removeWords...) || c[0].is("*") && c[push:].contains("[")):
		return order{namesTargetFirst: true, isCertain: true} // b.add(a.remove(0)), or *b = append(*b, (*a)[0])
	case r.saysTargetFirst(c):
		return order{namesTargetFirst: true, isCertain: f.orderInWords.isCertain}
	default:
		return f.orderInWords
	}
}

// saysTargetFirst reports whether a sentence's last word for "to" comes before both pegs, as in
// "put on c the top disk of a".
func (r *reading) saysTargetFirst(c code) bool {
	for i, t := range slices.Backward(c) {
		if t.is("to", "onto", "into", "on") && c.at(i+1).kind == nameToken && !r.isFollowed(t.text) {
			return len(r.rolesOf(c[:i].names())) == 0
		}
	}
	return false
}

var (
	// toBetweenValues matches a string in which only the word "to" stands between two values.
	toBetweenValues = regexp.MustCompile(`(^.|\}|%\w|\$\w+) *to *(.$|[{%$#])`)

	// libraryPrint matches a statement that surely prints its values in their order. A helper such
	// as print_move or log may not.
	libraryPrint = regexp.MustCompile(`(?i)^(\S+ (\.|::) )*(f?print(f|ln)?|console \. log|cout|puts|echo|write(ln|line)?) `)
)

// orderInWords reads a statement's strings, or its own words if it is a sentence.
func (rd *reader) orderInWords(c code) order {
	words := c.words()
	for _, t := range c {
		if t.is("from", "to") && !slices.Contains(rd.parameters, t.text) {
			words = append(words, strings.ToLower(t.text))
		}
	}
	from := slices.Index(words, "from")
	hasToBefore := slices.Contains(words[:max(0, from)], "to")
	hasToAfter := from >= 0 && slices.Contains(words[from:], "to")
	strung := func(matches func(string) bool) bool {
		return slices.ContainsFunc(c, func(t token) bool { return t.kind == stringToken && matches(t.text) })
	}
	has := func(text string) bool { return strung(func(s string) bool { return strings.Contains(s, text) }) }
	switch {
	case hasToBefore && hasToAfter: // "Time to move from a to c"
		return order{}
	case hasToBefore || has("<-") || has("←"):
		return order{namesTargetFirst: true, isCertain: true}
	case hasToAfter || has("->") || has("→") || strung(toBetweenValues.MatchString):
		return order{isCertain: true}
	default:
		return order{isCertain: libraryPrint.MatchString(c.String()) && len(words) == 0 && !has("<")}
	}
}
