package typeset

import (
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

// Wrap breaks text into lines of at most width ems, where Unicode allows a
// break. It breaks inside a word only if the word alone is too wide, and then
// reports false.
func (f *Fonts) Wrap(text string, style Style, width float64) (lines []string, wholeWords bool) {
	fits := func(line string) bool { return f.Line(strings.TrimSpace(line), style).Width <= width }
	if fits(text) {
		return []string{text}, true
	}
	var line string
	add := func(piece string) {
		if line != "" && !fits(line+piece) {
			lines = append(lines, strings.TrimSpace(line))
			line = ""
		}
		line += piece
	}
	wholeWords = true
	var words, letters segmenter.Segmenter
	words.Init([]rune(text))
	for each := words.LineIterator(); each.Next(); {
		word := each.Line().Text
		if fits(string(word)) {
			add(string(word))
			continue
		}
		wholeWords = false
		letters.Init(word)
		for letter := letters.GraphemeIterator(); letter.Next(); {
			add(string(letter.Grapheme().Text))
		}
	}
	return append(lines, strings.TrimSpace(line)), wholeWords
}
