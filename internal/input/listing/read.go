package listing

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/hanoi/internal/notation"
	"example.com/hanoi/internal/wording"
)

// Limits of a listing.
const (
	MaxBytes      = 64 << 10
	maxLines      = 200 // of the function
	maxParameters = 10
	maxDisks      = 64
	tabWidth      = 4
)

var errNoMove = errors.New("no move")

// Read finds the Tower of Hanoi's function in a program's text, in any language
// that writes calls with parentheses. It runs nothing.
//
// The function is the one that calls itself twice. Its count is the parameter
// that goes down by one. Read fails, and names the line, unless it can tell that
// the function makes the calls and moves of the classic solution.
func Read(source string) (*Listing, error) {
	if len(source) > MaxBytes {
		return nil, fmt.Errorf("it is larger than %d KiB, the limit for a listing; copy the function to a file of its own", MaxBytes>>10)
	}
	lines := splitLines(source)
	functions := findFunctions(tokenize(strings.Join(lines, "\n")))
	if len(functions) == 0 {
		return nil, errors.New("it has no function that calls itself, with its arguments in parentheses")
	}
	// If none can be read, the one with the most parameters is the likeliest to be meant.
	slices.SortStableFunc(functions, func(a, b *function) int { return min(len(b.declarations), 3) - min(len(a.declarations), 3) })
	var firstErr error
	for _, f := range functions {
		r := &reader{function: f}
		l, err := r.read(lines)
		if err == nil {
			return l, nil
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	return nil, firstErr
}

// splitLines takes any line ending, expands tabs, and makes spaces of other
// characters that cannot be drawn.
func splitLines(source string) (lines []string) {
	for line := range strings.SplitSeq(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(strings.ToValidUTF8(source, "\uFFFD")), "\n") {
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
	calls      []code   // the two of itself
	parameters []string // their names, in order
	count      string   // the parameter for the number of disks
	locals     map[string]code
}

func (r *reader) errorAtHead(problem string) error {
	return fmt.Errorf("line %d: %s %s", r.head.First+1, r.name, problem)
}

func (r *reader) read(lines []string) (*Listing, error) {
	if err := r.readSignature(); err != nil {
		return nil, err
	}
	r.statements = parseBody(r.body, r.hasBraces)
	r.locals = map[string]code{}
	r.findLocals(r.statements)
	general, err := r.dryRun(maxDisks)
	if err != nil {
		return nil, err
	}
	calls, around := general.split()
	if len(calls) != 2 {
		return nil, r.errorAtHead("does not make both of its calls for many disks")
	}
	p := r.findPegs(around[1])
	if err := r.checkCalls(p); err != nil {
		return nil, err
	}
	l := &Listing{From: p.from, Via: p.via, To: p.to, Notation: r.notation(p), head: r.head, parts: map[part]Span{}}
	for name, value := range r.locals {
		if p.isThirdPeg(value) && r.isPassed(name) {
			l.Via = name
		}
	}
	for disks := maxDisks; disks >= 1 || disks == 0 && l.StopsAtZero; disks-- {
		if err := r.checkRun(l, p, disks); err != nil {
			return nil, err
		}
	}
	l.setLines(lines, r.all)
	return l, nil
}

// findLocals notes the value of each name that is set once.
func (r *reader) findLocals(statements []statement) {
	for _, s := range statements {
		r.findLocals(slices.Concat(s.then, s.otherwise))
		if name, value := assignment(s.code); name != "" && !s.isChoice {
			if _, isSetAgain := r.locals[name]; isSetAgain {
				value = nil
			}
			r.locals[name] = value
		}
	}
}

// notation leaves out the parameters that are neither the count nor a peg.
func (r *reader) notation(p pegs) notation.Notation {
	n := notation.Notation{Function: r.name}
	roles := map[string]notation.Role{r.count: notation.Disks, p.from: notation.From, p.via: notation.Via, p.to: notation.To}
	for _, name := range r.parameters {
		if role, counts := roles[name]; counts {
			n.Parameters = append(n.Parameters, role)
		}
	}
	return n
}

// setLines takes the function's lines from the file's, without their common indentation.
func (l *Listing) setLines(file []string, function Span) {
	margin := len(file[function.First])
	for _, line := range file[function.First : function.Last+1] {
		text := strings.TrimLeft(line, " ")
		l.Lines = append(l.Lines, Line{len(line) - len(text), text})
		if text != "" {
			margin = min(margin, len(line)-len(text))
		}
	}
	for i := range l.Lines {
		l.Lines[i].Indent = max(0, l.Lines[i].Indent-margin)
	}
	shifted := func(s Span) Span { return Span{s.First - function.First, s.Last - function.First} }
	l.head = shifted(l.head)
	for p, lines := range l.parts {
		l.parts[p] = shifted(lines)
	}
}
