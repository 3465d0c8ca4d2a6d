// Package video pipes scenes to ffmpeg.
package video

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/hanoi/internal/draw/scene"
)

// codecs has ffmpeg's options for each container, the encoder first. The thread
// counts are fixed, because an encoder's bytes depend on them. They and the
// lookaheads are low, to keep the largest video under a gigabyte.
var codecs = map[string][]string{
	"mp4":  {"-c:v", "libx264", "-preset", "veryfast", "-crf", "18", "-rc-lookahead", "4", "-threads", "2", "-movflags", "+faststart"},
	"webm": {"-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "7", "-crf", "24", "-b:v", "0", "-lag-in-frames", "0", "-threads", "2"},
}

// colorTags go on the input too, or a newer ffmpeg converts the colours again.
var colorTags = []string{"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv"}

// RepeatedScene is a scene, and for how many frames it shows.
type RepeatedScene struct {
	Scene   *scene.Scene
	Repeats int
}

// Check fails, and says how to get ffmpeg, if it is not installed.
func Check() error {
	_, err := find()
	return err
}

func find() (string, error) {
	path, err := exec.LookPath("ffmpeg")
	if errors.Is(err, exec.ErrDot) {
		return "", errors.New("ffmpeg is in the current folder, from which no program is run; move it to a folder on the PATH")
	}
	if err != nil {
		return "", errors.New(`video needs ffmpeg on the PATH; install it with "apt install ffmpeg", "brew install ffmpeg" or "winget install ffmpeg"`)
	}
	return path, nil
}

// Write encodes opaque frames of a size as "mp4" or "webm", at rate frames a second.
func Write(ctx context.Context, w io.Writer, container string, width, height, rate int, frames iter.Seq[RepeatedScene]) error {
	ffmpeg, err := find()
	if err != nil {
		return err
	}
	// Both containers are finished by seeking back, so ffmpeg needs a file. It
	// gets one of ours, and never sees the user's name.
	folder, err := os.MkdirTemp("", "hanoi-video-")
	if err != nil {
		// Not wrapped, or the caller would take it for an error in the output's own folder.
		return errors.New("ffmpeg needs a temporary folder; set " + temporaryFolderVariable(runtime.GOOS) + " to one that can be written (" + err.Error() + ")")
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "video."+container)

	command := exec.CommandContext(ctx, ffmpeg, append(arguments(container, width, height, rate), "file:"+path)...)
	if err := run(ctx, command, frames); err != nil {
		if strings.Contains(err.Error(), filepath.Base(folder)) { // It cannot open its output.
			return fmt.Errorf("%w; %s", err, temporaryFolderAdvice())
		}
		return explained(ctx, ffmpeg, container, err)
	}
	file, err := os.Open(path)
	if err != nil {
		return errors.New("ffmpeg wrote no video; " + temporaryFolderAdvice())
	}
	defer func() { _ = file.Close() }()
	size, err := io.Copy(w, file)
	if err == nil && size == 0 {
		return errors.New("ffmpeg wrote an empty video")
	}
	return err
}

// temporaryFolderAdvice is for an ffmpeg that does not see our temporary folder. An ffmpeg from a snap
// has a /tmp of its own.
func temporaryFolderAdvice() string {
	return "set " + temporaryFolderVariable(runtime.GOOS) + " to a folder that ffmpeg can use, such as one in your home folder"
}

func temporaryFolderVariable(system string) string {
	if system == "windows" {
		return "TMP"
	}
	return "TMPDIR"
}

// explained adds the cause to a failure if ffmpeg lacks the encoder. In that case ffmpeg itself
// complains only about one of the encoder's options.
func explained(ctx context.Context, ffmpeg, container string, failure error) error {
	encoder := codecs[container][1]
	list, err := exec.CommandContext(ctx, ffmpeg, "-hide_banner", "-encoders").Output()
	isNotListed := err == nil && len(list) > 0 && !bytes.Contains(list, []byte(encoder))
	if !isNotListed && !strings.Contains(failure.Error(), "Unknown encoder") {
		return failure
	}
	other := map[string]string{"mp4": "webm", "webm": "mp4"}[container]
	return fmt.Errorf("%w; this ffmpeg has no %s encoder, so write a .%s instead, or install one that has it", failure, encoder, other)
}

func arguments(container string, width, height, rate int) []string {
	return slices.Concat([]string{
		"-hide_banner", "-loglevel", "error",
		"-f", "rawvideo", "-pixel_format", "yuv420p", "-video_size", fmt.Sprintf("%dx%d", Side(width), Side(height)),
		"-framerate", strconv.Itoa(rate),
	}, colorTags, []string{"-i", "pipe:0", "-fflags", "+bitexact", "-flags:v", "+bitexact"},
		colorTags, codecs[container], []string{"-f", container})
}

func run(ctx context.Context, command *exec.Cmd, frames iter.Seq[RepeatedScene]) error {
	var complaints bytes.Buffer
	command.Stderr = &complaints
	command.WaitDelay = time.Second
	input, err := command.StdinPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return fmt.Errorf("cannot run ffmpeg: %w", err)
	}
	defer context.AfterFunc(ctx, func() { _ = input.Close() })()
	feedErr := feed(input, frames)
	_ = input.Close() // Wait reports what matters
	err = cmp.Or(command.Wait(), feedErr)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		// Not wrapped: ffmpeg's broken pipe must not pass for a closed standard output.
		reason, _, _ := strings.Cut(strings.TrimSpace(complaints.String()), "\n")
		return errors.New("ffmpeg failed: " + cmp.Or(reason, err.Error()))
	}
	return nil
}

func feed(input io.Writer, frames iter.Seq[RepeatedScene]) error {
	var canvas yuvCanvas
	for frame := range frames {
		pixels := canvas.paint(frame.Scene)
		for range frame.Repeats {
			if _, err := input.Write(pixels); err != nil {
				return err
			}
		}
	}
	return nil
}
