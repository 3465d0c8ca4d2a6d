package listing

import (
	"cmp"
	"errors"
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

// Read finds the Tower of Hanoi's function in a program's text. It runs nothing. The extension of
// the file's name gives the language; without a known one, the text is pseudocode. The function
// may be wrong; see [Listing.Bug]. Read fails if it cannot tell what the function does.
func Read(fileName, text string) (*Listing, error) {
	extension := strings.ToLower(filepath.Ext(fileName))
	return readAs(findLanguage(func(l programmingLanguage) bool { return slices.Contains(l.extensions, extension) }), text)
}

const copyIt = "copy the function to a file of its own"

// ErrTooLarge is the error for a text of more than MaxBytes.
var ErrTooLarge = errors.New("it is larger than 64 KiB, the limit for a listing; " + copyIt)

func readAs(language programmingLanguage, text string) (*Listing, error) {
	if len(text) > MaxBytes {
		return nil, ErrTooLarge
	}
	if isSlowToTokenize(text) {
		return nil, errors.New("it has too many open comments or escaped quotes; " + copyIt)
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(strings.ToValidUTF8(text, "\uFFFD"))
	lines := splitLines(text)
	files := language.sources(lines)
	r, bug, err := chooseReading(files)
	switch {
	case err != nil:
		err = cmp.Or(files[0].whyBlocksAreUnclear(text), err)
	case bug != nil && !bug.isInDiskNames:
		err = cmp.Or(r.whyBlocksAreUnclear(text), r.whyUnclear(r.function.all))
	}
	if err != nil {
		return nil, err
	}
	if bug != nil && r.whyUnclear(r.function.all) != nil {
		bug = nil // Its moves are right, and the disks that it names are not proved wrong.
	}
	l := &Listing{
		Language: language.name, Count: r.count, From: r.pegs.from, Via: r.viaName(), To: r.pegs.to, Notation: r.notation(),
		Lines: r.lines(lines), head: r.function.within(r.function.head), reading: r, bug: bug,
	}
	if bug != nil && bug.repair != nil {
		l.Fix = r.fixOf(bug.repair, l.Lines, language, lines)
	}
	return l, nil
}

// sources returns each way to cut a file's lines into code and comments, the likeliest first.
func (l programmingLanguage) sources(lines []string) (files []source) {
	dialects := []dialect{l.dialect}
	if l.name == "" {
		dialects = append(dialects, otherDialects...)
	}
	for _, d := range dialects {
		file := tokenize(d, strings.Join(lines, "\n"))
		file.isGuess = d != l.dialect
		if !d.hasDirectives || conditionals(file.comments) == nil {
			files = append(files, file)
			continue
		}
		// The last keeps only the outermost first branches, as the guard of a header needs.
		files = append(files, file.preprocessed(len(lines)), file.preprocessed(0), file.preprocessed(1))
	}
	return files
}

// chooseReading returns the reading of a right function, if any of a file's sources has one.
// Otherwise the result, or the error, is about the likeliest function of the first source.
func chooseReading(files []source) (*reading, *bug, error) {
	for _, file := range files {
		if r, bug := findRight(file); r != nil {
			return r, bug, nil
		}
	}
	functions := files[0].likeliestFunctions()
	if len(functions) == 0 {
		return nil, nil, files[0].dialect.noFunction()
	}
	readings, err := read(functions[0], files[0])
	if err != nil {
		return nil, nil, err
	}
	return diagnose(readings)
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

// findRight returns the reading of a function whose moves are right, or nil. Its bug is nil
// unless it names the wrong disks.
func findRight(file source) (*reading, *bug) {
	for _, f := range file.likeliestFunctions() {
		readings, _ := read(f, file) // A function that cannot be read has no readings.
		i := slices.IndexFunc(readings, func(r *reading) bool { return r.solves(smallTowers, pegsOnly) })
		if i < 0 || file.isGuess && !file.dialect.mayBeDialectOf(f) {
			continue
		}
		switch bug, err := readings[i].judge(); {
		case err == nil && bug == nil:
			return readings[i], nil
		case err == nil && bug.isInDiskNames:
			bug.repair = readings[i].findRepair()
			return readings[i], bug
		}
	}
	return nil, nil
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
	source
	function   *function
	written    []statement       // before any edit
	calls      []code            // of itself
	arguments  []map[string]code // of each call, by parameter
	passed     map[string]bool   // the names among the arguments
	parameters []string          // their names, in order
	count      string            // the parameter for the number of disks
	locals     map[string]*local

	mostDisks    int  // the function declines any more
	keepsResults bool // the result of some call is kept in a variable

	mu    sync.Mutex // guards what is worked out on demand, here and in the readings
	facts map[codeKey]*facts
	disks map[codeKey]code // the disk that each move names
}

// read works out what one function does, with each way to give roles to its parameters.
func read(f *function, file source) ([]*reading, error) {
	rd := &reader{source: file, function: f, locals: map[string]*local{}, facts: map[codeKey]*facts{}, disks: map[codeKey]code{}}
	rd.respellNames()
	if err := rd.readSignature(); err != nil {
		return nil, err
	}
	rd.markOwnNames()
	rd.written = rd.dialect.parseBody(rd.function.body, rd.function.blocks)
	eachStatement(rd.written, rd.findLocals)
	if err := cmp.Or(rd.checkConditions(), rd.checkReturns(), rd.findCount()); err != nil {
		return nil, err
	}
	asWritten := &flow{reader: rd, statements: rd.written, bound: rd.findBound(), runs: map[int]*dryRun{}}
	rd.mostDisks = asWritten.findMostDisks()
	if err := asWritten.dryRun(rd.mostDisks).err; err != nil {
		return nil, err
	}
	return asWritten.findReadings()
}
