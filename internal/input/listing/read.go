package listing

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/hanoi/internal/wording"
)

// Limits of a listing.
const (
	MaxBytes      = 64 << 10
	maxLines      = 200 // of the function
	maxParameters = 10
	maxCalls      = 16 // places where the function calls itself
	maxFunctions  = 8  // that are tried, of those most like a solver
	tabWidth      = 4
)

// Read finds the Tower of Hanoi's function in a program's text, in any language that
// writes calls with parentheses. It runs nothing. The function may be wrong; see
// [Listing.Bug]. Read fails, and names the line, if it cannot tell what the function does.
func Read(source string) (*Listing, error) {
	if len(source) > MaxBytes {
		return nil, fmt.Errorf("it is larger than %d KiB, the limit for a listing; %s", MaxBytes>>10, copyIt)
	}
	if isSlowToTokenize(source) {
		return nil, errors.New("it has too many open comments or escaped quotes; " + copyIt)
	}
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(strings.ToValidUTF8(source, "\uFFFD"))
	lines := splitLines(source)
	tokens, comments := tokenize(strings.Join(lines, "\n"))
	r, err := chooseReading(tokens)
	if err != nil || r.bug != nil {
		err = cmp.Or(whyBlocksAreUnclear(source, tokens), err)
	}
	if err != nil {
		return nil, err
	}
	l := &Listing{
		From: r.pegs.from, Via: r.viaName(), To: r.pegs.to, Notation: r.notation(), Faulty: NoLines,
		Lines: r.lines(lines, comments), head: r.within(r.head), reading: r, bug: r.bug,
	}
	if r.bug != nil && r.bug.blamed != nil {
		l.Faulty = r.within(r.bug.blamed.lines())
	}
	return l, nil
}

const copyIt = "copy the function to a file of its own"

// chooseReading returns that of a right function if there is one. Otherwise the result,
// or the error, is about the function that is most like a solver.
func chooseReading(file code) (best *reading, bestErr error) {
	functions := findFunctions(file)
	likeness := map[*function]int{}
	if len(functions) == 0 {
		return nil, whyNoFunction(file)
	}
	for _, f := range functions {
		likeness[f] = f.likeness()
	}
	slices.SortStableFunc(functions, func(a, b *function) int { return likeness[b] - likeness[a] })
	for i, f := range functions[:min(len(functions), maxFunctions)] {
		r, err := read(f)
		if err == nil && r.bug == nil {
			return r, nil
		}
		if i == 0 {
			best = r
			bestErr = err
		}
	}
	return best, bestErr
}

// splitLines expands tabs, and makes spaces of the other characters that cannot be drawn.
func splitLines(source string) (lines []string) {
	for line := range strings.SplitSeq(source, "\n") {
		var plain []rune
		for _, r := range line {
			switch {
			case r == '\t':
				plain = append(plain, []rune(strings.Repeat(" ", tabWidth-len(plain)%tabWidth))...)
			case unicode.IsSpace(r) || wording.IsUnprintable(r):
				plain = append(plain, ' ')
			default:
				plain = append(plain, r)
			}
		}
		lines = append(lines, strings.TrimRight(string(plain), " "))
	}
	return lines
}

// reader works out what one function does.
type reader struct {
	*function
	statements []statement
	calls      []code            // of itself
	arguments  []map[string]code // of each call, by parameter
	passed     map[string]bool   // the names that are among any of those
	parameters []string          // their names, in order
	count      string            // the parameter for the number of disks
	locals     map[string]*local
	bound      int // see program.Program

	mu    sync.Mutex // guards what is worked out on demand, here and in the readings
	runs  map[int]*dryRun
	facts map[codeKey]*facts
}

func read(f *function) (*reading, error) {
	r := &reader{function: f, locals: map[string]*local{}, runs: map[int]*dryRun{}, facts: map[codeKey]*facts{}}
	if err := r.readSignature(); err != nil {
		return nil, err
	}
	r.statements = parseBody(r.body, r.hasBraces)
	eachStatement(r.statements, r.findLocals)
	if err := r.findCount(); err != nil {
		return nil, err
	}
	best, err := r.findPegs()
	if err != nil {
		return nil, err
	}
	return best, best.judge()
}
