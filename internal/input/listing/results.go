package listing

import (
	"slices"
	"strings"
)

// This file refuses a function that gives its moves only as its result, and throws away the result of a
// call. The moves of that call are then lost.

// checkResults fails if the function loses moves in that way.
func (r *reading) checkResults() error {
	var dropped code
	keepsMoves := false
	for _, count := range []int{r.mostDisks, 2, 1} {
		actions := r.flow.dryRun(count).actions
		keepsMoves = keepsMoves || r.keepsMove(actions)
		for i, a := range actions {
			if dropped == nil && a.isCall() && r.dropsResult(a, actions[i+1:]) {
				dropped = a.code
			}
		}
	}
	if !keepsMoves || dropped == nil {
		return nil
	}
	return errorAt(dropped, "the result of this call is thrown away, and its moves seem to go nowhere else; "+
		"join the results of the calls, or print each move")
}

// keepsMove reports whether some move only goes into the call's result. All statements between two calls
// that name pegs may be one move, so none of them may print it or store it elsewhere.
func (r *reading) keepsMove(actions []action) bool {
	var isKept, isShown bool
	isOwn := map[listUse]bool{} // A function may add to one list in thousands of statements.
	addsToOwnList := func(statement code) bool {
		list := listOf(statement)
		if _, isKnown := isOwn[list]; !isKnown {
			isOwn[list] = r.isOwnList(list, actions)
		}
		return isOwn[list]
	}
	for _, a := range actions {
		switch {
		case a.isCall() && isKept && !isShown:
			return true
		case a.isCall():
			isKept, isShown = false, false
		case isShown || len(r.pegsNamed(a.code)) == 0 || r.factsOf(a.code).asserts:
		case r.isResult(a.statement) || addsToOwnList(a.statement):
			isKept = true
		default:
			isShown = true
		}
	}
	return isKept && !isShown
}

// isResult reports whether a statement only gives the caller a value. It yields the value, returns a list
// or a text, or is such a value alone, as Ruby's last statement may be. A call such as move(a, c) does not
// count, even after a return, since it may print.
func (rd *reader) isResult(c code) bool {
	switch {
	case c[0].is("yield"):
		return rd.dialect.yieldMakesGenerator
	case c[0].is("return") && len(c) > 1:
		c = c[1:].unwrapped()
	case rd.dialect.isPseudocode || isPageText(c[0]) || callsHelper(c) || c.index(assigners...) >= 0 || c.index(".", "|", ">") >= 0:
		return false
	}
	isText := c[0].kind == stringToken || c.isStringPrefixAt(0)
	isTuple := c[0].kind == nameToken && c.at(1).is(",")
	name, last := qualifiedName(c, 0)
	buildsList := slices.Contains([]string{"vec", "list", "listOf", "List.of", "Arrays.asList"}, name) && c.at(last+1).is("(", "!")
	return isText || isTuple || buildsList || c[0].is("[", "{")
}

// dropsResult reports whether nothing uses the result of a call, which some actions follow.
func (rd *reader) dropsResult(call action, later []action) bool {
	s := call.statement
	if endsStatement := &s[len(s)-1] == &call.code[len(call.code)-1]; !endsStatement {
		return false
	}
	before := s[:len(s)-len(call.code)]
	if before.at(0).is("await") {
		before = before[1:]
	}
	for before.at(len(before)-1).is(".", "->", "::", ":") && before.at(len(before)-2).kind == nameToken {
		before = before[:len(before)-2]
	}
	if len(before) == 0 {
		// The last call may be the function's own result, and be given the moves so far.
		isGivenList := slices.ContainsFunc(call.code.names(), func(name string) bool { return rd.locals[name] != nil })
		return len(later) > 0 || !isGivenList
	}
	name, value := assignment(before)
	if name == "" || len(value) > 0 || before.contains(".", "->", "[", "<<-") {
		return false
	}
	for _, a := range later {
		f := rd.factsOf(a.statement)
		if f.target == name && !slices.Contains(f.value.names(), name) {
			return true
		}
		if listOf(a.statement).name != name && slices.Contains(f.names, name) || f.target == name && len(f.calls) > 0 {
			return false
		}
	}
	return true
}

// listUse is how a statement adds to a variable.
type listUse struct {
	name     string // empty if the statement adds to none
	operator string // such as = or +=; empty for a method, an index or a library's function
}

// listOf returns the variable that a statement may add to, as in moves.append(x), moves += x or moves[i] = x.
func listOf(c code) listUse {
	name, last := qualifiedName(c, 0)
	isMethod := c.at(1).is(".") && (c.at(2).is(pushWords...) || c.at(2).is("emplace_back", "extend", "push_str", "addAll"))
	switch {
	case c[0].kind != nameToken:
		return listUse{}
	case (name == "array_push" || name == "table.insert") && c.isCallAt(last):
		return listUse{name: c[last+2].name()}
	case isMethod, c.at(1).is("[") && c.index(assigners...) > 0 && c.index("<<-") < 0:
		return listUse{name: c[0].name()}
	case c.at(1).is("=", "<-", "+=", "<<"):
		return listUse{c[0].name(), c[1].text}
	case c.at(1).is(".") && c.at(2).is("="):
		return listUse{c[0].name(), "+="}
	default:
		return listUse{}
	}
}

// isOwnList reports whether each call has a list of its own under a name, and lets it out only as its result.
func (rd *reader) isOwnList(list listUse, actions []action) bool {
	if list.name == "" || rd.isDeclaredShared(list.name) {
		return false
	}
	isNew := false
	for _, a := range actions {
		s := a.statement
		switch f := rd.factsOf(s); {
		case !slices.Contains(f.names, list.name):
		case len(f.calls) > 0:
			isNew = isNew || f.target == list.name && !slices.Contains(f.value.names(), list.name)
		case rd.makesList(s, list.name):
			isNew = true
		case listOf(s).name != list.name && !f.leaves && !s.isName():
			return false // It may be printed, or stored elsewhere.
		}
	}
	parameter := slices.Index(rd.parameters, list.name)
	if parameter < 0 {
		return !rd.passed[list.name] && (isNew || rd.dialect.copiesVariables)
	}
	declaration := rd.ownDeclarations()[parameter]
	if !rd.passed[list.name] {
		_, value := assignment(declaration)
		return isNew || isNewValue(value, list.name) && !rd.dialect.sharesDefaultValues
	}
	if declaration.contains("&", "*", "ref", "var", "inout", "out") {
		return false
	}
	return list.operator == "=" || rd.dialect.copiesVariables || isCppContainer(declaration)
}

// isCppContainer matches a parameter such as vector<Move> moves, which C++ copies. It does not match an
// array of those, which C++ shares.
func isCppContainer(declaration code) bool {
	angle := declaration.index("<")
	return slices.Contains([]string{"vector", "stack"}, declaration.at(angle-1).text) && declaration.index("[") < 0
}

// isDeclaredShared reports whether all calls have one variable of a name, by a word such as global. That
// includes PHP's own variables, such as $GLOBALS, and those that a closure takes by reference.
func (rd *reader) isDeclaredShared(name string) (isShared bool) {
	eachStatement(rd.written, func(s statement) {
		isShared = isShared || s.code.at(0).is("global", "nonlocal", "static", "extern") && slices.Contains(s.code.names(), name)
	})
	head := rd.function.file[len(rd.function.before):rd.function.uses[0]]
	isCaptured := head.index("use") >= 0 && strings.Contains(head.String(), "& $"+name+" ")
	return isShared || isCaptured || name == "GLOBALS" || name == "_SESSION"
}

// makesList reports whether a statement declares a name without a value, or gives it a new value.
func (rd *reader) makesList(c code, name string) bool {
	if f := rd.factsOf(c); f.target != "" {
		return f.target == name && !c[:len(c)-len(f.value)].contains(".", "->") && isNewValue(f.value, name)
	}
	declares := len(c) > 1 && c[len(c)-1].text == name && c[0].kind == nameToken || c[0].is("var") && c.at(1).text == name
	return declares && rd.dialect.blocks == inBraces && !c[0].is("return") && !c.contains("<<", "(")
}

// isNewValue reports whether an expression makes a list or a text, and is no other name for one.
func isNewValue(value code, name string) bool {
	if len(value) == 0 || slices.Contains(value.names(), name) {
		return false
	}
	isLiteral := value[0].kind == stringToken || value[0].is("[", "{")
	return isLiteral || value.contains("new") || value[0].is(emptyValues...) || value[0].is("vec", "make", "array", "c", "mutableListOf", "deque")
}
