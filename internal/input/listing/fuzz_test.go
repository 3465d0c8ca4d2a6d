package listing

import (
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/puzzles"
	"example.com/hanoi/solve"
)

// sampleFiles returns every listing in testdata.
func sampleFiles(t testing.TB) (files []file) {
	err := filepath.WalkDir(testkit.Path("testdata/listings"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Ext(path) != ".tsv" {
			files = append(files, file{entry.Name(), string(testkit.Read(t, path))})
		}
		return err
	})
	testkit.OK(t, err)
	return files
}

// tokenWithSpace cuts a text of any language into pieces that are about its tokens.
var tokenWithSpace = regexp.MustCompile(`(?:\w+|"[^"\n]*"|[-+=<>!]+|\S)[ \t]*|\s+`)

// damaged returns a text in which a few tokens or lines are deleted, repeated or swapped.
func damaged(random *rand.Rand, text string) string {
	for range 1 + random.IntN(3) {
		pieces := tokenWithSpace.FindAllString(text, -1)
		if random.IntN(2) == 0 {
			pieces = slices.Collect(strings.Lines(text))
		}
		if len(pieces) == 0 {
			break
		}
		i, j := random.IntN(len(pieces)), random.IntN(len(pieces))
		switch random.IntN(3) {
		case 0:
			pieces = slices.Delete(pieces, i, min(len(pieces), i+1+random.IntN(3)))
		case 1:
			pieces = slices.Insert(pieces, i, pieces[i])
		default:
			pieces[i], pieces[j] = pieces[j], pieces[i]
		}
		text = strings.Join(pieces, "")
	}
	return text
}

// useListing reads a file, and asks of it all that a picture does.
func useListing(t *testing.T, f file) {
	t.Logf("%s:\n%s", f.name, f.text) // A panic prints the log.
	l, err := Read(f.name, f.text)
	if err != nil {
		return
	}
	checkLines := func(what string, lines LineRange) {
		if lines.First < 0 || lines.Last >= len(l.Lines) {
			t.Errorf("%s: %v is not among the %d lines", what, lines, len(l.Lines))
		}
	}
	solution := puzzles.Solve(t, solve.Puzzle{Disks: 2})
	if l.Bug(solution) == nil {
		checkLines("the base case", l.Cases().Base)
		checkLines("the recursive case", l.Cases().Recursive)
	}
	if l.Fix != nil {
		checkLines("the fix", LineRange{l.Fix.Under, max(l.Fix.Under, l.Fix.Wrong.Last)})
	}
	followed, err := l.Follow(solution)
	if err != nil {
		return
	}
	for event := range followed.Events(solve.Count{}, 0) {
		for _, frame := range event.Stack {
			checkLines("the running code", l.Running(frame.Call, frame.Part))
		}
	}
}

func TestADamagedListingIsReadOrRefusedWithoutAPanic(t *testing.T) {
	t.Parallel()
	for seed, sample := range sampleFiles(t) {
		t.Run(sample.name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(5, uint64(seed)))
			for range 10 {
				useListing(t, file{sample.name, damaged(random, sample.text)})
			}
		})
	}
}

// FuzzRead changes a file's bytes, as any fuzzer does, and its tokens and lines unless the seed is 0.
func FuzzRead(f *testing.F) {
	for source := range readable {
		f.Add("", source, uint64(0))
	}
	for _, sample := range sampleFiles(f) {
		f.Add(filepath.Ext(sample.name), sample.text, uint64(0))
	}
	f.Fuzz(func(t *testing.T, extension, text string, seed uint64) {
		if seed != 0 {
			text = damaged(rand.New(rand.NewPCG(seed, 0)), text)
		}
		useListing(t, file{"h" + extension, text})
	})
}
