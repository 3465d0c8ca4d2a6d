package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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
	taken    map[string]bool // by pathKey
}

// pathKey is equal for two paths of one file.
func pathKey(path string) string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(path) // their file systems usually ignore case
	}
	return path
}

func (p *outputPaths) add(name string) (file, error) {
	f := file{name: name}
	f.target, f.err = p.resolver.Resolve(name)
	if f.err != nil {
		return f, nil //nolint:nilerr // that is a failure and not bad input, so Run reports it
	}
	if slices.ContainsFunc(p.inputs, f.target.Is) {
		return f, fmt.Errorf("%s is also an input, which it would overwrite; pick another name", name)
	}
	if p.taken[pathKey(f.target.Path)] {
		return f, fmt.Errorf("two outputs would both be %s; give each its own name", name)
	}
	p.taken[pathKey(f.target.Path)] = true
	return f, nil
}

// findFiles finds where each output goes, and the index.
func (p *Plan) findFiles() error {
	paths := &outputPaths{inputs: p.batch.Inputs, taken: map[string]bool{}}
	p.paths = paths.taken
	toStdout := 0
	for _, out := range p.outputs {
		isFile := out.pattern.text != standardOutput
		if !isFile {
			toStdout++
		}
		var err error
		switch stdout, isOSFile := p.batch.Stdout.(*os.File); {
		case isFile:
			err = out.findFiles(paths)
		case toStdout > 1:
			err = errors.New("standard output takes one picture, not several; write files, as in -o 'hanoi-{n}.gif'")
		case isOSFile && term.IsTerminal(int(stdout.Fd())):
			err = out.checkTerminal()
		}
		if err != nil {
			return err
		}
	}
	switch extension := strings.ToLower(filepath.Ext(p.batch.Index)); {
	case p.batch.Index == "":
		return nil
	case extension != ".md" && extension != ".markdown":
		return fmt.Errorf("--index %s: the page is Markdown; end its name in .md", p.batch.Index)
	case toStdout == len(p.outputs):
		return errors.New("--index has no file to show, since the only output is standard output")
	}
	index, err := paths.add(p.batch.Index)
	p.index = &index
	return err
}

func (o *output) findFiles(paths *outputPaths) error {
	for stop := range o.selection.stops {
		f, err := paths.add(o.namer.name(stop.number))
		if err == nil && f.target.IsTerminal() {
			err = o.checkTerminal()
		}
		if err != nil {
			return err
		}
		o.files = append(o.files, f)
		if !o.pattern.isSequence {
			break
		}
	}
	return nil
}

// checkTerminal fails unless the output can be shown on a terminal.
func (o *output) checkTerminal() error {
	if format := o.pattern.format; !format.isText {
		return fmt.Errorf("%s would garble the terminal; redirect it with > hanoi.%s, or name a file with -o", format.noun, format.name)
	}
	return nil
}

// leftovers returns the files that look like part of a sequence, but that no output
// of the plan writes. One step alone is taken to replace a frame on purpose.
func (p *Plan) leftovers(out *output) []string {
	if len(out.files) < 2 {
		return nil
	}
	var resolver safefile.Resolver
	return slices.DeleteFunc(out.namer.existing(), func(name string) bool {
		target, err := resolver.Resolve(name)
		return err != nil || p.paths[pathKey(target.Path)]
	})
}
