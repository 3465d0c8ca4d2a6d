package command

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"example.com/hanoi/draw"
	"example.com/hanoi/export"
	"example.com/hanoi/internal/language"
	"example.com/hanoi/internal/layout"
	"example.com/hanoi/internal/listing"
)

const (
	maxFontBytes = 256 << 20

	// softMemoryLimit makes Go collect garbage sooner in the largest jobs, whose
	// heap would otherwise grow to twice what they use.
	softMemoryLimit = 700 << 20
)

func writePictures(in *invocation) error {
	batch := export.Batch{
		Outputs: in.StringSlice("output"), Format: export.Format(read(in, "format", oneOf(formats))),
		Index: in.String("index"), Stdout: os.Stdout, Options: in.exportOptions(),
	}
	if in.err != nil {
		return in.err
	}
	if jobs := batch.Options.Jobs; jobs > 0 {
		runtime.GOMAXPROCS(min(jobs, runtime.GOMAXPROCS(0)))
	}
	debug.SetMemoryLimit(softMemoryLimit)
	if in.IsSet("font") {
		font, file, err := loadFont(in.String("font"))
		if err != nil {
			return unreadable(in.String("font"), err)
		}
		batch.Options.Picture.Font, batch.Inputs = font, append(batch.Inputs, file)
	}
	t, err := in.task()
	if err != nil {
		return err
	}
	batch.Solutions, batch.Options.Steps = t.solutions, t.steps
	if t.list != nil && t.list.file.Mode().IsRegular() {
		batch.Inputs = append(batch.Inputs, t.list.file)
	}
	status := newStatus()
	if !in.Bool("quiet") {
		batch.Report, batch.Progress = status.report, status.progress()
	}
	plan, err := batch.Plan()
	if err != nil {
		return err
	}
	err = plan.Run(in.Context.Context)
	if status.clear(); err != nil {
		return failure{err}
	}
	return in.reportReplay(t)
}

func (in *invocation) exportOptions() export.Options {
	o := export.Options{
		Picture:   in.drawOptions(),
		MoveTime:  read(in, "move-time", parseTime),
		Duration:  read(in, "duration", parseTime),
		MaxFrames: read(in, "max-frames", positive),
		Hold:      read(in, "hold", parseHold),
		FPS:       read(in, "fps", positive),
		NoMotion:  read(in, "motion", oneOf(motions)) == "none",
		Plays:     read(in, "loop", parsePlays),
		Sheet:     in.Bool("sheet"),
		Jobs:      read(in, "jobs", orWord("all", positive)),
	}
	if in.IsSet("hold") && o.Hold == 0 {
		o.Hold = export.NoHold
	}
	return o
}

func (in *invocation) drawOptions() draw.Options {
	canvas := read(in, "size", parseSize)
	o := draw.Options{
		Width: canvas.width, Height: canvas.height,
		Theme:       draw.Theme(read(in, "theme", oneOf(themes))),
		View:        draw.View(read(in, "view", oneOf(views))),
		Background:  read(in, "background", parseColor),
		Matte:       read(in, "matte", parseColor),
		Colors:      readList(in, "colors", parseColor),
		Title:       in.String("title"),
		Code:        read(in, "code", oneOf(listing.Names())),
		Lang:        read(in, "lang", oneOf(language.Names())),
		Depth:       in.depth(),
		OutlineText: in.Bool("outline-text"),
	}
	for _, name := range readList(in, "hide", oneOf(layout.ElementNames)) {
		o.Hide |= 1 << max(0, slices.Index(layout.ElementNames, name))
	}
	if in.IsSet("title") && strings.TrimSpace(o.Title) == "" {
		o.Hide |= draw.Title
	}
	return o
}

func (in *invocation) depth() int { return read(in, "depth", orWord("all", positive)) }

func loadFont(name string) (*draw.Font, fs.FileInfo, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	info, err := file.Stat()
	if err != nil {
		return nil, nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFontBytes+1))
	if err != nil {
		return nil, nil, err
	}
	if len(data) > maxFontBytes {
		return nil, nil, errors.New("it is larger than 256 MiB, so no font for --font")
	}
	font, err := draw.ParseFont(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%w; give --font another file", err)
	}
	return font, info, nil
}
