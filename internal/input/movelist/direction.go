package movelist

import (
	"slices"
	"strings"
)

// Direction is what the wording of a move says of its two pegs.
type Direction struct {
	NamesTargetFirst bool
	IsSaid           bool // by words or an arrow; otherwise the source only comes first as usual
}

// DirectionOf returns how a list is read whose moves have these texts before, between and after their pegs.
func DirectionOf(before, between, after string) Direction {
	const longest = 200 // bytes; the words further from a peg do not matter
	before = before[max(0, len(before)-longest):]
	after = after[:min(len(after), longest)]
	var text strings.Builder
	for _, move := range []string{"AB", "AC", "BC"} {
		line := before + " " + move[:1] + " " + between + " " + move[1:] + " " + after
		text.WriteString(strings.Join(strings.Fields(line), " ") + "\n")
	}
	list := newList()
	list.keepsShortLines = true
	if newLexer(list).run(strings.NewReader(text.String())) != nil {
		return Direction{}
	}
	s, err := newClassifier(list)
	if err != nil || !s.main.columns[s.main.from].changes() || !s.main.columns[s.main.to].changes() {
		return Direction{}
	}
	isTargetFirst := s.main.to < s.main.from
	return Direction{NamesTargetFirst: isTargetFirst, IsSaid: s.main.isDirected || isTargetFirst}
}

// MayNameTargetFirst reports whether the words or arrows of a move may put its target first. The text
// lacks the pegs, and their places in it are not known.
func MayNameTargetFirst(text string) bool {
	sep := newSeparator(text)
	if sep.arrow < 0 || strings.Contains(text, "<-") || strings.Contains(text, "←") {
		return true
	}
	if from, to := followingFrom.FindStringIndex(text), followingTo.FindStringIndex(text); from != nil && to != nil {
		return to[0] < from[0]
	}
	isTo := func(word string) bool { return hints[word] == hintTo }
	for i, word := range slices.Backward(sep.words) {
		isLast := i == len(sep.words)-1
		switch hint := hints[word]; {
		case hint == hintTo:
			return false
		case hint == hintFrom, hint == hintOf && isLast:
			return sep.arrow == 0 && (isLast || slices.ContainsFunc(sep.words[:i], isTo))
		}
	}
	return false
}
