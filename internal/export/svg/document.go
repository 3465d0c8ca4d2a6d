// Package svg writes scenes as SVG. Plain attributes alone draw the picture,
// because PowerPoint and librsvg ignore much of CSS.
package svg

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"

	"example.com/hanoi/internal/draw/scene"
)

// These fonts have the widths of the embedded ones.
const (
	sansFamily = "Arial, 'Liberation Sans', Helvetica, sans-serif"
	monoFamily = "'DejaVu Sans Mono', Menlo, 'Liberation Mono', 'Courier New', monospace"
)

// rootStyle resets what an inlined SVG would inherit from its page. These are no attributes, because
// SVGO removes an attribute that has its default value.
const rootStyle = "direction:ltr;writing-mode:horizontal-tb;font-weight:400;font-style:normal;font-variant:normal;font-stretch:normal;" +
	"font-feature-settings:normal;letter-spacing:normal;word-spacing:normal;text-transform:none;text-shadow:none"

// Write writes one scene as a document.
func Write(w io.Writer, s *scene.Scene, label scene.Label) error {
	const bytesPerShape = 128 // a little more than most take
	d := &document{Scene: s}
	d.Grow(bytesPerShape * len(s.Shapes))
	d.open(label)
	for line := range s.Lines {
		if len(line) > 1 && !d.OutlineText {
			d.runs(line)
			continue
		}
		for i := range line {
			d.shape(&line[i])
		}
	}
	d.close()
	_, err := d.WriteTo(w)
	return err
}

// document is an SVG in the making.
type document struct {
	bytes.Buffer
	*scene.Scene
	schemeRules []schemeRule
	definitions *definitions // nil until some text is outlined
}

// schemeRule gives a fill or stroke the colour for the page's colour scheme.
type schemeRule struct {
	property string
	color    scene.Color
}

// class returns a name that spells out what the rule does. SVGs that are inlined in one page
// share their classes, so a name must mean the same in all of them.
func (r schemeRule) class() string {
	return "hanoi-" + r.property + "-" + HexColor(r.color.Light)[1:] + "-" + HexColor(r.color.Dark)[1:]
}

func (d *document) open(label scene.Label) {
	d.WriteString(`<svg xmlns="http://www.w3.org/2000/svg"`)
	if d.OutlineText {
		d.attribute("xmlns:xlink", "http://www.w3.org/1999/xlink")
	}
	width, height := strconv.Itoa(d.Width), strconv.Itoa(d.Height)
	d.attribute("width", width)
	d.attribute("height", height)
	d.attribute("viewBox", "0 0 "+width+" "+height)
	d.attribute("role", "img")
	d.attribute("xml:lang", d.Lang)
	d.attribute("font-family", sansFamily)
	d.attribute("style", rootStyle)
	d.WriteString(">\n<title>")
	d.escaped(label.Title)
	d.WriteString("</title>\n<desc>")
	d.escaped(label.Description)
	d.WriteString("</desc>\n")
	if !d.Transparent {
		d.shape(d.Backdrop())
	}
}

func (d *document) close() {
	if d.definitions != nil {
		d.WriteString("<defs>\n")
		d.Write(d.definitions.document.Bytes())
		d.WriteString("</defs>\n")
	}
	if len(d.schemeRules) > 0 {
		// Without this guard, resvg paints every colour black and CairoSVG fails. With it they use the attributes.
		d.WriteString("<style>@supports (color:light-dark(red,red)){")
		// An inlined SVG is not the root, and inherits its page's scheme. A media query would follow the system.
		// Outside the guard, SVGO would turn this rule into an attribute, which holds for an inlined SVG too.
		d.WriteString("svg:root{color-scheme:light dark}")
		for _, rule := range d.schemeRules {
			d.WriteString("." + rule.class() + "{" + rule.property + ":light-dark(" +
				HexColor(rule.color.Light) + "," + HexColor(rule.color.Dark) + ")}")
		}
		d.WriteString("}</style>\n")
	}
	d.WriteString("</svg>\n")
}

// color sets the property "fill" or "stroke".
func (d *document) color(property string, ink scene.Ink) {
	c := d.Colors[ink]
	if t := c.Translucent; t.A > 0 {
		d.attribute(property, HexColor(color.RGBA{R: t.R, G: t.G, B: t.B}))
		d.length(property+"-opacity", float64(t.A)/0xff)
		return
	}
	d.attribute(property, HexColor(c.Light))
	if c.Dark != c.Light {
		rule := schemeRule{property, c}
		if !slices.Contains(d.schemeRules, rule) {
			d.schemeRules = append(d.schemeRules, rule)
		}
		d.attribute("class", rule.class())
	}
}

// attribute takes a value that needs no escaping.
func (d *document) attribute(name, value string) {
	d.Write(append(append(d.startOfAttribute(name), value...), '"'))
}

func (d *document) length(name string, value float64) {
	d.Write(append(appendNumber(d.startOfAttribute(name), value), '"'))
}

// startOfAttribute returns an attribute up to its value, in the buffer's free room.
func (d *document) startOfAttribute(name string) []byte {
	return append(append(append(d.AvailableBuffer(), ' '), name...), '=', '"')
}

func (d *document) escaped(text string) {
	_ = xml.EscapeText(d, []byte(text)) // a bytes.Buffer does not fail
}

// appendNumber writes at most two decimals, so the text is equal on every processor.
func appendNumber(text []byte, value float64) []byte {
	hundredths := int64(math.Round(value*100 + 1e-6))
	if hundredths < 0 {
		text = append(text, '-')
		hundredths = -hundredths
	}
	text = strconv.AppendInt(text, hundredths/100, 10)
	if hundredths%100 == 0 {
		return text
	}
	return bytes.TrimSuffix(append(text, '.', byte('0'+hundredths/10%10), byte('0'+hundredths%10)), []byte("0"))
}

func number(value float64) string { return string(appendNumber(nil, value)) }

// HexColor writes an opaque colour as #rrggbb.
func HexColor(c color.RGBA) string {
	const digits = "0123456789abcdef"
	return string([]byte{'#', digits[c.R>>4], digits[c.R&15], digits[c.G>>4], digits[c.G&15], digits[c.B>>4], digits[c.B&15]})
}
