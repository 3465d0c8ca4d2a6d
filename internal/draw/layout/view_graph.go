package layout

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// Graph is the view of the board beside all positions of three pegs, with a line
// for each legal move. They form the Sierpiński triangle.
const Graph View = "graph"

var graphView = view{
	name: Graph, check: checkGraph, arrange: arrangeGraph,
	cellSize: func(*config) (w, h float64) { return 900, 520 },
}

func checkGraph(c *config) error {
	if c.puzzle.Pegs > 3 {
		return fmt.Errorf("--view graph draws the positions of three pegs, not of --pegs %d; use --view towers or --view tree", c.puzzle.Pegs)
	}
	return nil
}

// triangleHeight is that of an equilateral triangle with sides of 1.
const triangleHeight = 0.8660254

func arrangeGraph(l *Layout) []region {
	area, title, caption, progress := l.placeSurround()
	var triangle rect
	if l.isWide() {
		triangle = area.cutRight(min(area.h/triangleHeight, area.w*0.58))
		area.cutRight(l.px(16))
	} else {
		triangle = area.cutBottom(min(area.w*triangleHeight, area.h*0.55))
	}
	g := l.newGraph(triangle, area.cutBottom(min(l.px(124), area.h*0.32)))
	return []region{title, l.newBoard(area), caption, progress, g}
}

// In design pixels, from one point to the next.
const (
	leastSpacing        = 8
	leastSpacingForDots = 15
)

// maxGraphDisks keeps the work for a frame small on any canvas: 729 points.
const maxGraphDisks = 6

// vertex says which peg, from 0, each of the graph's disks is on. Those are the
// largest disks, and the smallest of them comes first.
type vertex [maxGraphDisks]byte

// graph is the triangle of positions. It tells only the largest disks apart if
// there are too many, so a point then stands for a whole smaller triangle.
type graph struct {
	*Layout
	disks     int // that it tells apart
	apex      scene.Point
	spacing   float64 // from one point to the next
	radius    float64 // of a point; 0 if only the lines are drawn
	labelSize float64 // 0 if points have no labels
	noteArea  rect

	vertices      []vertex
	edges, arrows scene.Shape // all legal moves, and their directions under the cyclic rule
	way           []wayEdge
	firstVisits   map[vertex]solve.Count
}

// wayEdge is a line that the solution takes.
type wayEdge struct {
	line scene.Shape
	disk int
	step solve.Count // of the first move along it
}

func (l *Layout) newGraph(area, noteArea rect) *graph {
	g := &graph{Layout: l, noteArea: noteArea, disks: min(l.puzzle.Disks, maxGraphDisks)}
	g.fit(area)
	for g.disks > 1 && g.spacing < max(4, l.px(leastSpacing)) {
		g.disks--
		g.fit(area)
	}
	if g.disks < l.puzzle.Disks {
		l.notes = append(l.notes, fmt.Sprintf("the graph tells only the %d largest disks apart, so each point stands for a smaller triangle", g.disks))
	}
	g.findEdges()
	g.findWay()
	return g
}

// fit sizes the triangle, with room around it for the points at its corners.
func (g *graph) fit(area rect) {
	const pointShare, markerShare = 0.36, 0.46 // radii, to the spacing
	steps := float64(int(1)<<g.disks - 1)
	margin := max(min(g.px(40), min(area.w, area.h)*markerShare/(steps+1)), min(g.px(9), area.w/8, area.h/8))
	side := min(area.w-2*margin, (area.h-2*margin)/triangleHeight)
	g.spacing, g.apex = side/steps, scene.Point{X: area.midX(), Y: area.midY() - side*triangleHeight/2}
	g.radius = math.Floor(min(g.spacing*pointShare, margin*pointShare/markerShare))

	letters := float64(g.disks) * monoAdvance
	g.labelSize = g.legible(min(g.px(24), 1.58*g.radius/max(letters, 1.2)))
	if g.labelSize == 0 || g.disks < g.puzzle.Disks {
		g.labelSize, g.radius = 0, math.Round(min(g.spacing*0.2, margin/2))
	}
	if g.spacing < g.px(leastSpacingForDots) {
		g.radius = 0
	}
}

// point returns where a vertex lies. The largest disk's peg picks a corner's third
// of the triangle, the next disk's a third of that, and so on. Within a third,
// the other two pegs swap corners, which puts the ends of each move side by side.
func (g *graph) point(v vertex) scene.Point {
	corners := [3]scene.Point{{}, {X: -0.5, Y: triangleHeight}, {X: 0.5, Y: triangleHeight}}
	p := g.apex
	for i := g.disks - 1; i >= 0; i-- {
		peg, reach := v[i], g.spacing*float64(int(1)<<i)
		p.X, p.Y = p.X+corners[peg].X*reach, p.Y+corners[peg].Y*reach
		corners[(peg+1)%3], corners[(peg+2)%3] = corners[(peg+2)%3], corners[(peg+1)%3]
	}
	return p
}

// hiddenDisks is how many of the smallest disks the graph does not tell apart.
func (g *graph) hiddenDisks() int { return g.puzzle.Disks - g.disks }

func (g *graph) vertexOf(position *solve.Position) (v vertex) {
	for i := range g.disks {
		peg, _ := position.Locate(g.hiddenDisks() + 1 + i)
		v[i] = byte(peg - 'A')
	}
	return v
}

// neighbours returns the vertices that one legal move leads to.
func (g *graph) neighbours(v vertex) (next []vertex) {
	var covered [3]bool // by a smaller disk
	for i, from := range v[:g.disks] {
		for to := range byte(3) {
			if to != from && !covered[from] && !covered[to] && g.puzzle.Rule.Allows(solve.Peg('A'+from), solve.Peg('A'+to)) {
				next = append(next, v)
				next[len(next)-1][i] = to
			}
		}
		covered[from] = true
	}
	return next
}

func (g *graph) findEdges() {
	g.vertices = []vertex{{}}
	for i := range g.disks {
		for _, v := range g.vertices {
			for v[i] = 1; v[i] < 3; v[i]++ {
				g.vertices = append(g.vertices, v)
			}
		}
	}
	var edges, arrows scene.PathBuilder
	for _, v := range g.vertices {
		for _, next := range g.neighbours(v) {
			isOneWay := !slices.Contains(g.neighbours(next), v)
			if isOneWay || slices.Compare(v[:], next[:]) < 0 {
				edges.MoveTo(g.point(v))
				edges.LineTo(g.point(next))
			}
			if isOneWay && g.radius > 0 {
				addArrowhead(&arrows, g.point(v), g.point(next), min(g.px(7), (g.spacing-2*g.radius)/3))
			}
		}
	}
	g.edges = edges.Shape(theme.Line)
	g.edges.Stroke = clamp(math.Round(g.spacing/24), 1, g.px(2))
	if !arrows.IsEmpty() {
		g.arrows = arrows.Shape(theme.Line)
	}
}

// addArrowhead adds a triangle in the middle of a line, twice as long as its size.
func addArrowhead(path *scene.PathBuilder, from, to scene.Point, size float64) {
	middle, scale := between(from, to, 0.5), size/distance(from, to)
	dx, dy := (to.X-from.X)*scale, (to.Y-from.Y)*scale
	path.MoveTo(scene.Point{X: middle.X + dx, Y: middle.Y + dy})
	path.LineTo(scene.Point{X: middle.X - dx - 0.8*dy, Y: middle.Y - dy + 0.8*dx})
	path.LineTo(scene.Point{X: middle.X - dx + 0.8*dy, Y: middle.Y - dy - 0.8*dx})
	path.Close()
}

// findWay notes when the solution first takes each line. It skips every call that
// moves only hidden disks, so its work does not grow with their number.
func (g *graph) findWay() {
	at, taken := g.vertexOf(&g.puzzle.Start), map[[2]vertex]bool{}
	g.firstVisits = map[vertex]solve.Count{at: {}}
	play := func(move solve.Move, step solve.Count) {
		if move.Disk <= g.hiddenDisks() {
			return
		}
		from := at
		at[move.Disk-g.hiddenDisks()-1] = byte(move.To - 'A')
		if _, visited := g.firstVisits[at]; !visited {
			g.firstVisits[at] = step
		}
		if !taken[[2]vertex{from, at}] {
			taken[[2]vertex{from, at}], taken[[2]vertex{at, from}] = true, true
			var line scene.PathBuilder
			line.MoveTo(g.point(from))
			line.LineTo(g.point(at))
			g.way = append(g.way, wayEdge{line.Shape(0), move.Disk, step})
		}
	}
	var walk func(placedCall)
	walk = func(call placedCall) {
		for before, part := range call.eachPart {
			if part.Call == nil {
				play(part.Move, before.Add64(1))
			} else if largestDisk(part.Call) > g.hiddenDisks() {
				walk(call.inner(part.Call, before))
			}
		}
	}
	if root := g.solution.Root(); root != nil {
		walk(placedCall{Call: root})
		return
	}
	var step solve.Count
	for move := range g.solution.Moves(step) {
		step = step.Add64(1)
		play(move, step)
	}
}

func (g *graph) draw(out sceneBuilder, f Frame) {
	out.named("edge").group.Add(0, g.edges)
	if g.arrows.Kind == scene.Path {
		out.named("edge").group.Add(1, g.arrows)
	}
	// The way tells both the moves and the positions, so a worksheet leaves it out.
	showsWay := !f.hides(BlankDisks | BlankMoves)
	if showsWay {
		g.drawWay(out.member(2).named("way"), out.member(3).named("way"), f)
	}
	g.drawPoints(out.member(4).named("position"), f, showsWay)
	if showsWay {
		g.drawMarker(out.member(5).named("marker"), g.vertexOf(&f.Position))
	}
	g.drawNote(out.member(6).named("note"))
}

// drawWay draws the lines taken so far in their disks' colours, on a rim that makes
// pale ones stand out. Those still to come are dashed.
func (g *graph) drawWay(rims, lines sceneBuilder, f Frame) {
	width := max(2, math.Round(clamp(g.spacing*0.2, g.px(4), g.px(10))))
	for i, edge := range g.way {
		line := edge.line
		switch {
		case edge.step.Cmp(f.Step) <= 0:
			line.Ink, line.Stroke = theme.Disk(edge.disk).LitRim, width+min(2, width/2)
			rims.group.Add(i, line)
			line.Ink, line.Stroke = theme.Disk(edge.disk).Fill, width
			lines.group.Add(i, line)
		case g.labelSize > 0 && g.options.shows(Goal):
			line.Ink, line.Stroke, line.Dash = theme.Muted, g.px(4), g.px(4)
			rims.group.Add(i, line)
		}
	}
}

func circle(centre scene.Point, radius float64) rect {
	return rect{math.Round(centre.X) - radius, math.Round(centre.Y) - radius, 2 * radius, 2 * radius}
}

// label names the peg of each disk, the largest first.
func (g *graph) label(v vertex) string {
	letters := make([]byte, g.disks)
	for i := range letters {
		letters[i] = 'A' + v[g.disks-1-i]
	}
	return string(letters)
}

func (g *graph) drawPoints(out sceneBuilder, f Frame, showsWay bool) {
	if g.radius == 0 {
		return
	}
	current := g.vertexOf(&f.Position)
	for i, v := range g.vertices {
		first, isOnWay := g.firstVisits[v]
		isVisited := showsWay && isOnWay && first.Cmp(f.Step) <= 0
		own, place := out.member(i), circle(g.point(v), g.radius)
		style, rim, stroke := textStyle{typeset.Mono, g.labelSize, theme.Muted, scene.Middle}, theme.Line, g.px(1.4)
		if isVisited {
			style.font, style.ink, rim, stroke = typeset.MonoBold, theme.Text, theme.Text, g.px(2.5)
		}
		switch {
		case showsWay && v == current: // the marker takes its place
		case g.labelSize == 0:
			own.box(0, place, g.radius, rim)
		default:
			own.box(0, place, g.radius, scene.Background)
			own.rim(1, place, g.radius, rim, stroke, 0)
			own.text(2, g.label(v), place.midX(), place.midY(), style)
		}
	}
}

func (g *graph) drawMarker(out sceneBuilder, v vertex) {
	radius := math.Floor(min(max(g.radius*1.9, g.px(8)), g.spacing*3))
	if g.labelSize > 0 {
		radius = math.Floor(g.radius * 1.2)
	}
	place := circle(g.point(v), radius)
	out.box(0, place, radius, theme.Text)
	out.text(1, g.label(v), place.midX(), place.midY(), textStyle{typeset.MonoBold, g.labelSize, theme.OnText, scene.Middle})
}

func powerOfThree(exponent int) string {
	return new(big.Int).Exp(big.NewInt(3), big.NewInt(int64(exponent)), nil).String()
}

// positionsPhrase writes a large number of positions as a power of three.
func (g *graph) positionsPhrase(key string, disks int) string {
	const mostInDigits = 12 // disks
	digits := powerOfThree(disks)
	phrase := g.words.Count(key, digits)
	if disks > mostInDigits {
		return strings.Replace(phrase, g.words.Number(digits), power(3, disks), 1)
	}
	return phrase
}

func (g *graph) drawNote(out sceneBuilder) {
	area := g.noteArea
	area.cutTop(area.h * 0.1)
	heading := textStyle{typeset.Bold, g.px(26), theme.Text, scene.Start}
	out.member(0).note(g.positionsPhrase("graph.positions", g.puzzle.Disks), area.cutTop(area.h*0.33), g.smallestText(), heading)
	var text string
	switch {
	case g.hiddenDisks() > 0:
		text = g.positionsPhrase("graph.points", g.hiddenDisks())
	case g.labelSize > 0 && len(g.options.PegLabels) > 0:
		text = fmt.Sprintf("%s (A = %s, B = %s, C = %s)", g.words.Say("graph.labels"), g.pegName('A'), g.pegName('B'), g.pegName('C'))
	case g.labelSize > 0:
		text = g.words.Say("graph.labels")
	}
	out.member(1).note(text, area, g.smallestText(), textStyle{typeset.Regular, g.px(22), theme.Muted, scene.Start})
}
