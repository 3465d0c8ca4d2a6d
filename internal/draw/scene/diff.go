package scene

import (
	"cmp"
	"image"
	"slices"
)

// Changes returns rectangles that do not overlap and that hold every pixel in
// which two scenes of one style can differ. Before may be nil.
func Changes(before, after *Scene) []image.Rectangle {
	if before == nil {
		return []image.Rectangle{after.Canvas()}
	}
	var changes []image.Rectangle
	mark := func(shape *Shape) { changes = merge(changes, after.Bounds(shape).Intersect(after.Canvas())) }

	// Both lists are sorted by ID, so they can be walked side by side.
	old := before.Shapes
	now := after.Shapes
	for len(old) > 0 && len(now) > 0 {
		switch order := cmp.Compare(old[0].ID, now[0].ID); {
		case order < 0: // the shape went
			mark(&old[0])
			old = old[1:]
		case order > 0: // the shape came
			mark(&now[0])
			now = now[1:]
		default:
			if old[0] != now[0] {
				mark(&old[0])
				mark(&now[0])
			}
			old = old[1:]
			now = now[1:]
		}
	}
	for i := range old {
		mark(&old[i])
	}
	for i := range now {
		mark(&now[i])
	}
	return changes
}

// merge adds a rectangle, joining it with all that it overlaps.
func merge(rectangles []image.Rectangle, added image.Rectangle) []image.Rectangle {
	if added.Empty() {
		return rectangles
	}
	for {
		i := slices.IndexFunc(rectangles, added.Overlaps)
		if i < 0 {
			return append(rectangles, added)
		}
		added = added.Union(rectangles[i])
		rectangles = slices.Delete(rectangles, i, i+1)
	}
}

// Within returns the scene with only the shapes that touch an area.
func (s *Scene) Within(area image.Rectangle) *Scene {
	// The shapes are found first and copied after, since growing a list of large values is slow.
	touching := make([]int, 0, 256)
	for i := range s.Shapes {
		if s.Bounds(&s.Shapes[i]).Overlaps(area) {
			touching = append(touching, i)
		}
	}
	part := *s
	part.Shapes = make([]Shape, len(touching))
	for i, index := range touching {
		part.Shapes[i] = s.Shapes[index]
	}
	return &part
}
