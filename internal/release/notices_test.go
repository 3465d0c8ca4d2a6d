package main

import (
	"os"
	"testing"
	"unicode/utf8"

	"example.com/hanoi/internal/testkit"
)

func TestTheNoticesHoldTheTermsOfEveryLinkedPackageInUTF8(t *testing.T) {
	testkit.Slow(t)
	text, err := notices(os.Environ())
	testkit.OK(t, err)
	testkit.Equal(t, "whether they are UTF-8", utf8.Valid(text), true)
	for _, part := range []string{
		"= Go: LICENSE =", "typesetting: LICENSE =", "typesetting: harfbuzz/LICENSE =", "freetype: licenses/ftl.txt =",
		"based in part on the work of the FreeType Team", "copyright © <year> The FreeType",
		"typesetting: fontscan/langset_gen.go =", "Copyright © 2002 Keith Packard",
	} {
		testkit.Contains(t, "the notices", string(text), part)
	}
}
