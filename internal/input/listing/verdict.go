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
	if err := cmp.Or(bs.findDispute(v, verdicts), bs.whyNotAllAreTried()); err != nil {
		v.dispute = &DisputeError{err}
	}
	return v, true
}

// findDispute names a directive that turns a right build into one that is proved wrong, or returns nil.
// The others are the verdicts of findRight on all builds.
func (bs builds) findDispute(right verdict, others []verdict) error {
	if !right.isRight() {
		return nil
	}
	for _, i := range bs.nearestFirst(right.build) {
		if v := others[i]; v.isWrong() || v.reading == nil && v.build.isProvedWrong() {
			return bs.errorBetween(right.build, v.build, "the function is right in one case and wrong in another")
		}
	}
	return nil
}

// findWrong returns the verdict on a file in which no build is right. Nothing tells which build is
// compiled, so there is a verdict only if all make the same calls and moves. It is about the first.
func (bs builds) findWrong() verdict {
	if err := bs.whyNotAllAreTried(); err != nil {
		return verdict{build: bs.all[0], refusal: err}
	}
	for _, b := range bs.all {
		switch v := b.diagnose(); {
		case v.refusal != nil:
			return v
		case v.reading != nil:
			if err := bs.checkAllAgreeWith(v); err != nil {
				return verdict{build: b, refusal: err}
			}
			return v
		}
	}
	return verdict{build: bs.all[0], refusal: bs.all[0].dialect.noFunction()}
}

// checkAllAgreeWith fails if another build's function does something else than that of a verdict, or is
// not understood. It tries no edits, since those take long.
func (bs builds) checkAllAgreeWith(v verdict) error {
	for _, i := range bs.nearestFirst(v.build)[1:] {
		readings, err := bs.all[i].readLikeliest()
		if err != nil {
			return err
		}
		// A build without the function's head does not count. One with the head may only lack the calls.
		head := v.reading.function.head
		if readings == nil && !slices.ContainsFunc(bs.all[i].tokens, func(t token) bool { return head.Holds(t.line) }) {
			continue
		}
		same := slices.IndexFunc(readings, v.reading.hasRolesOf)
		if same >= 0 {
			if err := cmp.Or(readings[same].checkResults(), readings[same].findDoubt()); err != nil {
				return err
			}
		}
		if same < 0 || !readings[same].movesLike(v.reading) {
			return bs.errorBetween(v.build, bs.all[i], "the function makes other calls or moves in one case than in another")
		}
	}
	return nil
}

const takeDirectivesOut = "take the directive out, with the code that is not compiled"

// errorBetween names a directive that turns one build into another, and says how the two differ.
func (bs builds) errorBetween(a, b build, difference string) error {
	return errorAt(bs.differences(a, b), "cannot tell which code under this directive is compiled, and "+difference+"; "+takeDirectivesOut)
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
			return verdict{build: b, reading: readings[i], bug: bug}
		}
	}
	return verdict{build: b}
}

// readLikeliest returns the readings of a build's likeliest function. They are nil if it has no function.
func (b build) readLikeliest() ([]*reading, error) {
	functions := b.likeliestFunctions()
	if len(functions) == 0 {
		return nil, nil
	}
	return read(functions[0], b.source)
}

// diagnose returns the verdict on the likeliest function of a build that has no right one. If the build
// has no function at all, the verdict has neither a reading nor a refusal.
func (b build) diagnose() verdict {
	readings, err := b.readLikeliest()
	if readings == nil {
		return verdict{build: b, refusal: err}
	}
	r, bug, err := diagnose(readings)
	if err != nil {
		return verdict{build: b, refusal: err}
	}
	return verdict{build: b, reading: r, bug: bug}
}

// isProvedWrong reports whether diagnose finds a bug. It skips that long search if every reading has a doubt.
func (b build) isProvedWrong() bool {
	readings, _ := b.readLikeliest() // A function that cannot be read has no readings.
	return slices.ContainsFunc(readings, func(r *reading) bool { return r.findDoubt() == nil }) && b.diagnose().isWrong()
}

// withText returns the same build of another text.
func (b build) withText(text string) build {
	file := tokenize(b.dialect, text)
	return build{file.preprocessed(file.conditionals(), b.isTrue), b.isTrue}
}
