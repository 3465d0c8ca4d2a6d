package layout

import (
	"math"

	"example.com/hanoi/internal/draw/board"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/panel"
	"example.com/hanoi/internal/draw/theme"
)

// This file has what the arrangements of the views share. A function that places a
// region takes its room from an area, and returns nil if the region is hidden.

// plainUnit returns how many pixels of a canvas make a design pixel. Below 60 % of the design's
// size, the unit shrinks more slowly than the canvas does, to keep text readable.
func plainUnit(canvas geometry.Rect) float64 {
	unit := min(canvas.W/720, canvas.H/720, math.Sqrt(canvas.W*canvas.H/(1280*720)))
	const slowBelow = 0.6
	if unit < slowBelow {
		unit = min(math.Sqrt(slowBelow*unit), canvas.W/400, canvas.H/400)
	}
	return unit
}

// unitFor returns how many pixels of a canvas make a design pixel.
func (p *picture) unitFor(canvas geometry.Rect, isCell bool) float64 {
	if len(p.subjects) > 1 {
		return plainUnit(canvas)
	}
	return p.view.unitOn(canvas, isCell)
}

// placeTitle places the title and the text under it, and returns the area that is left within
// the margins. Their size depends only on the canvas, so a title stays in place from one view's
// slide to the next.
func (l *Layout) placeTitle() (area geometry.Rect, title regions) {
	scale := l.scale
	if !l.framing.IsCell {
		scale.Unit = plainUnit(l.canvas)
	}
	area = l.canvas.Inset(scale.Px(l.margin()), scale.Px(l.margin()*0.58))
	if l.title != "" {
		size := max(scale.Px(l.titleSize()), scale.LeastText)
		what := "the title"
		if l.framing.IsCompared {
			what = "each board's heading"
		}
		title = append(title, panel.NewTitle(scale, l.title, what, &area, size, scale.Px(l.margin()*0.22)))
	}
	lead := l.options.Lead
	nameLabel := ""
	if instructions := l.subject.Instructions(); lead == nil && instructions != "" {
		lead = []string{instructions}
		if l.isHandedOut {
			nameLabel = l.Words().Say("worksheet.name")
		}
	}
	if lead != nil && !l.framing.IsCell && !l.framing.Hide.Has(content.TitleElement) {
		scale.Unit = min(scale.Unit, max(1, l.unit))
		title = append(title, panel.NewLead(scale, lead, nameLabel, &area))
	}
	return area, title
}

// placeSharedCode puts a worksheet's code at the top of an area, once for all cells of the page.
func (l *Layout) placeSharedCode(area *geometry.Rect) region {
	if l.options.Blank == 0 || !l.showsCode() || !l.isHandedOut {
		return nil
	}
	for size := l.px(goodPanelText); size >= l.scale.SmallestText(); size-- {
		for omission := range content.OmitOtherStatements + 1 {
			spec := l.subject.CodeSpec(omission)
			if height := panel.CodeHeights(l.scale, spec, size, area.W).Tight; height <= area.H*0.36 {
				place := area.CutTop(height)
				place.W = min(place.W, panel.CodeWidth(l.scale, spec, size))
				area.CutTop(l.px(panelGap))
				return panel.NewCode(l.scale, spec, place, size).Unlit()
			}
		}
	}
	l.notes.NoteLeftOut(geometry.CodePanel)
	return nil
}

func (l *Layout) placeProgress(area *geometry.Rect, gap float64) region {
	if l.framing.Hide.Has(content.ProgressElement) {
		return nil
	}
	bar := panel.NewProgress(l.scale, l.subject.ProgressSpec(), area)
	area.CutBottom(gap)
	return bar
}

// placeCaption takes its room with cut, which is an area's CutTop or CutBottom. In a
// comparison every caption is sized as the tallest tower's is.
func (l *Layout) placeCaption(width float64, cut func(h float64) geometry.Rect) region {
	if l.framing.Hide.Has(content.CaptionElement) {
		return nil
	}
	caption := panel.NewCaption(l.scale, l.tallest.Framed(l.framing).CaptionSpec(), width, l.px(l.margin()/4), cut)
	l.hasCaption = caption.LeftOut == nil
	return caption
}

// placeBoard fills an area. In a comparison the disks are sized for the tallest
// tower, so that a disk has one size on every board.
func (l *Layout) placeBoard(area geometry.Rect) region {
	spec := l.subject.BoardSpec()
	spec.Disks = l.tallest.Disks()
	l.board = board.New(l.scale, spec, area, l.animates)
	return l.board
}

// placeSurround puts the title and the caption at the top, and the progress bar at
// the bottom. It returns the area between them.
func (l *Layout) placeSurround() (area geometry.Rect, title, caption, progress region) {
	area, heading := l.placeTitle()
	if code := l.placeSharedCode(&area); code != nil {
		heading = append(heading, code)
	}
	progress = l.placeProgress(&area, l.px(16))
	caption = l.placeCaption(area.W, area.CutTop)
	return area, heading, caption, progress
}

// isWide reports whether two drawings go side by side, rather than one over the other.
func (l *Layout) isWide() bool { return l.canvas.W > 1.15*l.canvas.H }

// cell is a layout at a place inside another.
type cell struct {
	*Layout
	area geometry.Rect
}

func (c cell) drawFramed(out geometry.Builder, f content.Frame) {
	out = out.At(c.area)
	c.addShapes(out.Member(0), f)
	out.Named("cell").Rim(1, c.canvas, c.px(14), theme.Track, c.px(2), 0)
}

// bestGrid returns the grid whose cells hold the largest picture of an aspect
// ratio. Empty cells count against a grid.
func bestGrid(cells int, area geometry.Rect, aspect float64) (columns, rows int) {
	var best float64
	for c := 1; c <= cells; c++ {
		r := (cells + c - 1) / c
		width := min(area.W/float64(c), area.H/float64(r)*aspect)
		if score := width * math.Sqrt(float64(cells)/float64(c*r)); score > best {
			best = score
			columns = c
			rows = r
		}
	}
	return columns, rows
}
