package listing

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/notation"
	"example.com/hanoi/internal/wording"
)

// Pseudocode is the name of the default listing, which every solver has.
const Pseudocode = "pseudo"

// The folder has a .pseudo file for each solver, whose {words} come from a
// language's [code] section, and a .txt file for each programming language.
//
//go:embed builtin
var files embed.FS

// Names returns the names of the built-in listings.
func Names() []string {
	paths, _ := fs.Glob(files, "builtin/*.txt") // the pattern is valid
	names := []string{Pseudocode}
	for _, file := range paths {
		names = append(names, strings.TrimSuffix(path.Base(file), ".txt"))
	}
	return names
}

// CheckName fails unless a built-in listing has the name.
func CheckName(name string) error {
	if !slices.Contains(Names(), name) {
		return fmt.Errorf("unknown --code %q; use %s", name, wording.OrList(Names()))
	}
	return nil
}

// Builtin returns a solver's listing in pseudocode or a programming language.
func Builtin(name, solver string, words *language.Language) (*Listing, error) {
	if err := CheckName(name); err != nil {
		return nil, err
	}
	if name != Pseudocode && solver != "hanoi" {
		return nil, fmt.Errorf("--code %s: this puzzle's solver, %s, has no such listing; use --code pseudo", name, solver)
	}
	if name != Pseudocode {
		return readAs(findLanguage(func(l programmingLanguage) bool { return l.name == name }), readFile(name+".txt"))
	}
	l := readMarked(translate(readFile(solver+".pseudo"), words), solver)
	l.Notation = notation.OfSolver(solver)
	l.Count = "n"
	l.From = words.Say("code.from")
	l.Via = words.Say("code.via")
	l.To = words.Say("code.to")
	return l, nil
}

func readFile(name string) string {
	content, _ := files.ReadFile("builtin/" + name) // a test reads every listing
	return string(content)
}

// translate fills each {word} of a pseudocode file from a language.
func translate(template string, words *language.Language) string {
	pegs := []string{"from", words.Say("code.from"), "to", words.Say("code.to"), "pegs", words.Say("code.via")}
	var values []string
	for _, piece := range strings.Split(template, "{")[1:] {
		word, _, _ := strings.Cut(piece, "}")
		if !slices.Contains(values, "{"+word+"}") {
			values = append(values, "{"+word+"}", words.Say("code."+word, pegs...))
		}
	}
	return strings.NewReplacer(values...).Replace(template)
}

// readMarked reads a pseudocode file. Its words may be in any language, so it marks its
// lines: one that ends in " @2/3" runs part 2 of a call with 3 parts.
func readMarked(source, function string) *Listing {
	l := &Listing{marked: map[part]LineRange{}}
	lines := strings.Split(strings.TrimSpace(source), "\n")
	for i, line := range lines {
		if at := strings.LastIndex(line, " @"); at >= 0 {
			var marked part
			if _, err := fmt.Sscanf(line[at:], " @%d/%d", &marked.number, &marked.of); err == nil {
				lines[i] = line[:at]
				l.marked[marked] = LineRange{i, i}
			}
		}
	}
	tokens := tokenize(pseudocode, strings.Join(lines, "\n")).tokens
	l.Lines = newLines(lines, LineRange{0, len(lines) - 1}, tokens, function)
	return l
}

// Choose returns a course's own listing if there is one, and else the built-in
// one of a name. It fails if that listing is not the solver's.
func Choose(own *Listing, name, solver string, words *language.Language) (*Listing, error) {
	switch {
	case own == nil:
		return Builtin(name, solver, words)
	case solver != "hanoi":
		return nil, fmt.Errorf("--code: %s is the classic solution, but this puzzle's solver is %s; use --code pseudo", own.Notation.Function, solver)
	default:
		return own, nil
	}
}
