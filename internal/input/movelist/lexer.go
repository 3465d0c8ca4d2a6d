package movelist

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"unicode/utf8"
)

const (
	// A longer line is read in pieces, and its values are split in windows.
	pieceBytes   = 32 << 10
	windowValues = 1024

	maxSeparatorBytes = 240
	maxQuotedBytes    = 400
)

// value is a number, letter or peg name in the text.
type value struct {
	before *separator
	class  class
	n      int
	line   int
}

// lexer cuts text into lines of values and separators, and adds them to a list.
type lexer struct {
	list       *List
	separators map[string]*separator

	line    int
	midLine bool // the last piece did not end its line
	joining bool // inside a bracket that opened at the end of a line
	values  []value
	pending []byte // the separator so far
	word    []byte // a buffer

	// The start of the line on which the values begin, as it was written.
	written     []byte
	writtenLine int
}

func newLexer(list *List) *lexer {
	return &lexer{list: list, separators: map[string]*separator{}, line: 1}
}

func (x *lexer) run(text io.Reader) error {
	pieces := bufio.NewScanner(text)
	pieces.Buffer(make([]byte, 2*pieceBytes), 2*pieceBytes)
	pieces.Split(x.splitPiece)
	for pieces.Scan() {
		piece := pieces.Bytes()
		if len(x.values) == 0 && x.writtenLine != x.line {
			x.written = append(x.written[:0], piece[:min(len(piece), maxQuotedBytes)]...)
			x.writtenLine = x.line
		}
		if !isPlain(piece) {
			if isBinary(piece) {
				return errBinary
			}
			x.list.noteLoss(piece)
			piece = plain(piece)
		}
		x.scan(piece)
		if !x.midLine {
			x.endLine(piece)
		}
		if len(x.separators) > maxKinds || len(x.list.templates) > maxKinds {
			return errNoPattern
		}
	}
	x.flush()
	return pieces.Err()
}

// splitPiece yields a line with any line ending, or a piece of a long one.
func (x *lexer) splitPiece(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	x.midLine = false
	for end, b := range data {
		switch {
		case b != '\n' && b != '\r':
		case b == '\r' && end+1 == len(data) && !atEOF && len(data) < pieceBytes*3/2:
			return 0, nil, nil // a line feed may follow
		case b == '\r' && end+1 == len(data) && !atEOF:
			x.midLine = true
			return end, data[:end], nil
		case bytes.HasPrefix(data[end:], []byte("\r\r\n")): // from a doubly converted file
			return end + 3, data[:end], nil
		case bytes.HasPrefix(data[end:], []byte("\r\n")):
			return end + 2, data[:end], nil
		default:
			return end + 1, data[:end], nil
		}
	}
	switch {
	case atEOF && len(data) > 0:
		return len(data), data, nil
	case len(data) < pieceBytes:
		return 0, nil, nil
	}
	// Cut where no word, escape or label can straddle.
	end := cmp.Or(bytes.LastIndexAny(data, ",)]}，。；、")+1, bytes.LastIndexAny(data, " \t;")+1, characterStart(data, len(data)-1))
	for end < len(data) && !utf8.RuneStart(data[end]) {
		end++
	}
	x.midLine = true
	return end, data[:end], nil
}

// endLine ends the record too, unless the line is part of one that a pretty
// printer spread out.
func (x *lexer) endLine(text []byte) {
	text = bytes.TrimSpace(text)
	opens := len(text) > 0 && bytes.IndexByte([]byte("[{("), text[len(text)-1]) >= 0
	if x.joining && !opens && !bytes.ContainsAny(text, "]})") {
		x.skip([]byte(" "))
		if len(text) > 0 && text[len(text)-1] != ',' {
			x.skip([]byte(";"))
		}
	} else {
		x.flush()
		x.joining = opens
	}
	x.line++
}

// skip adds text to the separator. Of a long separator only the end is kept.
func (x *lexer) skip(text []byte) {
	x.pending = append(x.pending, text...)
	if len(x.pending) > 2*maxSeparatorBytes {
		x.pending = x.pending[:copy(x.pending, x.pending[len(x.pending)-maxSeparatorBytes:])]
	}
}

func (x *lexer) takeSeparator() *separator {
	sep := x.separator(x.pending)
	x.pending = x.pending[:0]
	return sep
}

func (x *lexer) separator(text []byte) *separator {
	sep := x.separators[string(text)]
	if sep == nil {
		sep = newSeparator(string(text))
		x.separators[sep.text] = sep
	}
	return sep
}

func (x *lexer) separatorOf(text string) *separator { return x.separator([]byte(text)) }

// add stores a record, and keeps its line if an error may have to quote it.
func (x *lexer) add(line int, lead *separator, values []value, trail *separator) {
	isUnusual := x.list.add(line, lead, values, trail)
	if isUnusual && line == x.writtenLine && len(x.list.written) < maxKinds {
		x.list.written[line] = string(x.written)
	}
}

func (x *lexer) emit(c class, n int) {
	x.values = append(x.values, value{x.takeSeparator(), c, n, x.line})
	if len(x.values) >= windowValues {
		rest := x.split(x.values, true)
		x.values = x.values[:copy(x.values, rest)]
	}
}

func (x *lexer) flush() {
	trail := x.takeSeparator()
	switch rest := x.split(x.values, false); {
	case len(rest) > 0:
		x.add(rest[0].line, rest[0].before, rest, trail)
	case len(x.values) == 0 && trail.spelling != "" && trail.spelling != " ", trail.arrow != 0:
		x.add(x.line, x.separator(nil), nil, trail)
	}
	x.values = x.values[:0]
}
