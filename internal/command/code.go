package command

import (
	"errors"
	"fmt"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/solve"
)

// readCode reads --code, which names a built-in listing or a file with the user's own function.
func (in *invocation) readCode(o *draw.Options) (err error) {
	o.Code, o.Listing, err = builtinOrFile(in, "code", listing.Names(), draw.ParseListingAsWritten)
	return err
}

// checkCode refuses a wrong function unless --show-bug asks for it. The listing is nil
// if --code names no file.
func (in *invocation) checkCode(own *draw.Listing) error {
	showsBug := in.Bool("show-bug")
	if showsBug && own == nil {
		return errors.New("--show-bug follows your own function; name its file with --code")
	}
	if bug := own.Bug(nil); bug != nil && !showsBug {
		return fmt.Errorf("%s: %w; to see that, add --show-bug", in.String("code"), bug)
	}
	return nil
}

// reportBug returns a failure if the output that was written shows a wrong function.
func (in *invocation) reportBug(own *draw.Listing, solution *solve.Solution) error {
	if bug := own.Bug(solution); bug != nil {
		return failure{fmt.Errorf("%s: %w", in.String("code"), bug)}
	}
	return nil
}
