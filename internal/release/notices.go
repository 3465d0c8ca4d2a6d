package main

import (
	"cmp"
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// FreeType's licence asks for the second sentence.
const preface = `hanoi includes the fonts and software below, under these terms.
It is based in part on the work of the FreeType Team (https://freetype.org).
`

// licenceName matches the usual files, and the one in which FreeType keeps its terms.
var licenceName = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice|unlicense|ftl\.txt)`)

// notices gathers the licences of Go and of every package that is linked into the program for
// a system. The font modules carry the fonts' own notices, and some source files have theirs.
func notices(environment []string) ([]byte, error) {
	const packageAndFolders = "{{if .Standard}}Go\t{{.Root}}\t{{.Root}}\n" +
		"{{else if not .Module.Main}}{{.Module.Path}}\t{{.Module.Dir}}\t{{.Dir}}{{range .GoFiles}}\t{{.}}{{end}}\n{{end}}"
	list := exec.Command("go", "list", "-deps", "-f", packageAndFolders, "example.com/hanoi")
	list.Env = environment
	listed, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the packages: %w", err)
	}
	files := map[string]string{}    // by heading
	inSource := map[string]string{} // the heading of each notice that stands in a source file
	for line := range strings.Lines(string(listed)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module, top, folder := fields[0], fields[1], fields[2]
		paths := licencesIn(filepath.Join(top, "licenses"))
		for _, name := range fields[3:] {
			path := filepath.Join(folder, name)
			comments, err := noticesIn(path)
			if err != nil {
				return nil, err
			}
			for _, notice := range comments {
				inSource[notice] = cmp.Or(inSource[notice], module+": "+filepath.ToSlash(path[len(top)+1:]))
			}
		}
		for ; len(folder) >= len(top); folder = filepath.Dir(folder) {
			paths = append(paths, licencesIn(folder)...)
		}
		if len(paths) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		for _, path := range paths {
			files[module+": "+filepath.ToSlash(path[len(top)+1:])] = path
		}
	}
	text := []byte(preface)
	for _, heading := range slices.Sorted(maps.Keys(files)) {
		licence, err := os.ReadFile(files[heading])
		if err == nil && !utf8.Valid(licence) { // FreeType's is in Latin-1.
			licence, err = charmap.ISO8859_1.NewDecoder().Bytes(licence)
		}
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n===== %s =====\n\n%s", heading, licence)
	}
	byHeading := func(a, b string) int { return cmp.Or(strings.Compare(inSource[a], inSource[b]), strings.Compare(a, b)) }
	for _, notice := range slices.SortedFunc(maps.Keys(inSource), byHeading) {
		text = fmt.Appendf(text, "\n===== %s =====\n\n%s", inSource[notice], notice)
	}
	return text, nil
}

// permission matches how the usual licences begin.
var permission = regexp.MustCompile(`Permission (to use|is hereby granted)|Redistribution and use`)

// noticesIn returns the comments of a Go file that hold terms of their own.
func noticesIn(path string) (found []string, err error) {
	source, err := os.ReadFile(path)
	if err != nil || !permission.Match(source) {
		return nil, err
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	for _, comment := range file.Comments {
		if permission.MatchString(comment.Text()) {
			found = append(found, comment.Text())
		}
	}
	return found, nil
}

func licencesIn(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // A folder that is missing has none.
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}
