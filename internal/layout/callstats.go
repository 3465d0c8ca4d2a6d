package layout

import "example.com/hanoi/solve"

// callStats holds the extremes of a solution's calls, which size the layout.
type callStats struct {
	deepest      int         // the most calls on the stack
	levels       int         // of the call tree, which shows blocks too
	tallestBlock int         // the most disks that fly at once
	longest      *solve.Call // the call with the longest text; nil if there is none
}

// measureCalls visits each distinct call once at each of its depths.
func (c *config) measureCalls() callStats {
	type visit struct {
		call  *solve.Call
		depth int
	}
	stats, longestText := callStats{tallestBlock: 1}, 0
	seen := map[visit]bool{}
	var walk func(*solve.Call, int)
	walk = func(call *solve.Call, depth int) {
		if call == nil || seen[visit{call, depth}] {
			return
		}
		seen[visit{call, depth}] = true
		stats.levels = max(stats.levels, depth)
		if call.IsBlock(depth, c.options.Depth) {
			stats.tallestBlock = max(stats.tallestBlock, call.Disks)
			return
		}
		stats.deepest = max(stats.deepest, depth)
		if length := len(c.callText(call)); length > longestText {
			stats.longest, longestText = call, length
		}
		for _, part := range call.Parts {
			walk(part.Call, depth+1)
		}
	}
	walk(c.solution.Root(), 1)
	return stats
}

func largestDisk(call *solve.Call) int { return call.Smallest + call.Disks - 1 }

// fraction returns part/whole, and 1 if the whole is 0.
func fraction(part, whole solve.Count) float64 {
	if whole.IsZero() {
		return 1
	}
	float := func(c solve.Count) float64 { return float64(c.Hi)*(1<<64) + float64(c.Lo) }
	return float(part) / float(whole)
}
