package listing

import (
	"slices"
	"strings"

	"example.com/hanoi/internal/input/movelist"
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
		return r.orderInWords(c, named)
	case len(popped) == 1:
		mayOnlyLook := c.contains("top", "back") && !pushesOntoAPeg
		return order{namesTargetFirst: popped[0] == named[1], isCertain: !mayOnlyLook}
	case pushesOntoAPeg && (c[push:].contains(removeWords...) || c[0].is("*") && c[push:].contains("[")):
		return order{namesTargetFirst: true, isCertain: true} // b.add(a.remove(0)), or *b = append(*b, (*a)[0])
	}
	inWords := r.orderInWords(c, named)
	if !inWords.isCertain && r.saysTargetFirst(c) {
		return order{namesTargetFirst: true}
	}
	return inWords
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

// libraryPrint matches a statement that surely prints its values in their order. A helper such
// as print_move or log may not.
var libraryPrint = compiledOnUse(`(?i)^(\S+ (\.|::) )*(f?print(f|ln)?|console \. log|cout|puts|echo|write(ln|line)?) `)

// orderInWords returns the order in which the check command would read what a statement prints. The
// statement names the two pegs in the order of named, and a format may print them in the other one.
func (r *reading) orderInWords(c code, named []program.Role) order {
	f := r.factsOf(c)
	if f.printed == nil {
		f.printed = r.printedPieces(c)
	}
	var printed []program.Role
	var texts [3]strings.Builder // before, between and after the pegs
	for _, p := range f.printed {
		role, isPeg := r.roleOf(p.text)
		switch {
		case !p.isName:
			texts[len(printed)].WriteString(p.text)
		case isPeg && len(printed) < 2 && !slices.Contains(printed, role):
			printed = append(printed, role)
		case p.text == r.count:
			texts[len(printed)].WriteString(" 1 ")
		}
	}
	if len(printed) < 2 {
		return order{}
	}
	key := [3]string{texts[0].String(), texts[1].String(), texts[2].String()}
	if _, isKnown := r.directions[key]; !isKnown {
		r.directions[key] = movelist.DirectionOf(key[0], key[1], key[2])
	}
	direction := r.directions[key]
	// An arrow that is written elsewhere may still be printed between the pegs, as in print(c, a, sep="<-").
	if elsewhere := key[0] + key[2]; !direction.IsSaid && (strings.Contains(elsewhere, "<-") || strings.Contains(elsewhere, "←")) {
		direction = movelist.Direction{NamesTargetFirst: true, IsSaid: true}
	}
	return order{
		namesTargetFirst: direction.NamesTargetFirst == (printed[0] == named[0]),
		isCertain:        direction.IsSaid || len(f.words) == 0 && libraryPrint().MatchString(f.text),
	}
}
