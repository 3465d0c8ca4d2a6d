package export

import "example.com/hanoi/internal/draw/scene"

// memoryBudget is how many bytes the outputs being written may take together.
// An output that needs more than this is written alone.
const memoryBudget = 600_000_000

// memoryUse says how many bytes a format takes while it is written. The figures
// are rounded up from the benchmark's runs at the limits.
type memoryUse struct {
	perPixel        int64 // Each goroutine that paints takes this.
	perEncoderPixel int64 // An outside encoder takes this, with its queue of frames.
	perSceneByte    int64 // A format that holds all its scenes takes this; see sceneBytes.
}

// sceneBytes estimates how many bytes a scene takes when a vector format writes it.
func sceneBytes(s *scene.Scene) (total int64) {
	const (
		perShape     = 100
		perCharacter = 10
	)
	for i := range s.Shapes {
		total += int64(perShape + perCharacter*len(s.Shapes[i].Text) + len(s.Shapes[i].Segments))
	}
	return total
}

// memory estimates the bytes that writing the output takes with a number of workers.
func (o *output) memory(workers int) int64 {
	use := o.format.memory
	pixels := int64(o.width * o.height)
	total := pixels * (use.perPixel*int64(workers) + use.perEncoderPixel)
	if use.perSceneByte > 0 && o.heldScenes > 0 {
		largestScene := max(sceneBytes(o.firstScene), sceneBytes(o.layout.Scene(o.steps.LastFrame())))
		total += use.perSceneByte * o.heldScenes * largestScene
	}
	return total
}

// workers returns how many goroutines, from 1 to jobs, may paint within the budget.
func (o *output) workers(jobs int) int {
	for jobs > 1 && o.memory(jobs) > memoryBudget {
		jobs--
	}
	return jobs
}
