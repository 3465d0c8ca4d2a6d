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
	isUnclear        bool // the text may contradict the order of the names, so the move is refused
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
	if !inWords.isCertain && !inWords.isUnclear && r.saysTargetFirst(c) {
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
// The text decides only if it is known where each peg is printed. Otherwise the order is that of the names.
func (r *reading) orderInWords(c code, named []program.Role) order {
	f := r.factsOf(c)
	if f.printed == nil {
		f.printed = r.printedLineOf(c)
	}
	printed, texts := r.pegsAndTexts(f.printed)
	omitsAPeg := f.printed.hasFields && f.printed.fieldsMatch && len(printed) < 2
	if f.printed.isOutOfOrder || omitsAPeg {
		return order{isUnclear: true}
	}
	byNames := order{isUnclear: f.printed.mayNameTargetFirst}
	if !f.printed.fieldsMatch || len(printed) < 2 {
		return byNames
	}
	if _, isKnown := r.directions[texts]; !isKnown {
		r.directions[texts] = movelist.DirectionOf(texts[0], texts[1], texts[2])
	}
	direction := r.directions[texts]
	switch elsewhere := texts[0] + texts[2]; {
	case !direction.IsSaid && (strings.Contains(elsewhere, "<-") || strings.Contains(elsewhere, "←")):
		// An arrow that is written elsewhere may still be printed between the pegs, as in print(c, a, sep="<-").
		direction = movelist.Direction{NamesTargetFirst: true, IsSaid: true}
	case texts[1] == "" && (direction.NamesTargetFirst || strings.ContainsAny(texts[0], "%~$")):
		// The pegs follow all of the text, so the text may be a format with fields of an unknown kind, such as %@.
		return byNames
	}
	namesTargetFirst := direction.NamesTargetFirst == (printed[0] == named[0])
	if repeatsAPeg := len(printed) > 2; repeatsAPeg {
		return order{isUnclear: namesTargetFirst}
	}
	return order{
		namesTargetFirst: namesTargetFirst,
		isCertain:        direction.IsSaid || len(f.words) == 0 && libraryPrint().MatchString(f.text),
	}
}

// pegsAndTexts returns the pegs of a line, as often as they are printed. It also returns the texts before,
// between and after the first places of two different pegs.
func (r *reading) pegsAndTexts(line *printedLine) (printed []program.Role, texts [3]string) {
	var builders [3]strings.Builder
	different := 0
	for _, p := range line.pieces {
		role, isPeg := r.roleOf(p.text)
		switch {
		case !p.isName:
			builders[different].WriteString(p.text)
		case isPeg:
			if different < 2 && !slices.Contains(printed, role) {
				different++
			}
			printed = append(printed, role)
		case p.text == r.count:
			builders[different].WriteString(" 1 ")
		}
	}
	if different < 2 {
		return nil, texts
	}
	return printed, [3]string{builders[0].String(), builders[1].String(), builders[2].String()}
}
