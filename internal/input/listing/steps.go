package listing

import (
	"slices"

	"example.com/hanoi/internal/input/program"
)

// reading is a function with roles for its parameters, which make calls and moves of what it does.
type reading struct {
	*reader
	pegs     pegs
	callPegs [][3]program.Role // of each call
	bug      *bug              // nil if it is right, or not judged yet

	// These try other ways to take the moves, to see if the function could be right after all.
	flipsMoves bool   // those whose order is not plain
	ignored    *token // the start of a statement that is not taken for one

	behaviours map[int]*behaviour // by count
	byRun      map[*dryRun]*behaviour
}

// behaviour is what a function does for one count.
type behaviour struct {
	steps []step
	end   code  // the statement that leaves, or else the last condition; nil if there is neither
	test  code  // the last condition, or nil
	err   error // why it cannot be followed

	// doubt says what else the code might do. That matters only if it seems wrong.
	doubt error
}

// step is a call or a move, with its code. A move may take several statements.
type step struct {
	program.Step
	code  code
	count code     // that a call passes
	texts []string // of a move's statements
}

// program returns what the function does. A strict one fails where there is doubt.
func (r *reading) program(isStrict bool) program.Program {
	return program.Program{Bound: r.bound, Steps: func(count int) ([]program.Step, error) {
		b := r.behaviour(count)
		steps := make([]program.Step, len(b.steps))
		for i := range steps {
			steps[i] = b.steps[i].Step
		}
		if b.err == nil && isStrict {
			return steps, b.doubt
		}
		return steps, b.err
	}}
}

func (r *reading) behaviour(count int) *behaviour {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.behaviours == nil {
		r.behaviours = map[int]*behaviour{}
		r.byRun = map[*dryRun]*behaviour{}
	}
	if r.behaviours[count] != nil {
		return r.behaviours[count]
	}
	run := r.dryRun(count)
	if r.byRun[run] == nil {
		r.byRun[run] = r.findSteps(run)
	}
	b := *r.byRun[run]
	b.steps = slices.Clone(b.steps)
	for i, s := range b.steps {
		b.steps[i].Count, _ = r.value(s.count, count) // findSteps has checked that it is known
	}
	r.behaviours[count] = &b
	return &b
}

// findSteps leaves the calls' counts open, since many counts share a run.
func (r *reading) findSteps(run *dryRun) *behaviour {
	b := &behaviour{end: run.exit, test: run.lastChoice, err: run.err}
	if b.end == nil {
		b.end = run.lastChoice
	}
	for actions := run.actions; len(actions) > 0 && b.err == nil; {
		others := slices.IndexFunc(actions, func(a action) bool { return a.call >= 0 })
		if others < 0 {
			others = len(actions)
		}
		if others > 0 {
			r.addMoves(b, actions[:others])
			actions = actions[others:]
			continue
		}
		call := actions[0]
		count := r.arguments[call.call][r.count]
		if _, isKnown := r.value(count, run.disks); !isKnown {
			b.err = r.whyNoCount(call.code, count)
		}
		recursion := program.Step{IsCall: true, Pegs: r.callPegs[call.call]}
		b.steps = append(b.steps, step{Step: recursion, code: call.code, count: count})
		actions = actions[1:]
	}
	return b
}

// addMoves finds the moves among the statements between two calls. A statement that
// names two pegs is a move. One that names all three shows the position, or logs the
// call. A move may also take two statements, which take a disk and put it down.
func (r *reading) addMoves(b *behaviour, statements []action) {
	before := len(b.steps)
	var halves, unexplained []action
	var halfPegs []program.Role
	for _, a := range statements {
		f := r.factsOf(a.code)
		if i := slices.IndexFunc(f.changes, r.isFollowed); i >= 0 {
			b.err = cannotFollowChange(a.code, f.changes[i])
		}
		if f.aborts || f.asserts && slices.Contains(f.names, r.count) {
			b.doubt = errorAt(a.code, "cannot tell whether this ends the program")
		}
		switch named := r.pegsNamed(a.code); {
		case f.asserts || &a.code[0] == r.ignored:
		case len(named) == 2:
			r.addMove(b, before, a, named)
		case len(named) == 1 && named[0] != program.Via:
			halves = append(halves, a)
			if !slices.Contains(halfPegs, named[0]) {
				halfPegs = append(halfPegs, named[0])
			}
		case !f.prints && len(f.changes) == 0 && (len(named) > 0 || slices.Contains(f.names, r.count)):
			unexplained = append(unexplained, a)
		}
	}
	if len(b.steps) == before && slices.Equal(halfPegs, []program.Role{program.From, program.To}) {
		whole := joined(halves[0].code, halves[len(halves)-1].code)
		b.steps = append(b.steps, step{Step: program.Step{Pegs: program.Across}, code: whole})
	} else if len(b.steps) == before {
		unexplained = append(unexplained, halves...)
	}
	if len(unexplained) > 0 {
		b.doubt = errorAt(unexplained[0].code, "cannot tell whether this moves a disk; a move names just its two pegs")
	}
}

// addMove joins statements that say the same move in other words, such as a print and a push.
func (r *reading) addMove(b *behaviour, first int, a action, named []program.Role) {
	f := r.factsOf(a.code)
	move := program.Step{Pegs: [3]program.Role{named[0], program.Via, named[1]}}
	if f.order.namesTargetFirst || r.flipsMoves && !f.order.isPlain {
		move.Pegs = [3]program.Role{named[1], program.Via, named[0]}
	}
	if a.doubt != nil {
		b.doubt = errorAt(a.doubt, "cannot tell when this holds, and a move depends on it")
	}
	if len(b.steps) > first {
		if last := &b.steps[len(b.steps)-1]; last.Step == move && !slices.Contains(last.texts, f.text) {
			last.code = joined(last.code, a.code)
			last.texts = append(last.texts, f.text)
			return
		}
	}
	b.steps = append(b.steps, step{Step: move, code: a.code, texts: []string{f.text}})
}

// isFollowed reports whether a name is the count or a peg.
func (r *reading) isFollowed(name string) bool {
	return name == r.count || slices.Contains(r.pegs.names(), name)
}

// pegsNamed returns the pegs that a statement names, in order and each once. The
// statement that works out the third peg names none.
func (r *reading) pegsNamed(c code) (named []program.Role) {
	if local, value := assignment(c); r.passed[local] && r.pegs.isThirdPeg(value) {
		return nil
	}
	for _, name := range r.factsOf(c).names {
		if role, isPeg := r.roleOf(name); isPeg && !slices.Contains(named, role) {
			named = append(named, role)
		}
	}
	return named
}
