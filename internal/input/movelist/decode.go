package movelist

import (
	"bytes"
	"errors"
	"html"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxBytes is the size of the largest list.
const MaxBytes = 256 << 20

const sampleBytes = 64 << 10

// These are causes for which a list cannot be read.
var (
	ErrTooLarge = errors.New("it is larger than 256 MiB, the limit for a move list")
	ErrNotUTF8  = errors.New("it is not UTF-8, so the characters outside ASCII are lost; open it in an editor, and save it as UTF-8")
	errBinary   = errors.New("it is binary, or UTF-16 without a byte order mark; save the moves as plain text in UTF-8")
)

// isBinary looks for control characters that no printed list has.
func isBinary(text []byte) bool {
	const shiftIn, endOfFile, escape = 0x0f, 0x1a, 0x1b
	return slices.ContainsFunc(text, func(b byte) bool { return b < '\a' || b > shiftIn && b < ' ' && b != endOfFile && b != escape })
}

// terminalEscape matches the forms of ECMA-48: a control sequence such as a colour, a string such as a
// link or a window's title, any other escape sequence, and the two shifts between character sets.
const terminalEscape = `\x1b\[[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\a\x1b]*(?:\a|\x1b\\)|\x1b[ -/]*[0-~]|[\x0e\x0f]`

var escapes = regexp.MustCompile(terminalEscape + `|\\u[0-9a-fA-F]{4}|\\n|&#?[0-9A-Za-z]+;|[\x{feff}\x{200b}-\x{200f}\x{fe0f}]`)

// plain undoes a terminal's escape sequences, JSON and HTML escapes, and full-width forms.
func plain(line []byte) []byte {
	if bytes.ContainsAny(line, "\x0e\x0f\x1b\\&") || bytes.IndexByte(line, 0xef) >= 0 || bytes.Contains(line, []byte("\xe2\x80")) {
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
