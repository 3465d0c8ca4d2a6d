package layout

import (
	"fmt"
	"image/color"
	"slices"
	"testing"

	"github.com/lucasb-eyer/go-colorful"
	"pgregory.net/rapid"

	"example.com/hanoi/internal/draw/raster"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/solve"
)

func TestContrastIsWCAGs(t *testing.T) {
	// #767676 is the well-known palest grey that passes on white.
	if pass, fail := contrast(hex(0x767676), white), contrast(hex(0x777777), white); pass < 4.5 || fail >= 4.5 || contrast(black, white) < 20.99 {
		t.Errorf("ratios %v and %v", pass, fail)
	}
}

// groundOf returns the ink of the last filled box that lies under a shape's middle.
func groundOf(drawn *scene.Scene, index int) scene.Ink {
	ground, own := scene.Background, ink(drawn, &drawn.Shapes[index])
	for _, under := range drawn.Shapes[:index] {
		if under.Kind == scene.Box && under.Stroke == 0 && overlap(box(under), rect{own.midX() - 0.1, own.midY() - 0.1, 0.2, 0.2}) {
			ground = under.Ink
		}
	}
	return ground
}

func leastContrast(drawn *scene.Scene, a, b scene.Ink) float64 {
	one, other := drawn.Colors[a], drawn.Colors[b]
	return min(contrast(one.Light, other.Light), contrast(one.Dark, other.Dark))
}

// checkVisible fails unless text is readable, a line stands out from the
// background, and a highlight or dimmed disk has such a line around it.
func checkVisible(drawn *scene.Scene, index int) error {
	shape := drawn.Shapes[index]
	isDimmed := shape.Ink >= firstDiskInk && (shape.Ink-firstDiskInk)%inksPerDisk == diskDimFill
	switch {
	case shape.Kind == scene.Text:
		if ratio := leastContrast(drawn, shape.Ink, groundOf(drawn, index)); ratio < 4.5 {
			return fmt.Errorf("%q has a contrast of %.2f", shape.Text, ratio)
		}
	case shape.Ink == inkLit || isDimmed:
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
	rapid.Check(t, func(t *rapid.T) {
		anyColor := rapid.Custom(func(t *rapid.T) color.Color {
			return color.RGBA{rapid.Uint8().Draw(t, "r"), rapid.Uint8().Draw(t, "g"), rapid.Uint8().Draw(t, "b"), 255}
		})
		optional := rapid.OneOf(rapid.Just[color.Color](nil), rapid.Just[color.Color](color.Transparent), anyColor, anyColor)
		o := Options{
			View:       rapid.SampledFrom(Views()).Draw(t, "view"),
			Theme:      rapid.SampledFrom([]Theme{"", Light, Dark, Print, Auto}).Draw(t, "theme"),
			Background: optional.Draw(t, "background"), Matte: optional.Draw(t, "matte"),
			Colors: rapid.SliceOfN(anyColor, 0, 64).Draw(t, "colors"), Depth: rapid.IntRange(0, 1).Draw(t, "depth"),
		}
		solution, _ := solve.Solve(solve.Puzzle{Disks: rapid.SampledFrom([]int{3, 5, 10, 64}).Draw(t, "disks")})
		l, err := New(solution, o)
		if err != nil {
			t.Fatal(err)
		}
		drawn := stillScene(l, rapid.Uint64Range(0, 31).Draw(t, "step"))
		palette := raster.NewPalette(drawn.Style).Colors
		for i, shape := range drawn.Shapes {
			if c := drawn.Colors[shape.Ink].Light; !slices.Contains(palette, color.Color(c)) {
				t.Fatalf("a GIF's palette of %d lacks ink %d, of the %s", len(palette), shape.Ink, shape.Name)
			}
			if err := checkVisible(drawn, i); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// Machado, Oliveira and Fernandes (2009), at full severity, in linear RGB.
var visions = map[string][3][3]float64{
	"typical":      {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

func TestColourBlindViewersTellDisksApart(t *testing.T) {
	for name, m := range visions {
		apart := func(a, b, disks int) float64 {
			var seen [2]colorful.Color
			for i, disk := range []int{a, b} {
				r, g, b := toColorful(lightTheme.diskColor(disk, disks)).LinearRgb()
				row := func(w [3]float64) float64 { return clamp(w[0]*r+w[1]*g+w[2]*b, 0, 1) }
				seen[i] = colorful.LinearRgb(row(m[0]), row(m[1]), row(m[2]))
			}
			return 100 * seen[0].DistanceLab(seen[1])
		}
		for a := 1; a <= 8; a++ {
			for b := 1; b < a; b++ {
				if distance := apart(a, b, 8); distance < 15 {
					t.Errorf("%s: disks %d and %d are %.0f apart", name, a, b, distance)
				}
			}
		}
		for disks := 9; disks <= solve.MaxDisks; disks++ {
			for a := 1; a < disks; a++ {
				if distance := apart(a, a+1, disks); distance < 8 {
					t.Errorf("%s: of %d disks, %d and the next are %.0f apart", name, disks, a, distance)
				}
			}
		}
	}
}
