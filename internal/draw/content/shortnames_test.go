package content

import (
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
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
