// Package language holds the words of pictures, descriptions and the player.
// Each language is one TOML file in this folder; en.toml explains their form.
package language

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	bcp47 "golang.org/x/text/language"
)

// Language is a set of phrases, by keys such as "caption.move". It is safe for
// concurrent use.
type Language struct {
	Tag bcp47.Tag

	thousands       string
	groupFromDigits int
	phrases         map[string]phrase

	// fallback gives the phrases that this language lacks. It is nil for English.
	fallback *Language
}

// phrase holds a text for each plural form. It always has plural.Other.
type phrase map[plural.Form]string

// find returns a key's phrase, and the language that it came from.
func (l *Language) find(key string) (phrase, *Language) {
	if p, known := l.phrases[key]; known {
		return p, l
	}
	if l.fallback == nil {
		panic("no phrase is called " + key) // keys come from the program, never from a user
	}
	return l.fallback.find(key)
}

// Say returns a phrase with its placeholders filled in. The values come in
// pairs of a placeholder's name and its text.
func (l *Language) Say(key string, values ...string) string {
	p, _ := l.find(key)
	return fill(p[plural.Other], values...)
}

// Count is Say for a phrase with a {count}, which is given in decimal digits.
// It picks the plural form, and groups the digits.
func (l *Language) Count(key, digits string, values ...string) string {
	p, source := l.find(key)
	// Plural rules look only at the last few digits, and at whether there are more.
	const keptDigits = 7
	last := strings.TrimPrefix(digits, "-") // a wrong function can count below zero
	if len(digits) > keptDigits {
		last = "1" + digits[len(digits)-keptDigits:]
	}
	count, _ := strconv.Atoi(last) // the caller gives digits
	text, hasForm := p[plural.Cardinal.MatchPlural(source.Tag, count, 0, 0, 0, 0)]
	if !hasForm {
		text = p[plural.Other]
	}
	return fill(text, append([]string{"count", l.Number(digits)}, values...)...)
}

// CountAs is Count for a number that may be written in a short form, such as 3⁶⁴. The short form
// hides the last digits, so it takes the plural form of one million.
func (l *Language) CountAs(key, digits, written string) string {
	if written == l.Number(digits) {
		return l.Count(key, digits)
	}
	const million = "1000000"
	return strings.Replace(l.Count(key, million), l.Number(million), written, 1)
}

// Number puts the language's separator between the thousands of decimal digits.
// x/text could do that only for numbers of up to 64 bits.
func (l *Language) Number(digits string) string {
	if len(digits) < l.groupFromDigits {
		return digits
	}
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + l.thousands + digits[i:]
	}
	return digits
}

// fill replaces each {name} in a text. The values come in pairs of a name and
// its text. It makes one pass, so braces in a value stay as they are.
func fill(text string, values ...string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	const roomForValues = 32 // bytes, which is enough for most
	var filled strings.Builder
	filled.Grow(len(text) + roomForValues)
	for {
		before, rest, opens := strings.Cut(text, "{")
		name, after, closes := strings.Cut(rest, "}")
		if !opens || !closes {
			filled.WriteString(text)
			return filled.String()
		}
		filled.WriteString(before)
		for i := 0; i < len(values); i += 2 {
			if values[i] == name {
				filled.WriteString(values[i+1])
			}
		}
		text = after
	}
}

// undrawnSections hold the words that are read out, set by a browser, or drawn only in a
// lecture or among code, which check their own.
var undrawnSections = []string{"description", "player", "lecture", "fix"}

// DrawnCharacters returns, once each, the characters that the language itself
// uses in pictures.
func (l *Language) DrawnCharacters() string {
	characters := []rune(l.thousands)
	for key, p := range l.phrases {
		if section, _, _ := strings.Cut(key, "."); !slices.Contains(undrawnSections, section) {
			for text := range maps.Values(p) {
				characters = append(characters, []rune(text)...)
			}
		}
	}
	slices.Sort(characters)
	return string(slices.Compact(characters))
}
