package listing

import (
	"maps"
	"slices"

	"example.com/hanoi/internal/input/program"
)

// This file lists the programs that a file's directives can make of it, and compares them.

// A switch is something that a directive tests, such as whether DEBUG is defined. mostSwitches is how many
// are tried in every combination. All further switches flip together with the last of those.
const mostSwitches = 5

// build is a file with one choice of its directives' branches.
type build struct {
	source
	isTrue map[string]bool // by the subject of a test
}

// builds is the choices of branches that may change a file's function.
type builds struct {
	all      []build
	switches []branch // for each subject that may change the function, the first branch that tests it
}

func (s source) builds() builds {
	conditionals := s.conditionals()
	if conditionals == nil {
		return builds{all: []build{{source: s}}}
	}
	// The first build takes each branch that is the first to test its subject.
	first := map[string]bool{}
	for _, b := range slices.Backward(slices.Concat(conditionals...)) {
		first[b.subject] = b.holdsIf
	}
	found := builds{switches: s.switches(conditionals, first)}
	count := 1 << min(len(found.switches), mostSwitches)
	for i := range count {
		// The second build changes every switch, and so takes the #else branches.
		changed := i - 1
		if i < 2 {
			changed = i * (count - 1)
		}
		isTrue := maps.Clone(first)
		for bit, b := range found.switches {
			if changed>>min(bit, mostSwitches-1)&1 == 1 {
				isTrue[b.subject] = !first[b.subject]
			}
		}
		found.all = append(found.all, build{s.preprocessed(conditionals, isTrue), isTrue})
	}
	return found
}

// switches returns a branch for each subject that is tested in or around a function that calls itself.
// The functions are those that the file has with all its branches, with the first ones, or without them.
func (s source) switches(conditionals []conditional, first map[string]bool) (switches []branch) {
	others := map[string]bool{}
	for subject, isTrue := range first {
		others[subject] = !isTrue
	}
	functions := slices.Concat(s.likeliestFunctions(),
		s.preprocessed(conditionals, first).likeliestFunctions(), s.preprocessed(conditionals, others).likeliestFunctions())
	isListed := map[string]bool{"": true}
	for _, c := range conditionals {
		if !slices.ContainsFunc(functions, func(f *function) bool { return f.all.overlaps(c.lines()) }) {
			continue
		}
		for _, b := range c {
			if !isListed[b.subject] {
				switches = append(switches, b)
				isListed[b.subject] = true
			}
		}
	}
	return switches
}

// differences returns the directives whose tests two builds decide differently.
func (bs builds) differences(a, b build) (directives code) {
	for _, branch := range bs.switches {
		if a.isTrue[branch.subject] != b.isTrue[branch.subject] {
			directives = append(directives, branch.opening)
		}
	}
	return directives
}

// nearestFirst returns the indexes of all builds, by how few directives they decide otherwise than one build.
func (bs builds) nearestFirst(b build) []int {
	indexes := make([]int, len(bs.all))
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortStableFunc(indexes, func(i, j int) int { return len(bs.differences(b, bs.all[i])) - len(bs.differences(b, bs.all[j])) })
	return indexes
}

// hasRolesOf reports whether another reading gives the parameters the same roles, by their places.
func (r *reading) hasRolesOf(other *reading) bool {
	return slices.Equal(r.notation().Parameters, other.notation().Parameters)
}

// movesLike reports whether another reading makes the same calls and moves, for each count that a tower
// leads to. The numbers that they give their disks do not count.
func (r *reading) movesLike(other *reading) bool {
	isSame := func(a, b program.Step) bool { return a.IsCall == b.IsCall && a.Count == b.Count && a.Pegs == b.Pegs }
	// Past its bound, a function runs the same statements for all counts.
	lowest := -max(r.flow.bound, other.flow.bound) - 1
	var counts []int
	for disks := 1; disks <= min(r.mostDisks, other.mostDisks); disks++ {
		counts = append(counts, disks)
	}
	for i := 0; i < len(counts) && i < mostCounts; i++ {
		steps := r.steps(counts[i])
		if !slices.EqualFunc(steps, other.steps(counts[i]), isSame) {
			return false
		}
		for _, s := range steps {
			if s.IsCall && lowest <= s.Count && s.Count < 1 && !slices.Contains(counts, s.Count) {
				counts = append(counts, s.Count)
			}
		}
	}
	return true
}
