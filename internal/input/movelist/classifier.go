package movelist

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxOptional bounds the readings: each optional record doubles them.
const maxOptional = 4

// classifier sorts a list's records into moves and other text.
type classifier struct {
	*List
	main        *template
	words       []string // of the main template
	marks       []rune
	isMove      []bool // by template: its records are moves
	first, last int    // indexes of the first and last record that is surely a move
	moves       int

	optional []optional
	doubt    *record // the first record that was passed over but might be a move
	skipped  []int   // the first lines that hold no move
	skips    int

	hasPictures bool // something is drawn or written between nearly every two moves
}

// optional is a record at either end that may be a move or a title.
type optional struct {
	record
	likely, unclear bool // likely a move; with no sign either way
}

func newClassifier(l *List) (*classifier, error) {
	s := &classifier{List: l, isMove: make([]bool, len(l.templates)), first: l.records}
	for _, t := range l.templates {
		t.findPegs()
	}
	s.pickMain()
	if s.main == nil {
		return nil, s.noMoves()
	}
	s.applyHeader()
	s.findSpare()
	s.words = s.main.words()
	for _, sep := range s.main.separators() {
		s.marks = append(s.marks, sep.marks...)
	}
	// One line alone may not show which of its values are pegs, but the others do.
	hasWords := len(s.words) > 0 || s.main.hasWordColumns()
	for _, t := range l.templates {
		if t != s.main && hasWords && s.endsAsTheMoves(t) {
			t.takePegsOf(s.main)
		}
	}
	// First take the wordings that are moves wherever they stand, and then those that
	// are moves because they stand between those.
	for _, between := range []bool{false, true} {
		first, last := s.first, s.last
		for _, t := range l.templates {
			inside := t.first > first && t.last < last
			recurs := t.count > 1 && t.lastLine > t.firstLine // one sentence can name two moves too
			isOtherMove := s.fits(t) && !s.isTitle(t) && (between && inside || recurs || s.isWordedAlike(t))
			if !s.isMove[t.id] && (t == s.main || isOtherMove) {
				s.isMove[t.id] = true
				s.moves += t.count
				s.first, s.last = min(s.first, t.first), max(s.last, t.last)
			}
		}
	}
	return s, s.classifyOthers()
}

// pickMain picks the template of the list's moves: of all that can hold a move, the one with the
// most weight. It picks none if that template is a single line with the words of a title.
func (s *classifier) pickMain() {
	for _, t := range s.templates {
		if t.pegs != 0 && (s.main == nil || s.weight(t) > s.weight(s.main)) {
			s.main = t
		}
	}
	if t := s.main; t != nil && t.count == 1 && !t.isDirected && s.isTitle(t) && len(t.ownWords()) > 0 {
		s.main = nil
	}
}

// weight returns how likely it is that a template's records are the moves.
func (s *classifier) weight(t *template) int {
	const (
		perRecord      = 4 // more than 1, so that a tie can be broken by less than a record
		directedFactor = 3 // an arrow or a word such as "to" rarely stands in other text
		titleDivisor   = 8 // words such as "total" rarely stand in a move
	)
	weight := perRecord * t.count
	readsLikeAHeader := t.pegs == name || t.pegs == number && len(t.words()) > 0
	if t.isDirected {
		weight *= directedFactor
	} else if readsLikeAHeader {
		weight--
	}
	if s.isTitle(t) {
		weight /= titleDivisor
	}
	return weight
}

func (s *classifier) noMoves() error {
	for r := range s.all() {
		if r.hasArrow() && len(r.columns) > 0 || r.overlong && len(r.words()) == 0 {
			return r.broken()
		}
	}
	return errors.New("it holds no moves; a move names two pegs, as in A-->C")
}

func (r *record) broken() error {
	return fmt.Errorf("line %d: %q looks like a broken move; a move names two pegs, as in A-->C", r.line, r.quoted())
}

// applyHeader gives the main template's columns the hints of a table's header.
func (s *classifier) applyHeader() {
	for r := range s.all() {
		if r.index >= s.main.first || s.main.isDirected {
			return
		}
		cells := strings.FieldsFunc(r.text(), func(r rune) bool { return strings.ContainsRune(",;|\t", r) })
		if len(cells) < 2 {
			cells = strings.Fields(r.text())
		}
		var said []hint
		for _, cell := range cells {
			said = append(said, lastHint(splitWords(cell)))
		}
		// An index column may have no heading.
		namesBothPegs := slices.Contains(said, hintFrom) && slices.Contains(said, hintTo)
		if unnamed := len(s.main.columns) - len(said); namesBothPegs && (unnamed == 0 || unnamed == 1) {
			for i, c := range said {
				s.main.columns[unnamed+i].hint = c
			}
			before := s.main.pegColumns
			s.main.findPegs()
			if s.main.pegs == 0 {
				s.main.pegColumns = before
			}
		}
	}
}

// fits reports whether a template could hold one of this list's moves.
func (s *classifier) fits(t *template) bool {
	if t.pegs != s.main.pegs || t.diskUsedAsPeg != s.main.diskUsedAsPeg {
		return false
	}
	if t.followsMain {
		return true
	}
	// Moves may be bare values, with the direction given only by a table's header.
	mainIsBare := !s.main.isDirected || !s.main.hasArrow() && len(s.main.words()) == 0
	return t.isDirected || t.sameClasses(s.main) && mainIsBare
}

// extraWords returns the given words that do not occur in the moves.
func (s *classifier) extraWords(words []string) []string {
	return slices.DeleteFunc(words, func(word string) bool { return slices.Contains(s.words, word) })
}

func (s *classifier) isTitle(t *template) bool {
	return slices.ContainsFunc(s.extraWords(t.words()), func(word string) bool { return hints[word] == hintTitle })
}

func (s *classifier) isWordedAlike(t *template) bool {
	endsAlike := t.trail.endsColon == s.main.trail.endsColon
	hasSameParts := slices.Equal(t.words(), s.words) && t.sameClasses(s.main) && endsAlike
	joinsPegsSame := t.columns[t.to].before.spelling == s.main.columns[s.main.to].before.spelling
	return hasSameParts && (t.isDirected || joinsPegsSame)
}

// classifyOthers looks at each record that is not surely a move.
func (s *classifier) classifyOthers() error {
	if s.moves == s.records {
		return nil
	}
	// A program that prints the towers or the calls has other lines throughout.
	var others, drawings, firstLine int
	for r := range s.all() {
		switch {
		case s.isMove[r.id]:
			firstLine = cmp.Or(firstLine, r.line)
		case r.index > s.first && r.index < s.last && len(r.columns)+len(r.trail.words) > 0:
			others++
		case r.index > s.first && r.index < s.last && strings.TrimSpace(r.trail.text) != "":
			drawings++
		}
	}
	hasTextBetweenMoves := others >= max(2, s.moves-1)
	s.hasPictures = others+drawings >= max(2, s.moves-1)
	kinds := make([]lineKind, 2*len(s.templates))
	moveLine := firstLine // of the latest move
	for r := range s.all() {
		if s.isMove[r.id] {
			moveLine = r.line
			continue
		}
		inside := r.index > s.first && r.index < s.last
		kind := 2 * r.id
		if inside {
			kind++
		}
		if kinds[kind] == 0 || r.isLoneNumber() {
			kinds[kind] = s.classify(r, inside, hasTextBetweenMoves)
		}
		// Among moves on one line, only a heading or a total can be text.
		if r.line == moveLine && s.isScrapAmongMoves(r, kinds[kind], inside) {
			return r.broken()
		}
		switch kinds[kind] {
		case isBroken:
			return r.broken()
		case isOptional:
			if r.index > r.first {
				continue // its template is already among them
			}
			if len(s.optional) < maxOptional {
				s.optional = append(s.optional, s.newOptional(r))
				continue
			}
			fallthrough
		case isDoubtful:
			if s.doubt == nil {
				doubt := *r
				s.doubt = &doubt
			}
		}
		s.noteSkipped(r)
	}
	return nil
}

func (s *classifier) isScrapAmongMoves(r *record, kind lineKind, inside bool) bool {
	hasOnlyValues := len(r.columns) > 1 && kind != isOptional && len(s.extraWords(r.words())) == 0
	return inside && len(r.columns) > 0 || hasOnlyValues
}

func (s *classifier) noteSkipped(r *record) {
	const listed = 6
	if len(r.columns) == 0 && len(r.trail.words) == 0 || slices.Contains(s.skipped, r.line) {
		return
	}
	s.skips++
	if len(s.skipped) < listed {
		s.skipped = append(s.skipped, r.line)
	}
}
