package export

import (
	"context"
	"fmt"
	"io"

	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/raster"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/pdf"
	"example.com/hanoi/internal/export/pptx"
	"example.com/hanoi/internal/export/svg"
	"example.com/hanoi/internal/export/video"
	"example.com/hanoi/internal/wording"
)

// Format is a kind of file, named by its extension.
type Format string

// The formats. Given a single step, an animated one makes a still.
const (
	GIF  Format = "gif"
	SVG  Format = "svg"  // animated
	PNG  Format = "png"  // one step
	PDF  Format = "pdf"  // a page for each step
	PPTX Format = "pptx" // a slide for each step, in shapes and text that can be edited
	HTML Format = "html" // a player that works offline
	MP4  Format = "mp4"  // needs ffmpeg on the PATH
	WebM Format = "webm" // needs ffmpeg on the PATH
)

// formatInfo is a row of the table of formats.
type formatInfo struct {
	name Format
	noun string // for messages

	// A format has one of these writers, or a still and an animation writer.
	newStillWriter func() stillWriter
	writePages     func(context.Context, io.Writer, scene.Document) error
	writeAnimation func(timeline, *writeContext, io.Writer) error

	maxStops int           // in one file of pages or animation
	paging   layout.Paging // of a sheet
	memory   memoryUse

	checkAnimation func(timeline) error          // for limits of its own; may be nil
	checkSize      func(width, height int) error // for pages; may be nil
	checkProgram   func() error                  // for an outside program; may be nil

	isText    bool // it cannot garble a terminal
	isImage   bool // a Markdown page can embed it
	isOpaque  bool // it has no transparency
	maxRate   int  // frames a second, if lower than the usual limit
	hasFrames bool // the file stores each frame, and hosts limit their number
}

// stillWriter writes one scene as a file. It may keep buffers from one scene to
// the next, so it is not safe for concurrent use.
type stillWriter interface {
	Write(io.Writer, *scene.Scene, scene.Label) error
}

var formats = []*formatInfo{
	{
		name: GIF, noun: "a GIF", writeAnimation: writeGIF, checkAnimation: checkGIF, maxStops: maxFrames,
		memory: memoryUse{perPixel: 8}, isImage: true, maxRate: maxGIFRate, hasFrames: true,
	},
	{
		name: SVG, noun: "an animated SVG", writeAnimation: writeAnimatedSVG, maxStops: maxSVGStops,
		newStillWriter: func() stillWriter { return new(svg.Stills) },
		memory:         memoryUse{perSceneByte: 1}, isText: true, isImage: true,
	},
	{
		name: PNG, noun: "a PNG", newStillWriter: func() stillWriter { return new(raster.PNGs) },
		memory: memoryUse{perPixel: 8}, isImage: true,
	},
	{name: PDF, noun: "a PDF", writePages: pdf.Write, maxStops: maxPDFStops, paging: layout.OnA4, memory: memoryUse{perSceneByte: 8}},
	{
		name: PPTX, noun: "a deck", writePages: pptx.Write, maxStops: maxDeckStops, paging: layout.OnSlides,
		checkSize: pptx.CheckSize, isOpaque: true,
	},
	{name: HTML, noun: "a player", writeAnimation: writePlayer, maxStops: maxSVGStops, memory: memoryUse{perSceneByte: 4}, isText: true},
	videoFormat(MP4),
	videoFormat(WebM),
}

func videoFormat(name Format) *formatInfo {
	return &formatInfo{
		name: name, noun: "a video", writeAnimation: writeVideo, checkAnimation: checkVideo, maxStops: maxFrames,
		checkProgram: video.Check, memory: memoryUse{perEncoderPixel: 90}, isOpaque: true,
	}
}

// Formats returns all formats.
func Formats() []Format { return formatsWhere(func(*formatInfo) bool { return true }) }

func formatsWhere(keep func(*formatInfo) bool) (names []Format) {
	for _, f := range formats {
		if keep(f) {
			names = append(names, f.name)
		}
	}
	return names
}

func findFormat(name Format) (*formatInfo, error) {
	for _, f := range formats {
		if f.name == name {
			return f, nil
		}
	}
	return nil, fmt.Errorf("unknown format %q; use %s", name, wording.OrList(Formats()))
}

func (f *formatInfo) writesStills() bool { return f.newStillWriter != nil }

func (f *formatInfo) writesSheets() bool { return f.writesStills() || f.writePages != nil }

// writesOnlyStills reports whether a file can hold just one picture.
func (f *formatInfo) writesOnlyStills() bool { return f.writePages == nil && f.writeAnimation == nil }
