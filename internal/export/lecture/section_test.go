package lecture

import (
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/testkit"
)

func sectionsByName(t *testing.T, disks int, look draw.Options) map[string]*Section {
	t.Helper()
	sections, err := Sections(disks, look, true)
	testkit.OK(t, err)
	byName := map[string]*Section{}
	for _, section := range sections {
		byName[section.Name] = section
	}
	return byName
}

func TestOnlyTheTraceAndItsTreeTakeTheNumberOfDisks(t *testing.T) {
	sections := sectionsByName(t, 2, draw.Options{})
	for name, want := range map[string]int{"trace": 2, "tree": 2, "idea": 4, "exercise": 3, "answer": 3} {
		testkit.Equal(t, "the disks of "+name, sections[name].Solution.Puzzle().Disks, want)
	}
}

func TestTheLectureNamesThePuzzleTheRecursionAndTheBaseCase(t *testing.T) {
	sections := sectionsByName(t, 0, draw.Options{})
	for name, want := range map[string]string{"puzzle": "Tower of Hanoi", "idea": "recursion", "function": "base case"} {
		testkit.Contains(t, name, strings.Join(sections[name].Markdown(), " "), want)
	}
}

func TestABuiltInListingsBlockNamesItsLanguage(t *testing.T) {
	paragraphs := sectionsByName(t, 0, draw.Options{Code: "python"})["function"].Markdown()
	testkit.Matches(t, "the last paragraph", paragraphs[len(paragraphs)-1], "^```python\ndef hanoi")
}

func TestTheTraceLosesItsEmptyStartAndHasOneBookmark(t *testing.T) {
	var pages []scene.Page
	for _, headline := range []string{"start", "call", "move"} {
		pages = append(pages, scene.Page{Scene: &scene.Scene{}, Label: scene.Label{Headline: headline}})
	}
	var labels []scene.Label
	for slide := range sectionsByName(t, 0, draw.Options{})["trace"].Slides(slices.Values(pages)) {
		labels = append(labels, slide.Label)
	}
	testkit.Same(t, "the labels", labels, []scene.Label{{Headline: "call", Bookmark: "Call by call"}, {Headline: "move"}})
}
