package wording

import (
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestCounted(t *testing.T) {
	testkit.Same(t, "the counts", []string{Counted(0, "disk"), Counted(1, "disk"), Counted(2, "disk")}, []string{"0 disks", "1 disk", "2 disks"})
}

func TestOrList(t *testing.T) {
	for want, choices := range map[string][]string{"a": {"a"}, "a or b": {"a", "b"}, "a, b or c": {"a", "b", "c"}} {
		testkit.Equal(t, "the list", OrList(choices), want)
	}
}

func TestOnlyACloseWordIsSuggested(t *testing.T) {
	candidates := []string{"--theme", "--title", "--background"}
	for word, want := range map[string]string{"them": "did you mean --theme?", "BACKGORUNT": "did you mean --background?", "xyz": "no idea"} {
		testkit.Equal(t, "the suggestion for "+word, Suggestion(word, candidates, "no idea"), want)
	}
}
