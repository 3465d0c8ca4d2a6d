package listing

import (
	"path/filepath"
	"strings"
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestAFunctionIsFoundInEachWayOfWritingItsHead(t *testing.T) {
	t.Parallel()
	const body = "{\n  if (n == 0) return;\n  h(n - 1, a, c, b); move(a, c); h(n - 1, b, a, c);\n}"
	for _, head := range []string{
		"void h(int n, char a, char b, char c) ",
		"void h(int n, char a, char b, char c)\n",
		"void h(int n, Map<K, List<V>> a, Map<K, V> b, List<V> c) throws IOException ",
		"func h(n int, a, b, c string) (int, error) ",
		"const h = function (n, a, b, c) ",
		"const h = async function (n, a, b, c) ",
		"h: function (n, a, b, c) ",
		"h := func(n int, a, b, c string) ",
		"h <- function(n, a, b, c) ",
		"auto h = [&](int n, char a, char b, char c) ",
		"auto h = [&out, &count](int n, char a, char b, char c) -> void ",
	} {
		t.Run(head, func(t *testing.T) {
			l := mustRead(t, "x = (1);\nh(3, 1, 2, 3); y = 2;\n"+head+body+"\nz = 3;")
			testkit.OK(t, l.Bug(nil))
			testkit.Equal(t, "the first call", firstCallOf(l), "h(3, A, B, C)")
			testkit.Equal(t, "the text", l.Text(), head+body)
		})
	}
}

func TestOfSeveralWrongFunctionsTheOneMostLikeASolverIsJudged(t *testing.T) {
	t.Parallel()
	wrong := changed(t, "a, c, b)", "a, b, c)")
	for name, other := range map[string]string{
		"it does not count down": "def g(n, a, b, c):\n    g(n / 2, a, c, b)\n    g(n / 2, b, a, c)\n",
		"it passes one name":     "def g(n, a, b, c):\n    g(n - 1, a, 2, 3)\n    g(n - 1, a, 2, 3)\n",
		"it has one call":        "def g(n, a, b, c):\n    g(n - 1, a, c, b)\n",
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Equal(t, "the function", mustRead(t, other+wrong).Notation.Function, "h")
		})
	}
}

func TestEachSampleFormIsReadOrRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	folder := testkit.Path("testdata/listings/forms")
	for _, cells := range expectedResults(t, folder) {
		t.Run(cells[0], func(t *testing.T) {
			want := cells[1]
			if cause, isRefused := strings.CutPrefix(cells[4], "exit 2: "); isRefused {
				want = cause
			}
			testkit.Contains(t, "the summary", summary(string(testkit.Read(t, filepath.Join(folder, cells[0])))), want)
		})
	}
}

func TestWithoutAFunctionTheRefusalSaysWhatTheReaderLooksFor(t *testing.T) {
	for _, source := range []string{
		"def f(n, a, b)\n  f n - 1, b, a\nend",
		"f n a b =\n  f (n - 1) b a",
		"FUNCTION f(n, a, b):\nf(n - 1, b, a)",
		"f = function(n, a, b) {\n  self$f(n - 1, b, a)\n}",
	} {
		_, err := Read("", source)
		testkit.Fails(t, err, "The reader looks for")
	}
}

func TestTabsAndSpacesMayMixWhereBracesShowTheBlocks(t *testing.T) {
	l := mustRead(t, "void h(n, a, b, c) {\n\tif (n == 0) return;\n    h(n - 1, a, b, c); move(a, c); h(n - 1, b, a, c);\n}")
	testkit.Fails(t, l.Bug(nil), "line 3: this call")
}
