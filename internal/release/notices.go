package main

import (
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice|unlicense)`)

// notices gathers the licences of Go and of every module in a program. The
// font modules carry the fonts' own notices.
func notices(info *buildinfo.BuildInfo) ([]byte, error) {
	text := []byte("hanoi includes the fonts and software below, under these terms.\n")
	add := func(name string, goArguments ...string) error {
		printed, err := exec.Command("go", goArguments...).Output()
		if err != nil {
			return fmt.Errorf("finding %s: %w", name, err)
		}
		folder := strings.TrimSpace(string(printed))
		before := len(text)
		for _, pattern := range []string{"*", "licenses/ftl.txt"} { // the second is FreeType's
			paths, _ := filepath.Glob(filepath.Join(folder, pattern))
			for _, path := range paths {
				if info, err := os.Stat(path); err != nil || info.IsDir() || pattern == "*" && !licenceName.MatchString(info.Name()) {
					continue
				}
				licence, err := os.ReadFile(path)
				if err != nil {
					return err
				}
				text = fmt.Appendf(text, "\n===== %s: %s =====\n\n%s", name, filepath.Base(path), licence)
			}
		}
		if len(text) == before {
			return fmt.Errorf("%s has no licence file", name)
		}
		return nil
	}
	if err := add("Go", "env", "GOROOT"); err != nil {
		return nil, err
	}
	for _, module := range info.Deps {
		if err := add(module.Path, "list", "-m", "-f", "{{.Dir}}", module.Path); err != nil {
			return nil, err
		}
	}
	return text, nil
}
