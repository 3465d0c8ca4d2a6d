package listing

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/hanoi/internal/input/program"
)

// This file finds the roles of a wrong function, and the line to fix, by trying edits on it.

const (
	// mostTrialTokens bounds the search. It is the number of trials times the function's length.
	// A trial of a short function costs as much as one of shortestTrial tokens.
	mostTrialTokens = 2_000_000
	shortestTrial   = 250
)

// smallTowers is how many disks show nearly every mistake. More are tried only where a line is blamed.
const smallTowers = 3

// editsNeeded returns how many edits make the function right for small towers. It tries up to most
// edits together, which is 1 or 2, and returns most+1 if those are not enough. It skips
// any search that would cost more than the budget.
func (r *reading) editsNeeded(most, budget int) int {
	isRight := func(edits ...edit) bool { return r.with(edits...).solves(smallTowers, withDiskNames) }
	length := len(r.function.body) + len(r.factsOf(r.function.body).names) // One string may hold thousands of names.
	affords := func(trials int) bool { return trials*max(length, shortestTrial) <= budget }
	if isRight() {
		return 0
	}
	edits := r.possibleEdits(r.blockEdits())
	if affords(len(edits)) && slices.ContainsFunc(edits, func(e edit) bool { return isRight(e) }) {
		return 1
	}
	if most < 2 {
		return 2
	}
	edits = r.possibleEdits(blockEdits{}) // With the edits of blocks, there would be too many pairs to try.
	if !affords(len(edits) * len(edits) / 2) {
		return most + 1
	}
	for i, first := range edits {
		if slices.ContainsFunc(edits[:i], func(second edit) bool { return isRight(first, second) }) {
			return 2
		}
	}
	return most + 1
}

// guess is one way to understand a function that seems wrong.
type guess struct {
	reading *reading

	// doubt is nil if the guess takes the moves as they seem. Otherwise it names the move that the
	// guess takes in another way.
	doubt error
}

// guesses returns the ways to understand the moves of a reading. Those whose order is not certain
// may run backwards, as in put(target, source). Those that are worded unlike the move of the
// recursive case may be logs.
func (r *reading) guesses() []guess {
	var reversals, logs []edit
	usual := ""
	moves := slices.DeleteFunc(r.writtenSteps(), func(s step) bool { return s.IsCall })
	for i, move := range moves[:min(len(moves), maxCalls)] {
		if move.mayBeBackwards {
			backwards := [3]program.Role{move.Pegs[program.To], program.Via, move.Pegs[program.From]}
			reversals = append(reversals, edit{blamed: move.code, changeSteps: changingPegs(move, backwards)})
		}
		if i == 0 {
			usual = r.wordingOf(move.first)
		} else if r.wordingOf(move.first) != usual {
			logs = append(logs, deletion(move))
		}
	}
	guesses := []guess{{reading: r}}
	if reversals != nil {
		problem := "cannot tell which way this moves the disk; name " + r.pegs.from + " before " + r.pegs.to
		guesses = append(guesses, guess{r.with(reversals...), errorAt(reversals[0].blamed, problem)})
	}
	if logs != nil {
		guesses = append(guesses, guess{r.with(logs...), errorAt(logs[0].blamed, mayBeALog)})
	}
	return guesses
}

// rank says how unlikely a guess is. Its numbers are compared from the first.
//
// The first is how many statements need a change. The file's first call is one of them if it
// contradicts the roles, and moves that are taken in another way are one more. A tie goes to the
// roles that the first call suggests, then to those whose source is the first peg, and last to
// a doubt, so that we refuse.
func (g guess) rank(mostEdits, budget int) []int {
	oneIf := func(holds bool) int {
		if holds {
			return 1
		}
		return 0
	}
	r := g.reading
	call := r.findFirstCall(r.pegs)
	contradicts := oneIf(call.contradicts(r.pegs, r.parameters))
	firstPeg := slices.IndexFunc(r.parameters, func(name string) bool { return name != r.count && r.isFollowed(name) })
	return []int{
		r.editsNeeded(mostEdits, budget) + contradicts + oneIf(g.doubt != nil),
		contradicts,
		oneIf(!call.crosses(r.pegs)),
		oneIf(r.parameters[firstPeg] != r.pegs.from),
		oneIf(g.doubt == nil),
	}
}

// diagnose returns the likeliest of the readings of a function that seems wrong, with its bug.
// The bug has no repair yet.
func diagnose(readings []*reading) (*reading, *bug, error) {
	if f := readings[0]; len(f.function.body) > maxTokensToRepair {
		return nil, nil, f.errorAtHead(fmt.Sprintf("does not seem right, and is too long to find out why; the limit is %d tokens", maxTokensToRepair))
	}
	best, isTied := likeliest(readings)
	if best.doubt != nil {
		return nil, nil, cmp.Or(best.reading.findDoubt(), best.doubt)
	}
	bug, err := best.reading.judge()
	if bug != nil {
		bug.rolesAreTied = isTied
	}
	return best.reading, bug, err
}

// likeliest returns the best guess at a function that seems wrong, and whether another is as good.
func likeliest(readings []*reading) (best guess, isTied bool) {
	var guesses []guess
	for _, r := range readings {
		guesses = append(guesses, r.guesses()...)
	}
	best, rank, isTied := lowestRanked(guesses, 1)
	if rank[0] > 1 { // Only then can a pair of edits do as well. Pairs take far longer to try.
		best, _, isTied = lowestRanked(guesses, 2)
	}
	return best, isTied
}

func lowestRanked(guesses []guess, mostEdits int) (best guess, lowest []int, isTied bool) {
	budget := mostTrialTokens / len(guesses)
	for i, g := range guesses {
		rank := g.rank(mostEdits, budget)
		switch order := slices.Compare(rank, lowest); {
		case i == 0 || order < 0:
			best = g
			lowest = rank
			isTied = false
		case order == 0:
			isTied = true
		}
	}
	return best, lowest, isTied
}

// findRepair returns the first edit that makes the function right all by itself, or nil.
func (r *reading) findRepair() *edit {
	for _, e := range r.possibleEdits(r.blockEdits()) {
		if !e.isOnlyForRoles && r.with(e).solves(r.mostDisks, withoutDoubt) {
			return &e
		}
	}
	return nil
}
