package markdown

import (
	"regexp"
	"strings"
)

// frontMatter matches YAML between two lines of ---, or TOML between two of +++, at the top of a page.
// YAML may also end in a line of three dots.
const frontMatter = `\A\s*(?:---[ \t\r]*\n(?:.*\n)*?(?:---|\.\.\.)|\+\+\+[ \t\r]*\n(?:.*\n)*?\+\+\+)[ \t\r]*(?:\n|\z)`

// FrontMatter returns the front matter that a page starts with, as a paragraph. It is empty if there is none.
func FrontMatter(page string) string {
	return strings.TrimSuffix(regexp.MustCompile(frontMatter).FindString(page), "\n")
}
