package typeset

import (
	"regexp"
	"slices"
	"strings"

	"github.com/go-text/typesetting/bidi"
	unicodebidi "golang.org/x/text/unicode/bidi"
)

// stretch is the characters from start up to end, which have one level in Unicode's
// bidirectional algorithm. An odd level runs from right to left.
type stretch struct {
	start, end int
	level      bidi.Level
}

func (s stretch) isRightToLeft() bool { return s.level%2 == 1 }

func classOf(r rune) unicodebidi.Class {
	properties, _ := unicodebidi.LookupRune(r)
	return properties.Class()
}

// startsRightToLeft applies Unicode's rule: the first strong character that is not
// isolated decides.
func startsRightToLeft(text []rune) bool {
	isolates := 0
	for _, r := range text {
		switch class := classOf(r); {
		case class == unicodebidi.FSI || class == unicodebidi.LRI || class == unicodebidi.RLI:
			isolates++
		case class == unicodebidi.PDI:
			isolates = max(0, isolates-1)
		case isolates > 0:
		case class == unicodebidi.L:
			return false
		case class == unicodebidi.R || class == unicodebidi.AL:
			return true
		}
	}
	return false
}

// These characters isolate a name from the direction of the text around it.
const (
	isolateStart = '\u2068'
	isolateEnd   = '\u2069'
)

var isolatedName = regexp.MustCompile("\u2068[^\u2068\u2069]*\u2069")

// WithoutIsolates removes the characters that isolate a name.
func WithoutIsolates(text string) string {
	return strings.NewReplacer(string(isolateStart), "", string(isolateEnd), "").Replace(text)
}

// WithEmbeddings does the work of isolates with Unicode's older controls, which more viewers
// know. Each name is embedded in its own direction, between two marks of the line's direction.
func WithEmbeddings(text string) string {
	const (
		leftToRightMark, rightToLeftMark   = "\u200e", "\u200f"
		leftToRightStart, rightToLeftStart = "\u202a", "\u202b"
		embeddingEnd                       = "\u202c"
	)
	mark := leftToRightMark
	if startsRightToLeft([]rune(text)) {
		mark = rightToLeftMark
	}
	return WithoutIsolates(isolatedName.ReplaceAllStringFunc(text, func(isolate string) string {
		name := WithoutIsolates(isolate)
		start := leftToRightStart
		if startsRightToLeft([]rune(name)) {
			start = rightToLeftStart
		}
		return mark + start + name + embeddingEnd + mark
	}))
}

// findIsolates returns where the isolated names are, with the characters that isolate them.
func findIsolates(text []rune) (isolates []stretch) {
	start := -1
	for i, r := range text {
		switch {
		case r == isolateStart:
			start = i
		case r == isolateEnd && start >= 0:
			isolates = append(isolates, stretch{start: start, end: i + 1})
			start = -1
		}
	}
	return isolates
}

// visualOrder returns a line's stretches from left to right. An isolated name counts as neutral
// in its line, and is ordered by itself. The library cannot do that: it joins the Latin letters of
// a right-to-left name with the text after the name.
func visualOrder(text []rune, rightToLeft bool) (stretches []stretch) {
	const neutral = '\uFFFC'
	isolates := findIsolates(text)
	masked := slices.Clone(text)
	for _, isolate := range isolates {
		for i := isolate.start; i < isolate.end; i++ {
			masked[i] = neutral
		}
	}
	for _, outer := range orderByLevel(masked, rightToLeft) {
		var pieces [][]stretch // They are in the order of the text.
		for _, isolate := range isolates {
			if outer.start <= isolate.start && isolate.end <= outer.end {
				pieces = append(pieces, []stretch{{outer.start, isolate.start, outer.level}}, orderOfName(text, isolate))
				outer.start = isolate.end
			}
		}
		pieces = append(pieces, []stretch{outer})
		if outer.isRightToLeft() {
			slices.Reverse(pieces)
		}
		stretches = append(stretches, slices.Concat(pieces...)...)
	}
	return slices.DeleteFunc(stretches, func(s stretch) bool { return s.start == s.end })
}

// orderOfName returns the stretches of an isolated name, from left to right.
func orderOfName(text []rune, isolate stretch) []stretch {
	start := isolate.start + 1
	name := text[start : isolate.end-1]
	if len(name) == 0 {
		return nil
	}
	stretches := orderByLevel(name, startsRightToLeft(name))
	for i := range stretches {
		stretches[i].start += start
		stretches[i].end += start
	}
	return stretches
}

// orderByLevel returns the stretches of a text without isolates, from left to right. The shaping library
// has this too, but knows only two levels, so it misplaces the phrases around a
// number in right-to-left text.
func orderByLevel(text []rune, rightToLeft bool) []stretch {
	stretches := findStretches(text, rightToLeft)
	highest := slices.MaxFunc(stretches, func(a, b stretch) int { return int(a.level - b.level) }).level
	// From the highest level down, reverse each series that is at least that high.
	for level := highest; level > 0; level-- {
		for start := 0; start < len(stretches); start++ {
			end := start
			for end < len(stretches) && stretches[end].level >= level {
				end++
			}
			slices.Reverse(stretches[start:end])
			start = end
		}
	}
	return stretches
}

// findStretches splits a line by level. The library joins neighbours that run the
// same way, so a number that belongs to right-to-left text, at level 2, must be
// cut off again from the left-to-right text at level 0 beside it.
func findStretches(text []rune, rightToLeft bool) (stretches []stretch) {
	direction := bidi.LeftToRight
	if rightToLeft {
		direction = bidi.RightToLeft
	}
	var paragraph bidi.Paragraph
	runs := paragraph.Segment(text, direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		if rightToLeft || !run.IsLeftToRight() || run.Level > 2 {
			stretches = append(stretches, stretch{run.Start, run.End, run.Level})
			continue
		}
		start, end := run.Start, run.End
		if run.Level == 2 {
			start += numberLength(text[start:end])
		}
		for end > start && classOf(text[end-1]) == unicodebidi.AN { // Arabic digits are never at level 0
			end--
		}
		stretches = append(stretches, stretch{run.Start, start, 2}, stretch{start, end, 0}, stretch{end, run.End, 2})
	}
	return slices.DeleteFunc(stretches, func(s stretch) bool { return s.start == s.end })
}

// numberLength returns how many characters a number such as 1,023.5% takes at the
// start of a text.
func numberLength(text []rune) (length int) {
	for i, r := range text {
		switch classOf(r) {
		case unicodebidi.EN, unicodebidi.AN, unicodebidi.ET, unicodebidi.NSM:
			length = i + 1
		case unicodebidi.CS, unicodebidi.ES: // part of it if a digit follows
		default:
			return length
		}
	}
	return length
}
