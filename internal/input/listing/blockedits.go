package listing

import (
	"fmt"
	"slices"
)

// This file lists the edits that make a block end in another place. They undo a stray semicolon,
// missing braces, and a brace or an end on the wrong line.

// blockEdits are the edits of every choice's last branch, grouped by how likely they are. Indentation
// decides only the group. So indentation can change which line is blamed, but not the roles or the moves.
type blockEdits struct {
	likely []edit // suggested by the indentation or a stray semicolon
	braces []edit // each giving a block to a branch that has none
	others []edit
}

func (r *reading) blockEdits() (edits blockEdits) {
	edits.addFor(r, r.written)
	return edits
}

func (edits *blockEdits) addFor(r *reading, statements []statement) {
	const mostMoved = 6 // statements
	for i, s := range statements {
		if !s.isChoice {
			continue
		}
		after := statements[i+1:]
		branch, form := s.lastChoice().lastBranch()
		for count := 1; count <= min(len(after), mostMoved); count++ {
			switch e := r.longerBlock(s, after[:count]); {
			case count == countWhile(after, s.standsLeftOf):
				edits.likely = slices.Insert(edits.likely, 0, e)
			case form.semicolon != nil:
				edits.likely = append(edits.likely, e)
			case form.isBare:
				edits.braces = append(edits.braces, e)
			default:
				edits.others = append(edits.others, e)
			}
		}
		for kept := max(1, len(branch)-mostMoved); kept < len(branch); kept++ {
			if kept == countWhile(branch, s.standsLeftOf) {
				edits.likely = append(edits.likely, shorterBlock(s, kept))
			} else {
				edits.others = append(edits.others, shorterBlock(s, kept))
			}
		}
		// A chain of "else if" has one end, so the later choices of a chain get no edits of their own.
		for _, block := range s.blocks() {
			edits.addFor(r, block)
		}
	}
}

func countWhile(statements []statement, holds func(statement) bool) (count int) {
	for count < len(statements) && holds(statements[count]) {
		count++
	}
	return count
}

// standsLeftOf reports whether another statement starts further right than this one.
func (s statement) standsLeftOf(other statement) bool {
	return other.whole[0].column > s.whole[0].column
}

// endingAfter returns an edit, still without its change, that ends the last block of a choice after a statement.
func endingAfter(choice, last statement) edit {
	_, form := choice.lastChoice().lastBranch()
	end := last.whole.lines().Last
	return edit{
		blamed: form.keyword, reason: "block", gap: &gap{end, choice.whole[0].line},
		problem: fmt.Sprintf("the block of this %s must end after line %d", form.keyword[0].text, end+1),
	}
}

// longerBlock takes the statements that follow a choice into its last branch.
func (r *reading) longerBlock(choice statement, takenIn []statement) edit {
	target := choice.lastChoice()
	_, form := target.lastBranch()
	keyword := form.keyword[0].text
	e := endingAfter(choice, takenIn[len(takenIn)-1])
	switch {
	case form.isBare && r.function.blocks == inBeginEnd:
		e.problem = "this " + keyword + " has no begin and end, so it guards only one statement"
		e.reason = "begin_end"
	case form.isBare:
		e.problem = "this " + keyword + " has no braces, so it guards only one statement"
		e.reason = "braces"
	}
	if form.semicolon != nil {
		e.problem = "the ; ends this " + keyword + ", so it guards nothing"
		e.replacements = []replacement{{form.semicolon, ""}}
	}
	e.changeStatement = func(s statement) []statement {
		switch {
		case slices.ContainsFunc(takenIn, func(taken statement) bool { return s.code.startsWith(taken.code) }):
			return nil
		case s.code.startsWith(target.code):
			branch, _ := s.lastBranch()
			s = s.withLastBranch(slices.Concat(branch, takenIn))
		}
		return []statement{s}
	}
	return e
}

// shorterBlock keeps only some statements in a choice's last branch, and puts the rest after the choice.
func shorterBlock(choice statement, kept int) edit {
	target := choice.lastChoice()
	branch, _ := target.lastBranch()
	e := endingAfter(choice, branch[kept-1])
	e.changeStatement = func(s statement) []statement {
		if s.code.startsWith(target.code) {
			s = s.withLastBranch(branch[:kept])
		}
		if s.code.startsWith(choice.code) {
			return slices.Concat([]statement{s}, branch[kept:])
		}
		return []statement{s}
	}
	return e
}
