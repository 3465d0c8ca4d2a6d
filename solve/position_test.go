package solve

import (
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestIllegalPositionsAreRefusedByName(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"":          "no disks",
		"A=1,2":     "disk 2 cannot be on disk 1 on peg A",
		"A=3 B=1":   "disk 2 is missing",
		"A=2,1 B=1": "disk 1 appears twice",
		"A=2 A=1":   "peg A appears twice",
		"Z=1":       `"Z" is not a peg`,
		"A=65":      "no disk 65",
		"3,2,1":     `cannot read "3"`,
	} {
		t.Run(text, func(t *testing.T) {
			_, err := ParsePosition(text)
			testkit.Fails(t, err, want)
		})
	}
}

func FuzzParsePosition(f *testing.F) {
	for _, seed := range []string{"A=3 B=2,1", "a=2,1;c=3", "A= B=1", "H=1", "A=64", "=", "A=-1", "Å=1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		position, err := ParsePosition(text)
		if err != nil {
			return
		}
		again, err := ParsePosition(position.String())
		testkit.OK(t, err)
		testkit.Equal(t, "the position, printed and read again", again, position)
	})
}
