package listing

import (
	"slices"
	"strings"
)

// facts are what a statement's tokens tell, whatever the count and the pegs' roles.
// They are worked out once, since a statement is looked at for every count and every edit,
// and its strings may be long.
type facts struct {
	text       string
	names      []string // each once, in the order of the code
	everyName  []string // the same, as often as they are used
	constants  []string // see constantsOf
	words      []string // of its strings
	fixedWords string   // the same words as one text, without the d of %d and the like
	changes    []string // the names that it gives a new value
	calls      []int    // the indexes at which it calls the function

	// If the statement is an assignment, these are its two parts.
	target string
	value  code

	// If a condition trails the statement, as in "return if n == 0", these are its two parts.
	action, condition code
	isNegated         bool

	leaves         bool // ends the call
	aborts         bool // ends the program
	isConditional  bool // has a condition, such as ? or &&, outside all brackets
	mayHideCall    bool // has a condition, a loop or a lambda anywhere, so a call in it may not run
	asserts        bool
	prints         bool
	takes          bool // takes an item off a list, and puts none on one
	keepsValue     bool // an assignment, and not one that adds to a list
	reordersValues bool // its format may print its values in another order

	printed *printedLine // only for a move, once its direction is asked for
}

// codeKey tells one piece of a file from any other.
type codeKey struct {
	first  *token
	length int
}

func (rd *reader) factsOf(c code) *facts {
	key := codeKey{&c[0], len(c)}
	if rd.facts[key] != nil {
		return rd.facts[key]
	}
	f := &facts{
		text:           c.String(),
		everyName:      c.names(),
		constants:      constantsOf(c),
		words:          c.words(),
		fixedWords:     strings.Join(withoutVerbs(c).words(), " "),
		changes:        changedNames(c),
		calls:          rd.callsIn(c),
		leaves:         rd.dialect.leaves(c),
		aborts:         rd.dialect.abortAt(c) >= 0,
		isConditional:  c.index("?", "if", "unless", "&&", "||", "and", "or") >= 0,
		mayHideCall:    c.contains("?", "if", "for", "lambda", "=>"),
		asserts:        slices.ContainsFunc(c[:min(len(c), 3)], isAssertion),
		prints:         slices.ContainsFunc(c[:min(len(c), 5)], isPrint),
		keepsValue:     keepsValue(c),
		reordersValues: reordersValues(c),
		takes:          len(c.operandsOf(slices.Concat(popWords, removeWords)...)) > 0 && !c.contains(pushWords...),
	}
	f.action, f.condition, f.isNegated = trailingCondition(c)
	f.target, f.value = assignment(c)
	seen := map[string]bool{}
	for _, name := range f.everyName {
		if !seen[name] {
			f.names = append(f.names, name)
			seen[name] = true
		}
	}
	rd.facts[key] = f
	return f
}

// verbPattern matches the place for a value in a format of printf.
const verbPattern = `%[-+#.\d]*l*[a-zA-Z]`

var verb = compiledOnUse(verbPattern)

func withoutVerbs(c code) code {
	c = slices.Clone(c)
	for i, t := range c {
		c[i].text = verb().ReplaceAllString(t.text, " ")
	}
	return c
}

func isPrint(t token) bool {
	name := strings.ToLower(t.text)
	isKnown := t.is("cout", "puts", "echo", "log", "write", "writeln", "writeline")
	return t.kind == nameToken && (isKnown || strings.Contains(name, "print"))
}

// changedNames leaves out a name that is only written through, as in "*to = x" or "to[0] = x".
func changedNames(c code) (names []string) {
	for i, t := range c {
		if t.is("++", "--") && !c.at(i+2).is("[", ".", "->") {
			names = append(names, c.at(i+1).name())
		}
		if t.is("++", "--") && !c.at(i-2).is(".", "->") {
			names = append(names, c.at(i-1).name())
		}
	}
	targets := c[:max(0, c.index("=", ":=", "<-", "+=", "-=", "*=", "/=", "//=", "%=", "^="))]
	if c[0].is("swap") || c.at(2).is("swap") {
		targets = slices.DeleteFunc(slices.Clone(c), func(t token) bool { return t.is("(", ")") })
	}
	for i := 0; i < len(targets); i += 1 + targets[i].span {
		if !targets.at(i+1).is("[", ".", "->", "$") && !targets.at(i-1).is(".", "->", "$", "*") {
			names = append(names, targets[i].name())
		}
	}
	return names
}
