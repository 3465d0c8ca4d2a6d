package listing

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/hanoi/internal/input/movelist"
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
	v := language.judge(strings.Join(lines, "\n"))
	if !v.movesAreRight() {
		if err := cmp.Or(v.build.whyBlocksAreUnclear(text), v.refusal); err != nil {
			return nil, err
		}
	}
	r := v.reading
	l := &Listing{
		Language: language.name, Count: r.count, From: r.pegs.from, Via: r.viaName(), To: r.pegs.to, Notation: r.notation(),
		Lines: r.lines(lines), Dispute: v.dispute, head: r.function.within(r.function.head), reading: r, bug: v.bug,
	}
	if v.isWrong() && !v.bug.rolesAreTied {
		if v.bug.repair = r.findRepair(); v.bug.repair != nil {
			l.Fix = v.fix(l.Lines, lines)
		}
	}
	return l, nil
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

	mu         sync.Mutex // guards what is worked out on demand, here and in the readings
	facts      map[codeKey]*facts
	disks      map[codeKey]code                 // the disk that each move names
	directions map[[3]string]movelist.Direction // by the texts around a move's pegs
}

// read works out what one function does, with each way to give roles to its parameters.
func read(f *function, file source) ([]*reading, error) {
	rd := &reader{
		source: file, function: f, locals: map[string]*local{},
		facts: map[codeKey]*facts{}, disks: map[codeKey]code{}, directions: map[[3]string]movelist.Direction{},
	}
	rd.respellNames()
	if err := rd.readSignature(); err != nil {
		return nil, err
	}
	rd.markOwnNames()
	rd.written = rd.dialect.parseBody(rd.function.body, rd.function.blocks)
	eachStatement(rd.written, rd.findLocals)
	if err := cmp.Or(rd.checkConditions(), rd.checkReturns(), rd.checkChains(), rd.checkEndMarks(), rd.findCount()); err != nil {
		return nil, err
	}
	asWritten := &flow{reader: rd, statements: rd.written, bound: rd.findBound(), runs: map[int]*dryRun{}}
	rd.mostDisks = asWritten.findMostDisks()
	if err := asWritten.dryRun(rd.mostDisks).err; err != nil {
		return nil, err
	}
	readings, err := asWritten.findReadings()
	if err := cmp.Or(err, rd.checkArguments()); err != nil {
		return nil, err
	}
	return readings, nil
}
