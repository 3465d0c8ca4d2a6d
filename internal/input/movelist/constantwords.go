package movelist

import (
	"bytes"
	"math"
	"slices"
	"strings"
)

// The scanner takes every lone letter, and every word such as "first", for a peg. This file finds
// the ones that are only wording, such as the "I" of "I move", or what a lost byte leaves of a word.
// Such a word is the same on every line. That alone proves nothing: a real peg may never change either,
// in a short list or in the list of a wrong program.

func (c column) changes() bool { return c.low != c.high }

func (t *template) hasWordColumns() bool {
	return slices.ContainsFunc(t.columns, func(c column) bool { return c.isWord })
}

// markConstantWords marks each letter or name that never changes, if the moves can be read without it.
func (t *template) markConstantWords() {
	constants := t.columnsWhere(func(c column) bool { return c.class != number && !c.changes() && !c.isWord })
	if len(constants) == 0 {
		return
	}
	without := t.withWords(constants)
	without.pickPegs()
	if without.pegs != 0 && without.hasRealPegs() && !slices.ContainsFunc(constants, without.isMissingPeg) {
		t.columns = without.columns
		return
	}
	// The moves cannot be read without the constants, so at least one constant is a peg.
	without = t.withWords(slices.DeleteFunc(constants, func(i int) bool { return !t.introducesNext(i) }))
	if without.pickPegs(); without.pegs != 0 {
		t.columns = without.columns
	}
	t.columns = t.withWords(t.lettersOfNoPeg()).columns
}

// introducesNext reports whether a column stands as a label or an article does: in "s=A", or in "a peg A".
func (t *template) introducesNext(i int) bool {
	after := t.after(i)
	isArticle := t.mayBeWord(i) && len(after.words) == 1 && hints[after.words[0]] == hintPeg
	return i+1 < len(t.columns) && (isArticle || strings.Trim(after.spelling, `'"`) == "=")
}

// withWords returns a copy of the template in which some columns are words. Each passes on what the words
// before it say, so that "to a peg" and "to t\uFFFDwer" still mean the value after them.
func (t *template) withWords(words []int) *template {
	changed := *t
	changed.columns = slices.Clone(t.columns)
	for _, i := range words {
		own := &changed.columns[i]
		own.isWord = true
		if i+1 == len(t.columns) {
			break
		}
		next := &changed.columns[i+1]
		labelsNext := strings.ContainsAny(next.before.text, ":=") // as in "from level n:1"
		saysDirection := own.hint == hintFrom || own.hint == hintOf || own.hint == hintTo || own.hint == hintVia
		if saysDirection && next.hint == 0 && !labelsNext && t.mayBeInWord(i) {
			next.hint = own.hint
		}
	}
	return &changed
}

// mayBeInWord reports whether a column may be a word of some language, or a piece of one.
func (t *template) mayBeInWord(i int) bool { return t.mayBeWord(i) || t.isBesideLoss(i) }

func (t *template) isBesideLoss(i int) bool {
	return strings.HasSuffix(t.columns[i].before.text, lostCharacter) || strings.HasPrefix(t.after(i).text, lostCharacter)
}

// hasRealPegs reports whether the columns that were picked as pegs are surely neither a step nor a disk.
func (t *template) hasRealPegs() bool {
	if t.pegs != number {
		return true
	}
	for _, i := range []int{t.from, t.to} {
		if c := t.columns[i]; c.hint == hintDisk || c.hint == hintStep || t.countsSteps(i) {
			return false
		}
	}
	return t.isDirected || t.columns[t.from].changes() && t.columns[t.to].changes()
}

// countsSteps reports whether a column's numbers rise for longer than pegs would by chance.
func (t *template) countsSteps(i int) bool { return t.columns[i].rises && t.count > 2 }

// isMissingPeg reports whether a constant completes the pegs that the moves name, as A does if the
// other columns hold only B and C.
func (t *template) isMissingPeg(i int) bool {
	c := t.columns[i]
	seen := t.columns[t.from].seen | t.columns[t.to].seen
	return c.class == t.pegs && seen&c.seen == 0 && (c.class == name || fitThreePegs(seen|c.seen))
}

// lettersOfNoPeg returns the constant letters that go less well with the other letters than another does.
// So of N, A and C it returns the column of N.
func (t *template) lettersOfNoPeg() (words []int) {
	letters := t.columnsWhere(func(c column) bool { return c.class == letter && !c.isWord })
	var changing uint64
	for _, i := range letters {
		if t.columns[i].changes() {
			changing |= t.columns[i].seen
		}
	}
	ranks := map[int]int{}
	lowest := math.MaxInt
	for _, i := range letters {
		if t.columns[i].changes() {
			continue
		}
		own := t.columns[i].seen
		ranks[i] = math.MaxInt
		for _, other := range letters {
			if partner := t.columns[other]; other != i && (partner.changes() || changing == 0 && partner.seen != own) {
				ranks[i] = min(ranks[i], rankOfLetters(own|partner.seen|changing))
			}
		}
		lowest = min(lowest, ranks[i])
	}
	for _, i := range letters {
		c := t.columns[i]
		isMarkedAsPeg := (c.hint == hintFrom || c.hint == hintTo) && !t.isBesideLoss(i) || t.isBesideArrow(i)
		if ranks[i] > lowest && (ranks[i] == math.MaxInt || !isMarkedAsPeg) {
			words = append(words, i)
		}
	}
	return words
}

// rankOfLetters says how unusual a set of letters is for pegs. The set has a bit for each letter. The rank
// grows with the number of pegs that an alphabet needs to hold the set, and then with the place of that
// alphabet among the others. If no alphabet holds the set, the rank is math.MaxInt.
func rankOfLetters(letters uint64) int {
	lowest := math.MaxInt
	for place, alphabet := range alphabets {
		rest := letters
		for i := range alphabet {
			rest &^= 1 << letterIndex(alphabet[i])
			if rest == 0 {
				lowest = min(lowest, max(0, i+1-minPegs)*len(alphabets)+place)
			}
		}
	}
	return lowest
}

// fitThreePegs reports whether a set of letters could all be among a puzzle's three pegs.
func fitThreePegs(letters uint64) bool { return rankOfLetters(letters) < len(alphabets) }

// hasWordsAmongPegs reports whether the lines at a list's start are one move each, with constant words
// such as those of "s A v C". Such a line must not be split, though it looks like two moves.
func (l *List) hasWordsAmongPegs(sample []byte) bool {
	const enough = 4 << 10 // bytes
	if len(sample) > enough {
		sample = withoutLastLine(sample[:enough])
	}
	trial := newList()
	trial.pegWords = l.pegWords
	trial.keepsShortLines = true
	if newLexer(trial).run(bytes.NewReader(sample)) != nil || trial.records == 0 {
		return false
	}
	t := slices.MaxFunc(trial.templates, func(a, b *template) int { return a.count*len(a.columns) - b.count*len(b.columns) })
	t.findPegs()
	pegs := t.columnsWhere(func(c column) bool { return c.class == t.pegs && !c.isWord && c.hint != hintVia && c.hint != hintDisk })
	return t.count > 1 && t.hasWordColumns() && t.pegs != 0 && (len(pegs) == 2 || t.pegs == number && len(pegs) == 3)
}

// areUsualLetters reports whether a set of letters is among those from A on, or among X, Y and Z.
func areUsualLetters(letters uint64) bool {
	return letters>>maxPegs == 0 || letters&(1<<letterIndex('X')-1) == 0
}
