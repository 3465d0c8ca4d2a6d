package e2e

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func trace(t *testing.T, file string) *process {
	return command(t, testkit.Path("testdata/listings"), "hanoi", "trace", "3", "--code", file)
}

func TestSampleListings(t *testing.T) {
	for _, folder := range []string{"", "forms/"} {
		table := string(testkit.Read(t, testkit.Path("testdata/listings/"+folder+"expected.tsv")))
		for _, row := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
			cells := strings.Split(row, "\t")
			if cause, isRefused := strings.CutPrefix(cells[4], "exit 2: "); isRefused {
				trace(t, folder+cells[0]).fails(t, 2, strings.Replace(cause, "5 does", "5: this call does", 1))
				continue
			}
			calls := regexp.MustCompile(`\w+\(.*\)`).FindAllString(trace(t, folder+cells[0]).succeeds(t), -1)
			if calls[0] != cells[1] || calls[1] != cells[2] || strconv.Itoa(len(calls)) != cells[3] {
				t.Errorf("%s: the calls are %q", cells[0], calls)
			}
		}
	}
}

// Each sample is run with a line that prints its calls, and nothing else changed.
func TestTheTraceIsWhatTheRealProgramDoes(t *testing.T) {
	for file, c := range map[string]struct{ head, logged, run string }{
		"zero.py":   {"spare):\n", `    print(f"solve({n}, {source}, {target}, {spare})")` + "\n", "python3 zero.py"},
		"letters.c": {"char z)\n{\n", `printf("carry(%d, %c, %c, %c)\n", n, x, y, z);`, "gcc -o a letters.c && ./a"},
	} {
		testkit.Need(t, strings.Fields(c.run)[0])
		folder := t.TempDir()
		source := string(testkit.Read(t, testkit.Path("testdata/listings/"+file)))
		write(t, folder, file, strings.Replace(source, c.head, c.head+c.logged, 1))
		want := strings.NewReplacer(" -> ", "-->", " to ", "-->").Replace(command(t, folder, "sh", "-c", c.run).succeeds(t))
		if got := regexp.MustCompile(`(?m)^ *(\d+: disk \d+ )?`).ReplaceAllString(trace(t, file).succeeds(t), ""); got != want {
			t.Errorf("%s does\n%s\nbut the trace is\n%s", file, want, got)
		}
	}
}
