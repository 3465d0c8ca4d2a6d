package markdown

import (
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestAPhraseIsPlainTextInMarkdown(t *testing.T) {
	for text, want := range map[string]string{
		"- Start": `\- Start`, "+ Start": `\+ Start`, "---": `\---`, "* Start": `\* Start`, "# Start": `\# Start`,
		"12. Move": `12\. Move`, "1) Move": `1\) Move`, "    - Start": `\- Start`, "> Start": "&gt; Start",
		"3 disks - 7 moves.": "3 disks - 7 moves.",
		"by @ada":            "by &#64;ada", ":smile: :+1:": "&#58;smile: &#58;+1:", "2^n^": "2&#94;n&#94;", "Goal: C": "Goal: C",
	} {
		t.Run(text, func(t *testing.T) {
			if got := Text(text); got != want {
				t.Errorf("%q is %q, want %q", text, got, want)
			}
		})
	}
}

func TestCodeCannotEndItsBlock(t *testing.T) {
	testkit.Equal(t, "a block", CodeBlock("go", "a ``` b"), "````go\na ``` b\n````")
}

func TestFrontMatterIsTheBlockAtTheTopOfAPage(t *testing.T) {
	for name, c := range map[string]struct{ page, want string }{
		"YAML":                 {"---\ntitle: A\n\ntags: [b]\n---\n# Old\n---\n", "---\ntitle: A\n\ntags: [b]\n---"},
		"TOML":                 {"+++\ntitle = '---'\n---\n+++\nold", "+++\ntitle = '---'\n---\n+++"},
		"YAML that ends in …":  {"---\ntitle: A\n...\nold", "---\ntitle: A\n..."},
		"an empty block":       {"---\n---\nold", "---\n---"},
		"Windows' line ends":   {"---\r\ntitle: A\r\n--- \r\nold", "---\r\ntitle: A\r\n--- \r"},
		"after an empty line":  {"\n---\ntitle: A\n---\nold", "\n---\ntitle: A\n---"},
		"nothing else":         {"---\ntitle: A\n---", "---\ntitle: A\n---"},
		"dashes in a value":    {"---\ntext: |\n  ---\n---- x\n---\nold", "---\ntext: |\n  ---\n---- x\n---"},
		"a rule that is alone": {"---\nold\n", ""},
		"rules further down":   {"# Old\n---\ntext\n---\n", ""},
	} {
		t.Run(name, func(t *testing.T) { testkit.Equal(t, "the front matter", FrontMatter(c.page), c.want) })
	}
}
