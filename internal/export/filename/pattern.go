// Package filename fills in the placeholders of an output's name: {n} for the disk count,
// and {step} for the number of a stop.
package filename

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// These limit the digits of a number in a name.
const (
	usualStepDigits = 3
	mostDigits      = 40
)

var placeholder = regexp.MustCompile(`\{([A-Za-z]+)(?::([^{}]*))?\}`)

// HasPlaceholder reports whether a name has anything that looks like {n} or {step}.
func HasPlaceholder(name string) bool { return placeholder.MatchString(name) }

// Pattern is a name whose placeholders are all known.
type Pattern struct {
	HasDisks, HasStep bool

	text string
}

// Parse fails if a name has an unknown placeholder, or a bad width in a placeholder.
func Parse(name string) (Pattern, error) {
	p := Pattern{text: name}
	for _, match := range placeholder.FindAllStringSubmatch(name, -1) {
		whole := match[0]
		word := match[1]
		widthText := match[2]
		switch word {
		case "n":
			p.HasDisks = true
		case "step":
			p.HasStep = true
		default:
			return Pattern{}, fmt.Errorf("%s is no pattern; use {step} or {n}", whole)
		}
		width, err := strconv.Atoi(widthText)
		isValidWidth := err == nil && width >= 1 && width <= mostDigits
		if strings.Contains(whole, ":") && !isValidWidth {
			return Pattern{}, fmt.Errorf("%s needs a width of 1 to %d digits, as in {%s:2}", whole, mostDigits, word)
		}
	}
	return p, nil
}

// WithDisks returns the pattern with "-{n}" before its extension, unless it has an {n} already.
func (p Pattern) WithDisks() Pattern {
	if !p.HasDisks {
		extension := filepath.Ext(p.text)
		p.text = strings.TrimSuffix(p.text, extension) + "-{n}" + extension
		p.HasDisks = true
	}
	return p
}

// Namer is a pattern with the disk count filled in.
type Namer struct {
	pieces []string // the texts before, between and after the {step} placeholders
	widths []int    // the digits of each {step}
}

// Namer fills in the disk count. A {step} without a width gets as many digits as lastStep
// has, and at least three, so that the names sort in the order of their steps.
func (p Pattern) Namer(disks, lastStep string) *Namer {
	n := &Namer{pieces: []string{""}}
	rest := p.text
	for _, match := range placeholder.FindAllStringSubmatch(p.text, -1) {
		whole := match[0]
		word := match[1]
		widthText := match[2]
		before, after, _ := strings.Cut(rest, whole)
		rest = after
		width, _ := strconv.Atoi(widthText) // It is 0 if the placeholder gives no width.
		piece := &n.pieces[len(n.pieces)-1]
		*piece += before
		if word == "n" {
			*piece += padded(disks, width)
			continue
		}
		n.widths = append(n.widths, cmp.Or(width, max(usualStepDigits, len(lastStep))))
		n.pieces = append(n.pieces, "")
	}
	n.pieces[len(n.pieces)-1] += rest
	return n
}

// Name returns the name for a step, which is given in decimal digits.
func (n *Namer) Name(step string) string {
	name := n.pieces[0]
	for i, width := range n.widths {
		name += padded(step, width) + n.pieces[i+1]
	}
	return name
}

func padded(digits string, width int) string {
	return strings.Repeat("0", max(0, width-len(digits))) + digits
}

// Existing returns the files on disk whose names fit the pattern with any step.
func (n *Namer) Existing() []string {
	const stepMark = "\x00" // No file name has this character.
	cleaned := filepath.Clean(strings.Join(n.pieces, stepMark))
	glob := strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]", stepMark, "*").Replace(cleaned)
	expression, err := regexp.Compile("^" + strings.ReplaceAll(regexp.QuoteMeta(cleaned), stepMark, "[0-9]+") + "$")
	if err != nil {
		return nil // The name is not UTF-8. It only loses a warning.
	}
	candidates, _ := filepath.Glob(glob) // The same holds for a name that is no valid glob.
	return slices.DeleteFunc(candidates, func(name string) bool { return !expression.MatchString(name) })
}
