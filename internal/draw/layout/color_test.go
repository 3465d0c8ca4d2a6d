package layout

import (
	"fmt"
	"image/color"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/raster"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/solve"
)

// groundOf returns the ink of the last filled box that lies under a shape's middle.
func groundOf(drawn *scene.Scene, index int) scene.Ink {
	ground := scene.Background
	own := ink(drawn, &drawn.Shapes[index])
	for _, under := range drawn.Shapes[:index] {
		if under.Kind == scene.Box && under.Stroke == 0 && overlap(box(under), geometry.XYWH(own.MidX()-0.1, own.MidY()-0.1, 0.2, 0.2)) {
			ground = under.Ink
		}
	}
	return ground
}

func leastContrast(drawn *scene.Scene, a, b scene.Ink) float64 {
	one, other := drawn.Colors[a], drawn.Colors[b]
	return min(theme.Contrast(one.Light, other.Light), theme.Contrast(one.Dark, other.Dark))
}

// checkVisible fails unless text is readable, a line stands out from the
// background, and a highlight or dimmed disk has such a line around it.
func checkVisible(drawn *scene.Scene, index int) error {
	shape := drawn.Shapes[index]
	isDimmed := false
	for disk := 1; disk <= solve.MaxDisks; disk++ {
		isDimmed = isDimmed || shape.Ink == theme.Disk(disk).DimFill
	}
	switch {
	case shape.Kind == scene.Text:
		if ratio := leastContrast(drawn, shape.Ink, groundOf(drawn, index)); ratio < 4.5 {
			return fmt.Errorf("%q has a contrast of %.2f", shape.Text, ratio)
		}
	case shape.Ink == theme.Lit || isDimmed:
		if rim := drawn.Shapes[index+1]; box(rim) != box(shape) || rim.Stroke == 0 || leastContrast(drawn, rim.Ink, scene.Background) < 3 {
			return fmt.Errorf("a fill of the %s has no rim that stands out", shape.Name)
		}
	case slices.Contains([]string{"arrow", "origin", "target", "brace", "edge"}, shape.Name):
		if ratio := leastContrast(drawn, shape.Ink, scene.Background); ratio < 3 {
			return fmt.Errorf("the %s has a contrast of %.2f", shape.Name, ratio)
		}
	}
	return nil
}

func TestEverythingStandsOutOnAnyColour(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		anyColor := rapid.Custom(func(t *rapid.T) color.Color {
			return color.RGBA{rapid.Uint8().Draw(t, "r"), rapid.Uint8().Draw(t, "g"), rapid.Uint8().Draw(t, "b"), 255}
		})
		optional := rapid.OneOf(rapid.Just[color.Color](nil), rapid.Just[color.Color](color.Transparent), anyColor, anyColor)
		o := Options{
			View: rapid.SampledFrom(Views()).Draw(t, "view"),
			Theme: theme.Options{
				Name:       rapid.SampledFrom(append([]theme.Name{""}, theme.Names...)).Draw(t, "theme"),
				Background: optional.Draw(t, "background"), Matte: optional.Draw(t, "matte"),
				Colors: rapid.SliceOfN(anyColor, 0, 64).Draw(t, "colors"),
			},
			Depth: rapid.IntRange(0, 1).Draw(t, "depth"),
		}
		solution, _ := solve.Solve(solve.Puzzle{Disks: rapid.SampledFrom([]int{3, 5, 10, 64}).Draw(t, "disks")})
		l, err := New(o, solution)
		if err != nil {
			t.Fatal(err)
		}
		drawn := stillScene(l, rapid.Uint64Range(0, 31).Draw(t, "step"))
		palette := raster.NewPalette(drawn.Style).Colors
		for i, shape := range drawn.Shapes {
			if c := drawn.Colors[shape.Ink].Light; !slices.Contains(palette, color.Color(c)) {
				t.Fatalf("a GIF's palette of %d lacks ink %d, of the %s, want %q among them", len(palette), shape.Ink, shape.Name, color.Color(c))
			}
			if err := checkVisible(drawn, i); err != nil {
				t.Fatal(err)
			}
		}
	})
}
