package command

import (
	"fmt"

	"example.com/hanoi/export"
)

func writeLecture(in *invocation) error {
	lecture := export.Lecture{Disks: read(in, "disks", positive), Picture: in.drawOptions(), Outputs: in.StringSlice("output")}
	if in.err != nil {
		return in.err
	}
	if err := in.readPictureFiles(&lecture.Picture); err != nil {
		return err
	}
	if err := lecture.Picture.Listing.Bug(nil); err != nil {
		return fmt.Errorf("%s: %w", in.String("code"), err)
	}
	lecture.Inputs = in.inputs
	if !in.Bool("quiet") {
		lecture.Report = printLine
	}
	plan, err := lecture.Plan()
	if err != nil {
		return err
	}
	return failed(plan.Run(in.Context.Context))
}
