// Package notation spells calls and pegs: a function's name, the order of its
// arguments, and what the pegs are called.
package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"example.com/hanoi/internal/wording"
	"example.com/hanoi/solve"
)

// Role is what a parameter stands for.
type Role int

// The roles.
const (
	Disks    Role = iota // how many
	From                 // the peg that they leave
	Via                  // the spare peg
	To                   // the peg that they go to
	FreePegs             // a list of spare pegs
)

// Notation says how calls and pegs are written.
type Notation struct {
	Function   string
	Parameters []Role

	// Labels name the pegs from the left. A peg without one goes by its letter.
	Labels []string

	// Start and Goal stand in place of a peg for disks that are spread out. They
	// default to those English words.
	Start, Goal string

	// Isolates puts invisible characters around a right-to-left label, so that the label does
	// not reverse the rest of its line. A picture can have those, but a move list cannot.
	Isolates bool
}

// OfSolver returns the notation of one of package solve's solvers.
func OfSolver(name string) Notation {
	switch name {
	case "stewart":
		return Notation{Function: name, Parameters: []Role{Disks, From, FreePegs, To}}
	case "shift":
		return Notation{Function: name, Parameters: []Role{Disks, From, To}}
	default:
		return Notation{Function: name, Parameters: []Role{Disks, From, Via, To}}
	}
}

// Peg returns the name of a peg.
func (n *Notation) Peg(peg solve.Peg) string {
	if index := int(peg) - 'A'; index >= 0 && index < len(n.Labels) {
		return n.isolated(n.Labels[index])
	}
	return peg.String()
}

func (n *Notation) isolated(label string) string {
	isRightToLeft := func(r rune) bool {
		properties, _ := bidi.LookupRune(r)
		return slices.Contains([]bidi.Class{bidi.R, bidi.AL, bidi.AN}, properties.Class())
	}
	if n.Isolates && strings.ContainsFunc(label, isRightToLeft) {
		return "\u2068" + label + "\u2069"
	}
	return label
}

// Call writes a call as code, such as "hanoi(3, A, B, C)".
func (n *Notation) Call(call *solve.Call) string {
	return n.Function + "(" + strings.Join(n.Values(call), ", ") + ")"
}

// Values writes the arguments of a call, in their order.
func (n *Notation) Values(call *solve.Call) []string {
	values := make([]string, len(n.Parameters))
	for i, role := range n.Parameters {
		switch role {
		case Disks:
			values[i] = strconv.Itoa(call.Disks)
		case From:
			values[i] = n.pegOr(call.From, cmp.Or(n.Start, "start"))
		case To:
			values[i] = n.pegOr(call.To, cmp.Or(n.Goal, "goal"))
		case Via:
			values[i] = n.pegs(call.Via)
		case FreePegs:
			values[i] = "[" + n.pegs(call.Via) + "]"
		}
	}
	return values
}

// pegOr returns the name of a peg. A call has no peg for disks that are spread out.
func (n *Notation) pegOr(peg solve.Peg, spreadOut string) string {
	if peg == 0 {
		return spreadOut
	}
	return n.Peg(peg)
}

// pegs writes a list of pegs. Letters are joined, and labels get spaces between them.
func (n *Notation) pegs(letters string) string {
	if len(n.Labels) == 0 {
		return letters
	}
	names := make([]string, len(letters))
	for i := range names {
		names[i] = n.Peg(solve.Peg(letters[i]))
	}
	return strings.Join(names, " ")
}

// maxLabelLength is in characters.
const maxLabelLength = 40

// CheckLabels fails unless there are no labels, or a distinct one for each peg.
func CheckLabels(labels []string, pegs int) error {
	if len(labels) != 0 && len(labels) != pegs {
		return fmt.Errorf("--labels: there are %d pegs, so give %[1]d names with commas between, not %d", pegs, len(labels))
	}
	isUnprintable := func(r rune) bool { return wording.IsUnprintable(r) || r == utf8.RuneError }
	isVisible := func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }
	for i, label := range labels {
		switch {
		case !strings.ContainsFunc(label, isVisible):
			return errors.New("--labels: a name is empty; give each peg one")
		case strings.ContainsFunc(label, isUnprintable):
			return fmt.Errorf("--labels: %q has a character that cannot be printed", label)
		case utf8.RuneCountInString(label) > maxLabelLength:
			return fmt.Errorf("--labels: %.20q… is too long; use at most %d characters", label, maxLabelLength)
		case slices.Contains(labels[:i], label):
			return fmt.Errorf("--labels: %q names two pegs; give each its own name", label)
		}
	}
	return nil
}
