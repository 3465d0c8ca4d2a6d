package content

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"

	"example.com/hanoi/internal/draw/typeset"
)

// shortened returns the shortest beginning of each name that no other name starts with. It does not
// part a letter from its accents.
func shortened(names []string) []string {
	short := slices.Clone(names)
	for i, name := range names {
		others := slices.Delete(slices.Clone(names), i, i+1)
		var letters segmenter.Segmenter
		letters.Init([]rune(name))
		beginning := ""
		for each := letters.GraphemeIterator(); each.Next(); {
			beginning += string(each.Grapheme().Text)
			if !slices.ContainsFunc(others, func(other string) bool { return strings.HasPrefix(other, beginning) }) {
				short[i] = beginning
				break
			}
		}
	}
	return short
}

// pegLetters returns one letter for each of three pegs. Those are the short names that a tree uses,
// if each is one narrow letter. Otherwise they are letters that no short name gives to another peg.
func (s *Subject) pegLetters() []string {
	short := shortened(s.notation.Labels)
	if short != nil && !slices.ContainsFunc(short, func(name string) bool { return !s.isNarrowLetter(name) }) {
		return short
	}
	// Three names cannot clash with all four of these.
	alphabets := [][]string{{"A", "B", "C"}, {"X", "Y", "Z"}, {"P", "Q", "R"}, {"U", "V", "W"}}
	return alphabets[slices.IndexFunc(alphabets, func(letters []string) bool { return !clashes(letters, short) })]
}

// isNarrowLetter reports whether a name takes one column of code, and runs from left to right.
func (s *Subject) isNarrowLetter(name string) bool {
	runes := []rune(name)
	if len(runes) != 1 {
		return false
	}
	isDigit := '0' <= runes[0] && runes[0] <= '9'
	if !isDigit && !unicode.In(runes[0], unicode.Latin, unicode.Greek, unicode.Cyrillic) {
		return false
	}
	width := func(text string) float64 { return s.fonts.Line(text, typeset.MonoBold).Width }
	return s.fonts.Check(name, typeset.MonoBold) == nil && width(name) <= width("A")
}

// clashes reports whether some peg's letter is the name of another peg.
func clashes(letters, names []string) bool {
	for i, letter := range letters {
		for j, name := range names {
			if i != j && strings.EqualFold(letter, name) {
				return true
			}
		}
	}
	return false
}

// WithShortNames returns the tree with each peg written by the beginning of its name, and the
// line that explains those. The line is empty if no name gets shorter.
func (t TreeSpec) WithShortNames() (short TreeSpec, legend string) {
	full := t.subject
	renamed := *full
	renamed.notation.Labels = shortened(full.notation.Labels)
	t.subject = &renamed
	t.WidestPeg = t.subject.WidestPegName()
	var meanings []string
	for _, peg := range full.pegs() {
		if name := t.subject.pegName(peg); name != full.pegName(peg) {
			meanings = append(meanings, name+" = "+full.pegName(peg))
		}
	}
	return t, strings.Join(meanings, ", ")
}

// ArgumentsLegend explains a call that is written by its arguments alone. If that call is left blank, the
// first call is the example.
func (t TreeSpec) ArgumentsLegend(example Node) string {
	if t.AsksForCalls {
		example = t.Root
	}
	return t.Label(example, AsArguments) + " = " + t.Label(example, AsCode)
}

// NamedAsIn returns the calls with the pegs' names that a tree uses.
func (c Calls) NamedAsIn(tree TreeSpec) Calls {
	c.subject = tree.subject
	return c
}
