package export

import (
	"fmt"
	"io"
	"math"

	"example.com/hanoi/internal/export/video"
)

func writeVideo(t timeline, c *writeContext, w io.Writer) error {
	cover, rate := t.selection.cover, t.videoRate()
	opaque := *cover.Style
	opaque.Transparent = false
	return video.Write(c, w, string(t.format.name), cover.Width, cover.Height, rate, func(yield func(video.Frame) bool) {
		ticks := clock{rate: float64(rate)}
		for frame := range t.frames {
			picture := t.draw(c, frame)
			picture.Style = &opaque
			if !yield(video.Frame{Scene: picture, Repeats: ticks.until(frame.end, 1)}) {
				return
			}
		}
	})
}

// videoRate is in frames a second. It is raised where the pace's own rate would
// skip moves.
func (t timeline) videoRate() int {
	if t.pace.moves == 0 {
		return t.pace.fps
	}
	return max(t.pace.fps, int(math.Ceil(1/t.pace.eventTime-1e-6)))
}

func checkVideo(t timeline) error {
	if cover := t.selection.cover; cover.Width*cover.Height > maxVideoPixels {
		return fmt.Errorf("--size %dx%d is too large for video; use at most the pixels of 4096x2304", cover.Width, cover.Height)
	}
	frames := min(t.pace.length()*float64(t.videoRate()), maxFrames+1)
	return t.checkFrames(int(frames))
}
