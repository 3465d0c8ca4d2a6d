package export

import (
	"io"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/export/svg"
	"example.com/hanoi/internal/export/timeline"
)

// writeAnimatedSVG builds a scene for each keyframe of the solution, and writes them as one SVG.
func writeAnimatedSVG(j *job, out *output) error {
	keys := func(yield func(svg.Key) bool) {
		scenes := out.layout.Animate()
		for frame := range out.timeline.Keyframes {
			j.advanceFor(frame)
			if !yield(svgKey(scenes.Scene(frame.Frame), frame)) || j.Err() != nil {
				return
			}
		}
	}
	animation := svg.Animation{Keys: keys, Length: out.timeline.Length(), Plays: out.options.Plays}
	return j.writeFile(out.files[0], func(w io.Writer) error { return svg.Animate(w, animation, out.animationLabel()) })
}

func svgKey(s *scene.Scene, frame timeline.TimedFrame) svg.Key {
	return svg.Key{Scene: s, At: frame.Start, Glides: !frame.IsAtRest()}
}

func (s *source) animationLabel() scene.Label {
	return scene.Label{Title: s.layout.Title(), Description: s.description()}
}
