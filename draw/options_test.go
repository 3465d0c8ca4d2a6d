package draw

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/theme"
)

// The exported constants spell out their values for go doc, so this test holds them equal
// to the internal ones.
func TestConstantsHaveTheInternalValues(t *testing.T) {
	t.Parallel()
	t.Run("papers", func(t *testing.T) { expectNames(t, []Paper{A4, A4Landscape, Letter, LetterLandscape}, layout.Papers) })
	t.Run("themes", func(t *testing.T) { expectNames(t, []Theme{Light, Dark, Print, Auto}, theme.Names) })
	t.Run("views", func(t *testing.T) {
		expectNames(t, []View{Towers, Recursion, CallTree, Graph, Binary, Growth}, layout.Views())
	})
	t.Run("elements", func(t *testing.T) {
		expectBits(t, content.ElementNames, map[string]Element{
			"title": Title, "caption": Caption, "progress": Progress, "labels": Labels, "numbers": Numbers, "code": Code,
			"stack": Stack, "tree": Tree, "arrow": Arrow, "goal": Goal, "counter": Counter,
		})
	})
	t.Run("blanks", func(t *testing.T) {
		expectBits(t, content.BlankNames, map[string]Blank{"disks": BlankDisks, "moves": BlankMoves, "calls": BlankCalls})
	})
}

func expectNames[Exported, Internal ~string](t *testing.T, got []Exported, internal []Internal) {
	var want []Exported
	for _, name := range internal {
		want = append(want, Exported(name))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the constants differ (-internal +exported):\n%s", diff)
	}
}

func expectBits[Set ~uint](t *testing.T, names []string, got map[string]Set) {
	want := map[string]Set{}
	for bit, name := range names {
		want[name] = 1 << bit
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the constants differ (-internal +exported):\n%s", diff)
	}
}
