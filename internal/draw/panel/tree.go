package panel

import (
	"math"
	"slices"

	"example.com/hanoi/internal/draw/board"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// In design pixels.
const (
	tightestRow, roomiestRow = 46, 130
	tallestNode              = 52
	narrowestCard            = 15 // in a tree that is drawn whole
	narrowestCardWithText    = 30
	narrowestCardWithBoard   = 62
	foldedWidth              = 112 // of a subtree, and foldedCardWidth of a move, in a folded tree
	foldedCardWidth          = 52
	nodeGap                  = 6
)

// Tree draws a small tree whole. In a larger one it opens the top levels and
// the running calls, and folds each other subtree into one node.
type Tree struct {
	region
	spec       content.TreeSpec
	area       geometry.Rect // of the nodes
	cards      geometry.Rect // the row of moves
	sums       geometry.Rect // right of both
	rows       int
	pitch      float64 // from row to row
	nodeHeight float64
	openLevels int
	boardWidth float64
	whole      []*treeNode  // nil if the tree is folded, and so differs from frame to frame
	smallBoard *board.Board // nil if the cards have no room for one
}

type nodeKind int

const (
	callNode    nodeKind = iota // with its parts under it
	moveNode                    // a card in the bottom row
	blockNode                   // a call that --depth does not follow, over a card of its own
	foldedNode                  // a call with all that is under it
	skippedNode                 // running calls for which there are no rows
)

type treeNode struct {
	kind nodeKind
	content.Node
	parent   *treeNode
	children []*treeNode
	row      int
	skipped  int // calls, for a skippedNode

	weight      float64 // the width that a leaf asks for: in cards in a whole tree, else in pixels
	left, right float64 // of the leaves under it
	x           float64
	box         geometry.Rect
	spelling    content.Spelling
	style       geometry.TextStyle
}

func (n *treeNode) hasCard() bool { return n.kind == moveNode || n.kind == blockNode }

// NewTree fits a call tree into an area.
func NewTree(scale geometry.Scale, spec content.TreeSpec, area geometry.Rect) *Tree {
	t := &Tree{region: region{Scale: scale}, spec: spec, rows: spec.Levels, openLevels: math.MaxInt}
	t.sums = area.CutRight(min(area.W/5, math.Ceil(t.Ems(typeset.Bold, t.spec.Total)*t.Px(26))+t.Px(20)))
	t.area = area
	// The leaves of a tree that cannot fit are not even counted.
	const mostCards = 600
	fitsInHeight := float64(t.rows+1)*t.Px(tightestRow) <= area.H || t.rows <= 2
	cardWidth := 0.0
	if leaves := t.countLeaves(spec.Root, mostCards); fitsInHeight && leaves < mostCards {
		t.whole = t.build(nil)
		cardWidth = area.W / totalWeight(t.whole)
	}
	if cardWidth < t.Px(narrowestCard) {
		t.whole, cardWidth = nil, t.Px(narrowestCardWithText)
		t.fitFolded()
	}
	t.placeRows(cardWidth)
	nodes := t.whole
	if nodes == nil {
		nodes = t.build(spec.CallsAt(solve.CountOf(1)))
	}
	t.place(nodes)
	t.LeaveOutIf(nodes[0].spelling == content.NoLabel, "the calls' names")
	t.LeaveOutIf(t.Fitting(t.Px(26), t.sums.W-t.Px(12), typeset.Bold, spec.Total) == 0, "the tree's sum")
	return t
}

// countLeaves gives up once it has reached a limit.
func (t *Tree) countLeaves(n content.Node, limit int) (leaves int) {
	if n.IsMove() || n.IsBlock || n.Moves().IsZero() {
		return 1
	}
	for _, part := range t.spec.Parts(n) {
		if leaves < limit {
			leaves += t.countLeaves(part, limit-leaves)
		}
	}
	return leaves
}

// fitFolded picks as many rows, and then as many open levels, as there is room for.
// It tries them on the first and last move, which are among the deepest.
func (t *Tree) fitFolded() {
	const fewestRows, mostOpenLevels = 4, 4 // the rows: first call, skipped calls, running call, its parts
	fits := func() bool {
		return !slices.ContainsFunc([]solve.Count{solve.CountOf(1), t.spec.Root.End}, func(step solve.Count) bool {
			return totalWeight(t.build(t.spec.CallsAt(step))) > t.area.W
		})
	}
	t.openLevels = 0
	t.rows = min(t.spec.Levels, max(fewestRows, int(t.area.H/t.Px(tightestRow*1.15))-1))
	for t.rows > fewestRows && !fits() {
		t.rows--
	}
	if t.rows < t.spec.Levels {
		return // open levels would come and go with the skipped ones
	}
	for t.openLevels = min(mostOpenLevels, t.rows-1); t.openLevels > 0 && !fits(); {
		t.openLevels--
	}
}

// placeRows divides the height between the nodes and the cards.
func (t *Tree) placeRows(cardWidth float64) {
	cardWidth = min(cardWidth-t.Px(nodeGap), t.Px(190))
	textHeight, boardHeight := 0.0, 0.0
	if cardWidth >= t.Px(narrowestCardWithText-nodeGap) {
		textHeight = t.Px(66)
	}
	const mostDisksOnSmallBoard = 6
	if cardWidth >= t.Px(narrowestCardWithBoard-nodeGap) && t.spec.Disks <= mostDisksOnSmallBoard {
		boardHeight = math.Floor(min(cardWidth*0.7, t.area.H-textHeight-float64(t.rows)*t.Px(tightestRow)))
	}
	if boardHeight < t.Px(30) {
		boardHeight = 0
	} else {
		t.placeSmallBoard(geometry.Rect{W: math.Floor(cardWidth - t.Px(10)), H: boardHeight - t.Px(8)})
	}
	cardHeight := min(max(textHeight+boardHeight, t.Px(20)), t.area.H/2)
	t.pitch = min((t.area.H-cardHeight)/float64(t.rows), t.Px(roomiestRow))
	t.nodeHeight = min(t.Px(tallestNode), t.pitch*0.62)
	t.area = t.area.Inset(0, math.Floor((t.area.H-cardHeight-t.pitch*float64(t.rows))/2))
	t.cards = t.area.CutBottom(cardHeight)
}

func (t *Tree) placeSmallBoard(area geometry.Rect) {
	scale := t.Scale
	scale.Unit *= geometry.Clamp(area.W/t.Px(450), 0.17, 0.4)
	t.smallBoard, t.boardWidth = board.New(scale, t.spec.Board, area, false), area.W
}

// treeBuilder makes the nodes for one frame.
type treeBuilder struct {
	*Tree
	calls   *content.Calls // nil for a whole tree
	skipped int            // levels after the first
	nodes   []*treeNode    // parents before their children, and leaves from left to right
}

func (t *Tree) build(calls *content.Calls) []*treeNode {
	b := treeBuilder{Tree: t, calls: calls}
	if calls != nil {
		// The running call's parts need a row too, and so does the node for skipped calls.
		if needed := min(calls.Depth()+1, t.spec.Levels); needed > t.rows {
			b.skipped = needed - t.rows + 1
		}
	}
	b.addCall(t.spec.Root, nil)
	return b.nodes
}

func (b *treeBuilder) add(kind nodeKind, call content.Node, parent *treeNode) *treeNode {
	n := &treeNode{kind: kind, Node: call, parent: parent}
	if parent != nil {
		n.row, parent.children = parent.row+1, append(parent.children, n)
	}
	b.nodes = append(b.nodes, n)
	return n
}

func (b *treeBuilder) addCall(call content.Node, parent *treeNode) {
	isWhole := b.calls == nil
	isRunning := !isWhole && b.calls.Phase(call) == content.Running
	if isRunning && call.Level == 1 && b.skipped > 0 {
		parent = b.add(skippedNode, call, parent)
		parent.skipped = b.skipped
		call = b.calls.Running(1 + b.skipped)
	}
	isOpen := isWhole || call.Level == 0 || call.Level < b.openLevels || isRunning || call.Moves().IsZero()
	switch {
	case call.IsBlock && isWhole:
		b.addCard(b.add(blockNode, call, parent))
	case call.IsBlock || !isOpen:
		b.add(foldedNode, call, parent).weight = b.Px(foldedWidth - foldedCardWidth)
	default:
		b.addParts(b.add(callNode, call, parent))
	}
}

func (b *treeBuilder) addParts(n *treeNode) {
	if n.Moves().IsZero() {
		n.weight = 0.5
		if b.calls != nil {
			n.weight = b.Px(foldedCardWidth / 2)
		}
	}
	for _, part := range b.spec.Parts(n.Node) {
		if part.IsMove() {
			b.addCard(b.add(moveNode, part, n))
		} else {
			b.addCall(part, n)
		}
	}
}

// addCard sets the width that a card asks for.
func (b *treeBuilder) addCard(n *treeNode) {
	n.weight = 1
	if b.calls != nil {
		n.weight = b.Px(foldedCardWidth)
	}
}

func totalWeight(nodes []*treeNode) (total float64) {
	for _, n := range nodes {
		total += n.weight
	}
	return total
}

// place gives each node its box and label.
func (t *Tree) place(nodes []*treeNode) {
	leaves := slices.DeleteFunc(slices.Clone(nodes), func(n *treeNode) bool { return n.weight == 0 })
	x, scale := t.area.X, t.area.W/totalWeight(leaves)
	for _, leaf := range leaves {
		leaf.left, leaf.right = x, x+leaf.weight*scale
		leaf.x, x = (leaf.left+leaf.right)/2, leaf.right
	}
	for _, n := range slices.Backward(nodes) { // children first
		if len(n.children) > 0 {
			n.left, n.right, n.x = n.children[0].left, n.children[len(n.children)-1].right, n.children[len(n.children)/2].x
		}
	}
	rows := make([][]*treeNode, t.rows)
	for _, n := range nodes {
		if n.kind == moveNode {
			continue
		}
		// A node may reach over a caller's move on either side, up to the line down to it.
		// At either end of the tree it may reach a little into the margin.
		left, right := n.left, n.right
		if left == leaves[0].left {
			left -= t.Px(10)
		}
		if right == leaves[len(leaves)-1].right {
			right += t.Px(10)
		}
		for _, leaf := range leaves {
			isCallersMove := leaf.kind == moveNode && leaf.parent.left <= n.left && leaf.parent.right >= n.right
			if isCallersMove && leaf.right == n.left {
				left = leaf.x
			} else if isCallersMove && leaf.left == n.right {
				right = leaf.x
			}
		}
		n.box = geometry.XYWH(left, t.rowTop(n.row), right-left, t.nodeHeight).Inset(min(t.Px(nodeGap)*0.7, (right-left)/8), 0)
		rows[n.row] = append(rows[n.row], n)
	}
	for _, row := range rows {
		t.labelRow(row)
	}
}

func (t *Tree) rowTop(row int) float64 { return math.Floor(t.area.Y + float64(row)*t.pitch) }

// nodePadding is at each side of a label, in ems.
const nodePadding = 0.35

// labelRow gives the calls of a row the longest kind of label that fits them all,
// and then shrinks each box to its label.
func (t *Tree) labelRow(row []*treeNode) {
	fittingSize := func(n *treeNode, text string, bold typeset.Style) float64 {
		return t.Legible(min(t.Px(22), n.box.H*0.8, n.box.W/(t.Ems(bold, text)+2*nodePadding)))
	}
	calls := slices.DeleteFunc(slices.Clone(row), func(n *treeNode) bool { return n.kind == foldedNode || n.kind == skippedNode })
	for _, kind := range []struct {
		spelling content.Spelling
		bold     typeset.Style
	}{
		{content.AsCode, typeset.MonoBold}, {content.AsCode, typeset.Bold}, {content.AsArguments, typeset.Bold}, {content.AsDisks, typeset.Bold},
	} {
		size := math.Inf(1)
		for _, n := range calls {
			size = min(size, fittingSize(n, t.spec.Label(n.Node, kind.spelling), kind.bold))
		}
		if size > 0 {
			for _, n := range calls {
				n.spelling, n.style = kind.spelling, geometry.TextStyle{Font: kind.bold, Size: size}
			}
			break
		}
	}
	for _, n := range row {
		for _, spelling := range countSpellings[n.kind] {
			if size := min(t.Px(18), fittingSize(n, t.label(n, spelling), typeset.Bold)); size > 0 {
				n.spelling, n.style = spelling, geometry.TextStyle{Font: typeset.Bold, Size: size}
				break
			}
		}
		width := min(n.box.W, max(n.box.H, (t.Ems(n.style.Font, t.label(n, n.spelling))+3*nodePadding)*n.style.Size))
		n.box.X, n.box.W = geometry.Clamp(n.x-width/2, n.box.X, n.box.Right()-width), width
		if width > 2*geometry.MinTextSize {
			n.box = geometry.XYWH(math.Round(n.box.X), n.box.Y, math.Floor(width), math.Floor(n.box.H))
		}
	}
}

// countSpellings are for a node that stands for many, the longest first.
var countSpellings = map[nodeKind][]content.Spelling{
	foldedNode:  {content.AsMoves, content.AsShortMoves, content.AsShortCount},
	skippedNode: {content.AsMoves, content.AsShortCount},
}

func (t *Tree) label(n *treeNode, spelling content.Spelling) string {
	if n.kind == skippedNode {
		return map[content.Spelling]string{content.AsMoves: t.spec.Skipped(n.skipped), content.AsShortCount: "…"}[spelling]
	}
	return t.spec.Label(n.Node, spelling)
}

// Draw adds the calls, the moves and the sum.
func (t *Tree) Draw(out geometry.Builder, c *content.Content) {
	nodes := t.whole
	if nodes == nil {
		nodes = t.build(&c.Calls)
		t.place(nodes)
	}
	edges, boxes, cards := out.Member(0).Named("edge"), out.Member(1).Named("call"), out.Member(2).Named("move")
	for i, n := range nodes {
		maker := n.parent
		if n.kind != moveNode {
			call := c.Calls.Call(n.Node, n.spelling)
			if n.parent != nil {
				t.drawEdge(edges, 2*i, n.parent, geometry.XY(n.box.MidX(), n.box.Y), call.Phase == content.Running, false)
			}
			t.drawNode(boxes.Member(i), n, call)
			maker = n
		}
		if n.hasCard() {
			move := c.Calls.Move(n.Node)
			t.drawEdge(edges, 2*i+1, maker, geometry.XY(n.x, t.cards.Y), move.Phase == content.Running, true)
			t.drawCard(cards.Member(i), n, move, c.Calls)
		}
	}
	t.drawSums(out.Member(3).Named("sum"), nodes)
}

// drawEdge draws a line from under a node. The line to a move is dashed.
func (t *Tree) drawEdge(out geometry.Builder, number int, from *treeNode, to scene.Point, isLit, toMove bool) {
	start := geometry.XY(geometry.Clamp(to.X, from.box.X+from.box.W/4, from.box.Right()-from.box.W/4), from.box.Bottom())
	if toMove && to.X > from.box.X && to.X < from.box.Right() {
		start.X = to.X
	}
	var line scene.PathBuilder
	line.MoveTo(geometry.XY(math.Round(start.X), start.Y))
	if nextRow := t.rowTop(from.row + 1); start.X != to.X && nextRow < to.Y {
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
	style, radius := n.style.Centred(), min(t.Px(14), n.box.H/3)
	if n.kind == foldedNode {
		radius = n.box.H / 2 // a pill, to tell it from one call
	}
	if n.kind == skippedNode {
		style.Ink, call.Label = theme.Text, t.label(n, n.spelling)
		out.Rim(0, n.box, radius, theme.Text, t.Px(2), t.Px(5))
	} else {
		style.Ink = t.drawCallBox(out, call, n.box, radius)
	}
	if call.Phase != content.Running {
		style.Font = style.Font.Light()
	}
	out.TextIn(2, call.Label, n.box, style)
}

func (t *Tree) drawCard(out geometry.Builder, n *treeNode, move content.MoveState, calls content.Calls) {
	width := min(n.right-n.left-min(t.Px(nodeGap), (n.right-n.left)/4), t.Px(190))
	card := geometry.XYWH(n.x-width/2, t.cards.Y, width, t.cards.H)
	if width > geometry.MinTextSize {
		card.X, card.W = math.Round(card.X), math.Floor(card.W)
	}
	radius, numberInk, moveInk := min(t.Px(12), card.W/4), theme.Muted, theme.Muted
	switch move.Phase {
	case content.Running:
		numberInk, moveInk = theme.OnLit, theme.OnLit
		out.Box(0, card, radius, theme.Lit)
		out.Rim(1, card, radius, theme.LitRim, t.Px(2), 0)
	case content.Done:
		numberInk, moveInk = theme.MutedOnPanel, theme.OnPanel
		out.Box(0, card, radius, theme.Panel)
	default:
		out.Rim(0, card, radius, theme.Line, t.Px(1), 0)
	}
	if card.H < t.Px(66) {
		return
	}
	inner := card.Inset(t.Px(2), t.Px(5))
	t.drawIfLegible(out, 2, t.spec.Number(n.Node), inner.CutTop(t.Px(26)), geometry.Regular(t.Px(20), numberInk).Centred())
	moveArea := inner.CutTop(t.Px(30))
	if move.Pegs == "" {
		line := geometry.XYWH(moveArea.X, moveArea.Bottom()-t.Px(2), moveArea.W, t.Px(1))
		out.Box(3, line.Inset(moveArea.W/8, 0), 0, theme.Line)
	} else {
		// Sized for the widest names, so that all cards are alike.
		size := t.Fitting(t.Px(24), moveArea.W, typeset.Bold, t.spec.WidestMove)
		out.TextIn(3, move.Pegs, moveArea, geometry.Bold(size, moveInk).Centred())
	}
	if t.smallBoard != nil {
		inner.X = math.Round(card.MidX() - t.boardWidth/2)
		state := calls.BoardAfter(n.Node)
		t.smallBoard.DrawState(out.Member(4).At(inner), &state)
	}
}

// drawSums adds up the moves of each level, which in the classic tree are the
// powers of two. For another solver it gives only the total.
func (t *Tree) drawSums(out geometry.Builder, nodes []*treeNode) {
	area := t.sums
	area.X, area.W = area.X+t.Px(12), area.W-t.Px(12)
	write := func(number int, text string, y, h float64, ink scene.Ink) {
		t.drawIfLegible(out, number, text, geometry.XYWH(area.X, y, area.W, h), geometry.Bold(min(t.Px(26), math.Floor(h)), ink).AtRight())
	}
	write(0, t.spec.Total, t.cards.Y, t.cards.H, theme.Text)
	if !t.spec.Doubles() {
		return
	}
	skipped := 0
	if i := slices.IndexFunc(nodes, func(n *treeNode) bool { return n.kind == skippedNode }); i >= 0 {
		skipped = nodes[i].skipped
	}
	for row := range t.rows {
		level := row
		if skipped > 0 && row > 1 {
			level += skipped - 1
		}
		standsForMore := row == 1 && skipped > 0 || row == t.rows-1 && level < t.spec.Disks-1
		text := "+ " + t.spec.LevelMoves(level)
		switch {
		case level >= t.spec.Disks: // the calls with no disks
			continue
		case row == 0:
			text = "1"
		case standsForMore:
			text = "+ …"
		}
		write(1+row, text, t.rowTop(row), t.nodeHeight, theme.Muted)
	}
}
