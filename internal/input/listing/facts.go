package listing

import (
	"slices"
	"strings"
)

// facts are what a statement's tokens tell, whatever the count and the pegs' roles.
// They are worked out once, since a statement is looked at for every count.
type facts struct {
	text    string
	names   []string // each once, in order
	changes []string // the names that it gives a new value
	calls   []int    // where it calls the function

	action, condition code // if a condition trails it
	isNegated         bool

	leaves, aborts             bool
	isConditional, mayHideCall bool
	asserts, prints            bool
	order                      order // of the pegs, if it is a move
}

// codeKey tells one piece of a file from any other.
type codeKey struct {
	first  *token
	length int
}

func (r *reader) factsOf(c code) *facts {
	key := codeKey{&c[0], len(c)}
	if r.facts[key] != nil {
		return r.facts[key]
	}
	f := &facts{
		text: c.String(), changes: changedNames(c), calls: r.callsIn(c),
		leaves: leaves(c), aborts: c.index(aborts...) >= 0,
		isConditional: c.index("?", "if", "unless", "&&", "||", "and", "or") >= 0,
		mayHideCall:   c.contains("?", "if", "for", "lambda", "=>"), // inside brackets too
		asserts:       c[:min(len(c), 3)].contains("assert", "require", "stopifnot"),
		prints:        slices.ContainsFunc(c[:min(len(c), 5)], isPrint),
	}
	f.action, f.condition, f.isNegated = trailingCondition(c)
	f.order = orderOf(c, f.prints)
	seen := map[string]bool{}
	for _, name := range c.names() {
		if !seen[name] {
			f.names = append(f.names, name)
			seen[name] = true
		}
	}
	r.facts[key] = f
	return f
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
	targets := c[:max(0, c.index("=", ":=", "+=", "-=", "*=", "/=", "//=", "%=", "^="))]
	if c[0].is("swap") || c.at(2).is("swap") {
		targets = slices.DeleteFunc(slices.Clone(c), func(t token) bool { return t.is("(", ")") })
	}
	for i := 0; i < len(targets); i += 1 + targets[i].span {
		if !targets.at(i+1).is("[", ".", "->") && !targets.at(i-1).is(".", "->", "*") {
			names = append(names, targets[i].name())
		}
	}
	return names
}

// order says which way a statement that names two pegs moves a disk.
type order struct {
	namesTargetFirst bool
	isPlain          bool // or else it is only the usual one, as in move(a, b)
}

// orderOf goes by the statement's words, or by its taking from one stack inside a push onto another.
func orderOf(c code, prints bool) order {
	words := c.words()
	from, to := slices.Index(words, "from"), slices.Index(words, "to")
	has := func(arrow string) bool {
		return slices.ContainsFunc(c, func(t token) bool { return t.kind == stringToken && strings.Contains(t.text, arrow) })
	}
	takes := c.contains("pop", "pop_back", "popLast", "removeLast", "array_pop", "top", "back", "shift")
	// As in "b.add(a.remove(0))" and "*b = append(*b, (*a)[0])".
	put := slices.IndexFunc(c, func(t token) bool { return t.is("add", "append", "push", "push_back", "addLast") })
	putsAnItem := put > 0 && (c[put:].contains("remove", "removeAt", "get", "poll") || c[0].is("*") && c[put:].contains("["))
	switch {
	case (takes || putsAnItem) && len(words) == 0:
		return order{true, true}
	case to >= 0 && to < from || has("<-"):
		return order{true, true}
	default:
		return order{false, to >= 0 || has("->") || prints && len(words) == 0}
	}
}
