package listing

import (
	"cmp"
	"slices"

	"example.com/hanoi/internal/input/program"
)

// reading is a function with roles for its parameters. The roles turn its statements into calls
// and moves.
type reading struct {
	*reader
	flow     *flow
	pegs     pegs
	callPegs [][3]program.Role // that each call passes
	moves    moveForms

	edits []edit // tried out, to see whether they repair the function

	outlines map[*dryRun]*behaviour // without the edits, so that all edited copies share them
}

// behaviour is what a function does for one count.
type behaviour struct {
	steps []step
	end   code  // the statement that leaves, or else the last condition, or nil
	err   error // why the function cannot be followed

	// doubt names a statement that is not understood. That matters only if the function seems wrong.
	doubt error
}

// suspect notes a doubt. The first doubt is kept.
func (b *behaviour) suspect(c code, problem string) {
	if b.doubt == nil {
		b.doubt = errorAt(c, problem)
	}
}

// step is a call or a move, with its code.
type step struct {
	program.Step
	code  code // several statements, for some moves
	count code // that a call passes
	disk  code // that a move names, or nil

	first          code // the first statement of a move
	mayBeBackwards bool // nothing says which way a move goes
}

// strictness says how much is asked of a function that is followed.
type strictness int

const (
	pegsOnly      strictness = iota // Only the pegs of its moves count.
	withDiskNames                   // A move that names a disk must move that disk.
	withoutDoubt                    // Every statement that names a peg must be understood too.
)

// program returns what the function does.
func (r *reading) program(asked strictness) program.Program {
	firstDisk := r.firstDiskNumber()
	return program.Program{Bound: r.flow.bound, Steps: func(count int) ([]program.Step, error) {
		steps := r.steps(count)
		for i := range steps {
			steps[i].NamesDisk = steps[i].NamesDisk && asked != pegsOnly
			steps[i].Disk += 1 - firstDisk
		}
		b := r.outline(count)
		if asked == withoutDoubt {
			return steps, cmp.Or(b.err, b.doubt)
		}
		return steps, b.err
	}}
}

// firstDiskNumber returns what the function calls the smallest disk. As in a move list, that is 0
// if it names a disk 0, and otherwise 1.
func (r *reading) firstDiskNumber() int {
	steps := r.steps(1)
	reachesZero := slices.ContainsFunc(steps, func(s program.Step) bool { return s.IsCall && s.Count == 0 })
	if reachesZero && (!r.makesCalls(0) || !r.makesCalls(-1)) {
		steps = slices.Concat(steps, r.steps(0))
	}
	if slices.ContainsFunc(steps, func(s program.Step) bool { return s.NamesDisk && s.Disk == 0 }) {
		return 0
	}
	return 1
}

// outline returns what the function does for a count, with the numbers of its steps left open.
// Many counts share one outline.
func (r *reading) outline(count int) *behaviour {
	r.mu.Lock()
	defer r.mu.Unlock()
	run := r.flow.dryRun(count)
	if r.outlines[run] == nil {
		r.outlines[run] = r.findSteps(run)
	}
	edited := *r.outlines[run]
	for _, e := range r.edits {
		if e.changeSteps != nil {
			edited.steps = e.changeSteps(edited.steps)
		}
	}
	return &edited
}

// steps returns the calls and moves for a count, with their numbers.
func (r *reading) steps(count int) []program.Step {
	outline := r.outline(count).steps
	steps := make([]program.Step, len(outline))
	for i, s := range outline {
		steps[i] = s.Step
		steps[i].Count, _ = r.value(s.count, count) // The method addCall has checked that it is known.
		disk, isKnown := r.value(s.disk, count)
		steps[i].Disk = disk
		steps[i].NamesDisk = isKnown && disk >= 0 // No way of numbering disks goes below 0.
	}
	return steps
}

// findSteps turns the actions of a dry run into calls and moves.
func (r *reading) findSteps(run *dryRun) *behaviour {
	b := &behaviour{end: run.exit, err: cmp.Or(run.err, r.checkAborts(run))}
	if b.end == nil {
		b.end = run.lastChoice
	}
	for _, condition := range run.openChoices {
		if len(r.pegsNamed(condition)) > 0 {
			b.suspect(condition, "cannot tell what this condition does with the pegs")
		}
	}
	for actions := run.actions; len(actions) > 0 && b.err == nil; {
		others := slices.IndexFunc(actions, action.isCall)
		if others < 0 {
			others = len(actions)
		}
		if others == 0 {
			r.addCall(b, actions[0])
		} else {
			r.addMoves(b, actions[:others])
		}
		actions = actions[max(1, others):]
	}
	if isRecursiveCase := run.disks == r.flow.clamped(r.mostDisks); isRecursiveCase {
		r.suspectLogs(b, b.steps)
	}
	r.suspectMissingMove(b, run)
	return b
}

func (r *reading) addCall(b *behaviour, call action) {
	arguments := r.arguments[call.call]
	if _, isKnown := r.value(arguments[r.count], 1); !isKnown {
		b.err = r.whyNoCount(call.code, arguments[r.count])
	}
	for _, parameter := range r.parameters {
		if other := arguments[parameter]; !r.isFollowed(parameter) && len(other) > 0 && len(r.pegsNamed(other)) > 0 {
			b.suspect(call.code, "cannot tell what becomes of the pegs that this call passes for "+parameter)
		}
	}
	recursion := program.Step{IsCall: true, Pegs: r.callPegs[call.call]}
	b.steps = append(b.steps, step{Step: recursion, code: call.code, count: arguments[r.count]})
}

// isFollowed reports whether a name is the count or a peg.
func (r *reading) isFollowed(name string) bool {
	return name == r.count || name == r.pegs.from || name == r.pegs.to || name == r.pegs.via && name != ""
}

// pegsNamed returns the pegs that a statement names, in order and each once. The
// statement that works out the third peg names none.
func (r *reading) pegsNamed(c code) []program.Role {
	if r.worksOutThirdPeg(c) {
		return nil
	}
	return r.rolesOf(r.factsOf(c).names)
}

func (r *reading) worksOutThirdPeg(c code) bool {
	f := r.factsOf(c)
	return r.passed[f.target] && r.pegs.isThirdPeg(f.value)
}

func (r *reading) rolesOf(names []string) (roles []program.Role) {
	for _, name := range names {
		if role, isPeg := r.roleOf(name); isPeg && !slices.Contains(roles, role) {
			roles = append(roles, role)
		}
	}
	return roles
}

// hasMove reports whether a function moves a disk itself, or by a call for one disk.
func (b *behaviour) hasMove() bool {
	return slices.ContainsFunc(b.steps, func(s step) bool { return !s.IsCall || s.count.String() == "1" })
}
