package safefile

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Set is the files of one run. It makes sure that no two names lead to one file, and that no
// name leads to an input. It is not safe for concurrent use.
type Set struct {
	resolver resolver
	inputs   []fs.FileInfo
	taken    map[string]bool // the pathKey of every file so far.
	folders  map[string]bool // the pathKey of every folder that those files are in.
}

// NewSet returns an empty set that refuses to overwrite any of inputs.
func NewSet(inputs []fs.FileInfo) *Set {
	return &Set{inputs: inputs, taken: map[string]bool{}, folders: map[string]bool{}}
}

// pathKey returns the same text for any two resolved paths of one file.
func pathKey(path string) string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(path) // Their file systems usually ignore case.
	}
	return path
}

// Add finds where a file's name leads, and fails if an input or another file of the set is
// there. A name that leads nowhere is not bad input, so [File.Prepare] reports that.
func (s *Set) Add(f *File) error {
	if !f.IsOnDisk() {
		return nil
	}
	f.target, f.targetErr = s.resolver.resolve(f.Name)
	if f.targetErr == nil {
		return s.take(f)
	}
	return nil
}

// take reserves the place of a file whose name is resolved.
func (s *Set) take(f *File) error {
	switch key := pathKey(f.target.Path); {
	case slices.ContainsFunc(s.inputs, f.target.Is):
		return fmt.Errorf("%s is also an input, which it would overwrite; pick another name", f.Name)
	case s.taken[key]:
		return fmt.Errorf("two outputs would both be %s; give each its own name", f.Name)
	case s.folders[key]:
		return bothFileAndFolder(f.Name)
	default:
		s.taken[key] = true
	}
	for folder := filepath.Dir(f.target.Path); !s.folders[pathKey(folder)]; folder = filepath.Dir(folder) {
		if s.taken[pathKey(folder)] {
			return bothFileAndFolder(filepath.Base(folder))
		}
		s.folders[pathKey(folder)] = true
	}
	return nil
}

func bothFileAndFolder(name string) error {
	return fmt.Errorf("%s would be both a file and the folder of other files; give each its own name", name)
}

// Lacks reports whether a name leads to a place at which the set has no file.
func (s *Set) Lacks(name string) bool {
	target, err := s.resolver.resolve(name)
	return err == nil && !s.taken[pathKey(target.Path)]
}
