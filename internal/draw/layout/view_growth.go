package layout

import (
	"example.com/hanoi/internal/advice"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/panel"
	"example.com/hanoi/solve"
)

// Growth is the view of the moves for each number of disks up to the puzzle's.
const Growth View = "growth"

var growthView = view{
	name: Growth, title: "growth.title", showsGrowth: true, check: checkGrowth, arrange: arrangeGrowth,
	describe: (*content.Subject).DescribeGrowth,
}

func checkGrowth(solution *solve.Solution) error {
	flag := unclassicFlag(solution)
	if solution.Len().IsZero() {
		flag = "a goal that is the start"
	}
	if flag != "" {
		return advice.Problemf(advice.WrongView, "the growth view shows how the classic puzzle grows, which is not true with %s", flag)
	}
	return nil
}

func arrangeGrowth(l *Layout) {
	area, title := l.placeTitle()
	l.add(title, panel.NewGrowth(l.scale, l.subject.GrowthSpec(), area))
}
