package export

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/testkit"
)

// indexOf writes a batch of small pictures, and returns its index.
func indexOf(t *testing.T, title string, disks []int, names ...string) string {
	t.Helper()
	folder := t.TempDir()
	b := Batch{Index: filepath.Join(folder, "index.md"), Options: Options{Picture: draw.Options{Width: 200, Title: title}, NoMotion: true}}
	for _, count := range disks {
		b.Solutions = append(b.Solutions, solved(t, count))
	}
	for _, name := range names {
		b.Outputs = append(b.Outputs, filepath.Join(folder, name))
	}
	plan, err := b.Plan()
	testkit.OK(t, err)
	testkit.OK(t, plan.Run(t.Context()))
	return string(testkit.Read(t, b.Index))
}

func TestAnIndexShowsEachFrameOfALoneSequence(t *testing.T) {
	t.Parallel()
	page := indexOf(t, "", []int{2}, "{step}.svg")
	testkit.Same(t, "the pictures", matches(`!\[.*\]\((.*)\)`, page), []string{"000.svg", "001.svg", "002.svg", "003.svg"})
}

func TestAnIndexLinksToFramesInRowsThatAFingerCanTellApart(t *testing.T) {
	t.Parallel()
	page := indexOf(t, "", []int{4}, "a.gif", "{step}.svg")
	testkit.Same(t, "the pictures", matches(`!\[.*\]\((.*)\)`, page), []string{"a.gif"})
	testkit.Equal(t, "the links", len(matches(`\[&ensp;(\d+)&ensp;\]`, page)), 16)
	testkit.Same(t, "the first link of each paragraph", matches(`\n\n\[&ensp;(\d+)`, page), []string{"0", "7", "14"})
}

func TestAnIndexsHeadingSaysWhatItShows(t *testing.T) {
	t.Parallel()
	for want, c := range map[string]struct {
		title, name string
		disks       []int
	}{
		"Tower of Hanoi, step by step: 2 disks": {"", "{step}.svg", []int{2}},
		"Tower of Hanoi: 1 disk":                {"", "a.gif", []int{1}},
		"Tower of Hanoi: 1–3 disks":             {"", "{n}.gif", []int{1, 2, 3}},
		"Hanoi with 1–3 disks":                  {"Hanoi with {n} disks", "{n}.gif", []int{3, 2, 1}},
		"Hanoi with 1, 3 disks":                 {"Hanoi with {n} disks", "{n}.gif", []int{1, 3}},
		"Week 3":                                {"Week 3", "{step}.svg", []int{1}},
	} {
		t.Run(want, func(t *testing.T) {
			heading, _, _ := strings.Cut(indexOf(t, c.title, c.disks, c.name), "\n")
			testkit.Equal(t, "the heading", heading, "# "+want)
		})
	}
}
