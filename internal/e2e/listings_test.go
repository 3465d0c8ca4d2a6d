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
	t.Parallel()
	for _, folder := range []string{"", "forms/"} {
		t.Run(folder, func(t *testing.T) {
			table := string(testkit.Read(t, testkit.Path("testdata/listings/"+folder+"expected.tsv")))
			for _, row := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
				cells := strings.Split(row, "\t")
				if cause, isRefused := strings.CutPrefix(cells[4], "exit 2: "); isRefused {
					trace(t, folder+cells[0]).fails(t, 2, strings.Replace(cause, "5 does", "5: this call does", 1))
					continue
				}
				calls := regexp.MustCompile(`\w+\(.*\)`).FindAllString(trace(t, folder+cells[0]).succeeds(t), -1)
				testkit.Same(t, cells[0]+": the first calls", calls[:2], cells[1:3])
				testkit.Equal(t, cells[0]+": the number of calls", strconv.Itoa(len(calls)), cells[3])
			}
		})
	}
}

// Each sample is run with a line that prints its calls, and nothing else changed.
func TestTheTraceIsWhatTheRealProgramDoes(t *testing.T) {
	t.Parallel()
	for file, c := range map[string]struct{ head, logged, run string }{
		"zero.py":   {"spare):\n", `    print(f"solve({n}, {source}, {target}, {spare})")` + "\n", "python3 zero.py"},
		"letters.c": {"char z)\n{\n", `printf("carry(%d, %c, %c, %c)\n", n, x, y, z);`, "gcc -o a letters.c && ./a"},
	} {
		t.Run(file, func(t *testing.T) {
			testkit.Need(t, strings.Fields(c.run)[0])
			folder := t.TempDir()
			source := string(testkit.Read(t, testkit.Path("testdata/listings/"+file)))
			write(t, folder, file, strings.Replace(source, c.head, c.head+c.logged, 1))
			want := strings.NewReplacer(" -> ", "-->", " to ", "-->").Replace(command(t, folder, "sh", "-c", c.run).succeeds(t))
			if got := regexp.MustCompile(`(?m)^ *(\d+: disk \d+ )?`).ReplaceAllString(trace(t, file).succeeds(t), ""); got != want {
				t.Errorf("%s does\n%s\nbut the trace is\n%s", file, want, got)
			}
		})
	}
}
