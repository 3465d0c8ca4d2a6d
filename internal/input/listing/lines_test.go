package listing

import (
	"fmt"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestALineKnowsItsPlaceItsKindsAndWhetherItCanFold(t *testing.T) {
	l := mustRead(t, `class Game:
    def h(self, n, a, b, c):
        """Moves
        disks."""
        if n == 0:  # none
            return
        fewer = n - 1
        log(1,
            2)

        self.h(fewer, a, c, b)
        print("go", a, c)
        self.h(fewer, b, a, c)`)
	letters := map[Kind]string{Code: "c", OwnName: "n", String: "s", Comment: "#"}
	var lines []string
	for _, line := range l.Lines {
		kinds := ""
		for kind := range line.Pieces {
			kinds += letters[kind]
		}
		lines = append(lines, fmt.Sprint(line.Number, " ", line.Indent, " ", kinds, " ", line.CanFold))
	}
	testkit.Same(t, "each line's number, indent, kinds and whether it can fold", lines, []string{
		"2 0 cnc false", "3 4 # false", "4 4 # false", "5 4 c# false", "6 8 c false", "7 4 c false",
		"8 4 c true", "9 8 c true", "10 0  false", "11 4 cnc false", "12 4 csc false", "13 4 cnc false",
	})
}

func TestCodeThatIsNotCompiledIsAllComment(t *testing.T) {
	l, err := Read(inC.name, strings.Replace(inC.text, "  move", "#if 0\nh(n, a, b, c);\n#endif\n  move", 1))
	testkit.OK(t, err)
	testkit.Equal(t, "the line without its comment", l.Lines[4].WithoutComment().Text, "")
}
