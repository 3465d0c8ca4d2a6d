package export

import (
	"errors"
	"fmt"
	"slices"

	"example.com/hanoi/internal/export/safefile"
)

// resolveFiles finds where each file of the plan goes, the Markdown pages too.
func (p *Plan) resolveFiles() error {
	p.files = safefile.NewSet(p.batch.Inputs)
	toStdout := 0
	for _, out := range p.outputs {
		if !out.files[0].IsOnDisk() {
			toStdout++
		}
		if toStdout > 1 {
			return errors.New(`standard output takes one picture, not several; write files, as in -o "hanoi-{n}.gif"`)
		}
		if err := out.resolveFiles(p.files); err != nil {
			return err
		}
		if out.shownOn != nil && !slices.Contains(p.pages, out.shownOn) {
			p.pages = append(p.pages, out.shownOn)
		}
	}
	for _, page := range p.pages {
		if err := p.files.Add(&page.file); err != nil {
			return err
		}
	}
	return nil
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
