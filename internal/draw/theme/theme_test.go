package theme

import (
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestContrastIsWCAGs(t *testing.T) {
	// #767676 is the well-known palest grey that passes on white.
	testkit.AtLeast(t, "#767676 on white", Contrast(hex(0x767676), white), 4.5)
	testkit.Below(t, "#777777 on white", Contrast(hex(0x777777), white), 4.5)
	testkit.Near(t, "black on white", Contrast(black, white), 21, 0.01)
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
				row := func(w [3]float64) float64 { return min(max(w[0]*r+w[1]*g+w[2]*b, 0), 1) }
				seen[i] = colorful.LinearRgb(row(m[0]), row(m[1]), row(m[2]))
			}
			return 100 * seen[0].DistanceLab(seen[1])
		}
		for a := 1; a <= 8; a++ {
			for b := 1; b < a; b++ {
				if distance := apart(a, b, 8); distance < 15 {
					t.Errorf("%s: disks %d and %d are %.0f apart, want at least 15", name, a, b, distance)
				}
			}
		}
		for disks := 9; disks <= solve.MaxDisks; disks++ {
			for a := 1; a < disks; a++ {
				if distance := apart(a, a+1, disks); distance < 8 {
					t.Errorf("%s: of %d disks, %d and the next are %.0f apart, want at least 8", name, disks, a, distance)
				}
			}
		}
	}
}
