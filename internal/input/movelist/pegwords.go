package movelist

import (
	"bytes"
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file finds what a list calls its pegs, without knowing the words. The moves
// of a list are one wording with two places that vary, and what varies is the pegs.

// pegWord is a name that a list gives a peg, and the value that it is read as.
type pegWord struct {
	text  []byte
	class class
	n     int
}

// Bounds on the search, in tokens.
const (
	longestPegName = 10
	longestMove    = 64
	mostWordings   = 200
)

var (
	// moveEnd matches what can stand between two moves.
	moveEnd = regexp.MustCompile(`[\r\n]+|[)\]}] *, *[(\[{]|[;.] `)

	// wordToken matches a word, a number, a run of spaces or any other character.
	wordToken = regexp.MustCompile(`[\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}\pM]+|[0-9]+|[ \t]+|.`)
)

// wording is a line as tokens, with every number as "0" and all spacing as " ".
type wording struct {
	tokens []string
	lines  int // that have it
}

// wordingsOf returns the distinct wordings of a text, the commonest first.
func wordingsOf(sample []byte) []*wording {
	const mostLines = 400
	var wordings []*wording
	byText := map[string]*wording{}
	for _, line := range moveEnd.Split(string(sample), mostLines) {
		if len(line) > 8*longestMove {
			continue
		}
		tokens := wordToken.FindAllString(strings.TrimSpace(string(plain([]byte(line)))), -1)
		for i, token := range tokens {
			if isDigit(token[0]) {
				tokens[i] = "0"
			} else if strings.TrimSpace(token) == "" {
				tokens[i] = " "
			}
		}
		text := strings.Join(tokens, "")
		if byText[text] == nil && len(tokens) <= longestMove && len(wordings) < mostWordings {
			byText[text] = &wording{tokens: tokens}
			wordings = append(wordings, byText[text])
		}
		if w := byText[text]; w != nil {
			w.lines++
		}
	}
	slices.SortStableFunc(wordings, func(a, b *wording) int { return cmp.Compare(b.lines, a.lines) })
	return wordings
}

// skeleton is what stays the same from move to move, around two places for pegs.
type skeleton struct{ before, between, after []string }

// fill returns what a line's tokens have in the two places for pegs, if the line has the skeleton.
func (f skeleton) fill(tokens []string) (first, second string, fits bool) {
	// The first move may follow a prompt.
	prompt := slices.IndexFunc(tokens, func(token string) bool { return token == ":" || token == "?" })
	if prompt >= 0 && prompt+2 < len(tokens) {
		first, second, fits = f.fill(tokens[prompt+2:])
		if fits {
			return first, second, true
		}
	}
	end := len(tokens) - len(f.after)
	if end < len(f.before) || !slices.Equal(tokens[:len(f.before)], f.before) || !slices.Equal(tokens[end:], f.after) {
		return "", "", false
	}
	rest := tokens[len(f.before):end]
	for i := 1; i+len(f.between) < len(rest); i++ {
		if slices.Equal(rest[i:i+len(f.between)], f.between) {
			first := rest[:i]
			second := rest[i+len(f.between):]
			return strings.Join(first, ""), strings.Join(second, ""), couldBeName(first) && couldBeName(second)
		}
	}
	return "", "", false
}

func couldBeName(tokens []string) bool {
	startsWithLetter := func(token string) bool {
		r, _ := utf8.DecodeRuneInString(token)
		return unicode.IsLetter(r)
	}
	return len(tokens) <= longestPegName && startsWithLetter(tokens[0]) &&
		tokens[len(tokens)-1] != " " && !slices.Contains(tokens, "0") && !holdsTwoPegs(tokens)
}

// holdsTwoPegs reports whether some tokens are more than one peg's name, as "C using B" is.
func holdsTwoPegs(tokens []string) bool {
	capitals, smalls := 0, 0
	places := map[int]bool{}
	for i, token := range tokens {
		word := strings.ToLower(token)
		pegName, isName := pegNames[word]
		switch {
		case isName:
			places[placeOf(pegName)] = true
		case hints[word] == hintVia && i > 0:
			return true
		case len(token) == 1 && isASCIILetter(token[0]) && token == word:
			smalls++
		case len(token) == 1 && isASCIILetter(token[0]):
			capitals++
		}
	}
	return capitals > 1 || smalls > 1 || len(places) > 1
}

// pegsIn returns the three pegs that vary in a skeleton, each with its spellings, and how many
// lines they explain. It returns no pegs unless there are exactly three. Some peg must occur in
// both places, unless we know the names or the skeleton marks them as pegs. Otherwise any word
// that never changes could pass for a peg.
func (f skeleton) pegsIn(wordings []*wording) (pegs [][]string, lines int) {
	firsts := map[string]bool{}
	seconds := map[string]bool{}
	for _, w := range wordings {
		if first, second, fits := f.fill(w.tokens); fits {
			firsts[first] = true
			seconds[second] = true
			lines += w.lines
		}
	}
	if lines < 3 {
		return nil, 0
	}
	for _, first := range slices.Sorted(maps.Keys(firsts)) {
		pegs = append(pegs, []string{first})
	}
	isInBothPlaces := false
	for _, second := range slices.Sorted(maps.Keys(seconds)) {
		i := slices.IndexFunc(pegs, func(names []string) bool { return names[0] == second })
		isOnBothSides := func(names []string) bool { return firsts[names[0]] && seconds[names[0]] }
		if i < 0 && !slices.ContainsFunc(pegs, isOnBothSides) {
			i = slices.IndexFunc(pegs, func(names []string) bool {
				return len(names) == 1 && firsts[names[0]] && isInflection(names[0], second)
			})
		}
		if i < 0 {
			pegs = append(pegs, []string{second})
		} else {
			pegs[i] = append(pegs[i], second)
			isInBothPlaces = true
		}
	}
	if len(pegs) != 3 {
		return nil, 0
	}
	if !isInBothPlaces && !areKnown(pegs) && (!f.marksPegs() || slices.ContainsFunc(pegs, f.has)) {
		return nil, 0
	}
	return pegs, lines
}

// areKnown reports whether every peg's name holds a letter, or every one a known name.
func areKnown(pegs [][]string) bool {
	haveLetters := true
	haveNames := true
	for _, names := range pegs {
		ownLetter, ownName := knownParts(names[0])
		haveLetters = haveLetters && ownLetter >= 0
		haveNames = haveNames && ownName >= 0
	}
	return haveLetters || haveNames
}

// marksPegs reports whether an arrow joins the two places, or one has a word for
// "from" and the other a word for "to".
func (f skeleton) marksPegs() bool {
	before := newSeparator(strings.Join(f.before, ""))
	between := newSeparator(strings.Join(f.between, ""))
	after := newSeparator(strings.Join(f.after, ""))
	direction := func(tokens []string, ahead, behind *separator) hint {
		switch h := cmp.Or(behind.hintBefore, ahead.hint); {
		case h == hintTo, h != hintFrom && slices.Contains(tokens[max(0, len(tokens)-6):], "a"):
			return hintTo
		case h == hintFrom, h == hintOf:
			return hintFrom
		default:
			return 0
		}
	}
	first := direction(f.before, before, between)
	second := direction(f.between, between, after)
	return between.arrow != 0 || first != 0 && second != 0 && first != second
}

// has reports whether one of a peg's names is also a word of the skeleton.
func (f skeleton) has(names []string) bool {
	return slices.Contains(slices.Concat(f.before, f.between, f.after), names[0]) && len(names[0]) > 1
}

// isInflection reports whether two words differ only in their endings, as Russian
// ones do after "from" and after "to".
func isInflection(a, b string) bool {
	const (
		shortestStem  = 3
		longestEnding = 3
	)
	x := []rune(a)
	y := []rune(b)
	stem := 0
	for stem < min(len(x), len(y)) && x[stem] == y[stem] {
		stem++
	}
	return unicode.Is(unicode.Cyrillic, x[0]) && stem >= shortestStem && max(len(x), len(y))-stem <= longestEnding
}

// findPegWords tries every way to cut two names out of a few wordings, and takes the
// skeleton that explains the most lines; of equal ones, the one with the shortest names.
func findPegWords(sample []byte) []pegWord {
	const seeds = 4
	var (
		wordings               = wordingsOf(sample)
		best                   [][]string
		bestSkeleton           skeleton
		bestLines, bestLengths int
	)
	for _, seed := range wordings[:min(seeds, len(wordings))] {
		tokens := seed.tokens
		names := namesIn(seed.tokens)
		for _, first := range names {
			for _, second := range names {
				if second.start < first.end {
					continue
				}
				f := skeleton{tokens[:first.start], tokens[first.end:second.start], tokens[second.end:]}
				pegs, lines := f.pegsIn(wordings)
				lengths := first.end - first.start + second.end - second.start
				if lines > bestLines || lines == bestLines && lengths < bestLengths {
					best = pegs
					bestSkeleton = f
					bestLines = lines
					bestLengths = lengths
				}
			}
		}
	}
	if slices.ContainsFunc(best, bestSkeleton.has) {
		return nil // as in "source: source", where the scanner can tell the label from the peg
	}
	if linesThatDifferInLetters(wordings) >= bestLines {
		return nil // The pegs are lone letters, which the scanner finds without help.
	}
	return valuesOf(best)
}

// linesThatDifferInLetters returns the most lines that are the same but for their lone letters, of which
// at least two must be there.
func linesThatDifferInLetters(wordings []*wording) (most int) {
	lines := map[string]int{}
	for _, w := range wordings {
		masked := slices.Clone(w.tokens)
		letters := 0
		for i, token := range masked {
			if len(token) == 1 && isASCIILetter(token[0]) {
				masked[i] = "A"
				letters++
			}
		}
		if key := strings.Join(masked, ""); letters >= 2 {
			lines[key] += w.lines
			most = max(most, lines[key])
		}
	}
	return most
}

type tokenRange struct{ start, end int }

// namesIn returns each run of tokens that could be a name.
func namesIn(tokens []string) (ranges []tokenRange) {
	for start := range tokens {
		for end := start + 1; end <= min(len(tokens), start+longestPegName); end++ {
			if couldBeName(tokens[start:end]) {
				ranges = append(ranges, tokenRange{start, end})
			}
		}
	}
	return ranges
}

// valuesOf decides what three pegs are read as. If each name holds a letter of its
// own, as "A (Start)" does, that is the peg. If two hold words that we know, they say
// where the pegs are. Otherwise the list's first move will.
func valuesOf(pegs [][]string) (words []pegWord) {
	var letters, known []int
	onlyLetters := true
	for _, names := range pegs {
		ownLetter, ownName := knownParts(names[0])
		letters = append(letters, ownLetter)
		known = append(known, ownName)
		onlyLetters = onlyLetters && len(names[0]) == 1
	}
	if onlyLetters {
		return nil // the scanner reads those by itself
	}
	c := name
	values := completed(known)
	if !slices.Contains(letters, -1) && areDistinct(letters) {
		c = letter
		values = letters
	}
	for i, names := range pegs {
		for _, text := range slices.Compact(names) {
			words = append(words, pegWord{[]byte(text), c, values[i]})
		}
	}
	slices.SortStableFunc(words, func(a, b pegWord) int { return cmp.Compare(len(b.text), len(a.text)) })
	return words
}

// knownParts returns the letter and the known name that a peg's name holds, or -1.
func knownParts(text string) (ownLetter, ownName int) {
	ownLetter = -1
	ownName = -1
	for _, token := range wordToken.FindAllString(strings.ToLower(text), -1) {
		stem := token[:len(token)-1]
		last := token[len(token)-1]
		if n, isKnown := pegNames[token]; isKnown {
			ownName = n
		} else if isASCIILetter(last) && (stem == "" || hints[stem] == hintPeg) { // as in A or pegA
			ownLetter = letterIndex(last)
		}
	}
	return ownLetter, ownName
}

func areDistinct(values []int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(values)))) == len(values)
}

// completed takes three names, with -1 for an unknown name. If the two known names are of one kind,
// it fills in the third of that kind. Otherwise all three get values that say nothing of their places.
func completed(names []int) []int {
	known := slices.DeleteFunc(slices.Clone(names), func(n int) bool { return n < 0 })
	places := make([]int, len(known))
	for i, n := range known {
		places[i] = placeOf(n)
	}
	if len(known) == len(names) && areDistinct(places) {
		return names
	}
	for _, kind := range [][]int{{left, middle, right}, {source, auxiliary, target}} {
		unused := slices.DeleteFunc(kind, func(n int) bool { return slices.Contains(known, n) })
		if len(known) == 2 && len(unused) == 1 {
			names[slices.Index(names, -1)] = unused[0]
			return names
		}
	}
	return []int{firstUnknownName, firstUnknownName + 1, firstUnknownName + 2}
}

// pegWordAt returns the list's own name for a peg if a text starts with one.
func (x *lexer) pegWordAt(text []byte) *pegWord {
	for i := range x.list.pegWords {
		word := &x.list.pegWords[i]
		if !bytes.HasPrefix(text, word.text) {
			continue
		}
		_, size := utf8.DecodeLastRune(word.text)
		if endsInsideWord := wordEnd(text[len(word.text)-size:]) > size; !endsInsideWord {
			return word
		}
	}
	return nil
}
