package panel

import (
	"math"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
)

// Lead is what stands under a title: a few sentences, and a line for a student's name.
type Lead struct {
	region
	lines       []string
	area        geometry.Rect
	size, pitch float64
	nameLabel   string
	name        geometry.Rect
}

// NewLead takes room from the top of an area. Each text starts a new line. If nameLabel is
// not empty, it also adds a line for a student's name.
func NewLead(scale geometry.Scale, texts []string, nameLabel string, area *geometry.Rect) *Lead {
	const (
		largestSize = 24
		mostShare   = 0.3
		gap         = 16
	)
	l := &Lead{region: region{Scale: scale}}
	for size := l.Px(largestSize); l.lines == nil && size >= l.SmallestText(); size-- {
		var lines []string
		for _, text := range texts {
			wrapped, _ := l.Fonts.Wrap(text, typeset.Regular, area.W/size)
			lines = append(lines, wrapped...)
		}
		if pitch := math.Ceil(size * 1.35); pitch*float64(len(lines)) <= area.H*mostShare {
			l.lines = lines
			l.size = size
			l.pitch = pitch
		}
	}
	l.NoteLeftOutIf(l.lines == nil, "the text under the title")
	if l.lines == nil {
		return l
	}
	l.area = area.CutTop(l.pitch * float64(len(l.lines)))
	if nameLabel != "" && l.Handwriting < area.H/4 {
		l.nameLabel = nameLabel
		l.name = area.CutTop(l.Handwriting + l.Px(8))
	}
	area.CutTop(l.Px(gap))
	return l
}

// Draw adds the texts, which are the same in every picture.
func (l *Lead) Draw(out geometry.Builder, _ *content.Content) {
	style := geometry.Regular(l.size, theme.Text)
	area := l.area
	for i, line := range l.lines {
		out.Named("lead").FittedText(2+i, line, area.CutTop(l.pitch), style)
	}
	if l.nameLabel != "" {
		left := l.name.X + math.Ceil((l.Ems(typeset.Regular, l.nameLabel)+0.5)*l.size)
		baseline := l.name.Bottom() - l.Px(4)
		out = out.Named("name")
		out.Text(0, l.nameLabel, l.name.X, baseline-l.size*geometry.CapHeight/2, style)
		out.Box(1, geometry.XYWH(left, baseline, math.Floor(l.name.X+l.name.W*0.6-left), l.Px(1)), 0, theme.Line)
	}
}
