package board

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/testkit"
)

func TestATowerNarrowsUpwardAndStandsOnItsPeg(t *testing.T) {
	for _, disks := range []int{1, 2, 4, 10, 64} {
		t.Run(fmt.Sprint(disks, " disks"), func(t *testing.T) {
			b := New(scale, specOf(disks), slide, true)
			areas := b.diskAreas(towerOn('B', disks))
			for i, area := range areas {
				testkit.Near(t, "a disk's middle", area.MidX(), slide.MidX(), 0.01)
				testkit.Above(t, "a disk's width", area.W, b.pegWidth)
				if i > 0 {
					testkit.Above(t, "the width of the disk under another", area.W, areas[i-1].W)
					testkit.AtLeast(t, "the top of the disk under another", area.Y+1e-9, areas[i-1].Bottom())
				}
			}
			testkit.Below(t, "the largest disk's width", areas[disks-1].W, slide.W/3)
			testkit.AtMost(t, "the peg's tip", b.pegTop, areas[0].Y)
		})
	}
}

func TestTheSmallestDiskLooksLikeADiskOnAnyBoard(t *testing.T) {
	onEachBoard(t, func(t *testing.T, area geometry.Rect, disks int) {
		smallest := New(scale, specOf(disks), area, true).diskAreas(towerOn('A', disks))[0]
		testkit.AtLeast(t, "its width for its height", smallest.W/smallest.H, 1.5)
	})
}

func TestATallBoardHasAsMuchRoomOverItsPegsAsUnderTheirNames(t *testing.T) {
	area := geometry.XYWH(0, 100, 570, 800)
	shapes := drawn(New(scale, specOf(4), area, true), towerOn('A', 4))
	over := shapes["peg"][0].Y - area.Y
	under := area.Bottom() - shapes["peg label"][0].Y
	testkit.Near(t, "the room over the pegs", over, under, 15)
}

func TestThePartsOfABoardStandOnEachOtherWithinItsArea(t *testing.T) {
	onEachBoard(t, func(t *testing.T, area geometry.Rect, disks int) {
		spec := specOf(disks)
		spec.Roles = []string{"source", "spare", "target"}
		state := towerOn('C', disks)
		state.Roles = spec.Roles
		b := New(scale, spec, area, true)
		shapes := drawn(b, state)
		for name, list := range shapes {
			for _, shape := range list {
				checkInside(t, name, areaOf(shape), area)
			}
		}
		base := areaOf(shapes["peg"][3])
		for i, peg := range shapes["peg"][:3] {
			name, role := shapes["peg label"][2*i], shapes["peg label"][2*i+1]
			middle := area.X + area.W*[]float64{1.0 / 6, 0.5, 5.0 / 6}[i]
			testkit.Near(t, "a peg's middle", areaOf(peg).MidX(), middle, 0.5)
			testkit.Near(t, "a peg's foot", areaOf(peg).Bottom(), base.MidY(), base.H/2)
			testkit.Equal(t, "the words under it", name.Text+" "+role.Text, spec.PegNames[i]+" "+spec.Roles[i])
			testkit.Near(t, "the name's middle", areaOf(name).MidX(), middle, 2)
			testkit.Near(t, "the role's middle", areaOf(role).MidX(), middle, 2)
			testkit.Near(t, "the name's top", areaOf(name).Y, base.Bottom()+name.Size/2, name.Size/4)
			testkit.Near(t, "the role's top", areaOf(role).Y, name.Y+role.Size*0.8, role.Size*0.5)
		}
		tower := b.diskAreas(state)
		for i, disk := range tower {
			under := base
			if i+1 < disks {
				under = tower[i+1]
			}
			testkit.Near(t, "the gap under a disk", under.Y-disk.Bottom(), disk.H/6, disk.H/6+1e-9)
		}
	})
}

func TestDisksFillTheRoomOfASlide(t *testing.T) {
	for _, disks := range []int{3, 4, 10, 64} {
		t.Run(fmt.Sprint(disks, " disks"), func(t *testing.T) {
			tower := New(scale, specOf(disks), slide, true).diskAreas(towerOn('A', disks))
			smallest, largest := tower[0], tower[disks-1]
			testkit.AtLeast(t, "the tower's share of the height", (largest.Bottom()-smallest.Y)/slide.H, 0.4)
			testkit.AtLeast(t, "the largest disk's share of the width", largest.W/slide.W, 0.28)
			testkit.Near(t, "the smallest disk's share of the largest", smallest.W/largest.W, 0.28, 0.16)
			testkit.AtLeast(t, "how much wider the second disk is", tower[1].W-smallest.W, 4)
		})
	}
}

func TestAStillWithoutAnArrowGivesTheRoomToItsDisks(t *testing.T) {
	spec := specOf(10)
	spec.HasArrow = false
	testkit.Near(t, "the pegs' tips", drawn(New(scale, spec, slide, false), towerOn('A', 10))["peg"][0].Y, slide.Y, 1)
}

func TestEachDiskHasItsColourAndItsNumberInsideIt(t *testing.T) {
	onEachBoard(t, func(t *testing.T, area geometry.Rect, disks int) {
		b := New(scale, specOf(disks), area, true)
		var box scene.Shape
		boxes, numbers := 0, 0
		for _, shape := range drawn(b, towerOn('A', disks))["disk"] {
			if shape.Kind == scene.Box {
				box = shape
				boxes++
				testkit.Equal(t, "a disk's ink", box.Ink, theme.Disk(boxes).Fill)
				testkit.Near(t, "the radius of its corners", box.Radius, box.H/3, box.H/6)
				continue
			}
			numbers++
			testkit.Equal(t, "its number", shape.Text, fmt.Sprint(boxes))
			testkit.AtLeast(t, "the number's size", shape.Size, max(geometry.SmallText, box.H/2))
			checkInside(t, "the number", areaOf(shape), areaOf(box).Inset(1, 1))
		}
		testkit.Equal(t, "the disks", boxes, disks)
		testkit.Equal(t, "whether a note says that the numbers are missing", slices.Contains(b.LeftOut, "the disks' numbers"), numbers < disks)
	})
}

func TestANumberFitsItsDiskAtEveryHeightOfTheBoard(t *testing.T) {
	small := geometry.Scale{Unit: 0.4, Fonts: scale.Fonts}
	for height := 100.0; height < 300; height += 7 {
		shapes := drawn(New(small, specOf(12), geometry.XYWH(0, 0, 300, height), true), towerOn('A', 12))["disk"]
		for i, shape := range shapes {
			if shape.Kind == scene.Text {
				testkit.AtMost(t, "the height of a digit", shape.Size*geometry.CapHeight, shapes[i-1].H-1)
				checkInside(t, "a number", areaOf(shape), areaOf(shapes[i-1]))
			}
		}
	}
}

func TestANarrowBoardWithHeightToSpareKeepsItsNumbers(t *testing.T) {
	small := geometry.Scale{Unit: 0.5, Fonts: scale.Fonts}
	for width := 80.0; width < 160; width += 5 {
		b := New(small, specOf(3), geometry.XYWH(0, 0, width, 300), true)
		smallest := b.diskAreas(towerOn('A', 3))[0]
		testkit.AtLeast(t, fmt.Sprint("the numbers' size at a width of ", width), b.numberSize, geometry.MinTextSize)
		testkit.AtLeast(t, "the smallest disk's width for its height", smallest.W/smallest.H, 1)
	}
}

func TestAPegIsAWholeNumberOfPixelsAndFarThinnerThanAnyDisk(t *testing.T) {
	for _, width := range []float64{200, 333, 1200} {
		b := New(scale, specOf(20), geometry.XYWH(0, 0, width, 300), true)
		peg := drawn(b, towerOn('A', 20))["peg"][0]
		testkit.Equal(t, "its left", peg.X, math.Round(peg.X))
		testkit.AtLeast(t, "its width", peg.W, 2)
		testkit.Below(t, "its width", peg.W, b.diskAreas(towerOn('A', 20))[0].W/2)
	}
}

func TestADimmedDiskIsPaleAndHasARim(t *testing.T) {
	state := towerOn('A', 1)
	state.Disks[0].IsDimmed = true
	shapes := drawn(New(scale, specOf(1), slide, true), state)["disk"]
	inks := theme.Disk(1)
	testkit.Same(t, "the inks", []scene.Ink{shapes[0].Ink, shapes[1].Ink, shapes[2].Ink}, []scene.Ink{inks.DimFill, inks.Line, inks.DimNumber})
	testkit.Near(t, "the rim's width", shapes[1].Stroke, 1.5, 0.5)
}

func TestLongNamesShrinkToStayApart(t *testing.T) {
	spec := specOf(3)
	spec.PegNames = []string{"The first peg", "The first peg", "The first peg"}
	spec.Roles = []string{"the_source_peg", "the_source_peg", "the_source_peg"}
	state := towerOn('A', 3)
	state.Roles = spec.Roles
	b := New(scale, spec, geometry.XYWH(0, 0, 480, 500), true)
	labels := drawn(b, state)["peg label"]
	testkit.Below(t, "the first name's right", areaOf(labels[0]).Right(), areaOf(labels[2]).X)
	testkit.Below(t, "the first role's right", areaOf(labels[1]).Right(), areaOf(labels[3]).X)
	testkit.Equal(t, "where the names are too long", b.LongNames, "")

	narrow := New(scale, spec, geometry.XYWH(0, 0, 240, 500), true)
	testkit.Equal(t, "where the names are too long on a narrow board", narrow.LongNames, "under the pegs")
	testkit.Has(t, "what a narrow board leaves out", narrow.LeftOut, "the pegs' roles")
}

func TestWhatHasNoRoomIsNoted(t *testing.T) {
	testkit.Same(t, "on a slide", New(scale, specOf(10), slide, true).LeftOut, nil)
	testkit.Has(t, "with 64 disks", New(scale, specOf(64), slide, true).LeftOut, "the disks' numbers")
	testkit.Has(t, "on a tiny board", New(scale, specOf(3), geometry.XYWH(0, 0, 24, 60), true).LeftOut, "the pegs' names")
	testkit.Has(t, "on a flat board", New(scale, specOf(3), geometry.XYWH(0, 0, 600, 70), true).LeftOut, "the arrow")
}
