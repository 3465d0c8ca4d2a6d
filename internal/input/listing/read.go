package listing

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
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

	maxTokensToRepair = 2000 // in a function that seems wrong
)

// Read finds the Tower of Hanoi's function in a program's text, in any language that
// writes calls with parentheses. It runs nothing. The function may be wrong; see
// [Listing.Bug]. Read fails, and names the line, if it cannot tell what the function does.
// The extension of the file's name, which may be empty, gives the language.
func Read(fileName, text string) (*Listing, error) {
	return readAs(languages[strings.ToLower(filepath.Ext(fileName))], text)
}

// readAs takes the name of a programming language, which is empty if that is not known.
func readAs(language, text string) (*Listing, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("it is larger than %d KiB, the limit for a listing; %s", MaxBytes>>10, copyIt)
	}
	if isSlowToTokenize(text) {
		return nil, errors.New("it has too many open comments or escaped quotes; " + copyIt)
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(strings.ToValidUTF8(text, "\uFFFD"))
	lines := splitLines(text)
	file := tokenize(strings.Join(lines, "\n"))
	r, bug, err := chooseReading(file)
	switch {
	case err != nil:
		err = cmp.Or(whyBlocksAreUnclear(text, file.tokens), file.whyLinesMayBeHidden(LineRange{0, len(lines)}), err)
	case bug != nil && !bug.isInDiskNames:
		err = cmp.Or(whyBlocksAreUnclear(text, file.tokens), file.whyUnclear(r.function.all))
	default:
		err = file.whyLinesMayBeHidden(r.function.all)
	}
	if err != nil {
		return nil, err
	}
	if bug != nil && file.whyUnclear(r.function.all) != nil {
		bug = nil // Its moves are right, and the disks that it names are not proved wrong.
	}
	l := &Listing{
		Language: language, Count: r.count, From: r.pegs.from, Via: r.viaName(), To: r.pegs.to, Notation: r.notation(),
		Lines: r.lines(lines, file.comments), head: r.function.within(r.function.head), reading: r, bug: bug,
	}
	if bug != nil && bug.repair != nil {
		l.Fix = r.fixOf(bug.repair, lines)
	}
	return l, nil
}

// fixOf returns what a picture shows of a repair. A new text for the line is shown only if the
// file reads as right with that text.
func (r *reading) fixOf(repair *edit, file []string) *Fix {
	lines := repair.blamed.lines()
	fix := &Fix{Lines: r.function.within(lines), Number: lines.First + 1}
	text := repair.rewritten(file)
	if text == "" {
		return fix
	}
	fixed := slices.Clone(file)
	fixed[lines.First] = text
	fixedFile := tokenize(strings.Join(fixed, "\n"))
	if again, bug, err := chooseReading(fixedFile); err == nil && bug == nil && again.pegs == r.pegs {
		fix.NewLine = again.lines(fixed, fixedFile.comments)[fix.Lines.First].WithoutComment()
	}
	return fix
}

const copyIt = "copy the function to a file of its own"

// chooseReading returns the reading of a right function if there is one. Otherwise the result,
// or the error, is about the function that is most like a solver.
func chooseReading(file source) (*reading, *bug, error) {
	functions := findFunctions(file.tokens)
	if len(functions) == 0 {
		return nil, nil, whyNoFunction(file.tokens)
	}
	likeness := map[*function]int{}
	for _, f := range functions {
		likeness[f] = f.likeness()
	}
	slices.SortStableFunc(functions, func(a, b *function) int { return likeness[b] - likeness[a] })
	for _, f := range functions[:min(len(functions), maxFunctions)] {
		readings, _ := read(f, file.dialectOf(f)) // The error of the first function is returned below.
		i := slices.IndexFunc(readings, func(r *reading) bool { return r.solves(smallTowers, pegsOnly) })
		if i < 0 {
			continue
		}
		switch bug, err := readings[i].judge(); {
		case err == nil && bug == nil:
			return readings[i], nil, nil
		case err == nil && bug.isInDiskNames:
			bug.repair = readings[i].findRepair()
			return readings[i], bug, nil
		}
	}
	readings, err := read(functions[0], file.dialectOf(functions[0]))
	if err != nil {
		return nil, nil, err
	}
	return diagnose(readings)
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

// reader holds what is known of one function, whatever the roles of its pegs are.
type reader struct {
	function   *function
	dialect    dialect
	written    []statement       // These are its statements, before any edit.
	calls      []code            // These are its calls of itself.
	arguments  []map[string]code // Each call has its arguments by parameter.
	passed     map[string]bool   // These names are among the arguments.
	parameters []string          // These are the parameters' names, in order.
	count      string            // This parameter is the number of disks.
	locals     map[string]*local

	mostDisks    int  // The function declines more disks than this.
	keepsResults bool // The result of some call is kept in a variable.

	mu    sync.Mutex // It guards what is worked out on demand, here and in the readings.
	facts map[codeKey]*facts
	disks map[codeKey]code // It has the disk that each move names.
}

// read works out what one function does, with each way to give roles to its parameters.
func read(f *function, d dialect) ([]*reading, error) {
	rd := &reader{function: f, dialect: d, locals: map[string]*local{}, facts: map[codeKey]*facts{}, disks: map[codeKey]code{}}
	if err := rd.readSignature(); err != nil {
		return nil, err
	}
	rd.markOwnNames()
	rd.written = parseBody(rd.function.body, rd.function.hasBraces)
	eachStatement(rd.written, rd.findLocals)
	if err := cmp.Or(rd.checkConditions(), rd.findCount()); err != nil {
		return nil, err
	}
	asWritten := &flow{reader: rd, statements: rd.written, bound: rd.findBound(), runs: map[int]*dryRun{}}
	rd.mostDisks = asWritten.findMostDisks()
	if err := asWritten.dryRun(rd.mostDisks).err; err != nil {
		return nil, err
	}
	return asWritten.findReadings()
}
