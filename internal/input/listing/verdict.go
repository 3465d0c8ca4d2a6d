package listing

import (
	"cmp"
	"fmt"
	"slices"
)

// This file chooses the function that is shown, among those of a file's builds and dialects.

// verdict is what the reader says of one build of a file.
type verdict struct {
	build   build
	reading *reading // nil if the build is refused
	bug     *bug     // nil for a right function
	refusal error

	// dispute names a directive if another build may have the opposite verdict.
	dispute *DisputeError
}

// DisputeError names a directive that may decide whether a function is right.
type DisputeError struct{ error }

func (v verdict) isRight() bool { return v.reading != nil && v.bug == nil }

func (v verdict) isWrong() bool { return v.bug != nil }

func (v verdict) movesAreRight() bool { return v.isRight() || v.isWrong() && v.bug.isInDiskNames }

// judge returns the verdict on a right function, if any build of a text has one. Otherwise the verdict
// is about the likeliest function. A text of no known language may be right in another dialect.
func (l programmingLanguage) judge(text string) verdict {
	own := tokenize(l.dialect, text).builds()
	if v, found := own.findRight(); found {
		return v
	}
	if l.name == "" {
		for _, d := range otherDialects {
			file := tokenize(d, text)
			file.isGuess = true
			if v, found := file.builds().findRight(); found {
				return v
			}
		}
	}
	return own.findWrong()
}

// findRight returns the verdict on the first build that is right, or else on the first whose moves are.
func (bs builds) findRight() (verdict, bool) {
	verdicts := make([]verdict, len(bs.all))
	for i, b := range bs.all {
		verdicts[i] = b.findRight()
	}
	chosen := slices.IndexFunc(verdicts, verdict.isRight)
	if chosen < 0 {
		chosen = slices.IndexFunc(verdicts, verdict.movesAreRight)
	}
	if chosen < 0 {
		return verdict{}, false
	}
	v := verdicts[chosen]
	var opposite []verdict
	if v.isRight() {
		opposite = wrongAmong(verdicts)
	}
	if err := cmp.Or(bs.disputeBetween(v, opposite), bs.whyNotAllAreTried()); err != nil {
		v.dispute = &DisputeError{err}
	}
	return v, true
}

// wrongAmong returns the verdicts on the builds that are proved wrong. It diagnoses each build in which
// findRight found no function.
func wrongAmong(verdicts []verdict) (wrong []verdict) {
	for _, v := range verdicts {
		if v.reading == nil {
			v = v.build.diagnose()
		}
		if v.isWrong() {
			wrong = append(wrong, v)
		}
	}
	return wrong
}

// findWrong returns the verdict on a file in which no build is right. The builds may be wrong in different
// ways, so the verdict is on the default one if that has a function.
func (bs builds) findWrong() verdict {
	if err := bs.whyNotAllAreTried(); err != nil {
		return verdict{build: bs.all[0], refusal: err}
	}
	var verdicts []verdict
	for _, b := range bs.defaultFirst() {
		if v := b.diagnose(); v.reading != nil || v.refusal != nil {
			verdicts = append(verdicts, v)
		}
	}
	switch refused := slices.IndexFunc(verdicts, func(v verdict) bool { return v.refusal != nil }); {
	case verdicts == nil:
		return verdict{build: bs.all[0], refusal: bs.all[0].dialect.noFunction()}
	case refused == 0, refused > 0 && verdicts[0].reading.lacksMove(): // The code that is not understood may be that move.
		return verdicts[refused]
	default:
		return verdicts[0]
	}
}

const takeDirectivesOut = "take the directive out, with the code that is not compiled"

// disputeBetween names a directive that turns a right build into the nearest of some wrong ones. It
// returns nil if there are none.
func (bs builds) disputeBetween(right verdict, wrong []verdict) error {
	if len(wrong) == 0 {
		return nil
	}
	nearest := slices.MinFunc(wrong, func(a, b verdict) int {
		return len(bs.differences(right.build, a.build)) - len(bs.differences(right.build, b.build))
	})
	return errorAt(bs.differences(right.build, nearest.build), "cannot tell which code under this directive is compiled, "+
		"and the function is right in one case and wrong in another; "+takeDirectivesOut)
}

func (bs builds) whyNotAllAreTried() error {
	if len(bs.switches) <= mostSwitches {
		return nil
	}
	const problem = "cannot tell which code under this directive is compiled, and the reader tries the tests of only %d; %s"
	return errorAt(code{bs.switches[mostSwitches].opening}, fmt.Sprintf(problem, mostSwitches, takeDirectivesOut))
}

// likeliestFunctions returns the functions that are most like a solver, the likeliest first.
func (s source) likeliestFunctions() []*function {
	functions := s.findFunctions()
	likeness := map[*function]int{}
	for _, f := range functions {
		likeness[f] = f.likeness()
	}
	slices.SortStableFunc(functions, func(a, b *function) int { return likeness[b] - likeness[a] })
	return functions[:min(len(functions), maxFunctions)]
}

// findRight returns the verdict on a function whose moves are right. It has a bug if the function
// names the wrong disks, and no reading if there is no such function.
func (b build) findRight() verdict {
	for _, f := range b.likeliestFunctions() {
		readings, _ := read(f, b.source) // A function that cannot be read has no readings.
		i := slices.IndexFunc(readings, func(r *reading) bool { return r.solves(smallTowers, pegsOnly) })
		if i < 0 || b.isGuess && !b.dialect.mayBeDialectOf(f) {
			continue
		}
		switch bug, err := readings[i].judge(); {
		case err == nil && bug == nil:
			return verdict{build: b, reading: readings[i]}
		case err == nil && bug.isInDiskNames:
			bug.repair = readings[i].findRepair()
			return verdict{build: b, reading: readings[i], bug: bug}
		}
	}
	return verdict{build: b}
}

// diagnose returns the verdict on the likeliest function of a build that has no right one. If the build
// has no function at all, the verdict has neither a reading nor a refusal.
func (b build) diagnose() verdict {
	functions := b.likeliestFunctions()
	if len(functions) == 0 {
		return verdict{build: b}
	}
	readings, err := read(functions[0], b.source)
	if err != nil {
		return verdict{build: b, refusal: err}
	}
	r, bug, err := diagnose(readings)
	if err != nil {
		return verdict{build: b, refusal: err}
	}
	return verdict{build: b, reading: r, bug: bug}
}

// withText returns the same build of another text.
func (b build) withText(text string) build {
	file := tokenize(b.dialect, text)
	return build{file.preprocessed(file.conditionals(), b.isTrue), b.isTrue}
}
