package layout

import (
	"math"
	"slices"
	"strconv"

	"example.com/hanoi/internal/draw/scene"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
	"example.com/hanoi/solve"
)

// CallTree is the view of the calls as nodes and edges. Each call stands over the
// move that it makes, so the moves read from left to right along the bottom.
const CallTree View = "tree"

var treeView = view{
	name: CallTree, showsCalls: true, arrange: arrangeTree,
	cellSize: func(*config) (w, h float64) { return 1000, 520 },
}

func arrangeTree(l *Layout) []region {
	area, title, caption, progress := l.placeSurround()
	if l.solution.Root() == nil { // with nothing to move there are no calls
		return []region{title, l.newBoard(area), caption, progress}
	}
	return []region{title, l.newCallTree(area), caption, progress}
}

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

// callTree draws a small tree whole. In a larger one it opens the top levels and
// the running calls, and folds each other subtree into one node.
type callTree struct {
	*Layout
	area       rect // of the nodes
	cards      rect // the row of moves
	sums       rect // right of both
	rows       int
	pitch      float64 // from row to row
	nodeHeight float64
	openLevels int
	whole      []*treeNode // nil if the tree is folded, and so differs from frame to frame
	smallBoard *Layout     // nil if the cards have no room for one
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
	kind       nodeKind
	placedCall // for a move, only before and end are set
	parent     *treeNode
	children   []*treeNode
	row        int
	skipped    int          // calls, for a skippedNode
	event      *solve.Event // for a card

	weight      float64 // the width that a leaf asks for: in cards in a whole tree, else in pixels
	left, right float64 // of the leaves under it
	x           float64
	box         rect
	label       string
	style       textStyle
}

func (n *treeNode) hasCard() bool { return n.kind == moveNode || n.kind == blockNode }

func (l *Layout) newCallTree(area rect) *callTree {
	t := &callTree{Layout: l, rows: l.calls.levels, openLevels: math.MaxInt}
	t.sums = area.cutRight(min(area.w/5, math.Ceil(l.width(t.totalText(), typeset.Bold)*l.px(26))+l.px(20)))
	t.area = area
	// The leaves of a tree that cannot fit are not even counted.
	const mostCards = 600
	fitsInHeight := float64(t.rows+1)*l.px(tightestRow) <= area.h || t.rows <= 2
	cardWidth := 0.0
	if leaves := t.countLeaves(l.solution.Root(), 0, mostCards); fitsInHeight && leaves < mostCards {
		t.whole = t.build(nil)
		cardWidth = area.w / totalWeight(t.whole)
	}
	if cardWidth < l.px(narrowestCard) {
		t.whole, cardWidth = nil, l.px(narrowestCardWithText)
		t.fitFolded()
	}
	t.placeRows(cardWidth)
	if t.whole != nil {
		t.place(t.whole)
	}
	return t
}

// countLeaves gives up once it has reached a limit.
func (t *callTree) countLeaves(call *solve.Call, level, limit int) (leaves int) {
	if call == nil || len(call.Parts) == 0 || t.isBlock(placedCall{Call: call, level: level}) {
		return 1
	}
	for _, part := range call.Parts {
		if leaves < limit {
			leaves += t.countLeaves(part.Call, level+1, limit-leaves)
		}
	}
	return leaves
}

// fitFolded picks as many rows, and then as many open levels, as there is room for.
// It tries them on the first and last move, which are among the deepest.
func (t *callTree) fitFolded() {
	const fewestRows, mostOpenLevels = 4, 4 // the rows: first call, skipped calls, running call, its parts
	fits := func() bool {
		return !slices.ContainsFunc([]solve.Count{solve.CountOf(1), t.solution.Len()}, func(step solve.Count) bool {
			return totalWeight(t.build(t.StillAt(step).Event)) > t.area.w
		})
	}
	t.openLevels = 0
	t.rows = min(t.calls.levels, max(fewestRows, int(t.area.h/t.px(tightestRow*1.15))-1))
	for t.rows > fewestRows && !fits() {
		t.rows--
	}
	if t.rows < t.calls.levels {
		return // open levels would come and go with the skipped ones
	}
	for t.openLevels = min(mostOpenLevels, t.rows-1); t.openLevels > 0 && !fits(); {
		t.openLevels--
	}
}

// placeRows divides the height between the nodes and the cards.
func (t *callTree) placeRows(cardWidth float64) {
	cardWidth = min(cardWidth-t.px(nodeGap), t.px(190))
	textHeight, boardHeight := 0.0, 0.0
	if cardWidth >= t.px(narrowestCardWithText-nodeGap) {
		textHeight = t.px(66)
	}
	const mostDisksOnSmallBoard = 6
	if cardWidth >= t.px(narrowestCardWithBoard-nodeGap) && t.puzzle.Disks <= mostDisksOnSmallBoard {
		boardHeight = math.Floor(min(cardWidth*0.7, t.area.h-textHeight-float64(t.rows)*t.px(tightestRow)))
	}
	if boardHeight < t.px(30) {
		boardHeight = 0
	} else {
		t.smallBoard = t.newSmallBoard(rect{w: math.Floor(cardWidth - t.px(10)), h: boardHeight - t.px(8)})
	}
	cardHeight := min(max(textHeight+boardHeight, t.px(20)), t.area.h/2)
	t.pitch = min((t.area.h-cardHeight)/float64(t.rows), t.px(roomiestRow))
	t.nodeHeight = min(t.px(tallestNode), t.pitch*0.62)
	t.area = t.area.inset(0, math.Floor((t.area.h-cardHeight-t.pitch*float64(t.rows))/2))
	t.cards = t.area.cutBottom(cardHeight)
}

func (t *callTree) newSmallBoard(area rect) *Layout {
	small := t.resized(area, sheetCell)
	small.view, small.calls, small.unit = &towersView, callStats{}, t.unit*clamp(area.w/t.px(450), 0.17, 0.4)
	small.options.Hide = ^Element(0)
	small.setRegions(small.newBoard(area))
	return small
}

// treeBuilder makes the nodes for one frame.
type treeBuilder struct {
	*callTree
	event   *solve.Event // nil for a whole tree
	skipped int          // levels after the first
	nodes   []*treeNode  // parents before their children, and leaves from left to right
}

func (t *callTree) build(e *solve.Event) []*treeNode {
	b := treeBuilder{callTree: t, event: e}
	if e != nil {
		// The running call's parts need a row too, and so does the node for skipped calls.
		if needed := min(len(e.Stack)+1, t.calls.levels); needed > t.rows {
			b.skipped = needed - t.rows + 1
		}
	}
	root := t.solution.Root()
	b.addCall(placedCall{Call: root, end: root.Moves}, nil)
	return b.nodes
}

func (b *treeBuilder) add(kind nodeKind, call placedCall, parent *treeNode) *treeNode {
	n := &treeNode{kind: kind, placedCall: call, parent: parent}
	if parent != nil {
		n.row, parent.children = parent.row+1, append(parent.children, n)
	}
	b.nodes = append(b.nodes, n)
	return n
}

func (b *treeBuilder) addCall(call placedCall, parent *treeNode) {
	isWhole := b.event == nil
	isRunning := !isWhole && call.isRunning(b.event)
	if isRunning && call.level == 1 && b.skipped > 0 {
		parent = b.add(skippedNode, call, parent)
		parent.skipped = b.skipped
		frame := b.event.Stack[1+b.skipped]
		call = placedCall{frame.Call, 1 + b.skipped, frame.Before, frame.Before.Add(frame.Call.Moves)}
	}
	isOpen := call.level == 0 || call.level < b.openLevels || isRunning || call.Moves.IsZero()
	switch {
	case b.isBlock(call) && call.Moves.IsZero():
	case b.isBlock(call) && isWhole:
		b.addCard(b.add(blockNode, call, parent))
	case b.isBlock(call) || !isOpen:
		b.add(foldedNode, call, parent).weight = b.px(foldedWidth - foldedCardWidth)
	default:
		b.addParts(b.add(callNode, call, parent))
	}
}

func (b *treeBuilder) addParts(n *treeNode) {
	if n.Moves.IsZero() {
		n.weight = 0.5
		if b.event != nil {
			n.weight = b.px(foldedCardWidth / 2)
		}
	}
	for before, part := range n.eachPart {
		if part.Call != nil {
			b.addCall(n.inner(part.Call, before), n)
		} else if part.Move.Disk != 0 {
			card := b.add(moveNode, placedCall{before: before, end: before.Add64(1)}, n)
			card.event = &solve.Event{Kind: solve.Moved, Move: part.Move}
			b.addCard(card)
		}
	}
}

// addCard sets the width that a card asks for. In a whole tree, the card also
// gets the position for its small board.
func (b *treeBuilder) addCard(n *treeNode) {
	if b.event == nil {
		n.weight, n.event = 1, b.StillAt(n.end).Event
	} else {
		n.weight = b.px(foldedCardWidth)
	}
}

func totalWeight(nodes []*treeNode) (total float64) {
	for _, n := range nodes {
		total += n.weight
	}
	return total
}

// place gives each node its box and label.
func (t *callTree) place(nodes []*treeNode) {
	leaves := slices.DeleteFunc(slices.Clone(nodes), func(n *treeNode) bool { return n.weight == 0 })
	x, scale := t.area.x, t.area.w/totalWeight(leaves)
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
			left -= t.px(10)
		}
		if right == leaves[len(leaves)-1].right {
			right += t.px(10)
		}
		for _, leaf := range leaves {
			isCallersMove := leaf.kind == moveNode && leaf.parent.left <= n.left && leaf.parent.right >= n.right
			if isCallersMove && leaf.right == n.left {
				left = leaf.x
			} else if isCallersMove && leaf.left == n.right {
				right = leaf.x
			}
		}
		n.box = rect{left, t.rowTop(n.row), right - left, t.nodeHeight}.inset(min(t.px(nodeGap)*0.7, (right-left)/8), 0)
		rows[n.row] = append(rows[n.row], n)
	}
	for _, row := range rows {
		t.labelRow(row)
	}
}

func (t *callTree) rowTop(row int) float64 { return math.Floor(t.area.y + float64(row)*t.pitch) }

// nodePadding is at each side of a label, in ems.
const nodePadding = 0.35

// labelRow gives the calls of a row the longest kind of label that fits them all,
// and then shrinks each box to its label.
func (t *callTree) labelRow(row []*treeNode) {
	fittingSize := func(n *treeNode, text string, bold typeset.Style) float64 {
		return t.legible(min(t.px(22), n.box.h*0.8, n.box.w/(t.width(text, bold)+2*nodePadding)))
	}
	calls := slices.DeleteFunc(slices.Clone(row), func(n *treeNode) bool { return n.kind == foldedNode || n.kind == skippedNode })
	for _, kind := range []struct {
		text func(*solve.Call) string
		bold typeset.Style
	}{
		{t.callText, typeset.MonoBold}, {t.callText, typeset.Bold}, {t.shortCallText, typeset.Bold},
		{func(c *solve.Call) string { return strconv.Itoa(c.Disks) }, typeset.Bold},
	} {
		size := math.Inf(1)
		for _, n := range calls {
			size = min(size, fittingSize(n, kind.text(n.Call), kind.bold))
		}
		if size > 0 {
			for _, n := range calls {
				n.label, n.style = kind.text(n.Call), textStyle{font: kind.bold, size: size}
			}
			break
		}
	}
	for _, n := range row {
		for _, text := range t.countLabels(n) {
			if size := min(t.px(18), fittingSize(n, text, typeset.Bold)); size > 0 {
				n.label, n.style = text, textStyle{font: typeset.Bold, size: size}
				break
			}
		}
		width := min(n.box.w, max(n.box.h, (t.width(n.label, n.style.font)+3*nodePadding)*n.style.size))
		n.box.x, n.box.w = clamp(n.x-width/2, n.box.x, n.box.right()-width), width
		if width > 2*minTextSize {
			n.box = rect{math.Round(n.box.x), n.box.y, math.Floor(width), math.Floor(n.box.h)}
		}
	}
}

// countLabels returns the labels for a node that stands for many, the longest first.
func (t *callTree) countLabels(n *treeNode) []string {
	switch n.kind {
	case foldedNode:
		return []string{t.movesPhrase(n.Moves), t.shortMovesPhrase(n.Moves), t.shortCount(n.Moves)}
	case skippedNode:
		return []string{t.words.Count("stack.folded", strconv.Itoa(n.skipped)), "…"}
	default:
		return nil
	}
}

func (t *callTree) draw(out sceneBuilder, f Frame) {
	nodes := t.whole
	if nodes == nil {
		nodes = t.build(f.Event)
		t.place(nodes)
	}
	edges, boxes, cards := out.member(0).named("edge"), out.member(1).named("call"), out.member(2).named("move")
	for i, n := range nodes {
		isNow := f.IsMove() && f.Step == n.end && f.Step.Sub(f.Len()) == n.before
		if n.parent != nil && n.kind != moveNode {
			t.drawEdge(edges, 2*i, n.parent, scene.Point{X: n.box.midX(), Y: n.box.y}, n.isRunning(f.Event), false)
		}
		if n.kind != moveNode {
			t.drawNode(boxes.member(i), n, f)
		}
		if n.hasCard() {
			maker := n
			if n.kind == moveNode {
				maker = n.parent
			}
			t.drawEdge(edges, 2*i+1, maker, scene.Point{X: n.x, Y: t.cards.y}, isNow, true)
			t.drawCard(cards.member(i), n, f, isNow)
		}
	}
	t.drawSums(out.member(3).named("sum"), nodes)
}

// drawEdge draws a line from under a node. The line to a move is dashed.
func (t *callTree) drawEdge(out sceneBuilder, number int, from *treeNode, to scene.Point, isLit, toMove bool) {
	start := scene.Point{X: clamp(to.X, from.box.x+from.box.w/4, from.box.right()-from.box.w/4), Y: from.box.bottom()}
	if toMove && to.X > from.box.x && to.X < from.box.right() {
		start.X = to.X
	}
	var line scene.PathBuilder
	line.MoveTo(scene.Point{X: math.Round(start.X), Y: start.Y})
	if nextRow := t.rowTop(from.row + 1); start.X != to.X && nextRow < to.Y {
		line.LineTo(scene.Point{X: math.Round(to.X), Y: nextRow}) // and from there straight down, between the nodes
	}
	line.LineTo(scene.Point{X: math.Round(to.X), Y: to.Y})
	switch {
	case isLit:
		out.line(number, &line, theme.Text, t.px(4), 0)
	case toMove:
		out.line(number, &line, theme.Line, t.px(2), t.px(4))
	default:
		out.line(number, &line, theme.Line, t.px(2), 0)
	}
}

func (t *callTree) drawNode(out sceneBuilder, n *treeNode, f Frame) {
	style, radius := n.style, min(t.px(14), n.box.h/3)
	style.anchor = scene.Middle
	if n.kind == foldedNode {
		radius = n.box.h / 2 // a pill, to tell it from one call
	}
	if n.kind == skippedNode {
		style.ink = theme.Text
		out.rim(0, n.box, radius, theme.Text, t.px(2), t.px(5))
	} else if ink, isRunning := t.drawCallBox(out, n.placedCall, n.box, radius, f); isRunning {
		style.ink = ink
	} else {
		style.ink, style.font = ink, style.font.Light()
	}
	if !f.hides(BlankCalls) {
		out.text(2, n.label, n.box.midX(), n.box.midY(), style)
	}
}

func (t *callTree) drawCard(out sceneBuilder, n *treeNode, f Frame, isNow bool) {
	width := min(n.right-n.left-min(t.px(nodeGap), (n.right-n.left)/4), t.px(190))
	card := rect{n.x - width/2, t.cards.y, width, t.cards.h}
	if width > minTextSize {
		card.x, card.w = math.Round(card.x), math.Floor(card.w)
	}
	radius, numberInk, moveInk := min(t.px(12), card.w/4), theme.Muted, theme.Muted
	switch {
	case isNow:
		numberInk, moveInk = theme.OnLit, theme.OnLit
		out.box(0, card, radius, theme.Lit)
		out.rim(1, card, radius, theme.LitRim, t.px(2), 0)
	case n.end.Cmp(f.Step) <= 0:
		numberInk, moveInk = theme.MutedOnPanel, theme.OnPanel
		out.box(0, card, radius, theme.Panel)
	default:
		out.rim(0, card, radius, theme.Line, t.px(1), 0)
	}
	if card.h < t.px(66) {
		return
	}
	inner := card.inset(t.px(2), t.px(5))
	number, from, to := t.words.Number(n.end.String()), t.pegName(n.event.Move.From), t.pegName(n.event.Move.To)
	if n.kind == blockNode {
		number = t.shortMovesPhrase(n.Moves)
	}
	out.legibleText(2, number, inner.cutTop(t.px(26)), t.smallestText(), textStyle{typeset.Regular, t.px(20), numberInk, scene.Middle})
	if moveArea := inner.cutTop(t.px(30)); f.hides(BlankMoves) {
		out.box(3, rect{moveArea.x, moveArea.bottom() - t.px(2), moveArea.w, t.px(1)}.inset(moveArea.w/8, 0), 0, theme.Line)
	} else {
		// Sized for the widest names, so that all cards are alike.
		widest := t.pegName(t.widestPeg())
		size := t.legible(min(t.px(24), moveArea.w/t.width(widest+"→"+widest, typeset.Bold)))
		out.text(3, from+"→"+to, moveArea.midX(), moveArea.midY(), textStyle{typeset.Bold, size, moveInk, scene.Middle})
	}
	if board := t.smallBoard; board != nil {
		inner.x = math.Round(card.midX() - board.canvas.w/2)
		out.place(4, inner, board, Frame{Event: n.event, Flight: 1, Blank: f.Blank})
	}
}

func (t *callTree) isClassic() bool { return t.solution.Solver() == "hanoi" }

func (t *callTree) totalText() string {
	if t.isClassic() {
		return "= " + power(2, t.puzzle.Disks) + " − 1"
	}
	return t.shortMovesPhrase(t.total())
}

// drawSums adds up the moves of each level, which in the classic tree are the
// powers of two. For another solver it gives only the total.
func (t *callTree) drawSums(out sceneBuilder, nodes []*treeNode) {
	area := t.sums
	area.x, area.w = area.x+t.px(12), area.w-t.px(12)
	write := func(number int, text string, y, h float64, ink scene.Ink) {
		out.legibleText(number, text, rect{area.x, y, area.w, h}, t.smallestText(), textStyle{typeset.Bold, min(t.px(26), math.Floor(h)), ink, scene.End})
	}
	write(0, t.totalText(), t.cards.y, t.cards.h, theme.Text)
	if !t.isClassic() {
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
		standsForMore := row == 1 && skipped > 0 || row == t.rows-1 && level < t.puzzle.Disks-1
		text := "+ " + t.shortCount(solve.CountOf(1).Lsh(uint(level)))
		switch {
		case level >= t.puzzle.Disks: // the calls with no disks
			continue
		case row == 0:
			text = "1"
		case standsForMore:
			text = "+ …"
		}
		write(1+row, text, t.rowTop(row), t.nodeHeight, theme.Muted)
	}
}
