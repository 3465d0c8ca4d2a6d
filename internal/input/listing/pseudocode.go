package listing

import "slices"

// This file checks the blocks of pseudocode. The reader takes them from the indentation or the braces,
// but no language says that the author meant it so.

// checkEndMarks fails if an "end if" of pseudocode puts a call or a return into another block than the
// reader does.
func (rd *reader) checkEndMarks() (err error) {
	rd.eachBlockOfPseudocode(func(block []statement) {
		open := -1 // the last choice of the block that no mark has closed
		for i, s := range block {
			switch {
			case s.isChoice:
				open = i
			case isEndIf(s.code):
				if err == nil && open >= 0 && rd.callsOrLeaves(block[open+1:i]) {
					err = errorAt(s.code, "cannot tell the blocks: this ends an if, but the lines above it are not in that if's block; "+rd.howToShowBlocks())
				}
				open = -1
			}
		}
	})
	return err
}

func isEndIf(c code) bool {
	return len(c) == 1 && c[0].is("endif", "fi", "end_if") || len(c) > 1 && c[0].is("end") && c[len(c)-1].is("if")
}

func (rd *reader) howToShowBlocks() string {
	if rd.function.blocks == inBraces {
		return "put each block in braces"
	}
	return "start each block on a new line, after if or else, and indent it"
}

// suspectBlocks returns an error for the first line of pseudocode that may be meant to stand in another
// block, or to end one. That matters only if the function seems wrong.
func (rd *reader) suspectBlocks() (err error) {
	var first code
	suspect := func(c code, problem string) {
		if first == nil || c[0].precedes(first[0]) {
			first = c
			err = errorAt(c, problem)
		}
	}
	rd.eachBlockOfPseudocode(func(block []statement) {
		for i, s := range block {
			if s.code.index("otherwise") >= 0 || rd.hasEmptyBranch(s) || i > 0 && rd.seemsToBeUnder(block[i-1], s) {
				suspect(s.whole, "cannot tell the blocks from this line on; "+rd.howToShowBlocks())
			}
			if rd.mayReturnInWords(s) {
				suspect(s.then[len(s.then)-1].whole, "cannot tell whether these words end the call; write return, or take them out")
			}
		}
	})
	return err
}

// hasEmptyBranch reports whether a statement tests the count, and has nothing indented under its if or else.
func (rd *reader) hasEmptyBranch(s statement) bool {
	isEmpty := len(s.then) == 0 || s.elseForm.keyword != nil && len(s.otherwise) == 0
	return rd.function.blocks == indented && rd.isTestOfCount(s) && isEmpty
}

// mayReturnInWords reports whether a statement tests the count, and its only branch ends in words that
// may mean return, such as stop or end.
func (rd *reader) mayReturnInWords(s statement) bool {
	if !rd.isTestOfCount(s) || len(s.then) == 0 || len(s.otherwise) > 0 || rd.callsOrLeaves(s.then) {
		return false
	}
	last := s.then[len(s.then)-1].whole
	isSentence := !slices.ContainsFunc(last, func(t token) bool { return t.kind != nameToken && !t.is(".", ",", ";") })
	isKnown := len(rd.parametersIn(last)) > 0 || last[0].is("pass") || rd.dialect.isLibraryPrint(last)
	final := last[len(last)-1]
	return isSentence && !isKnown || final.is("stop", "halt") && !slices.Contains(rd.parameters, final.text)
}

// seemsToBeUnder reports whether a statement is indented under the one before it, though the reader has
// both in one block.
func (rd *reader) seemsToBeUnder(before, s statement) bool {
	if rd.function.blocks == inBraces {
		_, form := before.lastChoice().lastBranch()
		if !form.isBare || form.semicolon != nil {
			return false
		}
	}
	body := rd.function.body
	at := len(body.between(body, s.whole[:1])) - 1
	if startsLine := body[:at].lines().Last < s.whole[0].line; !startsLine || body[at-1].is("begin") {
		return false
	}
	lineStart := slices.IndexFunc(body, func(t token) bool { return t.line == before.whole[0].line })
	return s.whole[0].column > body[lineStart].column
}

// eachBlockOfPseudocode visits the function's body and each branch in it, unless the function has a language.
func (rd *reader) eachBlockOfPseudocode(visit func([]statement)) {
	if !rd.dialect.isPseudocode {
		return
	}
	visit(rd.written)
	eachStatement(rd.written, func(s statement) {
		visit(s.then)
		visit(s.otherwise)
	})
}
