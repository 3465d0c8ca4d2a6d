package panel

import (
	"regexp"
	"slices"
	"strings"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/listing"
)

const (
	wrapIndent  = 6    // The rest of a line that is too long is indented by this many spaces.
	longestLine = 2000 // It is in bytes, and bounds the work of wrapping.
)

// codeRows are lines of code, or the pieces of lines that are too long.
type codeRows []content.CodeLine

// wrapCode wraps the listing to a panel's width. It returns nil if a line is too long for that.
func wrapCode(scale geometry.Scale, spec content.CodeSpec, size, width float64) (rows codeRows) {
	room := (width - 2*scale.Px(codePadX)) / size
	for _, line := range spec.Lines {
		if len(line.Text) > longestLine {
			return nil
		}
		line.Indent = min(line.Indent, int(room/2/monoAdvance))
		restIndent := line.Indent + wrapIndent
		for {
			end := rowEnd(scale, line.Line, room-float64(line.Indent)*monoAdvance)
			row := line
			row.Text = strings.TrimRight(line.Text[:end], " ")
			row.Kinds = line.Kinds[:len(row.Text)]
			rows = append(rows, row)

			rest := strings.TrimLeft(line.Text[end:], " ")
			if rest == "" {
				break
			}
			line.Kinds = line.Kinds[len(line.Text)-len(rest):]
			line.Text = rest
			line.Indent = restIndent
		}
	}
	return rows
}

// These patterns end where a line of code can break. A line breaks at the first kind that fits.
var codeBreaks = []*regexp.Regexp{
	regexp.MustCompile(`[,;] ?| (\+|<<|&&|\|\||=|%|\.) `), // after a comma or an operator
	regexp.MustCompile(`[(+]`),
}

// rowEnd returns how many bytes of a line go on a row whose width is room, in ems. If it can, it
// breaks before a comment or at one of codeBreaks, so that it splits no string and keeps a type
// with its name.
func rowEnd(scale geometry.Scale, line listing.Line, room float64) int {
	fits := func(end int) bool {
		return scale.Ems(typeset.Mono, strings.TrimRight(line.Text[:end], " ")) <= room+1e-9
	}
	if fits(len(line.Text)) {
		return len(line.Text)
	}
	if comment := slices.Index(line.Kinds, listing.Comment); comment > 0 && fits(comment) {
		return comment
	}
	for _, pattern := range codeBreaks {
		best := 0
		for _, match := range pattern.FindAllStringIndex(line.Text, -1) {
			if !fits(match[1]) {
				break
			}
			if line.Kinds[match[0]] == listing.Code {
				best = match[1]
			}
		}
		if best > 0 {
			return best
		}
	}
	pieces, _ := scale.Fonts.Wrap(line.Text, typeset.Mono, room)
	return strings.Index(line.Text, pieces[0]) + max(1, len(pieces[0]))
}
