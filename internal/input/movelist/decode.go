package movelist

import (
	"bufio"
	"bytes"
	"errors"
	"html"
	"io"
	"regexp"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const (
	maxBytes   = 256 << 20
	sniffBytes = 64 << 10
)

var errBinary = errors.New("it is binary, not text; save the moves as plain text")

// limited is a reader that fails past maxBytes. io.LimitReader would end the list silently.
type limited struct {
	io.Reader
	read int
}

func (l *limited) Read(into []byte) (int, error) {
	n, err := l.Reader.Read(into)
	l.read += n
	if l.read > maxBytes {
		return 0, errors.New("it is larger than 256 MiB, the limit for a move list")
	}
	return n, err
}

// decode returns the text as UTF-8, and the name of its encoding if that is another.
func decode(r io.Reader) (io.Reader, string, error) {
	source := bufio.NewReaderSize(&limited{Reader: r}, sniffBytes)
	head, err := source.Peek(sniffBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, "", err
	}
	if len(head) == sniffBytes {
		head = bytes.TrimRightFunc(head, func(r rune) bool { return r == utf8.RuneError }) // a character cut in two
	}
	utf16 := func(order unicode.Endianness) (io.Reader, string, error) {
		return transform.NewReader(source, unicode.UTF16(order, unicode.UseBOM).NewDecoder()), "UTF-16", nil
	}
	// In UTF-16 the pegs and line ends have a zero byte each. A stray one does not make it so.
	zeros := bytes.Count(head, []byte{0})
	manyZeros := zeros > 1 && zeros >= len(head)/10
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe")), bytes.HasPrefix(head, []byte("\xfe\xff")):
		return utf16(unicode.LittleEndian)
	case manyZeros && bytes.IndexByte(head, 0)%2 == 1:
		return utf16(unicode.LittleEndian) // or binary, which the lexer finds
	case manyZeros:
		return utf16(unicode.BigEndian)
	case utf8.Valid(head):
		return source, "", nil
	default:
		return transform.NewReader(source, simplifiedchinese.GB18030.NewDecoder()), "GBK", nil
	}
}

// isBinary looks for control characters that no printed list has.
func isBinary(text []byte) bool {
	const (
		endOfFile = 0x1a
		escape    = 0x1b
	)
	for _, b := range text {
		if b < '\a' || b > '\r' && b < ' ' && b != endOfFile && b != escape {
			return true
		}
	}
	return false
}

var escapes = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\\u[0-9a-fA-F]{4}|\\n|&#?[0-9A-Za-z]+;|[\x{feff}\x{200b}-\x{200f}\x{fe0f}]`)

// isPlain reports whether a line is printable ASCII without escapes, as most are.
func isPlain(line []byte) bool {
	for _, b := range line {
		if b-' ' > '~'-' ' || b == '\\' || b == '&' {
			return false
		}
	}
	return true
}

// plain undoes terminal colours, JSON and HTML escapes, and full-width forms.
func plain(line []byte) []byte {
	if bytes.ContainsAny(line, "\x1b\\&") || bytes.IndexByte(line, 0xef) >= 0 || bytes.Contains(line, []byte("\xe2\x80")) {
		line = escapes.ReplaceAllFunc(line, func(escape []byte) []byte {
			switch {
			case escape[0] == '&':
				return []byte(html.UnescapeString(string(escape)))
			case escape[0] == '\\' && escape[1] == 'u':
				code, _ := strconv.ParseUint(string(escape[2:]), 16, 16)
				return utf8.AppendRune(nil, rune(code))
			case escape[0] == '\\':
				return []byte(";")
			default:
				return nil
			}
		})
	}
	return norm.NFKC.Bytes(line)
}
