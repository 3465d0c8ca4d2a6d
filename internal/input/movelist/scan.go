package movelist

import (
	"bytes"
	"math"
	"unicode"
	"unicode/utf8"
)

// lineSample is how many bytes tell what kind of line it is.
const lineSample = 200

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isASCIILetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func letterIndex(b byte) int { return int(b | 0x20 - 'a') }

// wordEnd returns where the alphabetic word at the start of text ends. Other
// scripts end a word, since Chinese has no spaces around a peg's letter.
func wordEnd(text []byte) int {
	end := 0
	for end < len(text) {
		b := text[end]
		if isASCIILetter(b) || b == '\'' && end > 0 && end+1 < len(text) && isASCIILetter(text[end+1]) {
			end++
			continue
		}
		if b < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRune(text[end:])
		if !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) {
			break
		}
		end += size
	}
	return end
}

// scan finds the values in a piece of a line.
func (x *lexer) scan(line []byte) {
	hasOwnNames := x.list.pegWords != nil
	for text := line; len(text) > 0; {
		var own *pegWord
		if hasOwnNames {
			own = x.pegWordAt(text)
		}
		size := wordEnd(text)
		switch {
		case own != nil:
			size = len(own.text)
			x.emit(own.class, own.n)
		case size > 0:
			x.scanWord(line, text[:size], text[size:])
		case isDigit(text[0]):
			size = x.scanNumber(text)
		case text[0] < utf8.RuneSelf:
			size = 1
			x.skip(text[:1])
		default:
			_, size = utf8.DecodeRune(text)
			if peg, isName := pegNames[string(text[:size])]; isName && x.list.pegWords == nil {
				x.emit(name, peg)
			} else {
				x.skip(text[:size])
			}
		}
		text = text[size:]
	}
}

func (x *lexer) scanNumber(text []byte) (size int) {
	n := 0
	for ; size < len(text) && isDigit(text[size]); size++ {
		n = min(10*n+int(text[size]-'0'), math.MaxInt32)
	}
	x.emit(number, n)
	// A spreadsheet writes 3 as 3.0 or 3.00.
	if fraction, isDecimal := bytes.CutPrefix(text[size:], []byte(".0")); isDecimal {
		if rest := bytes.TrimLeft(fraction, "0"); len(rest) == 0 || bytes.IndexByte([]byte(",;\t)]|\""), rest[0]) >= 0 {
			return len(text) - len(rest)
		}
	}
	return size
}

// lowered returns a word with its ASCII letters in lower case. The next call reuses the buffer.
func (x *lexer) lowered(word []byte) []byte {
	x.word = append(x.word[:0], word...)
	for i, b := range word {
		if isASCIILetter(b) {
			x.word[i] = b | 0x20
		}
	}
	return x.word
}

func (x *lexer) scanWord(line, word, rest []byte) {
	switch {
	case string(word) == "I" && x.list.pegWords == nil && bytes.Contains(line[:min(len(line), lineSample)], []byte("II")):
		x.emit(name, left)
		return
	case len(word) == 1 && (len(rest) == 0 || !isDigit(rest[0])): // unlike the d of d1
		x.emit(letter, letterIndex(word[0]))
		return
	case isPegPair(word) && (max(word[0], word[1]) <= 'C' || onlyPegPairs(line)):
		x.emit(letter, letterIndex(word[0]))
		x.emit(letter, letterIndex(word[1]))
		return
	case len(word) < 2:
		x.skip(word)
		return
	}
	lower := x.lowered(word)
	last := word[len(word)-1]
	endsInPegLetter := 'A' <= last && last <= 'H' || 'a' <= last && last <= 'c'
	peg, isName := pegNames[string(lower)]
	// Once the list's own names are known, no other word is a peg.
	isName = isName && x.list.pegWords == nil
	switch {
	case isName && (peg < byRole || !isLabel(rest)):
		x.emit(name, peg)
	case endsInPegLetter && hints[string(lower[:len(lower)-1])] == hintPeg: // as in pegA
		x.skip(word[:len(word)-1])
		x.emit(letter, letterIndex(last))
	default:
		x.skip(word)
	}
}

// isPegPair reports whether a word could be a move, such as AC.
func isPegPair(word []byte) bool {
	isPeg := func(b byte) bool { return isASCIILetter(b) && letterIndex(b) < maxPegs }
	return len(word) == 2 && isPeg(word[0]) && isPeg(word[1])
}

func onlyPegPairs(line []byte) bool {
	for line = line[:min(len(line), lineSample)]; len(line) > 1; {
		size := wordEnd(line)
		if size > 0 && !isPegPair(line[:size]) {
			return false
		}
		line = line[max(1, size):]
	}
	return true
}

// isLabel reports whether a name such as "source" only introduces the peg in
// the text that follows it: "source A", "source peg 1", "source": "left".
func isLabel(rest []byte) bool {
	if bytes.HasPrefix(rest, []byte(`":`)) {
		return true // a JSON key
	}
	assigned := false
	for {
		next := bytes.TrimLeft(rest, " \t\"':=(_")
		assigned = assigned || bytes.ContainsAny(rest[:len(rest)-len(next)], ":=")
		size := wordEnd(next)
		if size < 2 {
			return size == 1 || len(next) > 0 && isDigit(next[0])
		}
		word := bytes.ToLower(next[:size])
		if hints[string(word)] != hintPeg {
			_, isName := pegNames[string(word)]
			return isName && assigned
		}
		rest = next[size:]
	}
}
