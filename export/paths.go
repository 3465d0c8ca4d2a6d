package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/term"

	"example.com/hanoi/internal/export/safefile"
)

// outputPaths makes sure that no two names lead to one file, and that none leads
// to an input.
type outputPaths struct {
	resolver safefile.Resolver
	inputs   []fs.FileInfo
	taken    map[string]bool // It has the pathKey of every output so far.
}

// pathKey returns the same text for any two resolved paths of one file.
func pathKey(path string) string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(path) // their file systems usually ignore case
	}
	return path
}

// resolve finds where a file's name leads, and fails if an input or another output is there.
// A name that leads nowhere is not bad input, so Run reports that.
func (p *outputPaths) resolve(f *file) error {
	f.target, f.targetErr = p.resolver.Resolve(f.name)
	switch key := pathKey(f.target.Path); {
	case f.targetErr != nil:
	case slices.ContainsFunc(p.inputs, f.target.Is):
		return fmt.Errorf("%s is also an input, which it would overwrite; pick another name", f.name)
	case p.taken[key]:
		return fmt.Errorf("two outputs would both be %s; give each its own name", f.name)
	default:
		p.taken[key] = true
	}
	return nil
}

// resolveFiles finds where each file of the plan goes, the index too.
func (p *Plan) resolveFiles() error {
	paths := &outputPaths{inputs: p.batch.Inputs, taken: map[string]bool{}}
	p.paths = paths.taken
	toStdout := 0
	for _, out := range p.outputs {
		if !out.files[0].isOnDisk() {
			toStdout++
		}
		if toStdout > 1 {
			return errors.New("standard output takes one picture, not several; write files, as in -o 'hanoi-{n}.gif'")
		}
		if err := out.resolveFiles(paths); err != nil {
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
	p.index = &file{name: p.batch.Index}
	return paths.resolve(p.index)
}

func (o *output) resolveFiles(paths *outputPaths) error {
	for i := range o.files {
		f := &o.files[i]
		if f.isOnDisk() {
			if err := paths.resolve(f); err != nil {
				return err
			}
		}
		if !o.format.isText && f.isTerminal() {
			const message = "%s would garble the terminal; redirect it with > hanoi.%s, or name a file with -o"
			return fmt.Errorf(message, o.format.noun, o.format.name)
		}
	}
	return nil
}

func (f *file) isTerminal() bool {
	if stream, isStream := f.writer.(*os.File); isStream {
		return term.IsTerminal(int(stream.Fd()))
	}
	return f.target.IsTerminal()
}

// leftovers returns the files that look like part of a sequence, but that no output
// of the plan writes. One step alone is taken to replace a frame on purpose.
func (p *Plan) leftovers(out *output) []string {
	if len(out.files) < 2 {
		return nil
	}
	var resolver safefile.Resolver
	return slices.DeleteFunc(out.sequence.Existing(), func(name string) bool {
		target, err := resolver.Resolve(name)
		return err != nil || p.paths[pathKey(target.Path)]
	})
}
