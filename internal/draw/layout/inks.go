package layout

import (
	"image/color"

	"example.com/hanoi/internal/draw/scene"
)

const (
	inkText   scene.Ink = scene.Foreground + iota
	inkOnText           // on a fill of the text's colour
	inkMuted
	inkPeg
	inkTrack // of the progress bar
	inkLine  // thin lines
	inkAlert
	inkOnAlert
	inkPanel
	inkOnPanel
	inkMutedOnPanel
	inkLit
	inkOnLit
	inkLitRim
	inkDone
	inkOnDone
	firstDiskInk
)

// Each disk has these inks.
const (
	diskFill scene.Ink = iota
	diskNumber
	diskRim
	diskDimFill
	diskDimNumber
	diskLine // the disk's colour, as dark or light as a thin line needs
	inksPerDisk
)

func diskInk(disk int, which scene.Ink) scene.Ink {
	return firstDiskInk + scene.Ink(disk-1)*inksPerDisk + which
}

// newStyle mixes the inks of a picture, and reports by disk which need a rim.
func newStyle(o Options, disks int) (*scene.Style, []bool) {
	lightScheme, darkScheme := o.themes()
	light, dark := mixInks(o, lightScheme, disks), mixInks(o, darkScheme, disks)
	style := &scene.Style{Transparent: o.Background != nil && isClear(o.Background)}
	for ink := range light {
		style.Colors = append(style.Colors, scene.Color{Light: light[ink], Dark: dark[ink]})
	}
	rimmed := make([]bool, disks+1)
	for disk := 1; disk <= disks; disk++ {
		rimmed[disk] = lightScheme.rimmed || style.Colors[diskInk(disk, diskRim)] != style.Colors[diskInk(disk, diskFill)]
	}
	return style, rimmed
}

func mixInks(o Options, t theme, disks int) []color.RGBA {
	ground := o.ground(t)
	inks := make([]color.RGBA, diskInk(disks+1, 0))
	inks[scene.Background] = ground
	inks[inkText] = lettering(t.text, ground)
	inks[inkMuted] = readable(t.muted, ground)
	inks[inkPeg] = t.peg
	if contrast(t.peg, ground) < 1.8 {
		inks[inkPeg] = mix(ground, inks[inkText], 0.5)
	}
	inks[inkTrack] = mix(ground, inks[inkPeg], 0.42)
	inks[inkOnText] = readable(ground, inks[inkText])
	inks[inkAlert] = readable(t.alert, ground)
	inks[inkOnAlert] = readable(ground, inks[inkAlert])
	inks[inkPanel] = mix(ground, inks[inkPeg], 0.13)
	inks[inkOnPanel] = readable(inks[inkText], inks[inkPanel])
	inks[inkMutedOnPanel] = readable(inks[inkMuted], inks[inkPanel])
	inks[inkLine] = withContrast(inks[inkPeg], minLineContrast, ground, inks[inkPanel])
	inks[inkLit] = t.litOn(ground, inks[inkPanel])
	inks[inkOnLit] = lettering(t.text, inks[inkLit])
	inks[inkLitRim] = withContrast(t.litRim, minLineContrast, ground, inks[inkPanel])
	inks[inkDone] = mix(ground, inks[inkPeg], 0.3)
	inks[inkOnDone] = readable(inks[inkMuted], inks[inkDone])
	for disk := 1; disk <= disks; disk++ {
		fill := t.diskColor(disk, disks)
		if len(o.Colors) > 0 {
			fill = over(o.Colors[(disk-1)%len(o.Colors)], ground)
		}
		rim, dim := fill, mix(fill, ground, 0.66)
		if t.rimmed {
			dim = ground // a paler grey would pass for another disk's
		}
		if t.rimmed || looksAlike(fill, ground) {
			rim = inks[inkText]
		}
		// A ramp's colours are too many to have a line each in a GIF's palette.
		line := inks[inkLine]
		if disks <= len(diskColors) {
			line = withContrast(fill, minLineContrast, ground)
		}
		copy(inks[diskInk(disk, 0):], []color.RGBA{
			diskFill: fill, diskNumber: lettering(t.text, fill), diskRim: rim,
			diskDimFill: dim, diskDimNumber: lettering(t.text, dim), diskLine: line,
		})
	}
	return inks
}

// lettering returns a readable colour for text on a ground: the theme's if it
// will do, or else white or black. Having only three choices leaves room in a
// GIF's palette.
func lettering(text, ground color.RGBA) color.RGBA {
	for _, choice := range []color.RGBA{text, white} {
		if contrast(choice, ground) >= minContrast {
			return choice
		}
	}
	return black
}

// edges lists each ink with what it is drawn on, for a GIF's palette. Pegs and disks
// come first: most frames hold nothing else, and the first colours take fewer bits.
// Dimmed disks are listed only if there are any, since a tall tower's would crowd
// out the blends that smooth the edges.
func edges(disks int, dimsDisks bool) (list []scene.Edge) {
	drawnOn := func(under scene.Ink, tops ...scene.Ink) {
		for _, top := range tops {
			list = append(list, scene.Edge{Top: top, Under: under})
		}
	}
	drawnOn(scene.Background, inkPeg)
	for disk := 1; disk <= disks; disk++ {
		drawnOn(scene.Background, diskInk(disk, diskFill))
		drawnOn(diskInk(disk, diskFill), diskInk(disk, diskNumber), diskInk(disk, diskRim))
	}
	drawnOn(scene.Background, inkText, inkMuted, inkTrack, inkLine, inkPanel, inkDone, inkLitRim, inkAlert)
	drawnOn(inkText, inkOnText)
	drawnOn(inkPanel, inkOnPanel, inkMutedOnPanel, inkLitRim, inkPeg)
	drawnOn(inkLit, inkOnLit, inkLitRim, inkPeg)
	drawnOn(inkDone, inkOnDone)
	drawnOn(inkAlert, inkOnAlert)
	for disk := 1; disk <= disks; disk++ {
		drawnOn(scene.Background, diskInk(disk, diskLine))
		if dimsDisks {
			drawnOn(diskInk(disk, diskDimFill), diskInk(disk, diskDimNumber))
		}
	}
	return list
}
