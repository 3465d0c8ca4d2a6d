package command

import (
	"slices"
	"strings"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/wording"
)

// guess says what to type in place of a word.
type guess struct {
	flag   string // A command needs this flag for the advice to work. If flag is empty, only the main command gets the advice.
	advice string
}

// guesses has words that a newcomer is likely to try as a flag or a command.
var guesses = map[string]guess{
	"speed":       {"move-time", "set the time of each move, as in --move-time 400ms"},
	"delay":       {"move-time", "set the time of each move, as in --move-time 400ms"},
	"dark":        {"theme", "use --theme dark"},
	"width":       {"size", "set the width and the height together, as in --size 800x600"},
	"height":      {"size", "set the width and the height together, as in --size 800x600"},
	"transparent": {"background", "use --background transparent"},
	"bg":          {"background", "set the colour with --background, as in --background navy"},
	"no-loop":     {"loop", "use --loop once"},

	"frames": {advice: `write a file for each step with -o "step-{step}.svg", or limit a GIF with --max-frames 100`},
	"gif":    {advice: "the file's extension picks the format, as in -o hanoi.gif"},
	"svg":    {advice: "the file's extension picks the format, as in -o hanoi.svg"},
	"export": {advice: "name the file to write, as in -o hanoi.gif"},
}

func findGuess(word string) (g guess, found bool) {
	word = strings.ToLower(word)
	if element, isNegated := strings.CutPrefix(word, "no-"); isNegated && slices.Contains(content.ElementNames, element) {
		return guess{"hide", "use --hide " + element}, true
	}
	g, found = guesses[word]
	return g, found
}

// suggest says what an unknown word was probably meant to be. It returns the fallback if the
// word is neither a guess whose advice works in the command, nor close to one of the known words.
func (c *command) suggest(word string, known []string, fallback string) string {
	if g, found := findGuess(word); found && (c.name == "" || findFlag(c.flags(), g.flag) != nil) {
		return g.advice
	}
	return wording.Suggestion(word, known, fallback)
}
