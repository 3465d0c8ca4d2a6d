package export

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

const (
	standardOutput = "-"
	defaultName    = "hanoi"
	leastPadding   = 3
	mostPadding    = 40
)

var (
	placeholder = regexp.MustCompile(`\{([A-Za-z]+)(?::([^{}]*))?\}`)
	printfVerb  = regexp.MustCompile(`%[0-9]*d([^A-Za-z]|$)`)
)

// pattern is an output's name, with {n} and {step} still in it.
type pattern struct {
	text       string
	format     *formatInfo
	isSequence bool
}

// parsePattern finds an output's full name and its format.
func (b *Batch) parsePattern(name string, oneStep bool) (p pattern, err error) {
	switch {
	case name == "":
		return p, errors.New("the name is empty")
	case name == standardOutput && b.Format == "":
		return p, errors.New("standard output has no extension to pick a format; add --format gif, or another")
	case name == standardOutput && b.Stdout == nil:
		return p, errors.New("the batch has no Stdout")
	case name == standardOutput:
		format, err := findFormat(b.Format)
		return pattern{text: name, format: format}, err
	case printfVerb.MatchString(name):
		return p, errors.New("%d is no pattern here; write {step} for the step, or {n} for the disk count")
	}
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
	hasKnownExtension := slices.Contains(Formats(), format)
	// With several outputs, --format may be meant for one of the others.
	contradictsFormat := hasKnownExtension && b.Format != "" && b.Format != format && len(b.Outputs) == 1
	switch {
	case os.IsPathSeparator(name[len(name)-1]):
		name, format = name+b.defaultName(oneStep), cmp.Or(b.Format, GIF)
	case !hasKnownExtension && isFolder(name):
		name, format = name+string(filepath.Separator)+b.defaultName(oneStep), cmp.Or(b.Format, GIF)
	case format == "" && b.Format == "":
		return p, fmt.Errorf("the name has no extension; end it in %s, or in / for a folder", wording.OrList(Formats()))
	case contradictsFormat:
		return p, fmt.Errorf("the name says %s, but --format says %s; leave out --format", format, b.Format)
	}
	p.text = name
	p.format, err = findFormat(cmp.Or(format, b.Format))
	if err != nil {
		return p, err
	}
	err = p.checkPlaceholders(b)
	return p, err
}

func (b *Batch) defaultName(oneStep bool) string {
	format, _ := findFormat(cmp.Or(b.Format, GIF)) // Plan has checked it
	if format.writesOnlyStills() && !oneStep && !b.Options.Sheet {
		return defaultName + "-{step}." + string(format.name)
	}
	return defaultName + "." + string(format.name)
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func (p *pattern) checkPlaceholders(b *Batch) error {
	hasDisks := false
	for _, match := range placeholder.FindAllStringSubmatch(p.text, -1) {
		if match[1] != "n" && match[1] != "step" {
			return fmt.Errorf("%s is no pattern; use {step} or {n}", match[0])
		}
		width, err := strconv.Atoi(match[2])
		hasWidth, isValidWidth := strings.Contains(match[0], ":"), err == nil && width >= 1 && width <= mostPadding
		if hasWidth && !isValidWidth {
			return fmt.Errorf("%s needs a width of 1 to %d digits, as in {%s:2}", match[0], mostPadding, match[1])
		}
		hasDisks, p.isSequence = hasDisks || match[1] == "n", p.isSequence || match[1] == "step"
	}
	switch {
	case p.isSequence && !p.format.writesStills():
		return fmt.Errorf("{step} makes a file for each step, but %s holds all the steps; use %s",
			p.format.noun, wording.OrList(formatsWhere((*formatInfo).writesStills)))
	case p.isSequence && b.Options.Sheet:
		return errors.New("--sheet puts all steps in one file; leave {step} out of the name")
	case b.Compare && hasDisks:
		return errors.New("--compare puts all disk counts in one picture; leave {n} out of the name")
	case len(b.Solutions) > 1 && !b.Compare && !hasDisks:
		extension := filepath.Ext(p.text)
		p.text = strings.TrimSuffix(p.text, extension) + "-{n}" + extension
	}
	return nil
}

// namer is a pattern with the disk count filled in. It holds the text around
// each {step}, and the number of digits for each.
type namer struct {
	pieces []string
	widths []int
}

func (p pattern) namer(s *selection) namer {
	n, done := namer{pieces: []string{""}}, 0
	for _, at := range placeholder.FindAllStringSubmatchIndex(p.text, -1) {
		piece := &n.pieces[len(n.pieces)-1]
		*piece += p.text[done:at[0]]
		done = at[1]
		width := 0
		if at[4] >= 0 {
			width, _ = strconv.Atoi(p.text[at[4]:at[5]]) // checked by checkPlaceholders
		}
		if p.text[at[2]:at[3]] == "n" {
			*piece += padded(s.layout.Disks(), width)
			continue
		}
		n.pieces = append(n.pieces, "")
		n.widths = append(n.widths, cmp.Or(width, max(leastPadding, len(s.lastNumber().String()))))
	}
	n.pieces[len(n.pieces)-1] += p.text[done:]
	return n
}

func (n namer) name(step solve.Count) string {
	name := n.pieces[0]
	for i, width := range n.widths {
		name += padded(step.String(), width) + n.pieces[i+1]
	}
	return name
}

func padded(digits string, width int) string {
	return strings.Repeat("0", max(0, width-len(digits))) + digits
}

// existing returns the files whose names fit the pattern with any step.
func (n namer) existing() []string {
	globs, expressions := make([]string, len(n.pieces)), make([]string, len(n.pieces))
	for i, piece := range strings.Split(filepath.Clean(strings.Join(n.pieces, "\x00")), "\x00") {
		globs[i] = strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]").Replace(piece)
		expressions[i] = regexp.QuoteMeta(piece)
	}
	// A name that is no valid glob or expression just gets no warning.
	candidates, _ := filepath.Glob(strings.Join(globs, "*"))
	expression, err := regexp.Compile("^" + strings.Join(expressions, "[0-9]+") + "$")
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(candidates, func(name string) bool { return !expression.MatchString(name) })
}
