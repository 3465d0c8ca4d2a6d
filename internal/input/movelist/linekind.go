package movelist

import "slices"

// lineKind says what a record is, when it is not one of the certain moves.
type lineKind byte

const (
	isText     lineKind = iota + 1 // a prompt, title, count or total
	isDoubtful                     // taken for text, but an error if the list then fails
	isOptional                     // either a whole move or a title; both are tried
	isBroken                       // part of a move, which is an error
)

func (r *record) isLoneNumber() bool {
	if len(r.columns) != 1 || r.columns[0].class != number {
		return false
	}
	return len(r.words()) == 0 && !r.hasArrow()
}

// classify decides what a record is. It is inside if there are moves before and
// after it. hasTextBetweenMoves is set for a program that prints something
// else, such as the towers, after every move.
func (s *classifier) classify(r *record, inside, hasTextBetweenMoves bool) lineKind {
	var (
		fits         = s.fits(r.template)
		isTitle      = s.isTitle(r.template)
		followsEvery = r.count >= max(2, s.moves-1) // its wording comes as often as the moves do
	)
	switch {
	case fits && !inside && r.firstLine == r.lastLine:
		return isOptional
	case !isTitle && (s.looksLikeTheMoves(r) || s.mayBeTheRealMoves(r)):
		return isBroken
	case isTitle && inside && !hasTextBetweenMoves && (fits || r.hasArrow()):
		return isDoubtful
	case isTitle, followsEvery:
		return isText
	case s.hasTheMovesArrow(r, inside), s.hasTheMovesWords(r, inside):
		return isBroken
	case hasTextBetweenMoves:
		return isText
	case r.isLoneNumber() && !inside:
		return s.classifyNumber(r)
	default:
		return s.classifyFragment(r, inside)
	}
}

// looksLikeTheMoves reports whether a record is so like a move that it must not be skipped,
// however often its wording comes. It must have a value. It must also have most of the moves'
// words and few others, or the moves' arrow with one peg missing.
func (s *classifier) looksLikeTheMoves(r *record) bool {
	extra := len(s.extraWords(r.words()))
	shared := len(r.words()) - extra
	theirs := len(slices.Compact(slices.Sorted(slices.Values(s.main.ownWords()))))
	// Two shared words are enough only if the moves have few.
	sharesEnough := shared >= 3 || shared == 2 && theirs <= 3
	hasHalfOfTheirs := 2*shared >= theirs
	hasFewOfItsOwn := extra <= shared/2
	hasTheirWords := sharesEnough && hasHalfOfTheirs && hasFewOfItsOwn
	lacksOneName := s.main.pegs == name && r.has(name) && len(r.columns) == len(s.main.columns)-1
	isHalfAnArrow := s.main.hasArrow() && r.hasArrow() && lacksOneName
	return len(r.columns) > 0 && (hasTheirWords || isHalfAnArrow)
}

// mayBeTheRealMoves reports whether a wording gives a direction, stands apart from what
// we took for the moves, and comes more often than they do.
func (s *classifier) mayBeTheRealMoves(r *record) bool {
	saysTo := slices.ContainsFunc(r.words(), func(word string) bool { return hints[word] == hintTo })
	standsApart := r.last < s.first || r.first > s.last
	return (saysTo || r.hasArrow() && len(r.words())+len(r.columns) > 0) && standsApart && r.count > s.moves
}

// hasTheMovesArrow reports whether a record has an arrow as the moves do, and
// too little else to be a sentence or an ornament.
func (s *classifier) hasTheMovesArrow(r *record, inside bool) bool {
	if !s.main.hasArrow() || !r.hasArrow() {
		return false
	}
	const shortestOrnament = 5 // marks, as in "====>"
	isMostlyValues := len(r.columns) > 0 && len(s.extraWords(r.words())) < 2
	isBareArrow := len(r.words()) == 0 && len(r.trail.marks) < shortestOrnament
	return inside || isMostlyValues || isBareArrow
}

// hasTheMovesWords reports whether a record has at least half of a move's words.
func (s *classifier) hasTheMovesWords(r *record, inside bool) bool {
	shared := len(r.words()) - len(s.extraWords(r.words()))
	return shared >= max(2, (len(s.words)+1)/2) && (inside || len(r.columns) > 0)
}

// classifyFragment decides on a record that has neither the moves' arrow nor
// their wording, but may have some of their values.
func (s *classifier) classifyFragment(r *record, inside bool) lineKind {
	var (
		hasValue     = len(r.columns) > 0
		extraWords   = len(s.extraWords(r.words()))
		onlyOwnMarks = s.hasOnlyTheMovesMarks(r.template)
		couldHoldPeg = s.couldHoldPeg(r)

		hasNothingNew      = hasValue && extraWords == 0 && onlyOwnMarks
		isPunctuatedAsMove = onlyOwnMarks && len(s.marks) > 0
	)
	switch {
	case hasNothingNew && (inside || couldHoldPeg):
		return isBroken
	case inside && (hasValue || len(r.words()) == 1):
		return isDoubtful
	case couldHoldPeg && (extraWords < 2 || isPunctuatedAsMove):
		return isDoubtful
	default:
		return isText
	}
}

// classifyNumber tells a count of moves or disks from half of a move such as "1 3".
func (s *classifier) classifyNumber(r *record) lineKind {
	n := r.values[0]
	if couldBePeg := s.main.pegs == number && n <= 3; !couldBePeg {
		return isText
	}
	isAfterMoves := r.index > s.last
	isTooFewDisks := 1<<n <= s.moves/2
	if isAfterMoves || isTooFewDisks {
		return isDoubtful
	}
	return isText
}

func (s *classifier) hasOnlyTheMovesMarks(t *template) bool {
	for _, sep := range t.separators() {
		if slices.ContainsFunc(sep.marks, func(mark rune) bool { return !slices.Contains(s.marks, mark) }) {
			return false
		}
	}
	return true
}

// couldHoldPeg reports whether a record starts as this list's moves do, or has a
// value that could be one of their pegs.
func (s *classifier) couldHoldPeg(r *record) bool {
	haveWords := len(s.words) > 0 && len(r.words()) > 0
	if haveWords && len(r.columns) > 0 && slices.Equal(r.columns[0].before.words, s.main.columns[0].before.words) {
		return true
	}
	for i, c := range r.columns {
		switch {
		case !s.main.has(c.class):
			return false
		case c.class != s.main.pegs:
		case c.class == name:
			return r.index > s.last // before the moves, a header may say source and target
		case c.class == number && r.values[i] <= maxPegs, c.class == letter && r.values[i] < maxPegs:
			return true
		}
	}
	return false
}

// endsAsTheMoves reports whether a template holds a whole move, after whatever comes first.
func (s *classifier) endsAsTheMoves(r *template) bool {
	extra := len(r.columns) - len(s.main.columns)
	if extra < 0 || r.trail.wording != s.main.trail.wording {
		return false
	}
	for i, usual := range s.main.columns {
		own := r.columns[extra+i]
		isSame := own.before.spelling == usual.before.spelling || i == 0 && hasSuffix(own.before.words, usual.before.words)
		if own.class != usual.class || !isSame {
			return false
		}
	}
	return true
}

func hasSuffix(words, suffix []string) bool {
	return len(words) >= len(suffix) && slices.Equal(words[len(words)-len(suffix):], suffix)
}

// newOptional guesses whether an optional record is a move or a title.
func (s *classifier) newOptional(r *record) optional {
	var (
		extra         = s.extraWords(r.words())
		lacksWord     = func(word string) bool { return !slices.Contains(r.words(), word) }
		isPromptWord  = func(word string) bool { return !slices.Contains(titleWords, word) }
		joinsPegsSame = r.columns[r.to].before.spelling == s.main.columns[s.main.to].before.spelling
		isAlike       = joinsPegsSame && !slices.ContainsFunc(s.main.ownWords(), lacksWord)
		isBefore      = r.index < s.first

		// A program that asks for input leaves its first move on the prompt's line.
		hasWordsBeforeColon = isAlike && len(s.extraWords(r.ownWords())) == 0
		isPlainTitle        = !lacksWord("hanoi") && !slices.ContainsFunc(extra, isPromptWord)
		hasTheirVerb        = len(s.main.columns[0].before.words) > 0 && s.endsAsTheMoves(r.template)
		followsPrompt       = isBefore && (hasTheirVerb || hasWordsBeforeColon && !isPlainTitle)
	)
	switch {
	case r.trail.endsColon:
		return optional{record: *r}
	case followsPrompt, len(extra) == 0 && (isAlike || r.isDirected):
		return optional{record: *r, likely: true}
	case s.isTitle(r.template), !r.isDirected && !isAlike:
		return optional{record: *r}
	case isAlike && len(extra) == 1:
		return optional{record: *r, likely: true}
	default:
		return optional{record: *r, unclear: true}
	}
}
