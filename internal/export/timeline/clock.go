package timeline

import "math"

// Clock turns seconds into whole ticks, such as a GIF's hundredths of a second. What
// rounding takes from one frame goes to the next frame, so the total stays right.
type Clock struct {
	TicksPerSecond float64
	FewestTicks    int // No frame is shorter than this.

	passed int
}

// TicksUntil returns the ticks from the end of the previous frame to a time in seconds.
func (c *Clock) TicksUntil(end float64) int {
	ticks := max(c.FewestTicks, int(math.Round(end*c.TicksPerSecond))-c.passed)
	c.passed += ticks
	return ticks
}
