package timeline

import "example.com/hanoi/internal/advice"

// Problems tells where the animation differs from what a user might expect. The noun is the
// format's, as in "a GIF".
func (t *Timeline) Problems(noun string) (problems []*advice.Problem) {
	add := func(problem *advice.Problem) { problems = append(problems, problem) }
	if t.Changes.LoweredFPS {
		const note = "%s plays at most %d frames a second, so the rate was lowered from %d"
		add(advice.Problemf(advice.Other, note, noun, t.medium.MaxFPS, t.timing.FPS))
	}
	if t.IsLapse() {
		const note = "this time-lapse skips moves, and shows %d evenly spread steps from %s to %s"
		add(advice.Problemf(advice.MovesSkipped, note, t.Moves+1, t.selection.First(), t.selection.Last()))
	}
	if t.Changes.DroppedCalls {
		add(advice.Problemf(advice.Other, "there are too few frames for the calls and returns, so only the moves are shown"))
	}
	if t.Changes.RaisedMoveTime {
		add(advice.Problemf(advice.Other, "a move takes at least 20ms, so the move time was raised from %s", t.timing.MoveTime))
	}
	if t.Changes.SpedUp {
		add(advice.Problemf(advice.SpedUp, "the moves were sped up to keep the animation short"))
	}
	if t.Changes.DroppedFlights {
		jump := advice.Problemf(advice.DisksJump, "the disks jump, because a move has too few frames for a flight")
		choseFewFrames := !t.timing.hasDefaultSpeed() || t.timing.MaxFrames > 0
		jump.IsSilent = choseFewFrames && !t.timing.SmoothMotion
		add(jump)
	}
	if t.medium.StoresFrames && t.hasMoreFramesThan(HostedFrames) {
		// The note comes later, from the file itself, in which equal frames are joined.
		add(&advice.Problem{Kind: advice.TooManyFramesForHosts, IsSilent: true})
	}
	return problems
}

func (t *Timeline) hasMoreFramesThan(limit int) bool {
	if t.MostFrames() <= limit {
		return false
	}
	count := 0
	for frame := range t.Frames {
		count += t.framesFor(frame.End - frame.Start)
		if count > limit {
			return true
		}
	}
	return false
}
