// Package movelist reads Tower of Hanoi moves as people's programs print them.
//
// It knows no formats. A line is values (numbers, letters, peg names) with
// separators of other text between them. Lines that have the same separators share a
// template, and the commonest template that can hold a move says what the
// file's moves look like. What the text leaves open, such as the order of bare
// numbers, is settled by playing each reading.
package movelist

import (
	"encoding/binary"
	"errors"
	"io"
	"iter"
	"strings"
)

const (
	// maxValues is the most values that a move can have.
	maxValues = 8

	// maxKinds bounds the distinct separators, and the templates, of one file.
	maxKinds = 1 << 16

	chunkBytes = 1 << 16
)

var errNoPattern = errors.New("its lines share no pattern, so it is not a move list")

// List is a file as records, before it is settled which of them are moves.
type List struct {
	encoding  string
	templates []*template
	byKey     map[string]*template
	key       []byte

	// guessedLine is the first line whose numbers might be grouped otherwise, or 0.
	guessedLine int

	// A record is a template, a line delta and values, all as varints: a few
	// bytes, so that the largest file fits in memory.
	chunks   [][]byte
	records  int
	lastLine int
}

// record is a line, or one of many moves on a line.
type record struct {
	*template
	index, line int
	values      [maxValues]int
}

// Read takes in a file of at most 256 MiB.
func Read(r io.Reader) (*List, error) {
	text, encoding, err := decode(r)
	if err != nil {
		return nil, err
	}
	list := &List{encoding: encoding, byKey: map[string]*template{}}
	if err := newLexer(list).run(text); err != nil {
		return nil, err
	}
	if list.records == 0 {
		return nil, errors.New("it is empty")
	}
	return list, nil
}

// add stores values, with the separators before the first and after the last.
func (l *List) add(line int, lead *separator, values []value, trail *separator) {
	overlong := len(values) > maxValues
	if overlong {
		values, trail = values[:maxValues], values[maxValues].before
	}
	l.key = append(append(l.key[:0], lead.wording...), 0)
	for i, v := range values {
		if i > 0 {
			l.key = append(l.key, v.before.spelling...)
		}
		l.key = append(l.key, 0, byte(v.class))
	}
	l.key = append(l.key, trail.wording...)
	t := l.byKey[string(l.key)]
	if t == nil {
		t = newTemplate(len(l.templates), lead, values, trail)
		l.byKey[string(l.key)], l.templates = t, append(l.templates, t)
	}
	t.observe(l.records, values, overlong)

	if len(l.chunks) == 0 || len(l.chunks[len(l.chunks)-1]) > chunkBytes-(2+maxValues)*binary.MaxVarintLen32 {
		l.chunks = append(l.chunks, make([]byte, 0, chunkBytes))
	}
	chunk := &l.chunks[len(l.chunks)-1]
	*chunk = binary.AppendUvarint(binary.AppendUvarint(*chunk, uint64(t.id)), uint64(line-l.lastLine))
	for _, v := range values {
		*chunk = binary.AppendUvarint(*chunk, uint64(v.n))
	}
	l.records, l.lastLine = l.records+1, line
}

// all yields each record, in one variable that it reuses.
func (l *List) all() iter.Seq[*record] {
	return func(yield func(*record) bool) {
		r := record{index: -1}
		for _, chunk := range l.chunks {
			next := func() int {
				n, size := binary.Uvarint(chunk)
				chunk = chunk[size:]
				return int(n)
			}
			for len(chunk) > 0 {
				r.template = l.templates[next()]
				r.index, r.line = r.index+1, r.line+next()
				for i := range r.columns {
					r.values[i] = next()
				}
				if !yield(&r) {
					return
				}
			}
		}
	}
}

// text spells the record out again, for a message or as a table's header.
func (r *record) text() string {
	var text strings.Builder
	for i, c := range r.columns {
		text.WriteString(c.before.text + c.class.spell(r.values[i]))
	}
	return strings.TrimSpace(text.String() + r.trail.text)
}

// quoted is the start of the record's text.
func (r *record) quoted() string {
	const most = 60
	text := []rune(strings.Join(strings.Fields(r.text()), " "))
	if len(text) > most {
		text = append(text[:most], '…')
	}
	return string(text)
}
