package listing

import (
	"slices"
	"strings"

	"example.com/hanoi/solve"
)

// Line is a line of code.
type Line struct {
	Number int // in the file, from 1
	Indent int // in spaces
	Text   string
	Kinds  []Kind // of each byte of the text

	// CanFold marks a statement that is no test, call, move or return.
	CanFold bool
}

// Kind is what a piece of a line is.
type Kind byte

// The kinds.
const (
	Code    Kind = iota
	OwnName      // of the function
	String
	Comment // or a docstring
)

// Pieces yields each stretch of the line that is of one kind.
func (l Line) Pieces(yield func(Kind, string) bool) {
	for start, end := 0, 0; start < len(l.Text); start = end {
		for end < len(l.Text) && l.Kinds[end] == l.Kinds[start] {
			end++
		}
		if !yield(l.Kinds[start], l.Text[start:end]) {
			return
		}
	}
}

// Mapped returns the line with each piece replaced.
func (l Line) Mapped(replace func(Kind, string) string) Line {
	text := ""
	kinds := []Kind{}
	for kind, piece := range l.Pieces {
		piece = replace(kind, piece)
		text += piece
		kinds = append(kinds, slices.Repeat([]Kind{kind}, len(piece))...)
	}
	l.Text = strings.TrimRight(text, " ")
	l.Kinds = kinds[:len(l.Text)]
	return l
}

// WithoutComment returns the line without its comments.
func (l Line) WithoutComment() Line {
	return l.Mapped(func(kind Kind, piece string) string {
		if kind == Comment {
			return ""
		}
		return piece
	})
}

// newLines returns the file's lines in span, without their common indentation. The tokens give the
// kind of each byte.
func newLines(file []string, span LineRange, tokens code, function string) []Line {
	lines := make([]Line, span.Last-span.First+1)
	margin := len(file[span.First])
	for i := range lines {
		whole := file[span.First+i]
		text := strings.TrimLeft(whole, " ")
		lines[i] = Line{Number: span.First + i + 1, Indent: len(whole) - len(text), Text: text, Kinds: make([]Kind, len(text))}
		if text != "" {
			margin = min(margin, lines[i].Indent)
		}
	}
	for _, t := range tokens {
		kind := map[tokenKind]Kind{stringToken: String, commentToken: Comment}[t.kind]
		if t.kind == nameToken && t.text == function {
			kind = OwnName
		}
		column := t.column
		for i, piece := range strings.Split(t.text, "\n") {
			if span.Holds(t.line + i) {
				line := &lines[t.line+i-span.First]
				for at := max(column, line.Indent); at < column+len(piece); at++ {
					line.Kinds[at-line.Indent] = kind
				}
			}
			column = 0
		}
	}
	for i := range lines {
		lines[i].Indent = max(0, lines[i].Indent-margin)
	}
	return lines
}

// lines returns the lines of the function, and marks those that can be folded.
func (r *reading) lines(file []string) []Line {
	comments := slices.Clone(r.comments)
	var plain, needed []code
	eachStatement(r.written, func(s statement) {
		switch c := s.code; {
		case len(c) == 0:
		case !s.isChoice && isDocstring(c):
			docstring := c[0]
			docstring.kind = commentToken
			comments = append(comments, docstring)
		case s.isChoice || r.isNeeded(c):
			needed = append(needed, c)
		default:
			plain = append(plain, c)
		}
	})
	for count := range r.flow.clamped(solve.MaxDisks) + 1 {
		for _, s := range r.outline(count).steps {
			needed = append(needed, s.code)
		}
	}
	for i, t := range r.function.body {
		if t.is("else") {
			needed = append(needed, r.function.body[i:i+1])
		}
	}
	lines := newLines(file, r.function.all, slices.Concat(r.function.file, comments), r.function.name)
	mark := func(statements []code, canFold bool) {
		for _, c := range statements {
			for line := c[0].line; line <= c.lines().Last; line++ {
				lines[line-r.function.all.First].CanFold = canFold && !r.function.head.Holds(line)
			}
		}
	}
	mark(plain, true)
	mark(needed, false) // A line that holds both kinds of statement must stay.
	return lines
}

// isNeeded reports whether a plain statement shapes the function, or works out an argument.
func (r *reading) isNeeded(c code) bool {
	f := r.factsOf(c)
	return f.leaves || len(f.calls) > 0 || r.passed[f.target] || c[0].is("end")
}
