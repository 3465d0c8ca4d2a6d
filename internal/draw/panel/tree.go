package panel

import (
	"math"
	"slices"
	"strings"

	"example.com/hanoi/internal/draw/board"
	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/draw/geometry"
	"example.com/hanoi/internal/draw/theme"
	"example.com/hanoi/internal/draw/typeset"
)

// These lengths are in design pixels.
const (
	tightestRow = 46
	roomiestRow = 130
	tallestNode = 52
	nodeGap     = 6
	legendSize  = 20

	narrowestCard = 15
	widestCard    = 190

	narrowestCardWithBoard = 62
	cardNumberHeight       = 26
	cardPadding            = 5

	narrowestTriangle = 84
	flattestTriangle  = 110 // with the count of moves under it
)

// Tree is the calls as nodes and edges, laid out once. A small tree is drawn whole, with a card
// for each move in a row at the bottom. A large tree shows only its top levels. Each call of the
// lowest level then has a triangle under it, which stands for the calls and moves that it makes.
// The row of cards or triangles is called the foot. tree_draw.go draws the tree.
type Tree struct {
	region
	spec    content.TreeSpec
	isWhole bool
	nodes   []*treeNode // parents before their children, and leaves from left to right
	rows    int         // of calls

	sum        content.Sum
	showsSum   bool                   // false if it or its heading has no room
	sumHeading func(geometry.Builder) // draws the heading; nil if the sum has none

	area       geometry.Rect // of the calls
	foot       geometry.Rect // of the cards or triangles, under the calls
	sums       geometry.Rect // right of both
	pitch      float64       // from row to row
	nodeHeight float64
	boardWidth float64
	smallBoard *board.Board // nil if the cards have no room for one

	cardWidth  float64
	moveSize   float64 // of a move's text; 0 if the cards have no room for one
	moveRows   int     // 1, or 3 for a move in a column
	numberSize float64 // of every move's number; 0 if one has no room

	legend     string // explains what is written short
	legendText geometry.Wrapped
}

type treeNode struct {
	content.Node
	parent   *treeNode
	children []*treeNode

	left, right float64 // of the leaves under it
	x           float64
	box         geometry.Rect
	spelling    content.Spelling
	style       geometry.TextStyle
}

// hasFoot reports whether a card or a triangle stands for the node.
func (n *treeNode) hasFoot() bool { return n.children == nil && !n.Moves().IsZero() }

// weight is the width that a node asks for itself, in cards or triangles.
func (n *treeNode) weight() float64 {
	switch {
	case n.hasFoot():
		return 1
	case n.children == nil: // a call that does nothing
		return 0.5
	default:
		return 0
	}
}

// NewTree fits a call tree into an area. If the tree is crowded, each peg is written by the
// beginning of its name before any call or move is dropped.
func NewTree(scale geometry.Scale, spec content.TreeSpec, area geometry.Rect) *Tree {
	t := fitTree(scale, spec, area, "")
	if short, legend := spec.WithShortNames(); legend != "" {
		if shortened := fitTree(scale, short, area, legend); shortened.crowding() < t.crowding() {
			t = shortened
		}
	}
	// A worksheet needs the line, since a student must know that the arguments alone will do. Any other
	// tree gets it unless it would crowd out a call or a move.
	if i := slices.IndexFunc(t.nodes, func(n *treeNode) bool { return n.spelling == content.AsArguments }); i >= 0 {
		explained := fitTree(scale, t.spec, area, strings.TrimPrefix(t.legend+"; "+t.spec.ArgumentsLegend(t.nodes[i].Node), "; "))
		if spec.AsksForCalls || explained.showsAsMuchAs(t) {
			t = explained
		}
	}
	t.showsSum = t.sumSize() > 0 && t.placeSumHeading() // Without the heading, the terms are bare numbers.
	t.noteOmissions()
	return t
}

// fitTree lays out a tree over a legend, which may be empty.
func fitTree(scale geometry.Scale, spec content.TreeSpec, area geometry.Rect, legend string) *Tree {
	t := &Tree{region: region{Scale: scale}, spec: spec, isWhole: true, legend: legend}
	t.placeLegend(&area)
	isLowEnough := float64(spec.Levels+1)*t.Px(tightestRow) <= area.H || spec.Levels <= 2
	if !isLowEnough || !t.build(spec.Levels, area, narrowestCard) {
		const mostRows = 6
		rows := max(1, min(int((area.H-t.Px(flattestTriangle))/t.Px(tightestRow*1.3)), spec.Levels-1, mostRows))
		t.isWhole = false
		for !t.build(rows, area, narrowestTriangle) && rows > 1 {
			rows--
		}
	}
	t.placeLeaves()
	t.placeRows()
	t.placeCalls()
	return t
}

// placeLegend takes room from the bottom of an area.
func (t *Tree) placeLegend(area *geometry.Rect) {
	if t.legend == "" {
		return
	}
	style := geometry.Regular(t.Px(legendSize), theme.Muted)
	lines, _ := t.Fonts.Wrap(t.legend, style.Font, area.W/style.Size)
	height := min(float64(len(lines))*math.Ceil(style.Size*1.3), math.Floor(area.H/4))
	t.legendText = t.wrap(t.legend, area.CutBottom(height), style, "the line that explains the short names")
	area.CutBottom(t.Px(nodeGap))
}

// showsAsMuchAs reports whether a tree has all the calls, moves and texts of another layout of it.
func (t *Tree) showsAsMuchAs(other *Tree) bool {
	hasTheSameNodes := t.isWhole == other.isWhole && t.rows == other.rows
	return hasTheSameNodes && t.crowding() <= other.crowding() && len(t.LeftOut) <= len(other.LeftOut) && (t.sumSize() > 0 || other.sumSize() == 0)
}

// crowding counts the calls and moves that are dropped. A move in a column counts a little.
func (t *Tree) crowding() (count float64) {
	for _, n := range t.nodes {
		switch {
		case !n.IsMove() && !n.spelling.NamesPegs(), n.IsMove() && t.moveSize == 0:
			count++
		case n.IsMove() && t.moveRows > 1:
			count += 0.1
		}
	}
	return count
}

func (t *Tree) noteOmissions() {
	lacksPegs := slices.ContainsFunc(t.nodes, func(n *treeNode) bool { return !n.IsMove() && !n.spelling.NamesPegs() })
	lacksLabels := slices.ContainsFunc(t.nodes, func(n *treeNode) bool { return !n.IsMove() && n.spelling == content.NoLabel })
	t.NoteLeftOutIf(lacksLabels, "a label for every call")
	t.NoteLeftOutIf(lacksPegs && !lacksLabels, "the pegs of every call")
	t.NoteLeftOutIf(t.moveSize > 0 && t.numberSize == 0, "the moves' numbers")
	t.NoteLeftOutIf(t.moveSize == 0 && (t.isWhole || t.spec.AsksForMoves), "the moves")
	t.NoteLeftOutIf(t.sumSize() == 0, "the tree's sum")
	t.NoteLeftOutIf(t.sumSize() > 0 && !t.showsSum, geometry.LabelledSum)
	t.NoteLeftOutIf(t.spec.AsksForCalls && slices.ContainsFunc(t.nodes, t.isTooNarrowToWriteIn), geometry.NoRoomToWrite)
}

// isTooNarrowToWriteIn reports whether a call's box has no room for its answer, written by hand.
func (t *Tree) isTooNarrowToWriteIn(n *treeNode) bool {
	const handwrittenEm = 0.6 // of the height of a box to write in
	if n.Level == 0 || !n.spelling.NamesPegs() {
		return false
	}
	return t.Ems(typeset.Regular, t.spec.Label(n.Node, n.spelling))*handwrittenEm*t.Handwriting > n.box.W
}

// build makes the nodes of the top rows, and reports whether each leaf is at least narrowest
// wide. It gives up as soon as the leaves are too many, since a whole tree can have 2^64.
func (t *Tree) build(rows int, area geometry.Rect, narrowest float64) bool {
	t.rows = rows
	t.nodes = nil
	t.sum = t.spec.Sum(rows, t.isWhole)
	t.sums = area.CutRight(min(area.W/5, math.Ceil(t.sumEms()*t.Px(largestSum))+t.Px(sumGap+4)))
	t.area = area
	room := area.W / t.Px(narrowest)
	var add func(content.Node, *treeNode) *treeNode
	add = func(node content.Node, parent *treeNode) *treeNode {
		n := &treeNode{Node: node, parent: parent}
		t.nodes = append(t.nodes, n)
		for _, part := range t.spec.Parts(node) {
			if room >= 0 && (t.isWhole || !part.IsMove() && part.Level < rows) {
				n.children = append(n.children, add(part, n))
			}
		}
		room -= n.weight()
		return n
	}
	add(t.spec.Root, nil)
	return room >= 0
}

// leafWidth returns the width of a card or a triangle, with its gap.
func (t *Tree) leafWidth() float64 {
	var total float64
	for _, n := range t.nodes {
		total += n.weight()
	}
	return t.area.W / total
}

// placeRows divides the height between the calls and the foot.
func (t *Tree) placeRows() {
	footHeight := min(t.area.H*0.3, 1.2*t.leafWidth())
	if t.isWhole {
		footHeight = t.fitCards()
	}
	t.pitch = min((t.area.H-footHeight)/float64(t.rows), t.Px(roomiestRow))
	t.nodeHeight = min(t.Px(tallestNode), t.pitch*0.62)
	if t.spec.AsksForCalls {
		t.nodeHeight = min(max(t.nodeHeight, t.Handwriting), t.pitch*0.8)
		t.NoteLeftOutIf(t.nodeHeight < t.Handwriting, geometry.NoRoomToWrite)
	}
	t.area = t.area.Inset(0, math.Floor((t.area.H-footHeight-t.pitch*float64(t.rows))/2))
	t.foot = t.area.CutBottom(footHeight)
}

// fitCards returns the cards' height. A card that is wide enough gets room for its move, and a
// still wider card for a small board.
func (t *Tree) fitCards() float64 {
	const mostDisksOnSmallBoard = 6
	width := min(t.cardPitch(), t.Px(widestCard+nodeGap))
	t.cardWidth = width - min(t.Px(nodeGap), width/8)
	t.fitMoves()
	if t.moveSize == 0 {
		return min(t.Px(44), t.area.H/2)
	}
	height := t.cardTextHeight()
	spare := t.area.H - height - float64(t.rows)*t.tightestPitch()
	boardHeight := math.Floor(min(t.cardWidth*0.7, spare, t.area.H/2-height))
	if width >= t.Px(narrowestCardWithBoard) && t.spec.Disks <= mostDisksOnSmallBoard && boardHeight >= t.Px(30) {
		t.boardWidth = math.Floor(t.cardWidth - t.Px(10))
		scale := t.Scale
		scale.Unit *= geometry.Clamp(t.boardWidth/t.Px(450), 0.17, 0.4)
		t.smallBoard = board.New(scale, t.spec.Board, geometry.Rect{W: t.boardWidth, H: boardHeight - t.Px(8)}, false)
		height += boardHeight
	}
	return height
}

// cardPitch returns the room for each card. A card may reach under a call that moves nothing.
func (t *Tree) cardPitch() float64 {
	pitch := t.area.W
	previous := math.Inf(-1)
	for _, n := range t.nodes {
		if n.hasFoot() {
			pitch = min(pitch, n.x-previous, 2*(n.x-t.area.X), 2*(t.area.Right()-n.x))
			previous = n.x
		}
	}
	return pitch
}

// fitMoves sizes the moves' text for the widest names, so that all cards are alike. A move that
// does not fit in a row stands in a column.
func (t *Tree) fitMoves() {
	peg := t.spec.WidestPeg
	room := t.cardWidth - 2*t.Px(2)
	t.moveRows = 1
	t.moveSize = t.Legible(min(t.Px(24), room/t.ViewersEms(typeset.Bold, peg+"→"+peg)))
	if t.moveSize == 0 {
		t.moveRows = 3
		t.moveSize = t.Fitting(t.Px(20), room, typeset.Bold, peg, "↓")
	}
	if t.cardTextHeight() > t.area.H/2 {
		t.moveSize = 0
	}
	var numbers []string
	for _, n := range t.nodes {
		if n.hasFoot() {
			numbers = append(numbers, t.spec.Number(n.Node))
		}
	}
	t.numberSize = t.Fitting(t.Px(20), t.cardWidth-t.Px(2), typeset.Regular, numbers...)
}

func (t *Tree) tightestPitch() float64 {
	if t.spec.AsksForCalls {
		return max(t.Px(tightestRow), t.Handwriting/0.7)
	}
	return t.Px(tightestRow)
}

// moveHeight returns the height of the move's text or box on a card.
func (t *Tree) moveHeight() float64 {
	height := max(t.Px(30), float64(t.moveRows)*t.Px(22))
	if t.spec.AsksForMoves {
		return max(height, t.Handwriting)
	}
	return height
}

func (t *Tree) cardTextHeight() float64 {
	return t.Px(cardNumberHeight) + t.moveHeight() + 2*t.Px(cardPadding)
}

// placeLeaves gives each node its share of the width. In a whole tree, a call stands over its middle part.
func (t *Tree) placeLeaves() {
	x := t.area.X
	width := t.leafWidth()
	for _, n := range t.nodes {
		n.left, n.right = x, x+n.weight()*width
		x = n.right
	}
	for _, n := range slices.Backward(t.nodes) { // children first
		if n.children != nil {
			n.right = n.children[len(n.children)-1].right
		}
		n.x = (n.left + n.right) / 2
		if t.isWhole && n.children != nil {
			n.x = middleOf(n.children)
		}
	}
}

// middleOf returns the place of the middle part of a call. Between two calls it is halfway.
func middleOf(parts []*treeNode) float64 {
	before, after := parts[(len(parts)-1)/2], parts[len(parts)/2]
	switch {
	case after.IsMove():
		return after.x
	case before.IsMove():
		return before.x
	default:
		return (before.x + after.x) / 2
	}
}

// placeCalls gives each call its box and label.
func (t *Tree) placeCalls() {
	rows := make([][]*treeNode, t.rows)
	for _, n := range t.nodes {
		if !n.IsMove() {
			left, right := t.reach(n)
			inset := min(t.Px(nodeGap)*0.7, (right-left)/8)
			n.box = geometry.XYWH(left, t.rowTop(n.Level), right-left, t.nodeHeight).Inset(inset, 0)
			rows[n.Level] = append(rows[n.Level], n)
		}
	}
	for _, row := range rows {
		t.labelRow(row)
	}
}

// reach returns the left and right edges of the room for a call's box. The box may reach up to
// the line that leads from a caller down to its move, and a little into the tree's margins.
func (t *Tree) reach(n *treeNode) (left, right float64) {
	left, right = n.left, n.right
	if left == t.nodes[0].left {
		left -= t.Px(10)
	}
	if right == t.nodes[0].right {
		right += t.Px(10)
	}
	for caller := n.parent; caller != nil; caller = caller.parent {
		for _, part := range caller.children {
			if part.IsMove() && part.right == n.left {
				left = part.x
			} else if part.IsMove() && part.left == n.right {
				right = part.x
			}
		}
	}
	return left, right
}

func (t *Tree) rowTop(row int) float64 { return math.Floor(t.area.Y + float64(row)*t.pitch) }

// nodePadding is at each side of a label, in ems.
const nodePadding = 0.35

// labelKinds are the ways to label a call, from the widest.
var labelKinds = []struct {
	spelling content.Spelling
	bold     typeset.Style
}{
	{content.AsCode, typeset.MonoBold}, {content.AsCode, typeset.Bold},
	{content.AsArguments, typeset.MonoBold}, {content.AsArguments, typeset.Bold},
	{content.AsDisks, typeset.Bold}, {content.AsNumber, typeset.Bold},
}

// labelRow gives the calls of a row the widest kind of label that fits them all,
// and then shrinks each box to its label.
func (t *Tree) labelRow(row []*treeNode) {
	spelling := content.NoLabel
	style := geometry.TextStyle{}
	for _, kind := range labelKinds {
		size := t.Px(22)
		for _, n := range row {
			ems := t.ViewersEms(kind.bold, t.spec.Label(n.Node, kind.spelling)) + 2*nodePadding
			size = t.Legible(min(size, n.box.H*0.8, n.box.W/ems))
		}
		if size > 0 {
			spelling = kind.spelling
			style = geometry.TextStyle{Font: kind.bold, Size: size}
			break
		}
	}
	for _, n := range row {
		n.spelling = spelling
		n.style = style
		ems := t.ViewersEms(style.Font, t.spec.Label(n.Node, spelling)) + 3*nodePadding
		width := min(n.box.W, max(n.box.H, ems*style.Size))
		if t.spec.AsksForCalls && n.Level > 0 {
			width = min(n.box.W, 1.5*width) // handwriting is wider
		}
		n.box.X, n.box.W = geometry.Clamp(n.x-width/2, n.box.X, n.box.Right()-width), width
		if width > 2*geometry.MinTextSize {
			n.box = geometry.XYWH(math.Round(n.box.X), n.box.Y, math.Floor(width), math.Floor(n.box.H))
		}
	}
}
