package svg

import (
	"fmt"
	"hash/fnv"
	"strconv"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
)

// glyphSize is the size at which glyphs are stored, in units to the em.
const glyphSize = 100

// definitions holds outlined text: each glyph once, and each line once as uses of
// its glyphs.
type definitions struct {
	document document // only a buffer, with the means to write numbers
	glyphs   map[*typeset.Outline]string
	ids      map[string]bool
}

// define adds an element, and returns its ID. The text rest follows the element's name. The ID is
// a hash of that text, since SVGs that are inlined in one page share their IDs.
func (defs *definitions) define(element, rest string) (id string) {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(rest)) // a hash does not fail
	id = "t" + strconv.FormatUint(hash.Sum64()>>14, 36)
	if !defs.ids[id] {
		defs.ids[id] = true
		fmt.Fprintf(&defs.document.Buffer, `<%s id="%s"%s`+"\n", element, id, rest)
	}
	return id
}

func (defs *definitions) glyph(outline *typeset.Outline) string {
	if defs.glyphs[outline] == "" {
		var path document
		outline.Trace(pathPen{&path}, 0, 0, glyphSize)
		defs.glyphs[outline] = defs.define("path", ` d="`+path.String()+`"/>`)
	}
	return defs.glyphs[outline]
}

// line returns the ID of a text's glyphs, which start at the origin.
func (defs *definitions) line(text *scene.Shape, line *typeset.Line) string {
	var group document
	fmt.Fprintf(&group.Buffer, ` transform="scale(%g)">`, text.Size/glyphSize)
	for _, glyph := range line.Glyphs {
		if !glyph.IsBlank() {
			group.startUse(defs.glyph(glyph.Outline), glyph.X*glyphSize, glyph.Y*glyphSize)
			group.WriteString("/>")
		}
	}
	return defs.define("g", group.String()+"</g>")
}

func (d *document) startUse(id string, x, y float64) {
	d.WriteString(`<use xlink:href="#` + id + `"`)
	d.length("x", x)
	if y != 0 {
		d.length("y", y)
	}
}

func (d *document) startOutlinedText(s *scene.Shape) {
	if d.definitions == nil {
		d.definitions = &definitions{glyphs: map[*typeset.Outline]string{}, ids: map[string]bool{}}
	}
	line, x := d.Line(s)
	d.startUse(d.definitions.line(s, line), x, s.Y)
}
