package command

import (
	"errors"
	"fmt"

	"example.com/hanoi/solve"
)

// function is a listing, of package draw or listing.
type function interface {
	Bug(*solve.Solution) error
}

// checkCode refuses a wrong function unless --show-bug asks for it. The function is nil
// if --code names no file.
func (in *invocation) checkCode(own function) error {
	switch {
	case own == nil && in.Bool("show-bug"):
		return errors.New("--show-bug follows your own function; name its file with --code")
	case own == nil || in.Bool("show-bug") || own.Bug(nil) == nil:
		return nil
	default:
		return fmt.Errorf("%s: %w; to see that, add --show-bug", in.String("code"), own.Bug(nil))
	}
}

// reportBug fails a run whose output is written, if that showed a wrong function.
func (in *invocation) reportBug(own function, solution *solve.Solution) error {
	if own == nil || own.Bug(nil) == nil {
		return nil
	}
	return failure{fmt.Errorf("%s: %w", in.String("code"), own.Bug(solution))}
}
