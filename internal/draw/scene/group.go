package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// ID names a shape across the scenes of an animation. It lists the numbers of
// the groups that the shape is in, the outermost first, and then its own. Each
// takes two bytes, the high one first, so IDs sort as their shapes are painted.
type ID string

func (id ID) member(number int) ID { return id + ID([]byte{byte(number >> 8), byte(number)}) }

// Group returns the ID of the group that this one is a member of.
func (id ID) Group() ID { return id[:len(id)-2] }

// isWithin reports whether the ID is that of a group, or of anything in that group.
func (id ID) isWithin(group ID) bool { return strings.HasPrefix(string(id), string(group)) }

// String returns the numbers with dots between them, such as "2.0.7".
func (id ID) String() string {
	var numbers []string
	for i := 0; i < len(id); i += 2 {
		numbers = append(numbers, strconv.Itoa(int(id[i])<<8|int(id[i+1])))
	}
	return strings.Join(numbers, ".")
}

// Group adds shapes to a scene. It has numbered members, each a shape or
// another group, and a member is painted over those with lower numbers.
//
// A group also has its own origin. That is how one picture is placed inside
// another: it draws itself into a group that was moved.
type Group struct {
	scene  *Scene
	id     ID
	name   string
	origin Point

	isAnnotation, holdsParts bool
}

// Build returns a scene with the shapes that draw adds. It writes them over the buffer, which may
// be nil. A buffer with room for all of them saves time, since growing a list of large values is slow.
func Build(width, height int, style *Style, buffer []Shape, draw func(Group)) *Scene {
	s := &Scene{Width: width, Height: height, Style: style, Shapes: buffer[:0]}
	draw(Group{scene: s})
	sortByID(s.Shapes)
	return s
}

// sortByID sorts only the stretch that is out of order, since most regions add their
// shapes in order.
func sortByID(shapes []Shape) {
	end := 0 // All shapes from here on are in their places.
	highest := ID("")
	for i := range shapes {
		if shapes[i].ID < highest {
			end = i + 1
		}
		highest = max(highest, shapes[i].ID)
	}
	slices.SortFunc(shapes[:end], func(a, b Shape) int { return cmp.Compare(a.ID, b.ID) })
}

// Member returns the group that has a number within this group.
func (g Group) Member(number int) Group {
	g.id = g.id.member(number)
	return g
}

// Named returns the group with a name for the shapes that are added to it.
func (g Group) Named(name string) Group {
	g.name = name
	return g
}

// AsAnnotation returns the group with its shapes marked as annotations.
func (g Group) AsAnnotation() Group {
	g.isAnnotation = true
	return g
}

// AsParts returns the group with [Shape.IsPart] set for the shapes that are added to it.
func (g Group) AsParts() Group {
	g.holdsParts = true
	return g
}

// AddMotion records that the member groups from first to last have arrived along a path.
func (g Group) AddMotion(first, last int, path []Point) {
	g.scene.Motions = append(g.scene.Motions, Motion{g.id.member(first), g.id.member(last), path})
}

// MovedBy returns the group with its origin moved.
func (g Group) MovedBy(dx, dy float64) Group {
	g.origin = Point{g.origin.X + dx, g.origin.Y + dy}
	return g
}

// Add adds a shape, which has a number within this group.
func (g Group) Add(number int, shape Shape) {
	shape.ID = g.id.member(number)
	shape.Name = g.name
	shape.IsAnnotation = g.isAnnotation
	shape.IsPart = g.holdsParts
	shape.X, shape.Y = shape.X+g.origin.X, shape.Y+g.origin.Y
	g.scene.Shapes = append(g.scene.Shapes, shape)
}

// CopyFrom adds the shapes that this group has in another scene.
func (g Group) CopyFrom(other *Scene) {
	start, _ := slices.BinarySearchFunc(other.Shapes, g.id, func(s Shape, id ID) int { return cmp.Compare(s.ID, id) })
	end := start
	for end < len(other.Shapes) && other.Shapes[end].ID.isWithin(g.id) {
		end++
	}
	g.scene.Shapes = append(g.scene.Shapes, other.Shapes[start:end]...)
}
