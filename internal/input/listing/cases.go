package listing

import (
	"slices"
	"strings"

	"example.com/hanoi/internal/notation"
)

// Cases tells where a right function of the classic puzzle has its two cases.
type Cases struct {
	Base, Recursive LineRange // overlapping, if the cases share lines

	BaseCount int // the count of the base case, nearly always 0 or 1
}

// Cases returns the base case and the recursive case.
func (l *Listing) Cases() Cases {
	r := l.reading
	if r == nil {
		move := l.marked[part{1, 1}]
		return Cases{
			Base:      LineRange{move.First - 1, move.Last}, // The line above has its test.
			Recursive: LineRange{l.marked[part{1, 3}].First, l.marked[part{3, 3}].Last},
			BaseCount: 1,
		}
	}
	baseCount := 1
	for r.makesCalls(baseCount) {
		baseCount--
	}
	steps := r.outline(r.mostDisks).steps
	recursive := r.function.file.between(steps[0].code, steps[len(steps)-1].code).lines()
	base := r.baseLines(baseCount, recursive)
	return Cases{Base: r.function.within(base), Recursive: r.function.within(recursive), BaseCount: baseCount}
}

func (r *reading) makesCalls(count int) bool {
	return slices.ContainsFunc(r.outline(count).steps, func(s step) bool { return s.IsCall })
}

// baseLines returns the lines that run only in the base case, with the test above them. If there
// are none, it returns the move that both cases make, or else the test, as for "if n > 0".
func (r *reading) baseLines(count int, recursive LineRange) LineRange {
	r.mu.Lock()
	base := r.flow.dryRun(count)
	shared := map[*token]bool{}
	for _, a := range r.flow.dryRun(r.mostDisks).actions {
		shared[&a.code[0]] = true
	}
	r.mu.Unlock()

	own := slices.DeleteFunc(slices.Clone(base.actions), func(a action) bool { return shared[&a.code[0]] })
	test := base.lastChoice.lines()
	switch moves := r.outline(count).steps; {
	case len(own) > 0:
		lines := r.function.file.between(own[0].code, own[len(own)-1].code).lines()
		if recursiveIsBetween := test.First <= recursive.First && recursive.Last < lines.First; !recursiveIsBetween {
			lines.First = min(lines.First, test.First)
		}
		return lines
	case len(moves) > 0:
		return moves[0].code.lines()
	default:
		return test
	}
}

// Signature writes the function's name with the names of its count and its pegs.
func (l *Listing) Signature() string {
	names := map[notation.Role]string{notation.Disks: l.Count, notation.From: l.From, notation.Via: l.Via, notation.To: l.To}
	var parameters []string
	for _, role := range l.Notation.Parameters {
		parameters = append(parameters, names[role])
	}
	return l.Notation.Function + "(" + strings.Join(parameters, ", ") + ")"
}

// Text returns the function's lines.
func (l *Listing) Text() string {
	lines := make([]string, len(l.Lines))
	for i, line := range l.Lines {
		lines[i] = strings.TrimRight(strings.Repeat(" ", line.Indent)+line.Text, " ")
	}
	return strings.Join(lines, "\n")
}
