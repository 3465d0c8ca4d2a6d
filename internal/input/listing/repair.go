package listing

import (
	"slices"
	"strconv"

	"example.com/hanoi/internal/input/program"
	"example.com/hanoi/solve"
)

// This file holds a wrong function against the classic solution, to name the line to mend.

// classic splits what a function does for a count into the calls for the smaller disks and
// the moves before, between and after them. A call for one disk between two others is a move.
func (r *reading) classic(count int) (calls []step, moves [][]step) {
	steps := r.behaviour(count).steps
	moves = [][]step{nil}
	for i, s := range steps {
		if isMiddleCall := len(steps) == 3 && i == 1 && s.Count == 1; s.IsCall && !isMiddleCall {
			calls = append(calls, s)
			moves = append(moves, nil)
		} else {
			moves[len(calls)] = append(moves[len(calls)], s)
		}
	}
	return calls, moves
}

func isAcross(s step) bool {
	return s.Pegs[program.From] == program.From && s.Pegs[program.To] == program.To
}

// likeness says how much the function is like the classic solution, with these roles.
func (r *reading) likeness() (score int) {
	calls, moves := r.classic(solve.MaxDisks)
	for _, want := range [][3]program.Role{program.Aside, program.Back} {
		if slices.ContainsFunc(calls, func(s step) bool { return s.Pegs == want }) {
			score += 2
		}
	}
	if len(calls) == 2 && (calls[0].Pegs == program.Back || calls[1].Pegs == program.Aside) {
		score -= 2 // the calls of a right function, with from and to mixed up
	}
	if slices.ContainsFunc(slices.Concat(moves...), isAcross) {
		score++
	}
	return score
}

// findFix returns nil if the function is too unlike the classic solution to tell.
func (r *reading) findFix() (blamed code, problem string) {
	calls, _ := r.classic(solve.MaxDisks)
	if len(calls) == 1 && len(r.calls) == 1 {
		return calls[0].code, r.name + " calls itself only here; the solution calls itself twice"
	}
	if len(calls) != 2 {
		return nil, ""
	}
	names := r.pegs.names()
	from := names[program.From]
	via := names[program.Via]
	to := names[program.To]
	for _, call := range calls {
		if call.Count != solve.MaxDisks-1 {
			return call.code, "this call does not pass one disk fewer, " + r.count + " - 1"
		}
	}
	switch {
	case calls[0].Pegs != program.Aside:
		return calls[0].code, "this call does not move the smaller disks aside, from " + from + " to " + via
	case calls[1].Pegs != program.Back:
		return calls[1].code, "this call does not move the smaller disks back on top, from " + via + " to " + to
	}
	for count := solve.MaxDisks; count >= 0 && blamed == nil; count-- {
		blamed, problem = r.findFixAt(count)
		if calls, _ := r.classic(count); len(calls) == 0 {
			break // no smaller count is reached
		}
	}
	return blamed, problem
}

func (r *reading) findFixAt(count int) (blamed code, problem string) {
	calls, moves := r.classic(count)
	all := slices.Concat(moves...)
	test := r.behaviour(count).test
	when := " when " + r.count + " is " + strconv.Itoa(count)
	fromTo := " from " + r.pegs.from + " to " + r.pegs.to
	place := min(1, len(calls)) // of the move, among the calls
	switch wrong := slices.IndexFunc(all, func(s step) bool { return !isAcross(s) }); {
	case count == 0 && len(calls) > 0 && len(r.behaviour(-r.bound-1).steps) > 0:
		return calls[0].code, r.name + " still calls itself" + when + ", and nothing stops it"
	case count == 0 && len(all) > 0:
		return all[0].code, "this moves a disk" + when
	case count == 0:
		return nil, ""
	case len(calls) != 2 && (count > 1 || len(calls) > 0):
		return test, r.name + " does not make both of its calls" + when
	case wrong >= 0:
		return all[wrong].code, "this does not move a disk" + fromTo
	case len(moves[place]) < len(all):
		return slices.Concat(slices.Delete(moves, place, place+1)...)[0].code, "this moves a disk, but not between the two calls"
	case len(all) > 1:
		return all[1].code, "this moves the disk a second time"
	case len(all) == 0 && len(calls) == 2:
		return calls[1].code, "nothing before this call moves a disk" + fromTo
	case len(all) == 0:
		return test, "nothing moves the disk" + fromTo + when
	default:
		return nil, ""
	}
}
