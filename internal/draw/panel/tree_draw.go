package panel

import (
	"math"
	"slices"
	"strings"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
)

// These lengths are in design pixels.
const (
	largestSum  = 26
	sumGap      = 16
	countHeight = 34
)

// Draw adds the calls, the moves and the sum.
func (t *Tree) Draw(out geometry.Builder, c *content.Content) {
	calls := c.Calls.NamedAsIn(t.spec)
	edges := out.Member(0).Named("edge")
	boxes := out.Member(2).Named("call")
	feet := out.Member(1).Named("move")
	for i, n := range t.nodes {
		maker := n.parent
		call := content.CallState{}
		if !n.IsMove() {
			maker = n
			call = calls.Call(n.Node, n.spelling)
			if n.parent != nil {
				t.drawEdge(edges, 2*i, n.parent, geometry.XY(n.box.MidX(), n.box.Y), call.Phase == content.Running, false)
			}
			t.drawNode(boxes.Member(i), n, call)
		}
		if n.hasFoot() && t.isWhole {
			move := calls.Move(n.Node)
			t.drawEdge(edges, 2*i+1, maker, geometry.XY(n.x, t.foot.Y), move.Phase == content.Running, true)
			t.drawCard(feet.Member(i), n, move, calls)
		} else if n.hasFoot() {
			t.drawTriangle(feet.Member(i).Named("triangle"), n, call, calls.ShareDone(n.Node))
		}
	}
	if t.showsSum {
		t.drawSum(out.Member(3).Named("sum"))
	}
	t.legendText.Draw(out.Member(4).Named("legend"))
}

// drawEdge draws a line from under a node. The line to a move is dashed.
func (t *Tree) drawEdge(out geometry.Builder, number int, from *treeNode, to scene.Point, isLit, toMove bool) {
	middle := from.box.Inset(from.box.W*0.36, 0)
	start := geometry.XY(geometry.Clamp(to.X, middle.X, middle.Right()), from.box.Bottom())
	if toMove && to.X > from.box.X && to.X < from.box.Right() {
		start.X = to.X
	}
	var line scene.PathBuilder
	line.MoveTo(geometry.XY(math.Round(start.X), start.Y))
	if nextRow := t.rowTop(from.Level + 1); start.X != to.X && nextRow < to.Y {
		line.LineTo(geometry.XY(math.Round(to.X), nextRow)) // and from there straight down, between the nodes
	}
	line.LineTo(geometry.XY(math.Round(to.X), to.Y))
	switch {
	case isLit:
		out.Line(number, &line, theme.Text, t.Px(4), 0)
	case toMove:
		out.Line(number, &line, theme.Line, t.Px(2), t.Px(4))
	default:
		out.Line(number, &line, theme.Line, t.Px(2), 0)
	}
}

func (t *Tree) drawNode(out geometry.Builder, n *treeNode, call content.CallState) {
	style := n.style.Centred()
	style.Ink = t.drawCallBox(out, call, n.box, min(t.Px(14), n.box.H/3))
	if call.Phase != content.Running && call.Phase != content.Timeless {
		style.Font = style.Font.Light()
	}
	out.TextIn(2, call.Label, n.box, style)
}

func (t *Tree) drawCard(out geometry.Builder, n *treeNode, move content.MoveState, calls content.Calls) {
	card := geometry.XYWH(n.x-t.cardWidth/2, t.foot.Y, t.cardWidth, t.foot.H)
	if card.W > geometry.MinTextSize {
		card.X, card.W = math.Round(card.X), math.Floor(card.W)
	}
	radius := min(t.Px(12), card.W/4)
	numberInk := theme.Muted
	moveInk := theme.Muted
	switch {
	case move.IsFault:
		numberInk = theme.Alert
		moveInk = theme.Alert
		out.Rim(1, card, radius, theme.Alert, t.Px(4), 0)
	case move.Phase == content.Running:
		numberInk = theme.OnLit
		moveInk = theme.OnLit
		out.Box(0, card, radius, theme.Lit)
		out.Rim(1, card, radius, theme.LitRim, t.Px(2), 0)
	case move.Phase != content.Waiting:
		numberInk = theme.MutedOnPanel
		moveInk = theme.OnPanel
		out.Box(0, card, radius, theme.Panel)
	default:
		out.Rim(0, card, radius, theme.Line, t.Px(1), 0)
	}
	if t.moveSize == 0 {
		return
	}
	inner := card.Inset(t.Px(2), t.Px(cardPadding))
	numberArea := inner.CutTop(t.Px(cardNumberHeight))
	out.TextIn(2, t.spec.Number(n.Node), numberArea, geometry.Regular(t.numberSize, numberInk).Centred())
	moveArea := inner.CutTop(t.moveHeight())
	if move.Pegs == nil {
		t.drawBlank(out, 3, moveArea.Inset(t.Px(3), 0), radius/2)
	} else {
		t.drawMove(out.Member(3), move.Pegs, moveArea, geometry.Bold(t.moveSize, moveInk).Centred())
	}
	if t.smallBoard != nil {
		inner.X = math.Round(card.MidX() - t.boardWidth/2)
		state := calls.BoardAfter(n.Node)
		t.smallBoard.DrawState(out.Member(5).At(inner), &state)
	}
}

// drawMove writes a move in a row, or in a column with an arrow that points down.
func (t *Tree) drawMove(out geometry.Builder, pieces []string, area geometry.Rect, style geometry.TextStyle) {
	if t.moveRows == 1 {
		pieces = []string{strings.Join(pieces, "")}
	}
	pitch := area.H / float64(len(pieces))
	for i, piece := range pieces {
		if piece == "→" {
			piece = "↓"
		}
		out.TextIn(i, piece, area.CutTop(pitch), style)
	}
}

// drawTriangle draws the triangle under a call. It is filled from the left by the share of the
// call's moves that are made.
func (t *Tree) drawTriangle(out geometry.Builder, n *treeNode, call content.CallState, share float64) {
	top := n.box.Bottom()
	area := geometry.XYWH(n.left, top, n.right-n.left, t.foot.Bottom()-top).Inset(t.Px(nodeGap), 0)
	count := area.CutBottom(min(t.Px(countHeight), area.H/3))
	area = area.Inset(max(0, area.W-2*area.H)/2, 0)
	apex := geometry.XY(math.Round(area.MidX()), area.Y)
	left := geometry.XY(math.Round(area.X), area.Bottom())
	right := geometry.XY(math.Round(area.Right()), area.Bottom())
	whole := geometry.Polygon(left, apex, right)
	line := theme.Line
	stroke := t.Px(1.4)
	words := theme.Muted
	switch x := math.Round(left.X + share*(right.X-left.X)); {
	case call.Phase == content.Done:
		out.Fill(0, whole, theme.Done)
	case x > apex.X:
		top := geometry.Between(apex, right, (x-apex.X)/(right.X-apex.X))
		out.Fill(0, geometry.Polygon(left, apex, top, geometry.XY(x, left.Y)), callInks(call).Fill)
	case x > left.X:
		top := geometry.Between(left, apex, (x-left.X)/(apex.X-left.X))
		out.Fill(0, geometry.Polygon(left, top, geometry.XY(x, left.Y)), callInks(call).Fill)
	}
	if call.Phase == content.Running {
		line = theme.Text
		stroke = t.Px(3)
		words = theme.Text
	}
	out.Line(1, whole, line, stroke, 0)
	for _, text := range t.spec.Counts(n.Node) {
		if size := t.Fitting(min(t.Px(20), count.H), count.W, typeset.Regular, text); size > 0 {
			out.TextIn(2, text, count, geometry.Regular(size, words).Centred())
			break
		}
	}
}

func (t *Tree) sumEms() float64 {
	return t.Ems(typeset.Bold, slices.Concat(t.sum.Levels, t.sum.Totals, []string{t.sum.Rest})...)
}

func (t *Tree) sumSize() float64 {
	return t.Legible(min(t.Px(largestSum), t.nodeHeight, (t.sums.W-t.Px(sumGap))/t.sumEms()))
}

// drawSum writes each term beside the row that it counts, and the totals at the bottom.
func (t *Tree) drawSum(out geometry.Builder) {
	term := geometry.Bold(t.sumSize(), theme.Muted).AtRight()
	x := t.sums.Right()
	pitch := math.Ceil(term.Size * 1.3)
	for row, text := range t.sum.Levels {
		out.Text(row, text, x, t.rowTop(row)+t.nodeHeight/2, term)
	}
	if t.sumHeading != nil {
		t.sumHeading(out.Member(t.rows + 3))
	}
	lastRow := t.rowTop(t.rows-1) + t.nodeHeight/2
	totals := float64(len(t.sum.Totals)) * pitch
	top := t.foot.Bottom() - totals
	if t.isWhole {
		top = min(top, t.foot.MidY()-totals/2)
	} else {
		lastRow = min((lastRow+top)/2+pitch/2, top-pitch/2) // beside the triangles
	}
	out.Text(t.rows, t.sum.Rest, x, lastRow, term)
	term.Ink = theme.Text
	for i, text := range t.sum.Totals {
		out.Text(t.rows+1+i, text, x, top+(float64(i)+0.5)*pitch, term)
	}
}

// placeSumHeading finds room for the heading before the first term. That row has only the first call, so
// there is room to the left of the column. It reports whether the heading fits, in one line or in several.
func (t *Tree) placeSumHeading() bool {
	if t.sum.Heading == "" || len(t.sum.Levels) == 0 {
		return true
	}
	first := t.nodes[0].box
	left := first.Right() + t.Px(sumGap)
	right := t.sums.Right() - (t.Ems(typeset.Bold, t.sum.Levels[0])+0.4)*t.sumSize()
	area := geometry.XYWH(left, first.Y, right-left, t.nodeHeight)
	text := t.sum.Heading + ":"
	style := geometry.Regular(min(t.sumSize(), t.Px(legendSize)), theme.Muted).AtRight()
	if size := t.Fitting(style.Size, area.W, style.Font, text); size > 0 {
		style.Size = size
		t.sumHeading = func(out geometry.Builder) { out.TextIn(0, text, area, style) }
		return true
	}
	wrapped, fits := t.Wrap(text, area, style)
	t.sumHeading = wrapped.Draw
	return fits
}
