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
	errBinary   = errors.New("it is binary, or UTF-16 without a byte order mark; save the moves as plain text in UTF-8")
	errNotUTF8  = errors.New("it is not UTF-8, so the characters outside ASCII are lost; " +
		"open it in an editor with its own encoding, and save it as UTF-8")
	errReplaced = errors.New("it holds U+FFFD, the mark of characters that were lost before it was saved; " +
		"have the program print its moves again, in UTF-8 or in ASCII")
)

// lostCharacter stands for bytes that could not be decoded.
const lostCharacter = "\uFFFD"

// noteLoss notes whether some characters of a text are lost, and why.
func (l *List) noteLoss(text []byte) {
	if !utf8.Valid(text) {
		l.Loss = errNotUTF8
	} else if l.Loss == nil && bytes.Contains(text, []byte(lostCharacter)) {
		l.Loss = errReplaced
	}
}

// isBinary looks for control characters that no printed list has.
func isBinary(text []byte) bool {
	const shiftIn, endOfFile, escape = 0x0f, 0x1a, 0x1b
	return slices.ContainsFunc(text, func(b byte) bool { return b < '\a' || b > shiftIn && b < ' ' && b != endOfFile && b != escape })
}

// terminalEscape matches the forms of ECMA-48: a control sequence such as a colour, a string such as a
// link or a window's title, any other escape sequence, and the two shifts between character sets.
const terminalEscape = `\x1b\[[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\a\x1b]*(?:\a|\x1b\\)|\x1b[ -/]*[0-~]|[\x0e\x0f]`

var escapes = regexp.MustCompile(terminalEscape + `|\\u[0-9a-fA-F]{4}|\\n|&#?[0-9A-Za-z]+;|[\x{feff}\x{200b}-\x{200f}\x{fe0f}]`)

// isPlain reports whether a line is printable ASCII without escapes. Most lines are, and need no decoding.
func isPlain(line []byte) bool {
	for _, b := range line {
		if b < ' ' || b > '~' || b == '\\' || b == '&' {
			return false
		}
	}
	return true
}

// plain undoes a terminal's escape sequences, JSON and HTML escapes, and full-width forms.
// Bytes that are not UTF-8 become U+FFFD.
func plain(line []byte) []byte {
	if !utf8.Valid(line) {
		line = bytes.ToValidUTF8(line, []byte(lostCharacter))
	}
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

// withoutLastLine cuts off a text's last line, which may be incomplete. Of a text with one line it cuts
// off the last character.
func withoutLastLine(text []byte) []byte {
	end := bytes.LastIndexAny(text, "\r\n")
	if end <= 0 {
		end = len(text) - 1
	}
	return text[:characterStart(text, end)]
}

// characterStart returns the index at which the character that has a byte starts.
func characterStart(text []byte, index int) int {
	for back := 0; back < utf8.UTFMax-1 && index > 0 && !utf8.RuneStart(text[index]); back++ {
		index--
	}
	return index
}
