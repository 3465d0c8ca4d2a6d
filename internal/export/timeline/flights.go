package timeline

import (
	"cmp"
	"math"
)

// This file decides how many frames a flight gets.

// These are the frame rates to choose from if the user gives none.
const (
	smoothFPS = 50
	plainFPS  = 25 // It is used if the smooth rate would make too many frames, or if nothing flies.
)

// A flight of fewer frames than this would flicker, so the disk jumps instead.
const fewestFlightFrames = 6

// setFlights picks the frame rate, and the frames of the longest flight. If frames are
// scarce, flights get shorter and rests get longer, since a rest takes only one frame.
func (p *Pace) setFlights() {
	fps := p.FPS
	if p.timing.FPS == 0 && p.hasRoomForSmoothRate() {
		fps = smoothFPS
	}
	frames := min(p.framesOfFullFlight(fps), p.framesForEachFlight(p.frameBudget()))
	if frames >= fewestFlightFrames {
		p.FPS = fps
		p.FlightFrames = frames
	}
}

// insistOnFlights gives the disks their shortest flights, for a user who asked for motion. It
// ignores the hosts' limit, and slows down the default speed. It changes nothing if the user's
// own timing or our own limits leave no room for flights.
func (p *Pace) insistOnFlights() {
	flying := *p
	flying.FlightFrames = fewestFlightFrames
	needsHigherRate := p.framesOfFullFlight(p.FPS) < fewestFlightFrames
	if needsHigherRate && p.timing.FPS == 0 && !p.needsErasing() {
		flying.FPS = smoothFPS
	}
	if p.timing.hasDefaultSpeed() {
		flying.EventTime = max(p.EventTime, fewestFlightFrames/flightShare/float64(flying.FPS))
		flying.Changes.SpedUp = p.Changes.SpedUp && flying.EventTime < DefaultMoveTime.Seconds()
	}
	hasTime := flying.framesOfFullFlight(flying.FPS) >= fewestFlightFrames
	hasFrames := flying.MostFrames() <= min(cmp.Or(p.timing.MaxFrames, MaxFrames), MaxFrames)
	fitsAVideo := flying.Length()*float64(flying.FPS) <= MaxFrames
	if hasTime && hasFrames && fitsAVideo {
		*p = flying
	}
}

// hasRoomForSmoothRate reports whether every flight can have its full time at smoothFPS.
func (p *Pace) hasRoomForSmoothRate() bool {
	if p.needsErasing() {
		return false // A frame at the smooth rate is too short to be split.
	}
	budget := p.frameBudget()
	if p.isLimitedByHosts() {
		// Even at a speed that the user chose, our choice of rate must not pass the hosts' limit.
		budget = HostedFrames
	}
	fitsBudget := p.framesOfFullFlight(smoothFPS) <= p.framesForEachFlight(budget)
	return fitsBudget && p.Length()*smoothFPS <= MaxFrames
}

// framesOfFullFlight returns how many frames the longest flight takes if it gets its full time.
func (p *Pace) framesOfFullFlight(fps int) int { return wholeFrames(p.EventTime*flightShare, fps) }

// framesForEachFlight shares out what is left of a budget after the rests.
func (p *Pace) framesForEachFlight(budget int) int {
	if p.needsErasing() {
		budget /= 2
	}
	return (budget - p.restFrames()) / p.Moves
}

// isLimitedByHosts reports whether hosts count the file's frames, and the user set no limit.
func (p *Pace) isLimitedByHosts() bool { return p.medium.StoresFrames && p.timing.MaxFrames == 0 }

// frameBudget returns how many frames the animation should stay within.
func (p *Pace) frameBudget() int {
	switch {
	case p.timing.MaxFrames > 0:
		return p.timing.MaxFrames
	case p.medium.StoresFrames && p.timing.hasDefaultSpeed():
		return HostedFrames
	default:
		return math.MaxInt32
	}
}

// needsErasing reports whether the file is a transparent GIF. Its encoder keeps it small by
// splitting each frame in two, so it needs twice the frames, and frames that are long enough.
func (p *Pace) needsErasing() bool { return p.medium.StoresFrames && p.medium.IsTransparent }

// SpareFrames returns how many frames an encoder may add without passing a limit.
func (p *Pace) SpareFrames() int {
	switch {
	case p.timing.NoMotion || p.IsLapse():
		return 0
	case p.MostFrames() <= p.frameBudget():
		return min(p.frameBudget(), MaxFrames) - p.MostFrames()
	default:
		return MaxFrames - p.MostFrames()
	}
}
