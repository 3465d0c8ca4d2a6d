package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

const forDocs = " --size 400x300 --hide title --theme auto --background transparent"

// pictures has the flags that make each picture of the docs.
var pictures = map[string]string{
	"hanoi.gif":      "",
	"half.gif":       "--size 640x720",
	"dark.gif":       "--theme dark",
	"brand.gif":      "--background 0b5cad",
	"hanoi-3.gif":    "-n 3",
	"hanoi-5.gif":    "-n 5",
	"step-000.svg":   "-n 3 --step 0" + forDocs,
	"step-004.svg":   "-n 3 --step 4" + forDocs,
	"step-007.svg":   "-n 3 --step 7" + forDocs,
	"recursion.gif":  "-n 3 --view recursion",
	"recursion.svg":  "--view recursion --step 6",
	"folded.svg":     "-n 10 --view recursion --step 300 --theme dark --code go",
	"leap.gif":       "-n 8 --depth 1 --view recursion --move-time 1500ms",
	"illegal.svg":    "-n 3 --replay mine.txt --step last",
	"bug.svg":        "-n 3 --view recursion --code student.py --show-bug --step last",
	"handout.svg":    "-n 3 --sheet --theme print",
	"worksheet.svg":  "-n 3 --sheet --theme print --blank disks",
	"puzzle.svg":     "--step 0",
	"still.svg":      "--step 4",
	"idea.svg":       "-n 5 --depth 1 --sheet",
	"course.svg":     "-n 3 --view recursion --code towers.py --step 3",
	"tree.svg":       "-n 3 --view tree --step 5",
	"large-tree.svg": "-n 10 --view tree --step 300",
	"growth.svg":     "-n 6 --view growth --step last",
	"doubling.svg":   "-n 2-5 --compare --step 15",
	"binary.svg":     "--view binary --step 12",
	"graph.svg":      "-n 3 --view graph --rule adjacent --step 17",
}

// workplace returns a folder with the files that the docs speak of.
func workplace(t *testing.T) string {
	folder := t.TempDir()
	testkit.OK(t, os.CopyFS(folder, os.DirFS(testkit.Path("docs/examples"))))
	write(t, folder, "mine.toml", string(testkit.Read(t, testkit.Path("internal/input/language/de.toml"))))
	write(t, folder, "my-program", "#!/bin/sh\nexec hanoi moves 3 --format words\n")
	return folder
}

func TestDocPictures(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for name, flags := range pictures {
		folder := workplace(t)
		command(t, folder, "hanoi", append(strings.Fields(flags), "-o", name)...).finish(t)
		testkit.Golden(t, "docs/pictures/"+name, testkit.Read(t, filepath.Join(folder, name)))
	}
}

func pages(t *testing.T) []string {
	paths, err := filepath.Glob(testkit.Path("docs/*.md"))
	testkit.OK(t, err)
	return append(paths, testkit.Path("README.md"))
}

// A command stands in a line of a code block, or in backquotes.
var documented = regexp.MustCompile("(?m)^(?:\\$ )?((?:my-program \\| )?hanoi(?: .*)?)$|`(hanoi [^`]*)`")

// These examples are wrong on purpose, so a command that uses one exits with 1.
var wrongExample = regexp.MustCompile(`mine\.txt|student\.py`)

// portable matches a line that means the same in sh, PowerShell and cmd.exe. They disagree on single
// quotes, comments and variables, and PowerShell also on a brace or a comma outside double quotes.
var portable = regexp.MustCompile(`^([\w ./=@|>-]|"[\w ./=,{}#()-]*")*$`)

func TestEveryCommandInTheDocsSuitsEveryShell(t *testing.T) {
	t.Parallel()
	shellBlock := regexp.MustCompile("(?s)```sh\n(.*?)\n```")
	inBackquotes := regexp.MustCompile("`((?:hanoi |go |--?[a-z]+ )[^`]*)`")
	for _, page := range pages(t) {
		text := string(testkit.Read(t, page))
		var lines []string
		for _, block := range shellBlock.FindAllStringSubmatch(text, -1) {
			lines = append(lines, strings.Split(block[1], "\n")...)
		}
		for _, match := range slices.Concat(documented.FindAllStringSubmatch(text, -1), inBackquotes.FindAllStringSubmatch(text, -1)) {
			lines = append(lines, strings.Join(match[1:], ""))
		}
		for _, line := range lines {
			if !strings.HasPrefix(line, "# ") && !portable.MatchString(line) {
				t.Errorf("%s: some shell would misread %s", filepath.Base(page), line)
			}
		}
	}
}

func TestEveryCommandInTheDocsRuns(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for _, page := range pages(t) {
		for _, match := range documented.FindAllStringSubmatch(string(testkit.Read(t, page)), -1) {
			line := match[1] + match[2]
			if seen[line] {
				continue
			}
			seen[line] = true
			t.Run(line, func(t *testing.T) {
				t.Parallel()
				if strings.Contains(line, ".mp4") || strings.Contains(line, ".webm") {
					testkit.Need(t, "ffmpeg")
				}
				if strings.Contains(line, "--lang zh") {
					testkit.NeedFonts(t, testkit.ChineseFont)
				}
				want := 0
				if wrongExample.MatchString(line) {
					want = 1
				}
				if p := command(t, workplace(t), "bash", "-o", "pipefail", "-c", "PATH=$PATH:.; "+line); p.finish(t) != want {
					t.Errorf("%v:\n%s, want %v", p.ProcessState, &p.stderr, want)
				}
			})
		}
	}
	if len(seen) < 20 {
		t.Errorf("found only %d commands, want at least 20", len(seen))
	}
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	t.Parallel()
	used := map[string]bool{}
	for _, page := range pages(t) {
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)[)#]`).FindAllStringSubmatch(string(testkit.Read(t, page)), -1) {
			target := filepath.Join(filepath.Dir(page), link[1])
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", filepath.Base(page), err)
			}
			used[target] = true
		}
	}
	testkit.OK(t, filepath.WalkDir(testkit.Path("docs"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !used[path] {
			t.Errorf("nothing links to %s", entry.Name())
		}
		return err
	}))
}
