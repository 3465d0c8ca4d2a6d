package export

import "example.com/hanoi/internal/draw/scene"

// memoryBudget is how many bytes the outputs being written may take together.
// An output that needs more than this is written alone.
const memoryBudget = 600_000_000

// memoryUse says how many bytes a format takes while it is written. The figures
// are rounded up from the benchmark's runs at the limits.
type memoryUse struct {
	perPixel        int64 // for each goroutine that paints
	perEncoderPixel int64 // once, for an outside encoder and its queue of frames
	perSceneByte    int64 // for a format that holds all its scenes; see sceneBytes
}

// sceneBytes is about how long a scene is when a vector format spells it out.
func sceneBytes(s *scene.Scene) (total int64) {
	const perShape, perCharacter = 100, 10
	for i := range s.Shapes {
		total += int64(perShape + perCharacter*len(s.Shapes[i].Text) + len(s.Shapes[i].Segments))
	}
	return total
}

// memory returns the bytes that writing takes when some goroutines paint.
func (d *document) memory(workers int) int64 {
	use, pixels := d.format.memory, int64(d.width*d.height)
	return pixels*(use.perPixel*int64(workers)+use.perEncoderPixel) + use.perSceneByte*d.heldSceneBytes
}

// workers returns how many goroutines may paint within the budget: 1 to jobs.
func (d *document) workers(jobs int) int {
	for jobs > 1 && d.memory(jobs) > memoryBudget {
		jobs--
	}
	return jobs
}
