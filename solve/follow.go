package solve

import (
	"errors"
	"fmt"

	"example.com/hanoi/internal/input/movelist"
	"example.com/hanoi/internal/input/program"
)

// Limits on what is followed. Only a very odd function reaches one.
const (
	maxDistinctCalls = 5000
	maxCallDepth     = 300
	maxIdleCalls     = 200 // within a call that moves nothing
	maxMovesBits     = 110 // so that sums stay within a Count
)

// Following returns what a function does with the solution's puzzle, right or wrong.
// That ends early if the function makes an illegal move or never stops; see
// [Solution.Fault]. Only the classic puzzle is followed; any other solution is
// returned as it is.
//
// It serves package draw. Its argument is of an internal type, so other modules have
// no use for it.
func (s *Solution) Following(function program.Program) (*Solution, error) {
	if s.root == nil || s.Solver() != "hanoi" {
		return s, nil
	}
	p := s.puzzle
	f := follower{
		function: function, puzzle: p, position: p.Start,
		finished: map[callArgs][]*finishedCall{}, endless: map[int]bool{},
	}
	root := f.call(p.Disks, [3]Peg{p.From, thirdPeg(p.From, p.To), p.To}, 1).Call
	if f.err != nil {
		return nil, f.err
	}
	return &Solution{puzzle: p, root: root, fault: f.fault}, nil
}

// follower builds the call tree of a function while it plays its moves.
type follower struct {
	function program.Program
	puzzle   Puzzle
	position Position
	finished map[callArgs][]*finishedCall
	distinct int
	endless  map[int]bool // by count

	// Either of these ends the run.
	fault *Fault
	err   error
}

// finishedCall is a call that has been followed. It does the same again whenever the disks that
// it moves start in the same places, since larger disks cannot get in its way. So it can be
// shared, and 2^64 calls take a few hundred values.
type finishedCall struct {
	*Call
	effect
	before Position
	idle   int // the calls that it makes, if it moves nothing
}

// effect is what a call does to a position.
type effect struct {
	reached diskSet  // all disks up to the largest that it moves
	after   Position // of those
}

func (p *Position) only(disks diskSet) (part Position) {
	for i, set := range &p.pegs {
		part.pegs[i] = set & disks
	}
	return part
}

func (p *Position) apply(e *effect) {
	for i := range p.pegs {
		p.pegs[i] = p.pegs[i]&^e.reached | e.after.pegs[i]
	}
}

func (f *follower) hasEnded() bool { return f.fault != nil || f.err != nil }

func (f *follower) call(count int, pegs [3]Peg, depth int) *finishedCall {
	args := callArgs{count, 1, pegs[program.From], pegs[program.To], pegs[program.Via].String()}
	for _, known := range f.finished[args] {
		if f.position.only(known.reached) == known.before {
			f.position.apply(&known.effect)
			return known
		}
	}
	start := f.position
	c := &finishedCall{Call: &Call{Disks: count, Smallest: 1, From: args.from, To: args.to, Via: args.via, solver: "hanoi"}}
	// A call that never stops is followed until that is plain to see.
	const (
		fewestEndlessCalls = 8
		callsPastTheDisks  = 4
	)
	if depth >= max(fewestEndlessCalls, f.puzzle.Disks+callsPastTheDisks) && f.neverStops(count, depth) {
		f.fault = &Fault{Kind: NeverStops, Reason: "it never stops"}
		c.isEndless = true
		c.Moves = CountOf(1) // the step of the fault
	} else {
		f.run(c, pegs, depth)
	}
	c.before, c.after = start.only(c.reached), f.position.only(c.reached)
	f.findDisks(c, start)
	f.distinct++
	switch {
	case f.err != nil:
	case c.idle > maxIdleCalls:
		f.err = fmt.Errorf("one call leads to more than %d calls and moves no disk, which is past the limit; use fewer disks", maxIdleCalls)
	case f.distinct > maxDistinctCalls || c.Moves.Len() > maxMovesBits:
		f.err = errors.New("it makes too many calls to be followed")
	}
	f.finished[args] = append(f.finished[args], c)
	return c
}

// run gives a call its parts.
func (f *follower) run(c *finishedCall, pegs [3]Peg, depth int) {
	for _, step := range f.steps(c.Disks, depth) {
		if f.hasEnded() {
			break
		}
		own := [3]Peg{pegs[step.Pegs[0]], pegs[step.Pegs[1]], pegs[step.Pegs[2]]}
		if step.IsCall {
			inner := f.call(step.Count, own, depth+1)
			c.Parts = append(c.Parts, Part{Call: inner.Call})
			c.reached |= inner.reached
			c.idle += inner.idle + 1
			continue
		}
		c.reached |= diskRun(1, f.position.top(own[program.From]))
		c.Parts = append(c.Parts, Part{Move: f.move(step, own[program.From], own[program.To])})
	}
	c.Moves = totalMoves(c.Parts)
	if !c.Moves.IsZero() {
		c.idle = 0
	}
}

// move plays a move if it is legal, and otherwise notes the fault.
func (f *follower) move(step program.Step, from, to Peg) Move {
	named := movelist.Unnamed
	if step.NamesDisk {
		named = step.Disk
	}
	if f.fault = f.puzzle.fault(&f.position, named, from, to); f.fault != nil {
		return f.fault.Move
	}
	move := Move{f.position.top(from), from, to}
	f.position.play(move)
	return move
}

func (f *follower) steps(count, depth int) (steps []program.Step) {
	if f.err == nil && depth > maxCallDepth {
		f.err = errors.New("its calls go too deep to be followed")
	}
	if f.err == nil {
		steps, f.err = f.function.Steps(count)
	}
	return steps
}

// findDisks sets the smallest disk of a call. Unless the call just carried its number of disks
// from its source to its target, findDisks also gives it an effect, so that it can be skipped.
func (f *follower) findDisks(c *finishedCall, start Position) {
	if c.Moves.IsZero() {
		return
	}
	top := start.top(c.From)
	if c.Disks == 1 {
		c.Smallest = max(1, top)
	}
	if top > 0 && c.Disks > 0 && top+c.Disks-1 <= f.puzzle.Disks && !f.hasEnded() {
		own := diskRun(top, c.Disks)
		carried := start
		carried.put(own, c.To)
		if start.pegs[c.From.index()]&own == own && carried == f.position && c.From != c.To {
			c.Smallest = top
			return
		}
	}
	c.Call.effect = &c.effect
}

// neverStops reports whether a call leads to a call with the same count, or to counts that
// grow or shrink beyond the last count that the function's conditions tell apart.
func (f *follower) neverStops(count, depth int) bool {
	if isEndless, isKnown := f.endless[count]; isKnown {
		return isEndless
	}
	f.endless[count] = true // while it runs, so that meeting it again counts
	for _, step := range f.steps(count, depth) {
		runsOff := count < -f.function.Bound && step.Count < count || count > f.function.Bound && step.Count > count
		if step.IsCall && (runsOff || f.neverStops(step.Count, depth+1)) {
			return true
		}
	}
	f.endless[count] = false
	return false
}
