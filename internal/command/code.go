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
	code := builtinOrFile[draw.Listing]{flag: "code", builtins: listing.Names(), limit: listingLimit, parse: in.parseListing}
	o.Code, o.Listing, err = code.read(in)
	o.ShowBug = in.Bool("show-bug")
	return err
}

// parseListing takes a wrong function too, which checkCode may refuse. Without --show-bug, a function
// that makes the right moves is drawn, even if it gives its disks wrong numbers or a directive could make it wrong.
func (in *invocation) parseListing(source string) (*draw.Listing, error) {
	file := draw.ListingFile{Name: in.String("code"), Text: source}
	asWritten, err := file.ParseAsWritten()
	if in.Bool("show-bug") {
		return asWritten, err
	}
	if _, isDisputed := errors.AsType[*listing.DisputeError](err); isDisputed {
		return file.Parse()
	}
	if err != nil {
		return nil, err
	}
	bug := asWritten.Bug(nil)
	if bug == nil {
		return asWritten, nil
	}
	// Parse judges only the pegs, so it succeeds if the bug is in the disks' numbers.
	if right, err := file.Parse(); err == nil {
		in.note(fmt.Sprintf("%s: the moves go between the right pegs, but %v", file.Name, bug))
		return right, nil
	}
	return asWritten, nil
}

// checkCode refuses a wrong function unless --show-bug asks for it. The listing is nil
// if --code names no file. showsCalls says whether the output could show the bug.
func (in *invocation) checkCode(own *draw.Listing, showsCalls bool) error {
	showsBug := in.Bool("show-bug")
	if showsBug && own == nil {
		return errors.New("--show-bug follows your own function; name its file with --code")
	}
	if bug := own.Bug(nil); bug != nil && !showsBug {
		flags := "--show-bug"
		if !showsCalls {
			flags += " --view recursion"
		}
		if in.Bool("compare") {
			flags += ", give -n one disk count, and leave out --compare"
		}
		return fmt.Errorf("%s: %w; to see that, add %s", in.String("code"), bug, flags)
	}
	return nil
}

// reportBug returns a failure if the output that was written shows a wrong function. If --show-bug
// has found nothing, it says how little that proves.
func (in *invocation) reportBug(own *draw.Listing, solution *solve.Solution) error {
	file := in.String("code")
	if bug := own.Bug(solution); bug != nil {
		return failure{fmt.Errorf("%s: %w", file, bug)}
	}
	if in.Bool("show-bug") {
		in.note(fmt.Sprintf("%s: found no bug in the calls and pegs of %s. The file was not run, so it may have other bugs. "+
			"To judge what it really prints, give that output to hanoi check", file, own.Function()))
	}
	return nil
}
