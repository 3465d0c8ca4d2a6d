package svg

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

// This file is a small viewer, which knows the parts of SVG and CSS that our files use.

// element is a parsed XML element.
type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []element  `xml:",any"`
}

func parse(t *testing.T, file string) (root element) {
	t.Helper()
	testkit.OK(t, xml.Unmarshal([]byte(file), &root))
	return root
}

func (e element) attribute(name string) string {
	for _, a := range e.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number returns 0 for an attribute that is missing, as SVG does.
func (e element) number(name string) float64 { return toNumber(e.attribute(name)) }

func toNumber(text string) float64 {
	value, _ := strconv.ParseFloat(text, 64)
	return value
}

// all returns the elements of a name, at any depth.
func (e element) all(name string) (found []element) {
	for _, child := range e.Children {
		if child.XMLName.Local == name {
			found = append(found, child)
		}
		found = append(found, child.all(name)...)
	}
	return found
}

// seen is a box or a text on the canvas. A box has no text.
type seen struct {
	Text       string
	X, Y, Size float64 // The size of a box is its width.
}

// viewer shows a file at a time. Without a style sheet, it is a viewer that knows no CSS.
type viewer struct {
	root       element
	styleSheet string
	seconds    float64
}

func viewWithCSS(root element, seconds float64) []seen {
	return viewer{root, root.all("style")[0].Text, seconds}.show(root, 0, 0)
}

func viewWithoutCSS(root element) []seen { return viewer{root: root}.show(root, 0, 0) }

var sharedRule = regexp.MustCompile(`\[class\^=(\w+)\]\{display:inline;animation:([\d.]+)s step-end`)

// show returns what can be seen of an element that is shifted by x and y, in painting order.
func (v viewer) show(e element, x, y float64) (shown []seen) {
	class := e.attribute("class")
	if rule := sharedRule.FindStringSubmatch(v.styleSheet); rule != nil && strings.HasPrefix(class, rule[1]) {
		dx, dy := v.offset(class, 100*v.seconds/toNumber(rule[2]))
		x += dx
		y += dy
	} else if e.attribute("display") == "none" {
		return nil
	}
	own := seen{Text: e.Text, X: x + e.number("x"), Y: y + e.number("y"), Size: e.number("font-size") + e.number("width")}
	isShape := e.XMLName.Local == "rect" || e.XMLName.Local == "text"
	if isShape && 0 <= own.X && own.X < v.root.number("width") && 0 <= own.Y && own.Y < v.root.number("height") {
		shown = append(shown, own)
	}
	for _, child := range e.Children {
		shown = append(shown, v.show(child, x, y)...)
	}
	return shown
}

var cssKeyframe = regexp.MustCompile(`([\d.%,]+)\{transform:translate\((\S+?)px,(\S+?)px\)(;animation-timing-function:step-end)?\}`)

// offset returns how far the animation of a class has shifted its element, at a percentage of its length.
func (v viewer) offset(class string, now float64) (x, y float64) {
	rule := regexp.MustCompile(`\.` + class + `\{animation-name:(\w+)(;animation-timing-function:linear)?\}`).FindStringSubmatch(v.styleSheet)
	if rule == nil {
		return 0, 0
	}
	_, text, _ := strings.Cut(v.styleSheet, "@keyframes "+rule[1]+"{")
	text, _, _ = strings.Cut(text, "\n")
	var frames []keyframe
	for _, match := range cssKeyframe.FindAllStringSubmatch(text, -1) {
		for at := range strings.SplitSeq(strings.ReplaceAll(match[1], "%", ""), ",") {
			frames = append(frames, keyframe{toNumber(at), toNumber(match[2]), toNumber(match[3]), rule[2] != "" && match[4] == ""})
		}
	}
	slices.SortStableFunc(frames, func(a, b keyframe) int { return cmp.Compare(a.at, b.at) })
	next := slices.IndexFunc(frames, func(k keyframe) bool { return k.at > now })
	from, to := frames[next-1], frames[next] // Our files have keyframes at 0 % and at 100 %.
	if !from.glides {
		return from.x, from.y
	}
	share := (now - from.at) / (to.at - from.at)
	return from.x + share*(to.x-from.x), from.y + share*(to.y-from.y)
}

// extent is the rectangle around some points.
type extent struct{ left, top, right, bottom float64 }

// extentOfUse returns where a <use> of outlined text puts the points of its paths.
func extentOfUse(t *testing.T, root, use element) extent {
	t.Helper()
	target := func(e element) element {
		definitions := root.all("defs")[0].Children
		return definitions[slices.IndexFunc(definitions, func(d element) bool { return "#"+d.attribute("id") == e.attribute("href") })]
	}
	line := target(use)
	var scale float64
	_, err := fmt.Sscanf(line.attribute("transform"), "scale(%g)", &scale)
	testkit.OK(t, err)
	var xs, ys []float64
	for _, glyph := range line.Children {
		numbers := regexp.MustCompile(`-?[\d.]+`).FindAllString(target(glyph).attribute("d"), -1)
		for point := range slices.Chunk(numbers, 2) {
			xs = append(xs, use.number("x")+scale*(glyph.number("x")+toNumber(point[0])))
			ys = append(ys, use.number("y")+scale*(glyph.number("y")+toNumber(point[1])))
		}
	}
	return extent{slices.Min(xs), slices.Min(ys), slices.Max(xs), slices.Max(ys)}
}
