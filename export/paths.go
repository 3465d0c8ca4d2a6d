package export

import (
	"errors"
	"fmt"
	"slices"

	"example.com/hanoi/internal/export/safefile"
)

// resolveFiles finds where each file of the plan goes, the index too.
func (p *Plan) resolveFiles() error {
	p.files = safefile.NewSet(p.batch.Inputs)
	toStdout := 0
	for _, out := range p.outputs {
		if !out.files[0].IsOnDisk() {
			toStdout++
		}
		if toStdout > 1 {
			return errors.New("standard output takes one picture, not several; write files, as in -o 'hanoi-{n}.gif'")
		}
		if err := out.resolveFiles(p.files); err != nil {
			return err
		}
	}
	switch format := formatOf(p.batch.Index); {
	case p.batch.Index == "":
		return nil
	case format != "md" && format != "markdown":
		return fmt.Errorf("--index %s: the page is Markdown; end its name in .md", p.batch.Index)
	case toStdout == len(p.outputs):
		return errors.New("--index has no file to show, since the only output is standard output")
	}
	p.index = &safefile.File{Name: p.batch.Index}
	return p.files.Add(p.index)
}

func (o *output) resolveFiles(all *safefile.Set) error {
	for i := range o.files {
		f := &o.files[i]
		if err := all.Add(f); err != nil {
			return err
		}
		if !o.format.isText && f.IsTerminal() {
			const message = "%s would garble the terminal; redirect it with > hanoi.%s, or name a file with -o"
			return fmt.Errorf(message, o.format.noun, o.format.name)
		}
	}
	return nil
}

// leftovers returns the files that look like part of a sequence, but that no output
// of the plan writes. One step alone is taken to replace a frame on purpose.
func (p *Plan) leftovers(out *output) []string {
	if len(out.files) < 2 {
		return nil
	}
	return slices.DeleteFunc(out.sequence.Existing(), func(name string) bool { return !p.files.Lacks(name) })
}
