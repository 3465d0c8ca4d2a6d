package listing

import (
	"slices"
	"strings"
)

// This file finds the statements that may move a disk though they do not name two of the function's
// pegs. To pass over one would be to draw other moves than the program makes.

// usualLabels are what programs call their pegs, if the file's first call does not show it.
var usualLabels = []string{"A", "B", "C"}

var (
	// notText matches what a string holds beside its text: escapes, the places for values, and a disk's number.
	notText = compiledOnUse(interpolationPattern + `|\\.|` + verbPattern + `|` + diskPattern)

	wordOrNumber = compiledOnUse(`[\pL\pN\pM_]+`)
	labelPair    = compiledOnUse(`^[ABC]{2}$`)

	// smallValue matches what could be a fixed peg, but is often something else.
	smallValue = compiledOnUse(`^[A-Za-z0-3]$`)
)

// constantsOf returns a statement's numbers, and the words and numbers in its strings. A word such as AC
// counts as two.
func constantsOf(c code) (constants []string) {
	for _, t := range c {
		switch t.kind {
		case numberToken:
			constants = append(constants, t.text)
		case stringToken:
			for _, word := range wordOrNumber().FindAllString(notText().ReplaceAllString(t.text, " "), -1) {
				if labelPair().MatchString(word) {
					constants = append(constants, word[:1], word[1:])
				} else {
					constants = append(constants, word)
				}
			}
		}
	}
	return constants
}

// moveForms is how a function's moves and pegs look, so that a statement can be compared with them.
type moveForms struct {
	labels   []string        // of the pegs, but no numbers, since those have many other uses
	wordings map[string]bool // of the statements that name two pegs; see looseWordingOf

	checked map[codeKey]error // by checkFixedPegs, since a statement is looked at for every edit
}

func (r *reading) findMoveForms() {
	r.moves = moveForms{slices.Clone(usualLabels), map[string]bool{}, map[codeKey]error{}}
	for labels := range r.outerCalls(r.pegs) {
		for _, label := range labels {
			if label != "" && word().FindString(label) == label && !slices.Contains(r.moves.labels, label) {
				r.moves.labels = append(r.moves.labels, label)
			}
		}
		break
	}
	eachStatement(r.written, func(s statement) {
		if !s.isChoice && len(s.code) > 0 && len(r.factsOf(s.code).calls) == 0 && len(r.pegsNamed(s.code)) == 2 {
			r.moves.wordings[r.looseWordingOf(s.code)] = true
		}
	})
}

// looseWordingOf returns the wording of a statement without the names and words that may be fixed pegs.
func (r *reading) looseWordingOf(c code) string {
	isLabel := func(text string) bool {
		return slices.ContainsFunc(r.moves.labels, func(label string) bool { return strings.EqualFold(label, text) })
	}
	names := slices.DeleteFunc(r.otherNames(c), isLabel)
	words := slices.DeleteFunc(strings.Fields(r.factsOf(c).fixedWords), func(word string) bool { return len(word) == 1 || isLabel(word) })
	return strings.Join(slices.Concat(names, words), " ")
}

// pegMentions is what a statement has that is a peg, or may be one.
type pegMentions struct {
	own    []string // the function's own pegs, as often as they are named
	fixed  []string // labels, as often as they are named
	others int      // small numbers and single letters
}

func (r *reading) mentionsIn(c code) (m pegMentions) {
	f := r.factsOf(c)
	for _, name := range f.everyName {
		if _, isPeg := r.roleOf(name); isPeg {
			m.own = append(m.own, name)
		} else if slices.Contains(r.moves.labels, name) && !slices.Contains(r.parameters, name) {
			m.fixed = append(m.fixed, name)
		}
	}
	for _, constant := range f.constants {
		if slices.Contains(r.moves.labels, constant) {
			m.fixed = append(m.fixed, constant)
		} else if smallValue().MatchString(constant) {
			m.others++
		}
	}
	// A label that is also the name of the statement's own peg only introduces that peg, as in print("A =", A).
	m.fixed = slices.DeleteFunc(m.fixed, func(label string) bool { return slices.Contains(m.own, label) })
	return m
}

// checkFixedPegs fails if a statement that names fewer than two of the function's pegs still looks
// like a move. Three fixed pegs alone do not, since that is how a program shows its towers.
func (r *reading) checkFixedPegs(c code) error {
	key := codeKey{&c[0], len(c)}
	if _, isKnown := r.moves.checked[key]; !isKnown {
		r.moves.checked[key] = r.findFixedPegs(c)
	}
	return r.moves.checked[key]
}

func (r *reading) findFixedPegs(c code) error {
	f := r.factsOf(c)
	if f.asserts || f.aborts || mayBeComment(c) || isDocstring(c) {
		return nil
	}
	m := r.mentionsIn(c)
	known := len(slices.Compact(slices.Sorted(slices.Values(m.fixed)))) + min(len(m.own), 1)
	saysFromAndTo := slices.Contains(f.words, "from") && slices.Contains(f.words, "to")
	hasTwoPegs := known == 2 || known == 3 && saysFromAndTo
	isWordedAsMove := known < 2 && len(m.own)+len(m.fixed)+m.others >= 2 && r.moves.wordings[r.looseWordingOf(c)]
	advice := "; a move must name the pegs of its own call, such as " + r.pegs.from + " and " + r.pegs.to
	switch {
	case isWordedAsMove && len(m.own) > 1:
		return errorAt(c, "this names "+m.own[0]+" twice, which the reader cannot follow"+advice)
	case hasTwoPegs || isWordedAsMove:
		return errorAt(c, "this names a fixed peg, which the reader cannot follow"+advice)
	default:
		return nil
	}
}

var (
	// emptyValues are what a function calls to return nothing.
	emptyValues = []string{"return", "invisible", "Ok", "list", "List", "listOf", "emptyList", "of", "ArrayList", "tuple", "character"}

	// inertWords start a statement that does nothing to a tower.
	inertWords = []string{"pass", "end", "endif", "fi", "return", "exit", "stop", "nil", "null", "nothing", "global", "nonlocal", "var", "local"}
)

// isOpaque reports whether a statement prints, calls or keeps a text, so that it could be a move
// that the reader does not know.
func (rd *reader) isOpaque(c code) bool {
	f := rd.factsOf(c)
	if f.asserts || isDocstring(c) {
		return false
	}
	for i, t := range c {
		if t.kind == stringToken && len(t.text) > len(`""`) || t.kind == nameToken && c.isCallAt(i) && !t.is(emptyValues...) {
			return true
		}
	}
	isRustMacro := c.at(1).is("!") && c.isCallAt(1)
	mayBeBareCall := rd.dialect.blocks != inBraces && c[0].kind == nameToken && !c[0].is(inertWords...) && len(f.changes) == 0
	return f.prints || isRustMacro || mayBeBareCall
}

// suspectMissingMove doubts that a move is missing, if a call for some disks makes none but runs an
// opaque statement.
func (r *reading) suspectMissingMove(b *behaviour, run *dryRun) {
	if run.disks < 1 || b.hasMove() {
		return
	}
	for _, a := range run.actions {
		if !a.isCall() && len(r.pegsNamed(a.code)) == 0 && r.isOpaque(a.code) {
			b.suspect(a.code, mayBeAMove)
		}
	}
}
