package e2e

import (
	"debug/buildinfo"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

const module = "example.com/hanoi"

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	for pkg, forbidden := range map[string][]string{
		"solve":  {"draw", "export", "internal/draw/scene", "internal/command"},
		"draw":   {"export", "internal/export/safefile", "internal/export/gifstream", "internal/command"},
		"export": {"internal/command"},

		"internal/draw/layout":   {"draw", "internal/draw/raster", "internal/export/svg"},
		"internal/draw/board":    {"internal/draw/layout", "internal/draw/panel"},
		"internal/draw/panel":    {"internal/draw/layout"},
		"internal/draw/content":  {"internal/draw/scene", "internal/draw/geometry"},
		"internal/draw/geometry": {"solve"},
		"internal/draw/scene":    {"solve"},
		"internal/draw/raster":   {"solve"},

		"internal/export/gifstream": {"solve"},
		"internal/export/svg":       {"solve"},
		"internal/export/pdf":       {"solve"},
		"internal/export/player":    {"solve"},
		"internal/export/video":     {"solve"},
		"internal/export/pptx":      {"solve"},
	} {
		t.Run(pkg, func(t *testing.T) {
			imports := strings.Fields(command(t, testkit.Path("."), "go", "list", "-deps", "./"+pkg).succeeds(t))
			for _, other := range forbidden {
				if slices.Contains(imports, module+"/"+other) {
					t.Errorf("%s imports %s", pkg, other)
				}
			}
		})
	}
}

func TestTheLibraryServesAnotherModule(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	page := string(testkit.Read(t, testkit.Path("docs/library.md")))
	_, program, _ := strings.Cut(page, "```go\n")
	program, _, _ = strings.Cut(program, "```")
	folder := t.TempDir()
	write(t, folder, "main.go", program)
	write(t, folder, "go.sum", string(testkit.Read(t, testkit.Path("go.sum"))))
	write(t, folder, "go.mod", strings.Replace(string(testkit.Read(t, testkit.Path("go.mod"))), module, "example.com/user", 1)+
		"\nrequire "+module+" v0.0.0\nreplace "+module+" => "+testkit.Path("."))
	command(t, folder, "go", "run", ".").succeeds(t)
	if string(testkit.Read(t, filepath.Join(folder, "five.gif"))) != command(t, folder, "hanoi", "5", "-o", "-", "--format", "gif").succeeds(t) {
		t.Error("the GIF is not the one that the command writes")
	}
	doc := regexp.MustCompile("`go (doc [^`]*)`").FindStringSubmatch(page)[1]
	testkit.Contains(t, "go "+doc, command(t, folder, "go", strings.Fields(doc)...).succeeds(t), "func Write(")
}

func TestTheProgramStandsAlone(t *testing.T) {
	t.Parallel()
	program := testkit.Need(t, "hanoi")
	folder := t.TempDir()
	p := command(t, folder, "hanoi", "--view", "recursion", "--title", "Ханой برج", "-o", "a.gif", "-o", "a.pdf", "-o", "a.html")
	p.Env = []string{}
	p.succeeds(t)

	// A scan of the system's fonts would write its index here.
	home := t.TempDir()
	p = command(t, folder, "hanoi", p.Args[1:]...)
	p.Env = []string{"HOME=" + home}
	p.succeeds(t)
	expectTree(t, home, "")

	file, err := os.Stat(program)
	testkit.OK(t, err)
	if file.Size() >= 21.5e6 { // a quarter is for debuggers, and not in a release
		t.Errorf("the program has %d bytes, want under 21.5e6", file.Size())
	}
	info, err := buildinfo.ReadFile(program)
	testkit.OK(t, err)
	if found := regexp.MustCompile(`chromedp|rapid|rogpeppe|creack`).FindString(info.String()); found != "" {
		t.Errorf("the test module %s is in the program, want %v", found, "")
	}
}
