package movelist

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// class is a kind of value.
type class byte

const (
	number class = iota + 1
	letter       // 0 for A
	name         // a peg's name, such as left or source
)

// These are the values of pegs' names. A name such as "left" says where a peg is, and its value is
// that place. A name such as "source" says what a peg is for. Its value is the peg's usual place,
// with the offset byRole added to tell the two kinds apart.
const (
	left = iota
	middle
	right
	byRole    = 4
	source    = byRole + left
	auxiliary = byRole + middle
	target    = byRole + right

	// A name that we do not know has this value, or one of the next two.
	firstUnknownName = 2 * byRole
)

// placeOf returns left, middle or right for a known name of either kind.
func placeOf(pegName int) int { return pegName % byRole }

var spelledNames = map[int]string{left: "left", middle: "middle", right: "right", source: "source", auxiliary: "auxiliary", target: "target"}

func (c class) spell(n int) string {
	switch c {
	case letter:
		return string(rune('A' + n))
	case name:
		return spelledNames[n]
	default:
		return strconv.Itoa(n)
	}
}

func table[T comparable](entries map[T]string) map[string]T {
	words := map[string]T{}
	for meaning, list := range entries {
		for word := range strings.FieldsSeq(list) {
			words[word] = meaning
		}
	}
	return words
}

var pegNames = table(map[int]string{
	left:      "left first links linken gauche izquierda esquerda sinistra 左 甲",
	middle:    "middle ii mid center centre second mitte mittleren milieu centro medio meio 中 乙",
	right:     "right iii third rechts rechten droite derecha direita destra 右 丙",
	source:    "source src start origin initial beg begin origen origem origine quelle",
	auxiliary: "auxiliary auxillary aux helper help temp tmp temporary spare buffer intermediate auxiliar auxiliaire",
	target:    "target destination dest dst goal end final finish destino destinazione ziel",
})

// PlaceOfName returns the place that a peg's name stands for: 0 for a word such as left or
// source, 1 for middle or spare, and 2 for right or target.
func PlaceOfName(word string) (place int, isKnown bool) {
	pegName, isKnown := pegNames[strings.ToLower(word)]
	return placeOf(pegName), isKnown
}

// alphabets are the letters that people give to pegs, from the left.
var alphabets = strings.Fields("ABCDEFGH XYZ PQR IJK UVW LMR LCR SAD SHD STD SID SMD SBD SAT SHT SMT SBT SME STE FVT FAT OAD")

// oneLetterWords are words in some language: "a disk", "de A a C", "z A na C".
const oneLetterWords = "AEINOSUVWXYZ"

// hint is what a word says about the value after it.
type hint byte

const (
	hintFrom hint = iota + 1
	hintOf        // "from" in the Romance languages, where it also means "of"
	hintTo
	hintVia
	hintDisk
	hintStep
	hintPeg   // says nothing, but may stand between another hint and its value
	hintTitle // marks a prompt, title or total
)

// hints has the words for from, to and a disk in the languages that pictures are
// drawn in, and in a few others. In any other, a move names its source first.
var hints = table(map[hint]string{
	hintFrom: "from source src start origin von vom aus desde depuis van fra från с со из от 从 從 由 起",
	hintOf:   "de del du da do dal dalla",
	hintTo: "to onto into target destination dest dst goal end nach zu zum zur auf al alla hacia hasta à au vers sur para pra ao " +
		"naar na til till на в к 到 至 终 目",
	hintVia:  "via using through spare aux auxiliary helper über usando через помощью 借",
	hintDisk: "disk disc ring plate size disque anneau disco aro anillo scheibe диск диска кольцо 盘 盤 ディスク 원판 원반",
	hintStep: "step schritt étape paso passo шаг 第",
	hintPeg:  "peg rod pole tower pillar post stack pin needle column stick number no nr num номер numéro número nummer 子",
	hintTitle: "hanoi hanoï hanói ханойская total solution solve solved solving enter input done finished complete " +
		"completed count sequence minimum optimal elapsed disks discs rings moves steps towers 汉 漢 共 总 總 请 請",
})

// Japanese and Korean say from and to after the peg, and they and Chinese can name a
// disk after its number. Those words are not set apart by spaces.
var (
	followingDisk = regexp.MustCompile(`^ ?(个|個|号|號|番|番目|번|번째) ?の?[圆圓円]?(盘|盤|ディスク|원판|원반)`)
	followingFrom = regexp.MustCompile(`から|より|에서|부터`)
	followingTo   = regexp.MustCompile(`へ|に|まで|(로|까지|에)($|[^\p{Hangul}])`)
)

// titleWords are all that a title may have before a colon, as in "Tower of Hanoi: A -> C".
// With any other word there, the line is a prompt and then a move.
var titleWords = strings.Fields("the tower towers of hanoi solution solve solving for puzzle problem")

const leftArrows = "<←↚↜↞↢↤↩↫↼↽⇇⇍⇐⇚⇜⇠⇤⇦⇽⟵⟸⟻⟽⬅⭠◀◁◂◄‹«👈🡐🡠🡨🡰🡸"

var rightArrows = &unicode.RangeTable{
	R16: []unicode.Range16{
		{'>', '>', 1}, {'»', '»', 1}, {'›', '›', 1}, {0x2190, 0x21ff, 1}, {0x25b6, 0x25bb, 1},
		{0x2794, 0x27bf, 1}, {0x27f0, 0x27ff, 1}, {0x2900, 0x297f, 1}, {0x2b00, 0x2b11, 1}, {0x2b60, 0x2bb7, 1},
	},
	R32: []unicode.Range32{{0x1f449, 0x1f449, 1}, {0x1f800, 0x1f8ff, 1}},
}
