// Package movelist reads Tower of Hanoi moves as people's programs print them.
//
// It knows no formats. A line is values (numbers, letters and names of pegs) with
// separators of other text between them. Lines with the same separators share a
// template, and the commonest template that can hold a move shows what the file's
// moves look like. What the text leaves open, such as the order of bare numbers, is
// decided by playing each possible reading. A move's direction comes from the text alone.
package movelist

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
	// A list of positions shows its puzzle. For any other list, Disks is 0.
	Disks, Pegs int
	Source      int // the peg, from 0, that holds the largest disk at first

	// Loss says why some of its characters are lost, and is nil if none are. It is the cause to give
	// if the list is refused.
	Loss error

	pegWords        []pegWord // the longest first
	keepsShortLines bool      // a line with few enough values for one move is never split
	templates       []*template
	byKey           map[string]*template
	key             []byte

	// guessedLine is the first line whose numbers might be grouped otherwise, or 0.
	guessedLine int

	// A record is a template, a line delta and values, all as varints: a few
	// bytes, so that the largest file fits in memory.
	chunks   [][]byte
	records  int
	lastLine int

	// written holds, by number, the lines that an error may quote.
	written map[int]string
}

func newList() *List { return &List{byKey: map[string]*template{}, written: map[int]string{}} }

// record is a line, or one of many moves on a line.
type record struct {
	*template
	list        *List
	index, line int
	values      [maxValues]int
}

// Read takes in a file of at most 256 MiB. The puzzle's start, which may be nil,
// is needed only if the file is a list of positions.
func Read(r io.Reader, start Position) (*List, error) {
	limited := &io.LimitedReader{R: r, N: MaxBytes + 1}
	decoded := transform.NewReader(limited, unicode.BOMOverride(transform.Nop))
	text := bufio.NewReaderSize(decoded, sampleBytes)
	sample, err := text.Peek(sampleBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if len(sample) == sampleBytes {
		sample = withoutLastLine(sample)
	}
	list := newList()
	list.noteLoss(sample)
	if !isBinary(sample) && holdsPositions(sample) {
		err = list.readPositions(text, start)
	} else {
		list.pegWords = findPegWords(sample)
		list.keepsShortLines = list.hasWordsAmongPegs(sample)
		err = newLexer(list).run(text)
	}
	switch {
	case limited.N == 0:
		return nil, ErrTooLarge
	case err == nil && list.records > 0:
		return list, nil
	case list.Loss != nil && !isBinary(sample):
		return nil, list.Loss
	default:
		return nil, cmp.Or(err, errors.New("it is empty"))
	}
}

// add stores values, with the separators before the first and after the last. It
// reports whether the record is unusual: its template is rare, or has not had one
// of these values before. Only such a record can be named in an error.
func (l *List) add(line int, lead *separator, values []value, trail *separator) (isUnusual bool) {
	overlong := len(values) > maxValues
	if overlong {
		trail = values[maxValues].before
		values = values[:maxValues]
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
		l.byKey[string(l.key)] = t
		l.templates = append(l.templates, t)
	}
	t.firstLine = cmp.Or(t.firstLine, line)
	t.lastLine = line
	const rare = 64 // records
	isUnusual = t.observe(l.records, values, overlong) || t.count <= rare

	if len(l.chunks) == 0 || len(l.chunks[len(l.chunks)-1]) > chunkBytes-(2+maxValues)*binary.MaxVarintLen32 {
		l.chunks = append(l.chunks, make([]byte, 0, chunkBytes))
	}
	chunk := &l.chunks[len(l.chunks)-1]
	*chunk = binary.AppendUvarint(binary.AppendUvarint(*chunk, uint64(t.id)), uint64(line-l.lastLine))
	for _, v := range values {
		*chunk = binary.AppendUvarint(*chunk, uint64(v.n))
	}
	l.records++
	l.lastLine = line
	return isUnusual
}

// all yields each record, in one variable that it reuses.
func (l *List) all() iter.Seq[*record] {
	return func(yield func(*record) bool) {
		r := record{list: l, index: -1}
		for _, chunk := range l.chunks {
			next := func() int {
				n, size := binary.Uvarint(chunk)
				chunk = chunk[size:]
				return int(n)
			}
			for len(chunk) > 0 {
				r.template = l.templates[next()]
				r.index++
				r.line += next()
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

// text spells the record out again. Letters and names come back in one spelling.
func (r *record) text() string {
	var text strings.Builder
	for i, c := range r.columns {
		text.WriteString(c.before.text + c.class.spell(r.values[i]))
	}
	return strings.TrimSpace(text.String() + r.trail.text)
}

// quoted is the start of the record's line, as it was written.
func (r *record) quoted() string {
	const most = 80
	written, isKept := r.list.written[r.line]
	if !isKept { // a record that a pretty printer spread over many lines
		written = r.text()
	}
	text := []rune(strings.TrimSpace(written))
	if len(text) > most {
		text = append(text[:most], '…')
	}
	return string(text)
}
