package listing

import (
	"slices"
	"strconv"
	"strings"
)

// This file works out the line that a statement prints, as far as its direction needs.

// piece is a part of a printed line: a text, or a name whose value is printed there.
type piece struct {
	text   string
	isName bool
}

// place matches where a string has a value: a field of a format, or an interpolation. The groups hold the
// number of a field that has one, counted from 0 in braces and from 1 after a percent sign.
var place = compiledOnUse(`\{(\d*)(?:[:!,][^{}]*)?\}|%(?:(\d)\$|\[(\d)\])?[-+#.\d]*l*[a-zA-Z]|` + interpolationPattern)

// printedPieces returns the texts and names of a statement, in the order in which they are printed.
// A sentence of pseudocode counts as its own text.
func (rd *reader) printedPieces(c code) (pieces []piece) {
	isSentence := !slices.ContainsFunc(c, func(t token) bool { return t.kind == stringToken || t.kind == operatorToken && !t.is(",", ".") })
	for i, t := range c {
		switch {
		case t.kind == stringToken:
			pieces = append(pieces, piecesOfString(t.text, formatValues(c[i+1:]))...)
		case t.kind != nameToken, c.isStringPrefixAt(i):
		case !slices.Contains(rd.parameters, t.text) && rd.locals[t.text] == nil && (isSentence || t.is("from", "to")):
			pieces = append(pieces, piece{text: " " + t.text + " "})
		default:
			pieces = append(pieces, piece{t.name(), true})
		}
	}
	return pieces
}

// formatValues returns the values that follow a format, as in printf(format, a, c) or format.format(a, c).
func formatValues(after code) []code {
	if end := after.index(")"); end >= 0 {
		after = after[:end]
	}
	if after.at(0).is(",") {
		return after[1:].items()
	}
	if open := after.index("(", "["); open >= 0 {
		return after.inside(open).items()
	}
	return nil
}

// piecesOfString returns the pieces of a string. Its fields take the values.
func piecesOfString(text string, values []code) (pieces []piece) {
	text = strings.Trim(text, "\"'`")
	done := 0
	next := 0 // the value for the next field that has no number
	for _, at := range place().FindAllStringSubmatchIndex(text, -1) {
		group := func(i int) string { return text[max(0, at[2*i]):max(0, at[2*i+1])] }
		pieces = append(pieces, piece{text: text[done:at[0]]})
		done = at[1]
		index := next
		var names []string
		switch isField := at[2] >= 0 || text[at[0]] == '%'; {
		case !isField:
			names = word().FindAllString(group(0), -1)
		case group(1) != "":
			index, _ = strconv.Atoi(group(1))
		case group(2)+group(3) != "":
			index, _ = strconv.Atoi(group(2) + group(3))
			index--
		default:
			next++
		}
		if names == nil && 0 <= index && index < len(values) {
			names = values[index].names()
		}
		for _, name := range names {
			pieces = append(pieces, piece{name, true})
		}
	}
	return append(pieces, piece{text: text[done:]})
}
