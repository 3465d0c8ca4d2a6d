// Package advice finds the flags that solve a problem with an output. It suggests a flag only
// after trying it, so that its advice works when it is followed.
package advice

import "fmt"

// Kind says which flags are worth trying for a problem.
type Kind int

// The kinds of problem.
const (
	Other           Kind = iota // No flag is tried.
	TooManySteps                // The output would pass a limit on its steps or frames.
	NeedsOneStep                // The output cannot be an animation.
	NeedsCalls                  // A flag needs a view that shows calls.
	WrongView                   // The view cannot draw the solution.
	NoRoom                      // The canvas is too small for something.
	LongNames                   // The names of the pegs have no room.
	NoRoomForCells              // The canvas is too small for the steps of a sheet.
	NothingToFillIn             // A worksheet has no blank.
	SpedUp
	DisksJump
	MovesSkipped
	TooManyFramesForHosts
)

// Problem is an error or a note, without advice.
type Problem struct {
	Kind Kind
	Text string

	// IsSilent marks a problem that gets no note, because the user asked for it. It still
	// counts as the price of a flag that we suggest.
	IsSilent bool
}

// Problemf returns a problem with a formatted text.
func Problemf(kind Kind, format string, values ...any) *Problem {
	return &Problem{Kind: kind, Text: fmt.Sprintf(format, values...)}
}

// Error returns the problem's text.
func (p *Problem) Error() string { return p.Text }
