package listing

import (
	"slices"
	"strconv"
	"strings"

	"example.com/hanoi/internal/input/movelist"
)

// This file works out the line that a statement prints, as far as its direction needs.

// printedLine has the texts and names of a statement, in the order in which they are printed.
type printedLine struct {
	pieces []piece

	// fieldsMatch says that each field of each format is known to take its value. Without that, the
	// pieces may be in any order.
	fieldsMatch bool

	hasFields          bool // some string has a field, such as %s or {0}
	isOutOfOrder       bool // its fields take the values in another order, which the pieces do not show
	mayNameTargetFirst bool // by its words alone, wherever the pegs are printed
}

// piece is a part of a printed line: a text, or a name whose value is printed there.
type piece struct {
	text   string
	isName bool
}

// place matches where a string has a value: a field of a format, or an interpolation. It also matches
// %% and %n, which take no value. The groups hold the number of a field that has one, counted from 0
// in braces and from 1 after a percent sign.
var place = compiledOnUse(`\{(\d*)(?:[:!,][^{}]*)?\}|%%|%(?:(\d)\$|\[(\d)\])?[-+#.*\d]*l*[a-zA-Z]|` + interpolationPattern)

// printedLineOf returns what a statement prints. A sentence of pseudocode counts as its own text.
func (rd *reader) printedLineOf(c code) *printedLine {
	line := &printedLine{fieldsMatch: true}
	isSentence := !slices.ContainsFunc(c, func(t token) bool { return t.kind == stringToken || t.kind == operatorToken && !t.is(",", ".") })
	var inFields code // the values of the last format, which has printed them
	for i, t := range c {
		switch {
		case t.kind == stringToken:
			if values := line.addString(t.text, c[i+1:]); len(values) > 0 {
				inFields = c.between(c[i:], values[len(values)-1])
			}
		case t.kind != nameToken, c.isStringPrefixAt(i), inFields.holds(c[i:]):
		case !slices.Contains(rd.parameters, t.text) && rd.locals[t.text] == nil && (isSentence || t.is("from", "to")):
			line.pieces = append(line.pieces, piece{text: " " + t.text + " "})
		default:
			line.pieces = append(line.pieces, piece{t.name(), true})
		}
	}
	numbers := fieldNumbers(c)
	numbersRise := slices.IsSorted(numbers) && len(slices.Compact(slices.Clone(numbers))) == len(numbers)
	line.isOutOfOrder = !line.fieldsMatch && !numbersRise || line.hasNamesOutOfOrder(c)
	line.mayNameTargetFirst = movelist.MayNameTargetFirst(plainText(c))
	return line
}

// formatValues returns the values in the code that follows a format. It knows printf(format, a, c),
// format % (a, c), format % a, format.format(a, c) and (format):format(a, c). Otherwise it returns nil.
func formatValues(after code) []code {
	if after.at(0).is(")") && after.at(1).is(":") {
		after = after[1:]
	}
	upTo := func(enders ...string) code {
		if end := after.index(enders...); end >= 0 {
			return after[1:end]
		}
		return after[1:]
	}
	var values []code
	switch first := after.at(0); {
	case first.is(",") && after.at(1).is("[") && len(upTo(")")) == after[1].span+1: // Pascal's Format(format, [a, c])
		values = after.inside(1).items()
	case first.is(","):
		values = upTo(")").items()
	case first.is("%") && after.at(1).is("(", "["):
		values = after.inside(1).items()
	case first.is("%"):
		values = []code{upTo(")", ",", "+")}
	case first.is(".", ":") && after.at(1).is("format", "formatted") && after.isCallAt(1):
		values = after.inside(2).items()
	}
	return slices.DeleteFunc(values, func(value code) bool { return len(value) == 0 })
}

// addString adds the pieces of a string. If the string has fields, it returns the values that it
// finds for them in the code after the string.
func (line *printedLine) addString(text string, after code) (values []code) {
	text = strings.Trim(text, "\"'`")
	done := 0
	unnumbered := 0 // the fields so far that have no number
	hasFields := false
	for _, at := range place().FindAllStringSubmatchIndex(text, -1) {
		group := func(i int) string { return text[max(0, at[2*i]):max(0, at[2*i+1])] }
		line.pieces = append(line.pieces, piece{text: text[done:at[0]]})
		done = at[1]
		index := unnumbered
		switch isField := at[2] >= 0 || text[at[0]] == '%'; {
		case group(0) == "%%", group(0) == "%n":
			continue
		case !isField:
			line.addNames(word().FindAllString(group(0), -1))
			continue
		case group(1) != "":
			index, _ = strconv.Atoi(group(1))
		case group(2)+group(3) != "":
			index, _ = strconv.Atoi(group(2) + group(3))
			index--
		default:
			unnumbered++
		}
		if !hasFields {
			values = formatValues(after)
			hasFields = true
			line.hasFields = true
		}
		// A star takes a further value, for the width.
		if index < 0 || index >= len(values) || strings.Contains(group(0), "*") {
			line.fieldsMatch = false
		}
		if line.fieldsMatch {
			line.addNames(values[index].names())
		}
	}
	line.pieces = append(line.pieces, piece{text: text[done:]})
	if unnumbered > 0 && unnumbered != len(values) {
		line.fieldsMatch = false
	}
	return values
}

func (line *printedLine) addNames(names []string) {
	for _, name := range names {
		line.pieces = append(line.pieces, piece{name, true})
	}
}

// plainText returns the text of a statement's strings, without their escapes and the places for values.
func plainText(c code) string {
	var text strings.Builder
	for _, t := range c {
		if t.kind == stringToken {
			text.WriteString(notText().ReplaceAllString(t.text, " "))
		}
	}
	return text.String()
}

// fieldNumber matches the number of a field in a format: {0}, %1$s or %[1]s.
var fieldNumber = compiledOnUse(`\{\d[}:!,]|%\d\$|%\[\d\]`)

// reordersValues reports whether a format may print its values in another order than it gets them.
func reordersValues(c code) bool {
	hasNamedFields := c.contains("format", "substitute") && c.contains("=") || c.contains("%") && c.contains("{")
	return !slices.IsSorted(fieldNumbers(c)) || hasNamedFields
}

func fieldNumbers(c code) (numbers []string) {
	for _, t := range c {
		if t.kind == stringToken {
			numbers = append(numbers, fieldNumber().FindAllString(t.text, -1)...)
		}
	}
	return numbers
}

// hasNamesOutOfOrder reports whether a format gets its values by name, in another order than that of
// its fields, as in "{x} {y}".format(y=c, x=a).
func (line *printedLine) hasNamesOutOfOrder(c code) bool {
	firstPlaces := map[string]int{}
	for i, p := range slices.Backward(line.pieces) {
		if p.isName {
			firstPlaces[p.text] = i
		}
	}
	var places []int
	for i, t := range c {
		place, isPrinted := firstPlaces[t.text]
		if isPrinted && c.at(i-1).is("(", ",") && c.at(i+1).is("=") && c.at(i+2).text != t.text {
			places = append(places, place)
		}
	}
	return !slices.IsSorted(places)
}
