package command

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"example.com/hanoi/draw"
	"example.com/hanoi/export"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/input/language"
)

// limitMemory makes Go collect garbage sooner in the largest jobs, whose heap would otherwise grow
// to twice what they use. A limit that the user has set stays.
func limitMemory() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(700 << 20)
	}
}

func writePictures(in *invocation) error {
	status := newStatus()
	batch := in.batch(status)
	if in.err != nil {
		return in.err
	}
	if jobs := batch.Options.Jobs; jobs > 0 {
		runtime.GOMAXPROCS(min(jobs, runtime.GOMAXPROCS(0)))
	}
	limitMemory()
	t, err := in.addInputs(batch)
	if err != nil {
		return err
	}
	plan, err := batch.Plan()
	if err != nil {
		return err
	}
	err = plan.Run(in.Context.Context)
	status.clear()
	return in.finish(t, err)
}

// batch returns what the flags say of the files to write. It reads no file.
func (in *invocation) batch(status *status) *export.Batch {
	batch := &export.Batch{
		Outputs: in.StringSlice("output"), Format: export.Format(read(in, "format", oneOf(formats))),
		Index: in.String("index"), Compare: in.Bool("compare"), Stdout: os.Stdout, Options: in.exportOptions(),
	}
	if !in.Bool("quiet") {
		batch.Report = status.report
		batch.Progress = status.progress()
	}
	return batch
}

// addInputs reads the files that flags name, solves the puzzles, and adds both to a batch.
func (in *invocation) addInputs(batch *export.Batch) (*task, error) {
	if err := in.readPictureFiles(&batch.Options.Picture); err != nil {
		return nil, err
	}
	t, err := in.task()
	if err != nil {
		return nil, err
	}
	t.code = batch.Options.Picture.Listing
	if err := in.checkCode(t.code, layout.ShowsCalls(layout.View(batch.Options.Picture.View))); err != nil {
		return nil, err
	}
	batch.Solutions = t.solutions
	batch.Options.Steps = t.steps
	batch.Inputs = in.inputs
	if t.list != nil && t.list.file.Mode().IsRegular() {
		batch.Inputs = append(batch.Inputs, t.list.file)
	}
	return t, nil
}

func (in *invocation) exportOptions() export.Options {
	motion := read(in, "motion", oneOf(motions))
	o := export.Options{
		Picture:      in.drawOptions(),
		MoveTime:     read(in, "move-time", parseTime),
		Duration:     read(in, "duration", parseTime),
		MaxDuration:  read(in, "max-duration", parseTime),
		MaxFrames:    read(in, "max-frames", positive),
		Hold:         read(in, "hold", parseHold),
		FPS:          read(in, "fps", positive),
		NoMotion:     motion == "none",
		SmoothMotion: motion == "smooth",
		Plays:        read(in, "loop", parsePlays),
		Stops:        export.Stops(read(in, "stops", oneOf(stops))),
		Sheet:        in.Bool("sheet"),
		Jobs:         read(in, "jobs", orWord("all", positive)),
	}
	if in.IsSet("hold") && o.Hold == 0 {
		o.Hold = export.NoHold
	}
	return o
}

func (in *invocation) drawOptions() draw.Options {
	canvas := read(in, "size", parseSize)
	o := draw.Options{
		Width: canvas.width, Height: canvas.height, Paper: canvas.paper,
		Theme:       draw.Theme(read(in, "theme", oneOf(themes))),
		View:        draw.View(read(in, "view", oneOf(views))),
		Background:  read(in, "background", parseBackground),
		Matte:       read(in, "matte", parseColor),
		Colors:      readList(in, "colors", parseColor),
		Title:       in.String("title"),
		Hide:        draw.Element(readSet(in, "hide", content.ElementNames)),
		Blank:       draw.Blank(readSet(in, "blank", content.BlankNames)),
		PegLabels:   in.labels(),
		Depth:       in.depth(),
		OutlineText: in.Bool("outline-text"),
	}
	if in.IsSet("title") && strings.TrimSpace(o.Title) == "" {
		o.Hide |= draw.Title
	}
	return o
}

func (in *invocation) depth() int { return read(in, "depth", orWord("all", positive)) }

// readPictureFiles reads the flags whose value may be a file.
func (in *invocation) readPictureFiles(o *draw.Options) (err error) {
	if err := in.readCode(o); err != nil {
		return err
	}
	lang := builtinOrFile[draw.Language]{flag: "lang", builtins: language.Names(), limit: languageLimit, parse: draw.ParseLanguage}
	o.Lang, o.Language, err = lang.read(in)
	if err != nil || !in.IsSet("font") {
		return err
	}
	file, err := in.readFile(in.String("font"), fontLimit)
	if err != nil {
		return err
	}
	o.Font, err = draw.ParseFont(file)
	if err != nil {
		return fmt.Errorf("%s: %w; give --font another file", in.String("font"), err)
	}
	return nil
}

// readSet reads a list of names as a set, with a bit for each of all the names.
func readSet(in *invocation, flag string, names []string) (set uint) {
	for _, name := range readList(in, flag, oneOf(names)) {
		set |= 1 << max(0, slices.Index(names, name))
	}
	return set
}
