package export

import (
	"io"
	"iter"

	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/svg"
	"example.com/hanoi/internal/export/timeline"
)

// writeAnimatedSVG builds a scene for each keyframe of the solution, and writes them as one SVG.
func writeAnimatedSVG(j *job, out *output) error {
	keys := svgKeys(j, out.timeline, out.layout, func(frame *timeline.TimedFrame) { j.advanceFor(*frame) })
	animation := svg.Animation{Keys: keys, Length: out.timeline.Length(), Plays: out.options.Plays}
	return j.writeFile(out.files[0], func(w io.Writer) error { return svg.Animate(w, animation, out.animationLabel()) })
}

// svgKeys builds the scene of each keyframe, until the job is cancelled. It first calls visit,
// which may change the frame.
func svgKeys(j *job, line *timeline.Timeline, l *layout.Layout, visit func(*timeline.TimedFrame)) iter.Seq[svg.Key] {
	return func(yield func(svg.Key) bool) {
		scenes := l.Animate()
		var previous *scene.Scene
		for frame := range line.Keyframes {
			visit(&frame)
			key := svg.Key{Scene: scenes.Scene(frame.Frame), At: frame.Start, Glides: !frame.IsAtRest()}
			if !yield(key) || j.Err() != nil {
				return
			}
			if previous != nil {
				scenes.Release(previous)
			}
			previous = key.Scene
		}
	}
}

func (s *source) animationLabel() scene.Label {
	return scene.Label{Title: s.layout.Title(), Description: s.description()}
}
