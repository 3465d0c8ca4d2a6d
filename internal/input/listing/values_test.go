package listing

import (
	"slices"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestAConditionOnTheCountIsWorkedOut(t *testing.T) {
	r := &reader{count: "n", locals: map[string]*local{"fewer": {value: tokensOf("n - 1")}}}
	// Each has a letter for the counts from -1 to 3: y where it holds, n where not, and ? if that is not known.
	for condition, want := range map[string]string{
		"n == 1": "nnynn", "1 >= n": "yyynn", "n != 0": "ynyyy", "n > -1": "nyyyy", "n": "ynyyy", "!n": "nynnn",
		"n + 1 < 2": "yynnn", "(n - 2) == 0": "nnnyn", "fewer > 0": "nnnyy", "not n > 1": "yyynn",
		"n == 0 or n == 2": "nynyn", "n > 0 && n < 3": "nnyyn", "n < 0 || n > 0 && n < 2": "ynynn",
		"n * 2 == 2": "?????", "n > limit": "?????", "n > 0 and ready": "?????", "n < 9999999999": "?????",
	} {
		t.Run(condition, func(t *testing.T) {
			got := ""
			for count := -1; count <= 3; count++ {
				switch holds, isKnown := r.evaluate(tokensOf(condition), count); {
				case !isKnown:
					got += "?"
				case holds:
					got += "y"
				default:
					got += "n"
				}
			}
			testkit.Equal(t, "the results", got, want)
		})
	}
}

func TestWritingThroughANameDoesNotChangeIt(t *testing.T) {
	for statement, want := range map[string][]string{
		"n = 1": {"n"}, "n -= 1": {"n"}, "say(--n)": {"n"}, "say(n++)": {"n"}, "a, b = b, a": {"a", "b"}, "std::swap(a, b)": {"a", "b"},
		"a[n] = 1": nil, "a.n = 1": nil, "a->n = 1": nil, "*a = 1": nil, "++a[n]": nil, "a.n++": nil,
	} {
		t.Run(statement, func(t *testing.T) {
			changed := changedNames(tokensOf(statement))
			followed := slices.DeleteFunc([]string{"a", "b", "n"}, func(name string) bool { return !slices.Contains(changed, name) })
			testkit.Equal(t, "the names that change", strings.Join(followed, " "), strings.Join(want, " "))
		})
	}
}

func TestALocalThatIsChangedIsNotTakenForItsFirstValue(t *testing.T) {
	const spare = "def h(n, a, c):\n if n == 0: return\n b = 6 - a - c\n h(n - 1, a, b)\n move(a, c)\n b += 1\n h(n - 1, b, c)"
	_, err := Read("", spare)
	testkit.Fails(t, err, "line 6: this changes b")
}

func tokensOf(text string) code { return tokenize(pseudocode, text).tokens }
