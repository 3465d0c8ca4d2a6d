package theme

import (
	"fmt"
	"image/color"
	"testing"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestADiskGetsARimIfItIsAsLightAsTheGround(t *testing.T) {
	const yellow, purple = 1, 4
	for name, c := range map[string]struct {
		ground color.RGBA
		disk   int
		hasRim bool
	}{
		"purple on blue":       {hex(0x0b5cad), purple, true},
		"purple on green":      {hex(0x1b6e2d), purple, true},
		"yellow on pale blue":  {hex(0xb3d9ff), yellow, true},
		"yellow on blue":       {hex(0x0b5cad), yellow, false},
		"purple on pale green": {hex(0xc8f0c8), purple, false},
	} {
		t.Run(name, func(t *testing.T) {
			style := NewStyle(Options{Background: c.ground}, 4, false)
			testkit.Equal(t, "whether it has a rim", Disk(c.disk).HasRim(style), c.hasRim)
		})
	}
}

func TestNoDiskHasARimOnTheThemesOwnBackground(t *testing.T) {
	for _, name := range []Name{Light, Dark, Auto} {
		for disks := 1; disks <= solve.MaxDisks; disks++ {
			style := NewStyle(Options{Name: name}, disks, false)
			for disk := 1; disk <= disks; disk++ {
				testkit.Equal(t, fmt.Sprintf("%s: whether disk %d of %d has a rim", name, disk, disks), Disk(disk).HasRim(style), false)
			}
		}
	}
}

func TestAKnownGroundKeepsStrongText(t *testing.T) {
	for name, o := range map[string]Options{
		"light":           {Name: Light, Background: color.Transparent},
		"dark":            {Name: Dark, Background: color.Transparent},
		"print":           {Name: Print, Background: color.Transparent},
		"no theme":        {Background: color.Transparent},
		"auto, opaque":    {Name: Auto},
		"auto, on colour": {Name: Auto, Background: hex(0x102040)},
		"auto, on matte":  {Name: Auto, Background: color.Transparent, Matte: hex(0xfff8e8)},
	} {
		t.Run(name, func(t *testing.T) {
			colors := NewStyle(o, 4, false).Colors
			testkit.AtLeast(t, "the light scheme", Contrast(colors[Text].Light, colors[scene.Background].Light), 12)
			testkit.AtLeast(t, "the dark scheme", Contrast(colors[Text].Dark, colors[scene.Background].Dark), 12)
		})
	}
}

func TestInksCanBeSeenOnAPageOfEitherColour(t *testing.T) {
	const disks = 8
	colors := NewStyle(Options{Name: Auto, Background: color.Transparent}, disks, true).Colors
	type least struct{ onExpectedPage, onOtherPage float64 }
	wanted := map[scene.Ink]least{
		Text: {4.5, 3}, Muted: {4.5, 3}, Alert: {4.5, 3}, Peg: {3, 3}, Line: {3, 3}, LitRim: {3, 3},
	}
	for disk := 1; disk <= disks; disk++ {
		wanted[Disk(disk).Line] = least{3, 3}
		wanted[Disk(disk).LitRim] = least{3, 3}
	}
	for _, dark := range []color.RGBA{hex(0x1e2129), hex(0x0d1117), black} {
		for ink, want := range wanted {
			t.Run(fmt.Sprint("ink ", ink, " on ", dark), func(t *testing.T) {
				testkit.AtLeast(t, "the light scheme on white", Contrast(colors[ink].Light, white), want.onExpectedPage)
				testkit.AtLeast(t, "the light scheme on a dark page", Contrast(colors[ink].Light, dark), want.onOtherPage)
				testkit.AtLeast(t, "the dark scheme on a dark page", Contrast(colors[ink].Dark, dark), want.onExpectedPage)
				testkit.AtLeast(t, "the dark scheme on white", Contrast(colors[ink].Dark, white), want.onOtherPage)
			})
		}
	}
}

func TestTheTrackIsFaintOnAPageOfEitherColour(t *testing.T) {
	track := NewStyle(Options{Name: Auto, Background: color.Transparent}, 3, false).Colors[Track].Translucent
	for _, page := range []color.RGBA{white, hex(0x1e2129), hex(0x0d1117), black} {
		contrast := Contrast(over(track, page), page)
		testkit.AtLeast(t, fmt.Sprint("the track on ", page), contrast, 1.5)
		testkit.AtMost(t, fmt.Sprint("the track on ", page), contrast, 2.5)
	}
	testkit.Equal(t, "the opacity of the track on a known page", NewStyle(Options{Name: Auto}, 3, false).Colors[Track].Translucent.A, 0)
}

func TestADiskOfEitherPagesColourGetsARim(t *testing.T) {
	style := NewStyle(Options{Name: Auto, Background: color.Transparent, Colors: []color.Color{white, hex(0x202020), hex(0xcc3a58)}}, 3, false)
	for disk, want := range map[int]bool{1: true, 2: true, 3: false} {
		rim, fill := style.Colors[Disk(disk).Rim], style.Colors[Disk(disk).Fill]
		testkit.Equal(t, fmt.Sprint("whether disk ", disk, " has a rim in the light scheme"), rim.Light != fill.Light, want)
		testkit.Equal(t, fmt.Sprint("whether disk ", disk, " has a rim in the dark scheme"), rim.Dark != fill.Dark, want)
	}
}
