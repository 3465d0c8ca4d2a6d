package listing

import (
	"regexp"
	"slices"
	"strings"
)

// pegs names the parameters that hold a call's pegs.
type pegs struct {
	from, to string
	via      string // empty if the function works out the third peg
}

// spare stands for the third peg where a function has no parameter for it.
const spare = "(the third peg)"

// findPegs gives the parameters their roles. The first call must keep "from" in
// its place and the second "to", so at most one way fits both. If none does, it
// returns the way that fits best, from which an error can name the line to mend.
func (r *reader) findPegs(moves []code) (best pegs) {
	bestScore := -1
	for _, from := range r.parameters {
		for _, to := range r.parameters {
			for _, via := range slices.Concat(r.parameters, []string{""}) {
				if distinct := slices.Compact(slices.Sorted(slices.Values([]string{r.count, from, to, via}))); len(distinct) < 4 {
					continue
				}
				p, score := pegs{from, to, via}, 0
				if _, err := r.findMove(p, moves); err == nil {
					score++
				}
				for _, fits := range []bool{r.movesAside(p), r.movesBack(p)} {
					if fits {
						score += 2
					}
				}
				if score > bestScore {
					best, bestScore = p, score
				}
			}
		}
	}
	return best
}

func (p pegs) third() string {
	if p.via == "" {
		return spare
	}
	return p.via
}

func (r *reader) movesAside(p pegs) bool { return r.passes(r.calls[0], p, p.from, p.to, p.third()) }

func (r *reader) movesBack(p pegs) bool { return r.passes(r.calls[1], p, p.third(), p.from, p.to) }

// passes reports whether a call passes three pegs as its from, via and to.
func (r *reader) passes(call code, p pegs, from, via, to string) bool {
	arguments := r.arguments(call)
	is := func(parameter, peg string) bool { return r.pegOf(arguments[parameter], p) == peg }
	return is(p.from, from) && is(p.to, to) && (p.via == "" || is(p.via, via))
}

// pegOf returns the parameter that an argument is, or spare, or "".
func (r *reader) pegOf(argument code, p pegs) string {
	if names := argument.names(); len(argument) == 1 && len(names) == 1 {
		if slices.Contains(r.parameters, names[0]) {
			return names[0]
		}
		argument = r.locals[names[0]]
	}
	if p.isThirdPeg(argument) {
		return spare
	}
	return ""
}

// thirdPeg matches the usual ways to work out the third peg from two, which are
// written as P: from the sum of 0, 1, 2 or 1, 2, 3, by xor, or by a helper.
var thirdPeg = regexp.MustCompile(`^([36] - P - P|[36] - \( P \+ P \)|P \^ P|(\S+ \. )?\S+ \( P , P \))$`)

func (p pegs) isThirdPeg(expression code) bool {
	if p.via != "" || !slices.Contains(expression.names(), p.from) || !slices.Contains(expression.names(), p.to) {
		return false
	}
	texts := strings.Fields(expression.unwrapped().String())
	for i, text := range texts {
		if name := strings.TrimPrefix(text, "$"); name == p.from || name == p.to {
			texts[i] = "P"
		}
	}
	return thirdPeg.MatchString(strings.Join(texts, " "))
}

// pegsNamed returns the pegs that a statement names, in order and each once. The
// statement that works out the third peg names none.
func (r *reader) pegsNamed(c code, p pegs) (named []string) {
	if local, value := assignment(c); r.isPassed(local) && p.isThirdPeg(value) {
		return nil
	}
	for _, name := range c.names() {
		if p.isThirdPeg(r.locals[name]) && r.isPassed(name) {
			name = spare
		}
		if slices.Contains([]string{p.from, p.to, p.third()}, name) && !slices.Contains(named, name) {
			named = append(named, name)
		}
	}
	return named
}

// findMove returns the lines, among some statements, that move a disk from "from"
// to "to". A statement that names two pegs is a move. One that names all three
// shows the position, or logs the call. A move may also take two statements,
// which take a disk and put it down.
func (r *reader) findMove(p pegs, statements []code) (Span, error) {
	var whole, halves []code
	for _, c := range statements {
		switch named := r.pegsNamed(c, p); {
		case len(named) == 1 && named[0] != p.third():
			halves = append(halves, c)
		case len(named) != 2:
		case slices.Contains(named, p.third()) || isBackwards(c, named[0] == p.to):
			return Span{}, errorAt(c, "this does not move a disk from "+p.from+" to "+p.to)
		case slices.ContainsFunc(whole, func(earlier code) bool { return earlier.String() == c.String() }):
			return Span{}, errorAt(c, "this moves the disk a second time")
		default:
			whole = append(whole, c)
		}
	}
	switch joined := slices.Concat(halves...); {
	case len(whole) > 0:
		return Span{whole[0].lines().First, whole[len(whole)-1].lines().Last}, nil
	case slices.Equal(r.pegsNamed(joined, p), []string{p.from, p.to}):
		return joined.lines(), nil
	default:
		return Span{}, errNoMove
	}
}

// isBackwards reports whether a statement that names "from" and "to" moves the
// disk the other way. It may name "to" first if its words say so, and must if it
// takes from one stack inside a push onto another.
func isBackwards(c code, namesToFirst bool) bool {
	words := c.words()
	from, to := slices.Index(words, "from"), slices.Index(words, "to")
	saysToFirst := to >= 0 && to < from || slices.ContainsFunc(c, func(t token) bool { return t.kind == stringToken && strings.Contains(t.text, "<-") })
	takesFromStack := c.contains("pop", "pop_back", "popLast", "removeLast", "array_pop", "top", "back", "shift")
	if takesFromStack && len(words) == 0 {
		return !namesToFirst
	}
	return namesToFirst != saysToFirst
}

// assignment splits "const other = value". The name is empty for other code.
func assignment(c code) (name string, value code) {
	equals := c.index("=", ":=")
	if equals < 1 {
		return "", nil
	}
	target := c[:equals]
	if colon := target.index(":"); colon > 0 { // a type follows
		target = target[:colon]
	}
	if names := target.names(); target[len(target)-1].kind == nameToken {
		return names[len(names)-1], c[equals+1:]
	}
	return "", nil
}
