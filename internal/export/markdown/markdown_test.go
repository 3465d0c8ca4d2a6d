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
