package listing

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// This file words the refusals. Each says what the reader could not do.

// errorAt returns an error that names the line on which c starts.
func errorAt(c code, problem string) error { return fmt.Errorf("line %d: %s", c[0].line+1, problem) }

func (rd *reader) errorAtHead(problem string) error {
	return fmt.Errorf("line %d: %s %s", rd.function.head.First+1, rd.function.name, problem)
}

// noFunction returns the error for a file in which no function calls itself.
func (d dialect) noFunction() error {
	body := map[blockStyle]string{
		indented: "is indented or in braces", inBraces: "is in braces", inBeginEnd: "runs from begin to end", upToEnd: "runs to its end",
	}[d.blocks]
	return errors.New("cannot find the function. The reader looks for a head such as hanoi(n, a, b, c), " +
		"over a body that " + body + ". The body must call that name, with the arguments in parentheses")
}

const onlyIfAndElse = "the reader follows a choice only if it starts with the word if, elif or else"

// seemsToBeChoice reports whether a plain statement tests the count after other words,
// as in "si n > 0 alors" or "si (n = 1)".
func (rd *reader) seemsToBeChoice(c code) bool {
	at := slices.IndexFunc(c, isComparison)
	testsCount := c.at(at-1).name() == rd.count && c.at(at+1).kind == numberToken
	followsWord := at > 1 && c[at-2].kind == nameToken && c.index(c[at].text) == at || at == 3 && c[1].span == 4
	return testsCount && followsWord
}

// isNumberedStep matches "2. move" and "Step 2: move".
func isNumberedStep(c code) bool {
	return c[0].kind == numberToken || c[0].is("step") && c.at(1).kind == numberToken
}

func lacksParentheses(call code) error {
	name := call[0].text
	return errorAt(call, "the arguments of "+name+" are not in parentheses after its name; only calls such as "+name+"(n - 1, a, c, b) can be followed")
}

// isBareCall matches "f n - 1, a, b" and "f a, b, n - 1", as Ruby and Visual Basic write them.
func isBareCall(file code, i int) bool {
	first := file.at(i + 1)
	return first.kind == nameToken && first.line == file[i].line && file.at(i+2).is("-", ",")
}

// whyBlocksAreUnclear returns an error if indentation shows a file's blocks, and their depth
// depends on the width of a tab. Otherwise it returns nil.
func (s source) whyBlocksAreUnclear(text string) error {
	if s.dialect.blocks != indented {
		return nil
	}
	file := s.tokens
	lines := strings.Split(text, "\n")
	above := ""
	for i, t := range file {
		if t.is("{") && file.at(i-1).is(")") {
			return nil
		}
	}
	for i := 0; i < len(file); i += 1 + file[i].span {
		if i > 0 && file[i-1:i].lines().Last == file[i].line {
			continue
		}
		line := lines[file[i].line]
		indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		if !strings.HasPrefix(indent, above) && !strings.HasPrefix(above, indent) {
			return errorAt(file[i:], "the indentation mixes tabs and spaces, so the blocks are unclear; indent with spaces only")
		}
		above = indent
	}
	return nil
}

func cannotFollowChange(statement code, name string) error {
	if statement.contains("swap") {
		return errorAt(statement, "cannot tell whether swap changes "+name+"; pass the pegs in the call, or give a helper another name")
	}
	return errorAt(statement, "this changes "+name+", which cannot be followed; pass the new value in the call")
}

// whyNoCount says why the number of disks that a call passes is not known.
func (rd *reader) whyNoCount(call, argument code) error {
	fewer := rd.count + " - 1"
	switch operator := argument.index("--", "++"); {
	case len(argument) == 0:
		return rd.wrongArgumentCount(call, "few")
	case operator >= 0:
		return errorAt(call, "the "+argument[operator].text+" in this call changes "+rd.count+", which cannot be followed; pass "+fewer)
	case rd.changeBefore(argument[0]) != nil:
		return cannotFollowChange(rd.changeBefore(argument[0]), argument[0].text)
	default:
		return errorAt(call, "cannot tell how many disks this call passes; the reader knows only a number, or "+fewer+" and the like")
	}
}

// whyNoPegs says why the pegs of the calls are not known. It returns nil if it finds no cause.
func (rd *reader) whyNoPegs() error {
	for i, call := range rd.calls {
		if rd.lacksArgument(i) {
			return rd.wrongArgumentCount(call, "few")
		}
		for _, parameter := range rd.parameters {
			if argument := rd.arguments[i][parameter]; parameter != rd.count && len(argument) > 0 {
				if err := rd.whyNoPeg(parameter, argument.unwrapped()); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// lacksArgument reports whether a call passes nothing for a parameter that has no default value.
func (rd *reader) lacksArgument(call int) bool {
	declarations := rd.ownDeclarations()
	for i, parameter := range rd.parameters {
		if rd.arguments[call][parameter] == nil && declarations[i].index("=") < 0 {
			return true
		}
	}
	return false
}

// whyNoPeg says why an argument cannot be followed. It returns nil if the argument is a known peg,
// or has nothing to do with pegs.
func (rd *reader) whyNoPeg(parameter string, argument code) error {
	value := rd.resolved(argument)
	named := rd.parametersIn(value)
	isSingle := len(argument) == 1
	switch {
	case isSingle && slices.Contains(rd.parameters, argument[0].name()) || !rd.isLikePeg(parameter):
		return nil
	case isSingle && rd.changeBefore(argument[0]) != nil:
		return cannotFollowChange(rd.changeBefore(argument[0]), argument[0].text)
	case len(named) == 2 && pegs{from: named[0], to: named[1]}.isThirdPeg(value):
		return nil
	case len(value) == 0:
		return errorAt(argument, "cannot tell which peg "+argument.String()+" is, since its assignment has no value")
	default:
		return errorAt(value, fmt.Sprintf("cannot tell which peg %.40s is. ", value)+knownPegs)
	}
}

const knownPegs = "The reader follows only pegs that are parameters, or the third peg as in 6 - from - to, " +
	"and no fixed peg, object or direction"

// parametersIn returns the parameters that c names, without the count.
func (rd *reader) parametersIn(c code) []string {
	return slices.DeleteFunc(slices.Clone(rd.parameters), func(parameter string) bool {
		return parameter == rd.count || !slices.Contains(c.names(), parameter)
	})
}

// isLikePeg reports whether a parameter trades places with another one in some call, or else is
// one of just two parameters beside the count.
func (rd *reader) isLikePeg(parameter string) bool {
	for _, arguments := range rd.arguments {
		for receiver, argument := range arguments {
			named := rd.parametersIn(rd.resolved(argument))
			receivesAnother := receiver == parameter && slices.ContainsFunc(named, func(name string) bool { return name != parameter })
			if receivesAnother || receiver != parameter && slices.Contains(named, parameter) {
				return true
			}
		}
	}
	return len(rd.parameters) == fewestParameters
}
