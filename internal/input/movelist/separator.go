package movelist

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// separator is the text between two values. Each distinct one is analysed once.
type separator struct {
	text     string
	spelling string // in lower case, with spacing evened out
	wording  string // only what matters at the end of a record
	words    []string
	marks    []rune // punctuation

	// ownWords come after the last colon or bracket. Those before may be a
	// prompt that shares the line.
	ownWords []string

	arrow      int  // 1 if it points right, -1 if left
	hint       hint // for the value after it
	hintBefore hint // for the value before it
	endsColon  bool
	divides    bool // closes one item of a list and opens the next
}

func newSeparator(text string) *separator {
	sep := &separator{text: text, words: splitWords(text), endsColon: strings.HasSuffix(strings.TrimSpace(text), ":")}
	sep.ownWords = splitWords(text[strings.LastIndexAny(text, ":?[=")+1:])
	sep.spelling = strings.ToLower(strings.Join(strings.Fields(text), ""))
	if sep.spelling == "" && text != "" {
		sep.spelling = " "
	}
	var pointsLeft, pointsRight bool
	for _, r := range sep.spelling {
		switch {
		case strings.ContainsRune(leftArrows, r):
			pointsLeft = true
		case unicode.Is(rightArrows, r):
			pointsRight = true
		}
		if !isWordRune(r) && r != ' ' {
			sep.marks = append(sep.marks, r)
		}
	}
	sep.wording = strings.Join(sep.words, " ") + "/" + strings.Join(sep.ownWords, " ")
	switch {
	case pointsRight && !pointsLeft:
		sep.arrow = 1
		sep.wording += ">"
	case pointsLeft && !pointsRight:
		sep.arrow = -1
		sep.wording += "<"
	}
	if sep.endsColon {
		sep.wording += ":"
	}
	sep.hint = lastHint(sep.words)
	sep.hintBefore = followingHint(text)
	sep.divides = slices.ContainsFunc([]string{"],[", "},{", "),("}, func(s string) bool {
		return strings.Contains(sep.spelling, s)
	})
	return sep
}

// lastHint returns the hint for the value after words. "From the top of peg"
// still says from, but a disk or step must be named right before its number.
func lastHint(words []string) hint {
	adjacent := true
	for i, word := range slices.Backward(words) {
		switch c := hints[word]; {
		case c == hintPeg:
		case c == hintOf: // in "vers la tige de droite", an earlier word says more
			return cmp.Or(directionOf(words[:i]), hintOf)
		case c == hintFrom || c == hintTo || c == hintVia, adjacent && (c == hintDisk || c == hintStep):
			return c
		case c != 0:
			return 0
		default:
			adjacent = false
		}
	}
	return 0
}

// directionOf returns the hint for the value after words, if that hint is hintFrom or hintTo.
func directionOf(words []string) hint {
	if h := lastHint(words); h == hintFrom || h == hintTo {
		return h
	}
	return 0
}

// followingHint returns what a text says of the value that it follows.
func followingHint(text string) hint {
	from, to := followingFrom.FindStringIndex(text), followingTo.FindStringIndex(text)
	switch {
	case followingDisk.MatchString(text):
		return hintDisk
	case from != nil && (to == nil || from[0] <= to[0]):
		return hintFrom
	case to != nil:
		return hintTo
	default:
		return 0
	}
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

// splitWords returns words in lower case. It splits camelCase, and takes each
// Chinese character for a word.
func splitWords(text string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range text {
		switch {
		case !isWordRune(r):
			spaced.WriteByte(' ')
		case unicode.Is(unicode.Han, r):
			spaced.WriteString(" " + string(r) + " ")
		case unicode.IsUpper(r) && unicode.IsLower(previous):
			spaced.WriteString(" " + string(unicode.ToLower(r)))
		default:
			spaced.WriteRune(unicode.ToLower(r))
		}
		previous = r
	}
	return strings.Fields(spaced.String())
}
