package export

import (
	"fmt"
	"strings"

	"example.com/hanoi/internal/export/timeline"
)

// paceNotes tells where an animation differs from what the user would expect.
func (o *output) paceNotes() (notes []string) {
	line := o.timeline
	if line.Changes.LoweredFPS {
		const note = "%s plays at most %d frames a second, so --fps %d became %[2]d"
		notes = append(notes, fmt.Sprintf(note, o.format.noun, o.format.maxFPS, o.options.FPS))
	}
	if line.IsLapse() {
		const note = "a time-lapse: it shows %d evenly spread steps from %s to %s"
		notes = append(notes, fmt.Sprintf(note, line.Moves+1, o.steps.First(), o.steps.Last()))
	}
	if line.Changes.DroppedCalls {
		notes = append(notes, "there are too few frames for the calls and returns, so it shows only the moves")
	}
	if line.Changes.RaisedMoveTime {
		const note = "a move takes at least 20ms, so --move-time %s became that; --duration can skip moves"
		notes = append(notes, fmt.Sprintf(note, o.options.MoveTime))
	}
	var lost []string
	if line.Changes.SpedUp {
		lost = append(lost, "the moves were sped up")
	}
	if line.Changes.DroppedFlights {
		lost = append(lost, "the disks jump")
	}
	advice := "--move-time 800ms undoes that"
	if float64(line.Events())*timeline.DefaultMoveTime.Seconds()*25 > timeline.MaxFrames {
		advice = "for a slide, make a time-lapse with --duration 20s"
	}
	if lost != nil {
		notes = append(notes, "to keep it short, "+strings.Join(lost, " and ")+"; "+advice)
	}
	return notes
}
