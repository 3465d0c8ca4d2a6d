package export

import (
	"io"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/filename"
	"example.com/hanoi/internal/export/safefile"
	"example.com/hanoi/internal/wording"
)

// writeSequence builds a scene for each stop of the solution, and writes it as an SVG or PNG
// file of its own. The workers take the stops in turn.
func writeSequence(j *job, out *output) error {
	stops := slices.Collect(out.steps.Stops)
	group, failed := errgroup.WithContext(j)
	for worker := range j.workers {
		group.Go(func() error {
			writeStill := out.format.newStillWriter()
			for i := worker; i < len(stops) && failed.Err() == nil; i += j.workers {
				picture := out.layout.Scene(stops[i].Frame)
				label := scene.Label{Title: out.layout.Title(), Description: out.layout.Describe(stops[i].Frame)}
				err := j.writeFile(out.files[i], func(w io.Writer) error {
					return writeStill(w, picture, label)
				})
				if err != nil {
					return err
				}
				j.advance()
			}
			return j.Err()
		})
	}
	return group.Wait()
}

// newSequence checks that a source can have a file for each stop, and names those files.
func newSequence(s *source, format *formatInfo, namer *filename.Namer) (*output, error) {
	count := s.steps.StopCount()
	if err := s.checkStops(count, maxSequenceFiles, "a sequence of files"); err != nil {
		return nil, err
	}
	out := baseOutput(s, format, writeSequence)
	out.sequence = namer
	out.units = count
	out.summary = wording.Counted(count, "file")
	for stop := range s.steps.Stops {
		out.files = append(out.files, safefile.File{Name: namer.Name(stop.Number.String())})
	}
	return out, nil
}
