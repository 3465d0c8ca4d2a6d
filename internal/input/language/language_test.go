package language

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"

	"example.com/hanoi/internal/testkit"
)

func TestNoBuiltinLanguageLacksAPhraseOrAPlaceholder(t *testing.T) {
	placeholders := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	for _, name := range Names() {
		t.Run(name, func(t *testing.T) {
			l := Builtin(name)
			for key, original := range english().phrases {
				testkit.Matches(t, "the tag", l.Tag.String(), "^"+name)
				testkit.Equal(t, "whether it has "+key, l.phrases[key] != nil, true)
				for _, text := range l.phrases[key] {
					if !slices.Equal(placeholders(text), placeholders(original[plural.Other])) {
						t.Errorf("%s: %s is %q, want %v", name, key, text, placeholders(original[plural.Other]))
					}
				}
			}
		})
	}
}

func TestPluralsAndGrouping(t *testing.T) {
	for _, c := range []struct{ lang, count, want string }{
		{"en", "1", "1 move"}, {"en", "0", "0 moves"}, {"en", "1001", "1,001 moves"},
		{"de", "1023", "1.023 Züge"}, {"es", "1023", "1023 movimientos"}, {"es", "16383", "16.383 movimientos"},
		{"fr", "0", "0 coup"}, {"fr", "1023", "1\u00a0023 coups"}, {"pt", "1", "1 movimento"}, {"ja", "1", "1 手"},
		{"ru", "1", "1 ход"}, {"ru", "3", "3 хода"}, {"ru", "7", "7 ходов"}, {"ru", "31", "31 ход"}, {"ru", "511", "511 ходов"},
		{"ru", "36893488147419103231", "36\u00a0893\u00a0488\u00a0147\u00a0419\u00a0103\u00a0231 ход"},
	} {
		if got := Builtin(c.lang).Count("caption.moves", c.count); got != c.want {
			t.Errorf("%s: %q, want %q", c.lang, got, c.want)
		}
	}
}

func TestAShortenedCountDoesNotTakeThePluralOfItsHiddenDigits(t *testing.T) {
	for written, want := range map[string]string{"3⁴": "3⁴ ходов", "81": "81 ход"} {
		t.Run(written, func(t *testing.T) {
			if got := Builtin("ru").CountAs("caption.moves", "81", written); got != want {
				t.Errorf("%q, want %q", got, want)
			}
		})
	}
}

func TestWhatAFileLacksStaysEnglish(t *testing.T) {
	l, err := Parse("[language]\ntag = 'ru'\n[caption]\ncall = '{call}!'\n")
	testkit.OK(t, err)
	// English phrases keep English plurals, and a value's braces are only text.
	if got := l.Say("caption.call", "call", "{call}") + l.Count("caption.moves", "31"); got != "{call}!31 moves" {
		t.Errorf("it says %q, want %q", got, "{call}!31 moves")
	}
}

// Users have stored files like these, so they must always be read.
func TestTheFilesOfEveryReleaseAreRead(t *testing.T) {
	for file, c := range map[string]struct{ key, want string }{
		"language-1.toml":              {"stack.heading", "Стек вызовов"},
		"language-1-with-lecture.toml": {"lecture.puzzle", "The puzzle"},
		"language-1-with-cases.toml":   {"lecture.base_case", "Basisfall"},
		"language-1-with-fixes.toml":   {"fix.call", "hier fehlt ein Aufruf"},
	} {
		t.Run(file, func(t *testing.T) {
			l, err := Parse(string(testkit.Read(t, testkit.Path("testdata/released/"+file))))
			testkit.OK(t, err)
			testkit.Equal(t, c.key, l.Say(c.key), c.want)
		})
	}
}

func TestABadFileGetsItsLineAndTheCause(t *testing.T) {
	for line, want := range map[string]string{
		`titel = "x"`: "did you mean caption.title?", `title = "x`: "new line", `title = 3`: "text in quotes",
		`title = ["x"]`: "", `title = "a\nb"`: "one line", `move = "{form}"`: "cannot fill in {form}", `move = "{from"`: "cannot fill in {",
		`moves.one = "x"`: "moves.other", `moves = { other = "x", several = "y" }`: "no plural form", `start = "again"`: "already",
		`title = { one = "x", other = "y" }`: "no plural forms", `title = "` + strings.Repeat("x", 201) + `"`: "longer than 200",
		"title = 'caf\uFFFD'": "UTF-8",
	} {
		t.Run(line, func(t *testing.T) {
			_, err := Parse("# A test\n[caption]\nstart = 'Go'\n" + line + "\n\n[stack]\nheading = 'Stack'\n")
			testkit.Fails(t, err, "line 4")
			testkit.Fails(t, err, want)
		})
	}
	_, err := Parse("[language]\ntag = 'Klingon please'")
	testkit.Fails(t, err, "line 2")
}

func TestEveryWayToWriteTOMLIsRead(t *testing.T) {
	for _, text := range []string{
		"\uFEFF[caption]\r\nmoves.other = '{count} m'\r\n", `"caption.moves" = "{count}\x20m"`, "[caption.moves]\nother = \"\"\"\n{count} m\"\"\"\n[a.b.c.d.e]",
		"caption = {\n  moves = { other = '{count} m', }, # more\n}", "language.group_from_digits = 0x5\ncaption.moves = '{count} m'",
	} {
		t.Run(text, func(t *testing.T) {
			l, err := Parse(text)
			testkit.OK(t, err)
			testkit.Equal(t, "the phrase", l.Count("caption.moves", "3"), "3 m")
		})
	}
}

func TestADeepKeyGetsAShortError(t *testing.T) {
	for _, line := range []string{
		strings.Repeat("a.", 500_000) + "a = 'x'", strings.Repeat("a", 1<<20) + " = 'x'",
		strings.Repeat("a={", 5000) + "a='x'" + strings.Repeat("}", 5000), "a = " + strings.Repeat("[", 500_000),
	} {
		t.Run(line, func(t *testing.T) {
			_, err := Parse("\n" + line)
			testkit.Fails(t, err, "line 2: ")
			testkit.AtMost(t, "the error's length", len(fmt.Sprint(err)), 200)
		})
	}
}

func FuzzParse(f *testing.F) {
	f.Add("[language]\ntag = 'de'\ngroup_from_digits = 5\n[caption]\nmoves = { one = \"a\\u00e9\", other = '''b''' }\n[[x]]\ny = [1.5, true]")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse(text); err != nil && !strings.HasPrefix(err.Error(), "line ") {
			t.Errorf("the error has no line: %v", err)
		}
	})
}

func TestACharacterOutsideQuotesIsNamedWhole(t *testing.T) {
	for _, text := range []string{"[caption]\ntitle\u00a0= 'a'", "[caption]\ntitle =\u00a0'a'", "[caption]\n\u00a0title = 'a'", "[caption]\ntitle = 'a'\u00a0"} {
		_, err := Parse(text)
		testkit.Fails(t, err, "line 2: the character '\\u00a0' (U+00A0)")
	}
}
