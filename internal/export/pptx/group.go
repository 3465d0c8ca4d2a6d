package pptx

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"example.com/hanoi/internal/draw/scene"
)

// This file joins shapes into groups, and gives those their motions.

// The slide's template uses shape IDs and time node IDs up to these.
const (
	lastTemplateID = 3
	lastTimeNodeID = 4
)

// motion is a path along which a shape or group comes to its place.
type motion struct {
	ShapeID, EffectID, BehaviourID int
	Path                           string
}

// slide writes all shapes. Those that move together are one group.
func (w *shapeWriter) slide() {
	lines := slices.Collect(w.scene.Lines)
	for len(lines) > 0 {
		moving := slices.IndexFunc(w.scene.Motions, func(m scene.Motion) bool { return m.Moves(&lines[0][0]) })
		if moving < 0 || w.deck.Milliseconds == 0 {
			lines = w.shapeOrGroup(lines)
			continue
		}
		m := &w.scene.Motions[moving]
		node := lastTimeNodeID + 2*len(w.motions)
		w.motions = append(w.motions, motion{w.lastID + 1, node + 1, node + 2, w.motionPath(m.Path)})
		own := leading(lines, m.Moves)
		lines = lines[len(own):]
		if m.First == m.Last {
			w.shapeOrGroup(own)
			continue
		}
		w.group(own, func() {
			for rest := own; len(rest) > 0; {
				rest = w.shapeOrGroup(rest)
			}
		})
	}
}

// leading returns the first line, and the lines after it for as long as they pass a test.
func leading(lines [][]scene.Shape, passes func(*scene.Shape) bool) [][]scene.Shape {
	end := 1
	for end < len(lines) && passes(&lines[end][0]) {
		end++
	}
	return lines[:end]
}

// shapeOrGroup writes the first shape, or the whole group if that shape is a part of one. It
// returns the lines that are left.
func (w *shapeWriter) shapeOrGroup(lines [][]scene.Shape) (rest [][]scene.Shape) {
	first := &lines[0][0]
	parts := leading(lines, func(s *scene.Shape) bool { return first.IsPart && s.ID.Group() == first.ID.Group() })
	write := func() {
		for _, line := range joinBoxes(parts) {
			w.shape(line)
		}
	}
	if len(parts) == 1 {
		write()
	} else {
		w.group(parts, write)
	}
	return lines[len(parts):]
}

// joinBoxes makes one shape of a row of boxes that are painted alike. A viewer's time to
// open a deck grows with its shapes, and a row of marks has a hundred boxes in a few colours.
func joinBoxes(parts [][]scene.Shape) (joined [][]scene.Shape) {
	for _, part := range parts {
		s := &part[0]
		i := slices.IndexFunc(joined, func(other []scene.Shape) bool {
			last := &other[len(other)-1]
			isAlike := s.Kind == last.Kind && s.Ink == last.Ink && s.Stroke == last.Stroke && s.Dash == last.Dash
			return s.Kind == scene.Box && isAlike && s.X >= last.X+last.W // an overlap would be a hole
		})
		if i < 0 {
			joined = append(joined, slices.Clone(part))
		} else {
			joined[i] = append(joined[i], *s)
		}
	}
	return joined
}

// group writes a group around the shapes that write adds. The shapes keep the slide's coordinates.
func (w *shapeWriter) group(members [][]scene.Shape, write func()) {
	x, y, width, height := w.boundsOfAll(members)
	emu := w.deck.emu
	first := &members[0][0]
	w.lastID++
	fmt.Fprintf(&w.Builder, `<p:grpSp><p:nvGrpSpPr><p:cNvPr id="%d" name="%s %s"/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>`,
		w.lastID, html.EscapeString(first.Name), first.ID.Group())
	fmt.Fprintf(&w.Builder, `<p:grpSpPr><a:xfrm><a:off x="%d" y="%d"/><a:ext cx="%d" cy="%d"/>`+
		`<a:chOff x="%[1]d" y="%[2]d"/><a:chExt cx="%[3]d" cy="%[4]d"/></a:xfrm></p:grpSpPr>`,
		emu(x), emu(y), emu(width), emu(height))
	write()
	w.WriteString("</p:grpSp>\n")
}

// motionPath writes a path in fractions of the slide's size. The path ends at the shape's place,
// so a viewer that plays nothing shows the right position.
func (w *shapeWriter) motionPath(points []scene.Point) string {
	var path strings.Builder
	command := "M"
	for _, p := range slices.Compact(slices.Clone(points)) {
		fmt.Fprintf(&path, "%s %.5f %.5f ", command, p.X/float64(w.scene.Width), p.Y/float64(w.scene.Height))
		command = "L"
	}
	return path.String() + "E"
}
