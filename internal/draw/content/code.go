package content

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/solve"
)

// CodeLines are the lines of the listing that stand out.
type CodeLines struct {
	Running listing.LineRange
	Calling listing.LineRange // These lines have just made the running call.
	Faulty  listing.LineRange // These lines make a wrong function fail.
}

func (s *Subject) codeLines(f Frame) CodeLines {
	linesOf := func(frame solve.Frame) listing.LineRange { return s.listing.Running(frame.Call, frame.Part) }
	lines := CodeLines{listing.NoLines, listing.NoLines, s.listing.Faulty}
	top := len(f.Stack) - 1
	if top >= 0 {
		lines.Running = linesOf(f.Stack[top])
	}
	if top > 0 && f.Stack[top].Part == 0 {
		lines.Calling = linesOf(f.Stack[top-1])
	}
	return lines
}

// CodeLine is a line of the listing, with its index there.
type CodeLine struct {
	listing.Line
	Index int
}

// Omission says how much of the code is left out for lack of room. Each omission includes the
// omissions before it.
type Omission int

// The omissions. The signature, the tests, the calls and the moves always stay.
const (
	OmitNothing Omission = iota
	OmitEmptyLines
	OmitComments
	OmitOtherStatements
)

// CodeSpec is the lines that a panel of code shows.
type CodeSpec struct {
	Lines   []CodeLine
	LeftOut []string // It names what the omission took out.
	Remarks []string // They tell what cannot be drawn.
}

// CodeSpec returns the lines of the listing that remain after an omission.
func (s *Subject) CodeSpec(omission Omission) CodeSpec {
	spec := CodeSpec{Remarks: s.code.Remarks}
	omits := func(level Omission, applies bool, what string) bool {
		if omission >= level && applies && !slices.Contains(spec.LeftOut, what) {
			spec.LeftOut = append(spec.LeftOut, what)
		}
		return omission >= level && applies
	}
	isFolding := false
	for _, line := range s.code.Lines {
		if omits(OmitEmptyLines, line.Text == "", "the code's empty lines") {
			continue
		}
		if omits(OmitComments, slices.Contains(line.Kinds, listing.Comment), "the code's comments") {
			line.Line = line.Mapped(func(kind listing.Kind, piece string) string {
				if kind == listing.Comment {
					return ""
				}
				return piece
			})
			if line.Text == "" {
				continue
			}
		}
		wasFolding := isFolding
		isFolding = omits(OmitOtherStatements, line.CanFold, "the statements that are folded to …")
		if isFolding {
			line.Text = "…"
			line.Kinds = slices.Repeat([]listing.Kind{listing.Comment}, len("…"))
		}
		if !isFolding || !wasFolding {
			spec.Lines = append(spec.Lines, line)
		}
	}
	return spec
}

// drawableCode leaves out the comments that are not UTF-8 or that no font can draw, and
// the text of strings that are not UTF-8. It fails if other code cannot be drawn.
func (s *Subject) drawableCode() (code CodeSpec, err error) {
	var damaged []string // the lines' numbers
	for i, line := range s.listing.Lines {
		drawable := line.Mapped(func(kind listing.Kind, piece string) string {
			isGarbled := strings.ContainsRune(piece, utf8.RuneError)
			missing := s.fonts.Check(piece, typeset.Mono)
			switch {
			case kind == listing.Comment && (isGarbled || missing != nil):
				return ""
			case kind == listing.String && isGarbled:
				return `"…"`
			case err == nil:
				err = missing
			}
			return strings.ReplaceAll(piece, string(utf8.RuneError), "?")
		})
		if drawable.Text != line.Text {
			damaged = append(damaged, strconv.Itoa(line.Number))
		}
		if drawable.Text != "" || line.Text == "" {
			code.Lines = append(code.Lines, CodeLine{drawable, i})
		}
	}
	if damaged != nil {
		where := "line " + damaged[0]
		if len(damaged) > 1 {
			where = "lines " + strings.Join(damaged, ", ")
		}
		code.Remarks = []string{"the code's " + where + ": a comment or string is left out, since it is not UTF-8 or no font can draw it"}
	}
	return code, err
}
