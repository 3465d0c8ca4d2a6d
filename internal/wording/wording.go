// Package wording has small helpers for text, most of them for the English
// messages of errors and notes.
package wording

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/xrash/smetrics"
)

// Counted puts a number before a noun whose plural ends in s.
func Counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// OrList joins choices as "a, b or c".
func OrList[T ~string](choices []T) (list string) {
	separator := ""
	for i, choice := range choices {
		list += separator + string(choice)
		separator = ", "
		if i == len(choices)-2 {
			separator = " or "
		}
	}
	return list
}

// Suggestion asks whether a mistyped word was meant to be the nearest
// candidate. If none is near, it returns the fallback advice.
func Suggestion(word string, candidates []string, fallback string) string {
	const leastLikeness = 0.86 // One typing mistake passes, but "delay" does not pass for "replay".
	bare := func(s string) string { return strings.ToLower(strings.TrimLeft(s, "-")) }
	best := ""
	bestLikeness := leastLikeness
	for _, candidate := range candidates {
		if likeness := smetrics.JaroWinkler(bare(word), bare(candidate), 0.7, 4); likeness > bestLikeness {
			best = candidate
			bestLikeness = likeness
		}
	}
	if best == "" {
		return fallback
	}
	return fmt.Sprintf("did you mean %s?", best)
}

// IsUnprintable reports whether a character cannot stand in one line of a picture:
// it is a control character, or XML forbids it.
func IsUnprintable(r rune) bool { return unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF }
