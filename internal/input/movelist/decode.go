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
	const endOfFile, escape = 0x1a, 0x1b
	return slices.ContainsFunc(text, func(b byte) bool { return b < '\a' || b > '\r' && b < ' ' && b != endOfFile && b != escape })
}

var escapes = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|\\u[0-9a-fA-F]{4}|\\n|&#?[0-9A-Za-z]+;|[\x{feff}\x{200b}-\x{200f}\x{fe0f}]`)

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
