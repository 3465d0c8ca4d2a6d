package theme

import (
	"fmt"
	"image/color"
	"slices"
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

// fills returns the colours of a tower's disks, from the smallest.
func fills(o Options, disks int) (colors []color.RGBA) {
	style := NewStyle(o, disks, false)
	for disk := 1; disk <= disks; disk++ {
		colors = append(colors, style.Colors[Disk(disk).Fill].Light)
	}
	return colors
}

func TestTheUsersColoursRepeatFromTheSmallestDisk(t *testing.T) {
	red, blue := hex(0xff0000), hex(0x0000ff)
	testkit.Same(t, "the fills", fills(Options{Colors: []color.Color{red, blue}}, 5), []color.RGBA{red, blue, red, blue, red})
}

func TestATranslucentColourIsMixedWithItsGround(t *testing.T) {
	halfRed := color.NRGBA{R: 255, A: 128}
	testkit.Equal(t, "a disk on white", fills(Options{Colors: []color.Color{halfRed}}, 1)[0], hex(0xff7f7f))
	ground := NewStyle(Options{Background: halfRed, Matte: hex(0x0000ff)}, 1, false).Colors[scene.Background].Light
	testkit.Equal(t, "a background on a blue matte", ground, hex(0x80007f))
}

func TestADiskKeepsItsColourInATowerOfUpToEight(t *testing.T) {
	testkit.Same(t, "the fills", fills(Options{}, 3), fills(Options{}, 8)[:3])
}

func TestATallTowerRunsThroughTheColoursAndKeepsNeighboursApart(t *testing.T) {
	for _, disks := range []int{9, 20, 64} {
		colors := fills(Options{}, disks)
		for i := 1; i < disks; i++ {
			testkit.AtLeast(t, fmt.Sprintf("disks %d and %d of %d", i, i+1, disks), distance(colors[i-1], colors[i]), 0.07)
		}
		testkit.Below(t, "from the smallest disk to the first colour", distance(colors[0], diskColors[0]), 0.15)
		testkit.Below(t, "from the largest disk to the ramp's last colour", distance(colors[disks-1], diskColors[rampColors-1]), 0.15)
	}
}

func distance(a, b color.RGBA) float64 { return toColorful(a).DistanceCIEDE2000(toColorful(b)) }

func TestThePrintThemeIsGreyAndRimsEveryDisk(t *testing.T) {
	const disks = 10
	style := NewStyle(Options{Name: Print}, disks, true)
	for ink, c := range style.Colors {
		testkit.Equal(t, fmt.Sprint("ink ", ink), c.Light, color.RGBA{c.Light.R, c.Light.R, c.Light.R, c.Light.A})
	}
	for disk := 1; disk <= disks; disk++ {
		testkit.Equal(t, fmt.Sprint("whether disk ", disk, " has a rim"), Disk(disk).HasRim(style), true)
		testkit.Equal(t, fmt.Sprint("disk ", disk, " when it is dimmed"), style.Colors[Disk(disk).DimFill].Light, white)
	}
}

func TestTextAndLinesCanBeSeenOnAnyBackground(t *testing.T) {
	const disks = 8
	textOn := map[scene.Ink]scene.Ink{
		Text: scene.Background, Muted: scene.Background, Alert: scene.Background,
		OnText: Text, OnAlert: Alert, OnPanel: Panel, MutedOnPanel: Panel, OnLit: Lit, OnDone: Done,
	}
	lines := []scene.Ink{Line, LitRim}
	for disk := 1; disk <= disks; disk++ {
		own := Disk(disk)
		textOn[own.Number] = own.Fill
		textOn[own.DimNumber] = own.DimFill
		lines = append(lines, own.Line)
	}
	for _, background := range []color.RGBA{white, black, hex(0x97a1b3), hex(0x566175), hex(0xffe8a3), hex(0x0b5cad), hex(0x54451a)} {
		t.Run(fmt.Sprint(background), func(t *testing.T) {
			colors := NewStyle(Options{Background: background}, disks, true).Colors
			for text, ground := range textOn {
				testkit.AtLeast(t, fmt.Sprint("text in ink ", text), Contrast(colors[text].Light, colors[ground].Light), 4.5)
			}
			for _, line := range lines {
				testkit.AtLeast(t, fmt.Sprint("a line in ink ", line), Contrast(colors[line].Light, background), 3)
			}
			testkit.AtLeast(t, "the pegs", Contrast(colors[Peg].Light, background), 1.8)
			testkit.AtLeast(t, "from the highlight to the background", distance(colors[Lit].Light, background), 0.1)
		})
	}
}

func TestTheSchemeFollowsTheThemeOrElseTheGround(t *testing.T) {
	type darkText struct{ inLightScheme, inDarkScheme bool }
	navy := hex(0x000080)
	for name, c := range map[string]struct {
		options Options
		want    darkText
	}{
		"the default":       {Options{}, darkText{true, true}},
		"dark":              {Options{Name: Dark}, darkText{false, false}},
		"auto":              {Options{Name: Auto}, darkText{true, false}},
		"auto on a colour":  {Options{Name: Auto, Background: white}, darkText{true, true}},
		"a dark background": {Options{Background: navy}, darkText{false, false}},
		"a dark matte":      {Options{Background: color.Transparent, Matte: navy}, darkText{false, false}},
	} {
		t.Run(name, func(t *testing.T) {
			text := NewStyle(c.options, 1, false).Colors[Text]
			testkit.Equal(t, "whether the text is dark", darkText{isDark(text.Light), isDark(text.Dark)}, c.want)
		})
	}
}

func TestThePaletteBlendsEveryDiskAndDimmedOnesOnlyIfThereAreAny(t *testing.T) {
	const disks = 3
	for disk := 1; disk <= disks; disk++ {
		own := Disk(disk)
		plain, dimming := NewStyle(Options{}, disks, false).Edges, NewStyle(Options{}, disks, true).Edges
		testkit.Has(t, "the edges", plain, scene.Edge{Top: own.Fill, Under: scene.Background})
		testkit.Has(t, "the edges", plain, scene.Edge{Top: own.Number, Under: own.Fill})
		testkit.Has(t, "the edges", plain, scene.Edge{Top: own.Line, Under: scene.Background})
		dimmed := scene.Edge{Top: own.DimNumber, Under: own.DimFill}
		testkit.Has(t, "the edges with dimmed disks", dimming, dimmed)
		testkit.Equal(t, "a dimmed disk among the plain edges", slices.Contains(plain, dimmed), false)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	testkit.OK(t, (&Options{Colors: []color.Color{black}}).Check())
	testkit.OK(t, (&Options{Name: Print}).Check())
	testkit.Fails(t, (&Options{Name: "sepia"}).Check(), "use light, dark, print or auto")
	testkit.Fails(t, (&Options{Colors: []color.Color{black, color.Transparent}}).Check(), "colour 2 is transparent")
	testkit.Fails(t, (&Options{Colors: []color.Color{nil}}).Check(), "colour 1 is transparent")
}
