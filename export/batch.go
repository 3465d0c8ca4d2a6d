package export

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"example.com/hanoi/solve"
)

// Batch is a set of files to write: each output, for each solution.
type Batch struct {
	Solutions []*solve.Solution
	Options   Options

	// Compare puts all the solutions, 2 to 8, side by side in each output. They
	// share the step and the speed.
	Compare bool

	// Outputs are file names, whose extensions pick the formats; the default
	// is "hanoi.gif". "{n}" stands for the disk count, and "{step}" makes an
	// SVG or PNG file for each step. A folder gets the default name, and "-"
	// is Stdout.
	Outputs []string

	Format Format    // for "-", folders and names without an extension
	Stdout io.Writer // takes the output "-"
	Index  string    // if set, a Markdown page that embeds every file

	// Inputs are files that no output may overwrite.
	Inputs []fs.FileInfo

	// Report, if set, gets each warning, and a line for each finished output.
	// Progress, if set, gets the fraction done. Neither is called concurrently.
	Report   func(line string)
	Progress func(done float64)
}

// Plan is a batch that has passed every check that needs no writing.
type Plan struct {
	batch   Batch
	outputs []*output
	index   *file
	paths   map[string]bool // of all files, by pathKey
}

// output is one name for one solution: a document, or a sequence of stills.
type output struct {
	selection *selection
	pattern   pattern
	namer     namer
	document  *document
	files     []file // none for standard output
}

// Plan checks the options, names and limits of every output. It writes
// nothing, so an error means bad input.
func (b Batch) Plan() (*Plan, error) {
	if len(b.Solutions) == 0 {
		return nil, errors.New("the batch has no solutions")
	}
	if b.Format != "" {
		if _, err := findFormat(b.Format); err != nil {
			return nil, err
		}
	}
	p := &Plan{batch: b}
	perPicture := 1
	if b.Compare {
		perPicture = len(b.Solutions)
		if perPicture == 1 {
			return nil, errors.New("--compare needs several disk counts, as in -n 2-5")
		}
	}
	for solutions := range slices.Chunk(b.Solutions, perPicture) {
		s, err := newSelection(b.Options, solutions...)
		if err != nil {
			return nil, err
		}
		names := b.Outputs
		if len(names) == 0 {
			names = []string{b.defaultName(s.isOneStep())}
		}
		for _, name := range names {
			out, err := b.newOutput(s, name)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", displayed(name), err)
			}
			p.outputs = append(p.outputs, out)
		}
	}
	if err := p.findFiles(); err != nil {
		return nil, err
	}
	return p, nil
}

// displayed spells out a name that would be hard to see in a message.
func displayed(name string) string {
	switch name {
	case standardOutput, "":
		return fmt.Sprintf("-o %q", name)
	default:
		return name
	}
}

func (b *Batch) newOutput(s *selection, name string) (*output, error) {
	named, err := b.parsePattern(name, s.isOneStep())
	if err != nil {
		return nil, err
	}
	out := &output{selection: s, pattern: named, namer: named.namer(s)}
	if named.isSequence {
		out.document, err = s.sequence(named.format)
	} else {
		out.document, err = s.document(named.format)
	}
	return out, err
}
