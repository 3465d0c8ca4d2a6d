package export

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/internal/export/safefile"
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
	adviser *advice.Adviser
	pages   []*markdownPage
	files   *safefile.Set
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
	if b.Compare && len(b.Solutions) == 1 {
		return nil, errors.New("--compare needs several disk counts, as in -n 2-5")
	}
	fonts, err := b.Options.layout().NewFonts()
	if err != nil {
		return nil, err
	}
	perPicture := 1
	if b.Compare {
		perPicture = len(b.Solutions)
	}
	var planners []planner
	for solutions := range slices.Chunk(b.Solutions, perPicture) {
		planners = append(planners, func(o Options) ([]*output, error) { return b.outputs(o, fonts, solutions) })
	}
	return newPlan(b, situationOf(b.Options, b.Solutions), planners...)
}

// newPlan plans the outputs for a batch's options, and finds where their files go.
func newPlan(b Batch, situation advice.Situation, planners ...planner) (*Plan, error) {
	outputs, adviser, err := planWithAdvice(b.Options, situation, planners...)
	if err != nil {
		return nil, err
	}
	p := &Plan{batch: b, outputs: outputs, adviser: adviser}
	if err := p.addIndex(); err != nil {
		return nil, err
	}
	if err := p.resolveFiles(); err != nil {
		return nil, err
	}
	return p, nil
}

// outputs returns an output for each name, as the batch would with the options. It takes one
// solution, or several to compare.
func (b Batch) outputs(o Options, fonts *typeset.Fonts, solutions []*solve.Solution) (outputs []*output, err error) {
	b.Options = o
	s, err := newSource(o, fonts, solutions...)
	if err != nil {
		return nil, err
	}
	names := b.Outputs
	if len(names) == 0 {
		names = []string{b.defaultName(s.steps.IsOneStep())}
	}
	for _, name := range names {
		out, err := b.namedOutput(s, name)
		if err == nil {
			err = out.checkWorksheet()
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", displayed(name), err)
		}
		if out.assumesLightSlide() {
			const note = "a transparent picture is drawn for a light slide; --matte COLOUR fits it to another"
			out.problems = append(out.problems, &advice.Problem{Text: note})
		}
		outputs = append(outputs, out)
	}
	return outputs, nil
}

// displayed returns an output's name for a message. It quotes a name that would be hard to see.
func displayed(name string) string {
	switch name {
	case standardOutput, "":
		return fmt.Sprintf("-o %q", name)
	default:
		return name
	}
}

// namedOutput returns the output that one of the batch's names asks for.
func (b *Batch) namedOutput(s *source, name string) (*output, error) {
	name, formatName, err := b.completeName(name, s.steps.IsOneStep())
	if err != nil {
		return nil, err
	}
	format, err := findFormat(formatName)
	if err != nil {
		return nil, err
	}
	pattern, err := b.parsePattern(name, format)
	if err != nil {
		return nil, err
	}
	namer := pattern.Namer(s.layout.Disks(), s.steps.LastNumber().String())
	if pattern.HasStep {
		return newSequence(s, format, namer)
	}
	out, err := newOutput(s, format)
	if err != nil {
		return nil, err
	}
	out.files = []safefile.File{{Name: namer.Name("")}}
	if name == standardOutput {
		out.files = []safefile.File{{Name: "standard output", Writer: b.Stdout}}
	}
	return out, nil
}
