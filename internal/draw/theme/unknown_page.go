package theme

import (
	"image/color"

	"example.com/hanoi/internal/draw/scene"
)

// This file has the inks for a page whose colour is not known. A viewer picks them by its colour
// scheme, which may be the wrong one: a site can be light on a dark system, and WebKit ignores
// a page's scheme inside an <img>.

var (
	// darkPage is the dark page of MkDocs Material. Most other sites are darker, and have more contrast.
	darkPage = hex(0x1e2129)

	// No colour has 4.5:1 on both a white and a dark page. Each of these has
	// over 5:1 on the page that its scheme expects, and 3:1 on the other page.
	greyForLightScheme = hex(0x666d7a)
	greyForDarkScheme  = hex(0x8c94a3)

	// No solid colour is faint on both pages. This one has 1.65:1 on white, and 2:1 on darkPage.
	// Grey text could not be read on it, so it is only for the track.
	faintGrey = color.NRGBA{R: 0x80, G: 0x88, B: 0x96, A: 115}
)

func (o *Options) isOnUnknownPage() bool {
	return o.Name == Auto && o.isTransparent() && o.Matte == nil
}

// adaptToOtherPage changes the inks that are drawn straight on the page, so that they can also be
// seen on the page that their scheme does not expect. Text on a fill keeps its stronger colour.
func adaptToOtherPage(inks []color.RGBA, disks int, otherPage, grey color.RGBA) {
	expectedPage := inks[scene.Background]
	onBothPages := func(ink scene.Ink, ratio float64) color.RGBA {
		return withContrast(withContrast(inks[ink], ratio, expectedPage), ratio, otherPage)
	}
	inks[Text] = grey
	inks[Muted] = grey
	for _, ink := range []scene.Ink{Peg, Line, LitRim, Alert} {
		inks[ink] = onBothPages(ink, minLineContrast)
	}
	for disk := 1; disk <= disks; disk++ {
		own := Disk(disk)
		inks[own.Line] = onBothPages(own.Line, minLineContrast)
		if needsRim(inks[own.Fill], expectedPage) || needsRim(inks[own.Fill], otherPage) {
			inks[own.Rim] = grey
		}
	}
}
