package theme

import (
	"image/color"

	"example.com/hanoi/internal/draw/scene"
)

// The inks that do not depend on a disk. One named OnX is for text on a fill of X.
const (
	Text scene.Ink = scene.Foreground + iota
	OnText
	Muted
	Peg
	Track // of the progress bar
	Line  // thin lines
	Alert
	OnAlert
	Panel
	OnPanel
	MutedOnPanel
	Lit
	OnLit
	LitRim
	Done
	OnDone
	Paper // of a box to write in
	firstDiskInk
)

// DiskInks are the inks of one disk.
type DiskInks struct {
	Fill, Number, Rim  scene.Ink
	DimFill, DimNumber scene.Ink
	Line               scene.Ink // the disk's colour, as dark or light as a thin line needs
	LitRim             scene.Ink // around a highlight in the disk's colour
}

const inksPerDisk = 7

// Disk returns the inks of a disk, counted from 1.
func Disk(disk int) DiskInks {
	first := firstDiskInk + scene.Ink(disk-1)*inksPerDisk
	return DiskInks{first, first + 1, first + 2, first + 3, first + 4, first + 5, first + 6}
}

// HasRim reports whether the disk needs a rim to stand out in a style.
func (d DiskInks) HasRim(style *scene.Style) bool { return style.Colors[d.Rim] != style.Colors[d.Fill] }

// NewStyle mixes the inks of a picture with a number of disks. dimsDisks says whether the
// picture dims the disks that the running call does not move.
func NewStyle(o Options, disks int, dimsDisks bool) *scene.Style {
	lightScheme, darkScheme := o.themes()
	light, dark := mixInks(o, lightScheme, disks), mixInks(o, darkScheme, disks)
	if o.isOnUnknownPage() {
		adaptToOtherPage(light, disks, darkPage, greyForLightScheme)
		adaptToOtherPage(dark, disks, white, greyForDarkScheme)
	}
	style := &scene.Style{Transparent: o.isTransparent(), Edges: edges(disks, dimsDisks)}
	for ink := range light {
		style.Colors = append(style.Colors, scene.Color{Light: light[ink], Dark: dark[ink]})
	}
	if o.isOnUnknownPage() {
		style.Colors[Track].Translucent = faintGrey
	}
	for disk := 1; disk <= disks; disk++ {
		own := Disk(disk)
		style.Colors[own.LitRim] = style.Colors[own.Line]
		if own.HasRim(style) {
			style.Colors[own.LitRim] = style.Colors[own.Rim]
		}
	}
	return style
}

func mixInks(o Options, t theme, disks int) []color.RGBA {
	ground := o.ground(t)
	inks := make([]color.RGBA, Disk(disks+1).Fill)
	inks[scene.Background] = ground
	inks[Text] = textColorOn(t.text, ground)
	inks[Muted] = readable(t.muted, ground)
	inks[Peg] = t.peg
	if Contrast(t.peg, ground) < 1.8 {
		inks[Peg] = mix(ground, inks[Text], 0.5)
	}
	inks[Track] = mix(ground, inks[Peg], 0.42)
	inks[OnText] = readable(ground, inks[Text])
	inks[Alert] = readable(t.alert, ground)
	inks[OnAlert] = readable(ground, inks[Alert])
	inks[Panel] = mix(ground, inks[Peg], 0.13)
	inks[OnPanel] = readable(inks[Text], inks[Panel])
	inks[MutedOnPanel] = readable(inks[Muted], inks[Panel])
	inks[Line] = withContrast(inks[Peg], minLineContrast, ground, inks[Panel])
	inks[Lit] = t.litOn(ground, inks[Panel])
	inks[OnLit] = textColorOn(t.text, inks[Lit])
	inks[LitRim] = withContrast(t.litRim, minLineContrast, ground, inks[Panel])
	inks[Done] = mix(ground, inks[Peg], 0.3)
	inks[Paper] = white
	inks[OnDone] = readable(inks[Muted], inks[Done])
	for disk := 1; disk <= disks; disk++ {
		fill := t.diskColor(disk, disks)
		if len(o.Colors) > 0 {
			fill = over(o.Colors[(disk-1)%len(o.Colors)], ground)
		}
		rim := fill
		dim := mix(fill, ground, 0.66)
		if t.rimmed {
			dim = ground // a paler grey would pass for another disk's
		}
		if t.rimmed || needsRim(fill, ground) {
			rim = inks[Text]
		}
		// A ramp's colours are too many to have a line each in a GIF's palette.
		line := inks[Line]
		if disks <= len(diskColors) {
			line = withContrast(fill, minLineContrast, ground)
		}
		own := Disk(disk)
		inks[own.Fill] = fill
		inks[own.Number] = textColorOn(t.text, fill)
		inks[own.Rim] = rim
		inks[own.DimFill] = dim
		inks[own.DimNumber] = textColorOn(t.text, dim)
		inks[own.Line] = line
	}
	return inks
}

// textColorOn returns a readable colour for text on a ground: the theme's if it
// will do, or else white or black. Having only three choices leaves room in a
// GIF's palette.
func textColorOn(text, ground color.RGBA) color.RGBA {
	for _, choice := range []color.RGBA{text, white} {
		if Contrast(choice, ground) >= minContrast {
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
	drawnOn(scene.Background, Peg)
	for disk := 1; disk <= disks; disk++ {
		drawnOn(scene.Background, Disk(disk).Fill)
		drawnOn(Disk(disk).Fill, Disk(disk).Number, Disk(disk).Rim)
	}
	drawnOn(scene.Background, Text, Muted, Track, Line, Panel, Done, LitRim, Alert)
	drawnOn(Text, OnText)
	drawnOn(Panel, OnPanel, MutedOnPanel, LitRim, Peg)
	drawnOn(Lit, OnLit, LitRim, Peg)
	drawnOn(Done, OnDone)
	drawnOn(Paper, Line)
	drawnOn(Alert, OnAlert)
	for disk := 1; disk <= disks; disk++ {
		drawnOn(scene.Background, Disk(disk).Line)
		if dimsDisks {
			drawnOn(Disk(disk).DimFill, Disk(disk).DimNumber)
		}
	}
	return list
}
