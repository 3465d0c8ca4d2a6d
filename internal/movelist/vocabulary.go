package movelist

import (
	"strconv"
	"strings"
	"unicode"
)

// class is a kind of value.
type class byte

const (
	number class = iota + 1
	letter       // 0 for A
	name         // a pegName
)

// pegName is a peg's place from the left, plus byRole if the name says what
// the peg is for rather than where it is.
const (
	left = iota
	middle
	right
	byRole    = 4
	source    = byRole + left
	auxiliary = byRole + middle
	target    = byRole + right
)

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

// alphabets are the letters that people give to pegs, from the left.
var alphabets = strings.Fields("ABCDEFGH XYZ PQR IJK UVW LMR LCR SAD SHD STD SID SMD SBD SAT SHT SMT SBT SME STE FVT FAT OAD")

// oneLetterWords are words in some language: "a disk", "de A a C", "z A na C".
const oneLetterWords = "AEINOSUVWXYZ"

// hint is what a word says about the value after it.
type hint byte

const (
	hintFrom hint = iota + 1
	hintTo
	hintVia
	hintDisk
	hintStep
	hintPeg   // says nothing, but may stand between another hint and its value
	hintTitle // marks a prompt, title or total
)

// Most languages need no hints: they name the pegs in the order from, to.
var hints = table(map[hint]string{
	hintFrom: "from source src start origin von 从 從 由 起",
	hintTo:   "to onto into target destination dest dst goal end nach 到 至 终 目",
	hintVia:  "via using through spare aux auxiliary helper 借",
	hintDisk: "disk disc ring plate size disque disco scheibe диск",
	hintStep: "step schritt étape paso passo шаг 第",
	hintPeg:  "peg rod pole tower pillar post stack pin needle column stick number no nr num",
	hintTitle: "hanoi hanoï hanói ханойская total solution solve solved solving enter input done finished complete " +
		"completed count sequence minimum optimal elapsed disks discs rings moves steps towers 汉 漢 共 总 總 请 請",
})

const leftArrows = "<←↚↜↞↢↤↩↫↼↽⇇⇍⇐⇚⇜⇠⇤⇦⇽⟵⟸⟻⟽⬅⭠◀◁◂◄‹«👈🡐🡠🡨🡰🡸"

var rightArrows = &unicode.RangeTable{
	R16: []unicode.Range16{
		{'>', '>', 1}, {'»', '»', 1}, {'›', '›', 1}, {0x2190, 0x21ff, 1}, {0x25b6, 0x25bb, 1},
		{0x2794, 0x27bf, 1}, {0x27f0, 0x27ff, 1}, {0x2900, 0x297f, 1}, {0x2b00, 0x2b11, 1}, {0x2b60, 0x2bb7, 1},
	},
	R32: []unicode.Range32{{0x1f449, 0x1f449, 1}, {0x1f800, 0x1f8ff, 1}},
}
