package content

import (
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestANameIsShortenedToItsFirstDistinctLetters(t *testing.T) {
	for names, want := range map[string]string{
		"Izquierda,Centro,Derecha":  "I,C,D",
		"Source,Spare,Target":       "So,Sp,T",
		"Peg 1,Peg 2,Peg 3":         "Peg 1,Peg 2,Peg 3",
		"A,AB,ABC":                  "A,AB,ABC",
		"e\u0301te\u0301,hiver,左の棒": "e\u0301,h,左",
	} {
		t.Run(names, func(t *testing.T) {
			testkit.Equal(t, "the short names", strings.Join(shortened(strings.Split(names, ",")), ","), want)
		})
	}
}

func TestATreeWithShortNamesExplainsThoseThatGotShorter(t *testing.T) {
	s := subjectOf(t, solve.Puzzle{Disks: 3}, Course{PegLabels: []string{"Left", "M", "Right"}})
	tree, _ := s.TreeSpec()
	short, legend := tree.WithShortNames()
	testkit.Equal(t, "the legend", legend, "L = Left, R = Right")
	testkit.Equal(t, "the first call", s.atStep(0).Calls.NamedAsIn(short).Call(short.Root, AsCode).Label, "hanoi(3, L, M, R)")
	testkit.Equal(t, "the legend of the arguments", short.ArgumentsLegend(short.Root), "3,L,M,R = hanoi(3, L, M, R)")
	testkit.Equal(t, "the first call with full names", tree.Label(tree.Root, AsCode), "hanoi(3, Left, M, Right)")
}

func TestALetterOfTheGraphNeverStandsForAnotherPegInTheTree(t *testing.T) {
	for names, want := range map[string]string{
		"Izquierda,Central,Derecha": "ICD",
		"C,B,A":                     "CBA",
		"Левый,Средний,Правый":      "ЛСП",
		"1,2,3":                     "123",
		"Source,Spare,Target":       "ABC",
		"Start,Spare,Centre":        "ABC",
		"Start,aux,Stop":            "XYZ",
		"Ａ,Ｂ,Ｃ":                     "ABC",
		"א,ב,ג":                     "ABC",
	} {
		t.Run(names, func(t *testing.T) {
			spec := towers(t, 3, Course{PegLabels: strings.Split(names, ",")}).GraphSpec()
			testkit.Equal(t, "the letters", strings.Join(spec.Letters, ""), want)
		})
	}
}
