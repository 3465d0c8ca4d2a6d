package filename

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func parsed(t *testing.T, name string) Pattern {
	t.Helper()
	pattern, err := Parse(name)
	testkit.OK(t, err)
	return pattern
}

func TestPlaceholdersAreFilledIn(t *testing.T) {
	for name, c := range map[string]struct{ lastStep, want string }{
		"a.gif":               {"31", "a.gif"},
		"{n}/{step}.svg":      {"31", "5/007.svg"},
		"long-{step}.svg":     {"1023", "long-0007.svg"},
		"{n:2}-{step:1}.svg":  {"1023", "05-7.svg"},
		"{n:3}-{step:6}.svg":  {"31", "005-000007.svg"},
		"{n:1}{n}.gif":        {"31", "55.gif"},
		"{step}/{step:2}.png": {"31", "007/07.png"},
		"{1}-{}.gif":          {"31", "{1}-{}.gif"},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Equal(t, "the name", parsed(t, name).Namer("5", c.lastStep).Name("7"), c.want)
		})
	}
}

func TestTheDiskCountIsAddedOnlyIfItIsMissing(t *testing.T) {
	testkit.Equal(t, "without {n}", parsed(t, "a.b/c.gif").WithDisks().Namer("5", "31").Name(""), "a.b/c-5.gif")
	testkit.Equal(t, "with {n}", parsed(t, "{n}.gif").WithDisks().Namer("5", "31").Name(""), "5.gif")
}

func TestABadPlaceholderIsRefused(t *testing.T) {
	for name, want := range map[string]string{"{disks}": "is no pattern", "{n:0}": "needs a width", "{step:41}": "needs a width", "{n:}": "needs a width"} {
		t.Run(name, func(t *testing.T) {
			_, err := Parse(name)
			testkit.Fails(t, err, want)
		})
	}
}

func TestExistingFindsOnlyTheFilesOfThePattern(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"[a]1.svg", "[a]020.svg", "[a]x.svg", "a1.svg"} {
		testkit.OK(t, os.WriteFile(filepath.Join(folder, name), nil, 0o666))
	}
	got := parsed(t, filepath.Join(folder, "[a]{step}.svg")).Namer("3", "7").Existing()
	testkit.Same(t, "the files", got, []string{filepath.Join(folder, "[a]020.svg"), filepath.Join(folder, "[a]1.svg")})
}

func TestAWidthPadsANumberAndNeverCutsIt(t *testing.T) {
	testkit.Equal(t, "a narrow width", parsed(t, "{n:1}-{step:2}").Namer("12", "4095").Name("4095"), "12-4095")
	testkit.Equal(t, "the length at the largest width", len(parsed(t, "{step:40}").Namer("3", "7").Name("7")), 40)
}

func TestAPatternKnowsItsPlaceholders(t *testing.T) {
	type placeholders struct{ some, disks, step bool }
	for name, want := range map[string]placeholders{"a{1}.gif": {}, "{n:2}.gif": {true, true, false}, "{step}.svg": {true, false, true}} {
		p := parsed(t, name)
		testkit.Equal(t, name, placeholders{HasPlaceholder(name), p.HasDisks, p.HasStep}, want)
	}
}
