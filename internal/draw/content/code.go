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
	Calling listing.LineRange // the lines that have just made the running call

	// Fix is that of a wrong function, or nil. Only the last picture has it, so that a class can guess first.
	Fix *listing.Fix
}

func (s *Subject) codeLines(f Frame) CodeLines {
	linesOf := func(frame solve.Frame) listing.LineRange { return s.listing.Running(frame.Call, frame.Part) }
	lines := CodeLines{listing.NoLines, listing.NoLines, s.fixAt(f)}
	top := len(f.Stack) - 1
	if top >= 0 {
		lines.Running = linesOf(f.Stack[top])
	}
	if top > 0 && f.Stack[top].Part == 0 {
		lines.Calling = linesOf(f.Stack[top-1])
	}
	return lines
}

// fixAt returns the fix of a wrong function if a frame shows how that function fails, and else nil.
func (s *Subject) fixAt(f Frame) *listing.Fix {
	hasFailed := f.Kind == solve.Refused && f.Flight >= 1 || s.endsUnsolved() && s.isEnd(f)
	if !s.showsCalls() || !hasFailed {
		return nil
	}
	return s.listing.Fix
}

// CodeLine is a line of the listing, with its index there.
type CodeLine struct {
	listing.Line
	Index int

	IsFix bool // the fix of a wrong function, which stands under the line of that index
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
	LeftOut []string // what the omission took out
	Remarks []string // on what cannot be drawn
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
			line.Line = line.WithoutComment()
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

// drawableCode returns the lines of the listing, with the line of a fix among them.
// It leaves out the comments that are not UTF-8 or that no font can draw. In other
// code, each such character becomes a placeholder.
func (s *Subject) drawableCode() (code CodeSpec) {
	var damaged []string // the numbers of the lines that cannot be drawn as they are
	for i, line := range s.listing.Lines {
		drawable := line.Mapped(s.drawablePiece)
		if drawable.Text != line.Text {
			damaged = append(damaged, strconv.Itoa(line.Number))
		}
		if drawable.Text != "" || line.Text == "" {
			code.Lines = append(code.Lines, CodeLine{Line: drawable, Index: i})
		}
		if fix := s.listing.Fix; fix != nil && fix.Under == i {
			code.Lines = append(code.Lines, CodeLine{Line: s.fixLine(fix).Mapped(s.drawablePiece), Index: i, IsFix: true})
		}
	}
	if damaged != nil {
		where := "line " + damaged[0]
		if len(damaged) > 1 {
			where = "lines " + strings.Join(damaged, ", ")
		}
		code.Remarks = []string{"the code's " + where + ": some text is not UTF-8, or no font can draw it; " +
			"it is left out, or drawn as " + placeholder}
	}
	return code
}

// fixLine returns the new text of a fix, or else its reason. That is set in bold, as the function's name is.
func (s *Subject) fixLine(fix *listing.Fix) listing.Line {
	line := fix.Line
	if fix.Reason != "" {
		line.Text = s.words.Say(fix.Reason)
		line.Kinds = slices.Repeat([]listing.Kind{listing.OwnName}, len(line.Text))
	}
	return line
}

// placeholder stands for a character of code that cannot be drawn. The built-in fonts have it.
const placeholder = "□"

// drawablePiece returns a piece of code without the characters that cannot be drawn.
func (s *Subject) drawablePiece(kind listing.Kind, piece string) string {
	canDraw := func(text string) bool {
		return !strings.ContainsRune(text, utf8.RuneError) && s.fonts.Check(text, typeset.Mono) == nil
	}
	switch {
	case canDraw(piece):
		return piece
	case kind == listing.Comment:
		return ""
	case kind == listing.String && strings.ContainsRune(piece, utf8.RuneError):
		return `"…"` // In another encoding, the characters that seem valid are wrong too.
	}
	var drawable strings.Builder
	for _, character := range piece {
		if canDraw(string(character)) {
			drawable.WriteRune(character)
		} else {
			drawable.WriteString(placeholder)
		}
	}
	return drawable.String()
}
