package export

import (
	"fmt"
	"io"

	"example.com/hanoi/internal/export/timeline"
	"example.com/hanoi/internal/export/video"
)

// writeVideo builds a scene for each frame of the solution, and hands it to ffmpeg.
func writeVideo(j *job, out *output) error {
	fps := out.timeline.VideoFPS()
	opaque := *out.firstScene.Style
	opaque.Transparent = false
	scenes := func(yield func(video.RepeatedScene) bool) {
		clock := timeline.Clock{TicksPerSecond: float64(fps), FewestTicks: 1}
		animation := out.layout.Animate()
		for frame := range out.timeline.Frames {
			j.advanceFor(frame)
			scene := animation.Scene(frame.Frame)
			scene.Style = &opaque
			if !yield(video.RepeatedScene{Scene: scene, Repeats: clock.TicksUntil(frame.End)}) {
				return
			}
		}
	}
	return j.writeFile(out.files[0], func(w io.Writer) error {
		return video.Write(j, w, string(out.format.name), out.width, out.height, fps, scenes)
	})
}

// checkVideo fails if an animation passes a limit that only a video has.
func checkVideo(out *output) error {
	if canvas := out.firstScene; canvas.Width*canvas.Height > maxVideoPixels {
		return fmt.Errorf("--size %dx%d is too large for video; use at most the pixels of 4096x2304", canvas.Width, canvas.Height)
	}
	frames := out.timeline.Length() * float64(out.timeline.VideoFPS())
	return out.checkFrames(int(min(frames, timeline.MaxFrames+1)))
}
