package listing

import (
	"fmt"
	"slices"
)

// This file refuses the calls whose arguments do not fit the parameters, by the rules of their language.

// callRules are the points in which languages differ when they pass arguments.
type callRules struct {
	ignoresExtra  bool // arguments
	allowsMissing bool // arguments, for parameters that have no default value

	labelMark        string // between an argument's name and its value; empty if arguments have no names
	labelsAreOrdered bool   // as the parameters are, and they may differ from the parameters' names
	labelsAreOptIn   bool   // only a parameter that is declared for it may be passed by name
}

// checkArguments fails if some call of the function could not work.
func (rd *reader) checkArguments() error {
	for _, call := range rd.calls {
		if err := rd.checkCall(call); err != nil {
			return err
		}
	}
	return nil
}

func (rd *reader) checkCall(call code) error {
	declarations := rd.ownDeclarations()
	arguments := call.inside(1).items()
	isPassed := make([]bool, len(declarations))
	for place, argument := range arguments {
		if isSpread(argument) {
			return nil
		}
		index, err := rd.parameterOf(argument, place)
		switch {
		case err != nil:
			return err
		case index >= len(declarations) && (rd.dialect.calls.ignoresExtra || slices.ContainsFunc(declarations, takesMany)):
		case index >= len(declarations):
			return rd.wrongArgumentCount(call, "many")
		case takesMany(declarations[index]):
		case isPassed[index], rd.dialect.calls.labelsAreOrdered && slices.Contains(isPassed[index:], true):
			return errorAt(call, "cannot tell which parameter gets each argument of this call; pass them in the order of the parameters")
		default:
			isPassed[index] = true
		}
	}
	for i, declaration := range declarations {
		if !isPassed[i] && !rd.isOptional(declaration) {
			return rd.wrongArgumentCount(call, "few")
		}
	}
	return nil
}

// parameterOf returns the index of the parameter that gets the argument at a place. The index is past
// the last parameter if none does.
func (rd *reader) parameterOf(argument code, place int) (int, error) {
	if argument.at(0).kind != nameToken || !argument.at(1).is("=", ":") || argument[0].is("lambda") {
		return place, nil
	}
	rules := rd.dialect.calls
	declarations := rd.ownDeclarations()
	label, mark := argument[0].name(), argument[1].text
	index := slices.Index(rd.parameters, label)
	if rules.labelsAreOrdered {
		index = slices.IndexFunc(declarations, func(d code) bool { return d.at(0).text == label })
	}
	const advice = "; pass the arguments in the order of the parameters"
	switch isLabel := mark == rules.labelMark || rd.dialect.isPseudocode; {
	case !isLabel && mark == "=" && rd.dialect.equalsAssigns:
		if label == rd.count || rd.isLikePeg(label) {
			return 0, errorAt(argument, "in this language the = changes "+label+", and names no parameter"+advice)
		}
		return place, nil
	case !isLabel:
		return 0, errorAt(argument, "this language does not name an argument with "+mark+advice)
	case index >= 0 && (!rules.labelsAreOptIn || declarations[index].at(1).is(":") || declarations[index].at(0).is("{")):
		return index, nil
	case rd.dialect.isPseudocode:
		return place, nil
	case index < 0 && slices.ContainsFunc(declarations, takesMany):
		return len(declarations), nil
	default:
		return 0, errorAt(argument, rd.function.name+" has no parameter that takes an argument with the name "+label)
	}
}

// ownDeclarations returns the declaration of each of the reader's parameters. That leaves out self.
func (rd *reader) ownDeclarations() []code {
	return rd.function.declarations[len(rd.function.declarations)-len(rd.parameters):]
}

// isSpread matches **options and ...rest, which may stand for any number of arguments.
func isSpread(c code) bool {
	return c.at(0).is("*") && c.at(1).is("*") || c.at(0).is(".") && c.at(1).is(".") || c.at(len(c)-1).is(".")
}

// takesMany reports whether a declaration may take any number of arguments, as *args does, or is a group
// of optional parameters, as in Dart.
func takesMany(declaration code) bool {
	dot := declaration.index(".")
	return declaration.at(0).is("*", "params", "vararg", "[", "{") || dot >= 0 && declaration.at(dot+1).is(".")
}

// isOptional reports whether a call may pass nothing for a parameter.
func (rd *reader) isOptional(declaration code) bool {
	rules := rd.dialect.calls
	isKeywordOrBlock := rules.labelsAreOptIn && (declaration.at(0).is("&") || declaration.at(1).is(":") && len(declaration) > 2)
	if rules.allowsMissing || isKeywordOrBlock || takesMany(declaration) || declaration.index("=", "?", "/") >= 0 {
		return true
	}
	// C++ and Pascal may give the default values in an earlier declaration of the function.
	before := rd.function.before
	return rules.labelMark == "" && slices.ContainsFunc(rd.callsIn(before), func(i int) bool { return before.callAt(i).contains("=") })
}

// wrongArgumentCount returns the error for a call with too "few" or too "many" arguments.
func (rd *reader) wrongArgumentCount(call code, fewOrMany string) error {
	const problem = "this call has too %s arguments: it passes %d, and %s takes %d"
	return errorAt(call, fmt.Sprintf(problem, fewOrMany, len(call.inside(1).items()), rd.function.name, len(rd.parameters)))
}
