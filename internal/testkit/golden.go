// Package testkit holds what the tests share: goldens, picture comparison and
// outside programs. Importing it adds the -update flag and seeds rapid.
package testkit

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	_ "pgregory.net/rapid" // for its flags
)

var update = flag.Bool("update", false, "rewrite the goldens and the pictures in docs")

func init() {
	// Defaults only: -rapid.seed=0 tries new cases.
	if flag.Set("rapid.seed", "1883") != nil || flag.Set("rapid.nofailfile", "true") != nil {
		panic("rapid's flags have changed")
	}
}

// Path returns the place of a file of the repository.
func Path(name string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", filepath.FromSlash(name))
}

// OK stops a test on an error.
func OK(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Read returns a file's content.
func Read(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	OK(t, err)
	return content
}

// Golden compares content with a file of the repository. PNGs and GIFs compare
// as pixels within a tolerance, since processors round differently.
func Golden(t testing.TB, name string, got []byte) {
	t.Helper()
	path := Path(name)
	extension := filepath.Ext(name)
	if *update {
		OK(t, os.WriteFile(path, got, 0o666))
		return
	}
	want := Read(t, path)
	stem := strings.TrimSuffix(path, extension)
	switch {
	case bytes.Equal(got, want):
	case extension == ".png":
		sameOrDiff(t, stem, DecodePNG(t, got), DecodePNG(t, want))
	case extension == ".gif":
		gotFrames := PlayGIF(t, got)
		wantFrames := PlayGIF(t, want)
		Equal(t, name+": the loop count", gotFrames.LoopCount, wantFrames.LoopCount)
		Same(t, name+": the delays", gotFrames.Delay, wantFrames.Delay)
		for range min(len(gotFrames.Delay), len(wantFrames.Delay)) {
			sameOrDiff(t, stem, gotFrames.Next(), wantFrames.Next())
		}
	default:
		OK(t, os.WriteFile(stem+".got"+extension, got, 0o666))
		t.Errorf("%s: %s\nThe whole text is in %s; -update accepts it.", name, firstDifference(got, want), stem+".got"+extension)
	}
}

// firstDifference shows the first line in which two different texts differ.
func firstDifference(got, want []byte) string {
	const end = "(the end of the file)"
	gotLines := append(strings.Split(string(got), "\n"), end)
	wantLines := append(strings.Split(string(want), "\n"), end)
	i := 0
	for i+1 < min(len(gotLines), len(wantLines)) && gotLines[i] == wantLines[i] {
		i++
	}
	return fmt.Sprintf("line %d differs\n got: %.300s\nwant: %.300s", i+1, gotLines[i], wantLines[i])
}

func sameOrDiff(t testing.TB, stem string, got, want image.Image) {
	t.Helper()
	const (
		tolerance  = 48
		mostPixels = 8
	)
	count, marked := Differences(got, want, tolerance)
	if count <= mostPixels && MeanDifference(got, want) < 0.05 {
		return
	}
	var file bytes.Buffer
	OK(t, png.Encode(&file, marked))
	OK(t, os.WriteFile(stem+".diff.png", file.Bytes(), 0o666))
	t.Fatalf("the picture differs: see %s.diff.png; -update accepts it", stem)
}
