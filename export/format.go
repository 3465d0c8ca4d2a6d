package export

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/raster"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/pdf"
	"example.com/hanoi/internal/export/pptx"
	"example.com/hanoi/internal/export/svg"
	"example.com/hanoi/internal/export/timeline"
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
	noun string // Messages call the format by this, as in "a GIF".

	// A format has one of these three. SVG has two, since it is a still or an animation.
	newStillWriter func() stillWriter
	writeDocument  func(context.Context, io.Writer, scene.Document) error
	writeAnimation func(*job, *output) error

	maxStops int           // in one document or animation
	maxFPS   int           // of an animation
	paging   layout.Paging // what a sheet is divided into
	memory   memoryUse

	// Each of these checks may be nil.
	checkAnimation func(*output) error
	checkSize      func(width, height int) error
	checkProgram   func() error // for an outside program

	isText       bool // safe to print on a terminal
	isImage      bool // can be embedded in a Markdown page
	isOpaque     bool // without transparency
	storesFrames bool // a list of frames, as a GIF is; some sites refuse one with too many
	isVideo      bool // an odd side grows by a pixel
	canPause     bool // the animation rests at its stops
}

// stillWriter writes one scene as a file. It may keep buffers from one scene to
// the next, so it is not safe for concurrent use.
type stillWriter func(io.Writer, *scene.Scene, scene.Label) error

var formats = []*formatInfo{
	{
		name: GIF, noun: "a GIF", writeAnimation: writeGIF, checkAnimation: checkGIF,
		maxStops: timeline.MaxFrames, maxFPS: maxGIFFPS, memory: memoryUse{perPixel: 8},
		isImage: true, storesFrames: true,
	},
	{
		name: SVG, noun: "an animated SVG", writeAnimation: writeAnimatedSVG,
		newStillWriter: func() stillWriter { return svg.Write },
		maxStops:       maxSVGStops, maxFPS: maxFPS, memory: memoryUse{perSceneByte: 1},
		isText: true, isImage: true,
	},
	{
		name: PNG, noun: "a PNG", newStillWriter: func() stillWriter { return new(raster.Canvas).WritePNG },
		memory: memoryUse{perPixel: 8}, isImage: true,
	},
	{
		name: PDF, noun: "a PDF", writeDocument: pdf.Write,
		maxStops: maxPDFStops, paging: layout.OnA4, memory: memoryUse{perSceneByte: 8},
	},
	{
		name: PPTX, noun: "a deck", writeDocument: pptx.Write, checkSize: pptx.CheckSize,
		maxStops: maxDeckStops, paging: layout.OnSlides, isOpaque: true,
	},
	{
		name: HTML, noun: "a player", writeAnimation: writePlayer,
		maxStops: maxSVGStops, maxFPS: maxFPS, memory: memoryUse{perSceneByte: 4},
		isText: true, canPause: true,
	},
	videoFormat(MP4),
	videoFormat(WebM),
}

// markdownFormat is not in the table, because it holds no picture.
const markdownFormat Format = "md"

func videoFormat(name Format) *formatInfo {
	return &formatInfo{
		name: name, noun: "a video", writeAnimation: writeVideo, checkAnimation: checkVideo, checkProgram: video.Check,
		maxStops: timeline.MaxFrames, maxFPS: maxFPS, memory: memoryUse{perEncoderPixel: 90}, isOpaque: true, isVideo: true,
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

// formatOf returns the format that a file name's extension stands for. It may be unknown or empty.
func formatOf(name string) Format {
	return Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
}

func (f *formatInfo) hasStills() bool { return f.newStillWriter != nil }

func (f *formatInfo) hasPages() bool { return f.writeDocument != nil }

func (f *formatInfo) hasSheets() bool { return f.hasStills() || f.hasPages() }

// hasOnlyStills reports whether a file of the format can hold just one picture.
func (f *formatInfo) hasOnlyStills() bool { return !f.hasPages() && f.writeAnimation == nil }
