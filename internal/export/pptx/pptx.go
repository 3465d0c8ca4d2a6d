// Package pptx writes scenes as the slides of a PowerPoint deck, in shapes and
// text that can be edited.
//
// PowerPoint offers to repair a file that lacks any of the usual parts, so all are
// written. Their XML is in the templates of the parts folder.
package pptx

import (
	"archive/zip"
	"cmp"
	"context"
	"embed"
	"fmt"
	"io"
	"math"
	"sync"
	"text/template"
	"time"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/typeset"
)

// Lengths are in EMU, of which an inch has 914,400.
const (
	emuPerPoint = 12700

	usualSide    = 12192000 // the width of a widescreen slide
	shortestSide = 914400   // the format's limits
	longestSide  = 51206400
)

// firstSlideID is the lowest that the format allows.
const firstSlideID = 256

// A fixed date makes equal input give equal bytes.
var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

//go:embed parts
var files embed.FS

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(files, "parts/*.xml")) })

// sharedParts are all but the slides. Each has a template of its name.
var sharedParts = []string{
	"[Content_Types].xml", "_rels/.rels", "docProps/app.xml", "docProps/core.xml",
	"ppt/presentation.xml", "ppt/_rels/presentation.xml.rels", "ppt/presProps.xml", "ppt/viewProps.xml", "ppt/tableStyles.xml",
	"ppt/slideMasters/slideMaster1.xml", "ppt/slideMasters/_rels/slideMaster1.xml.rels",
	"ppt/slideLayouts/slideLayout1.xml", "ppt/slideLayouts/_rels/slideLayout1.xml.rels", "ppt/theme/theme1.xml",
}

// deck is what the templates are filled from.
type deck struct {
	Title, Lang, SansFamily    string
	Foreground, Background     string // as RRGGBB
	Width, Height, TitleHeight int64
	Slides                     []slideName
	Milliseconds               int64 // that a motion takes; 0 for none

	// These are of the slide that is being written.
	Label   scene.Label
	Shapes  string
	Motions []motion

	scale   float64 // EMU to a pixel
	archive *zip.Writer
}

type slideName struct{ Number, ID int }

// CheckSize fails if no slide can have a canvas's proportions.
func CheckSize(width, height int) error {
	if most := longestSide / shortestSide; max(width, height) > most*min(width, height) {
		return fmt.Errorf("--size %dx%d: a slide's long side is at most %d times its short one", width, height, most)
	}
	return nil
}

// Write writes a document of at least one page.
func Write(ctx context.Context, w io.Writer, content scene.Document) error {
	var d *deck
	written := 0
	for page := range content.Pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		if d == nil {
			d = newDeck(w, content, page.Scene)
			for _, part := range sharedParts {
				if err := d.writePart(part, part); err != nil {
					return err
				}
			}
		}
		written++
		if err := d.writeSlide(written, page); err != nil {
			return err
		}
	}
	return d.archive.Close()
}

func newDeck(w io.Writer, content scene.Document, first *scene.Scene) *deck {
	width, height := float64(first.Width), float64(first.Height)
	d := &deck{
		Title: content.Title, Lang: first.Lang, SansFamily: cmp.Or(first.Fonts.OwnFamily(), "Arial"),
		Foreground: hexColor(first, scene.Foreground), Background: hexColor(first, scene.Background),
		scale: max(usualSide/max(width, height), shortestSide/min(width, height)), archive: zip.NewWriter(w),
	}
	if content.MotionTime > 0 {
		const longest = time.Hour // well within the format's limit
		d.Milliseconds = max(1, min(content.MotionTime, longest).Milliseconds())
	}
	if content.Paper.Width > 0 {
		d.scale = content.Paper.Width * emuPerPoint / width
	}
	d.Width = d.emu(width)
	d.Height = d.emu(height)
	d.TitleHeight = shortestSide / 2
	for i := range content.Count {
		d.Slides = append(d.Slides, slideName{1 + i, firstSlideID + i})
	}
	return d
}

func (d *deck) emu(pixels float64) int64 { return int64(math.Round(pixels * d.scale)) }

func (d *deck) writeSlide(number int, page scene.Page) error {
	w := &shapeWriter{deck: d, scene: page.Scene, lastID: lastTemplateID}
	w.slide()
	// Office draws isolates as visible signs. Alt text is only read out, so it needs no direction.
	d.Label.Headline = typeset.WithEmbeddings(page.Label.Headline)
	d.Label.Description = typeset.WithoutIsolates(page.Label.Description)
	d.Shapes = w.String()
	d.Motions = w.motions
	if err := d.writePart(fmt.Sprintf("ppt/slides/slide%d.xml", number), "slide"); err != nil {
		return err
	}
	return d.writePart(fmt.Sprintf("ppt/slides/_rels/slide%d.xml.rels", number), "slide relationships")
}

func (d *deck) writePart(name, templateName string) error {
	part, err := d.archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: fixedDate})
	if err != nil {
		return err
	}
	return templates().ExecuteTemplate(part, templateName, d)
}
