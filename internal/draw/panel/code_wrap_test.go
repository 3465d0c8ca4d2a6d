package panel

import (
	"testing"

	"example.com/hanoi/internal/draw/content"
	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/testkit"
)

func TestALongLineBreaksAtACommaOrAnOperator(t *testing.T) {
	for name, c := range map[string]struct {
		line string
		want []string
	}{
		"not after a type": {"say(String first, String second, String third);", []string{"say(String first, String second,", "String third);"}},
		"not in a string":  {`say("Move disk " + n + " from, and to " + x);`, []string{`say("Move disk " + n +`, `" from, and to " + x);`}},
		"before a comment": {"say(first, second); // the first, then the", []string{"say(first, second);", "// the first, then the"}},
		"after a bracket":  {`System.out.println("Move it, and move it")`, []string{"System.out.println(", `"Move it, and move it")`}},
	} {
		t.Run(name, func(t *testing.T) {
			own, err := listing.Read("", "void h(n, a, b, c) {\nif (n < 1) return;\nh(n - 1, a, c, b); m(a, c); h(n - 1, b, a, c);\n"+
				c.line+"\n}")
			testkit.OK(t, err)
			const size, columns = 20, 36
			spec := content.CodeSpec{Lines: []content.CodeLine{{Line: own.Lines[3]}}}
			var rows []string
			for _, row := range wrapCode(scale, spec, size, columns*monoAdvance*size+2*codePadX) {
				rows = append(rows, row.Text)
			}
			testkit.Same(t, "the rows", rows, c.want)
		})
	}
}
