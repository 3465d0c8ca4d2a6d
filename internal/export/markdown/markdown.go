// Package markdown writes the few kinds of Markdown that an index and a lecture need. Each
// function takes plain text, and escapes it.
package markdown

import (
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Not every Markdown dialect takes a backslash before a character such as < or @, so those become entities.
var escapes = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "$", "&#36;", "~", "&#126;", "|", "&#124;", "@", "&#64;", "^", "&#94;",
	"\n", " ", "\r", " ",
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "#", `\#`, "{", `\{`, "}", `\}`,
)

// emojiStart matches a colon that may open the name of an emoji, as in :smile: and :+1:.
var emojiStart = regexp.MustCompile(`:([\w+\\-])`)

// escaped returns a text that is no markup within a line.
func escaped(text string) string {
	return emojiStart.ReplaceAllString(escapes.Replace(text), "&#58;$1")
}

// listMarker matches the start of a line that Markdown would take for a list or a rule.
var listMarker = regexp.MustCompile(`^(\d*)([-+.)])`)

// Text escapes a text for any place in a page. It drops leading spaces, which would make it code.
func Text(text string) string {
	return listMarker.ReplaceAllString(strings.TrimSpace(escaped(text)), `$1\$2`)
}

// Heading returns a heading. The page's title has level 1.
func Heading(level int, text string) string { return strings.Repeat("#", level) + " " + Text(text) }

// Link returns a link to a file. The path is relative to the page.
func Link(text, path string) string { return link(Text(text), path) }

func link(markup, path string) string {
	segments := strings.Split(filepath.ToSlash(path), "/")
	for i, segment := range segments {
		segments[i] = strings.ReplaceAll(url.QueryEscape(segment), "+", "%20")
	}
	return fmt.Sprintf("[%s](%s)", markup, strings.Join(segments, "/"))
}

// NumberLinks returns paragraphs with a link for each number, to the path at the same index. A finger
// needs 24 px from one link's centre to the next. So each link has a space of half an em at each side, and
// each row is a paragraph, since the lines of one paragraph may be closer than that.
func NumberLinks(numbers, paths []string) (paragraphs []string) {
	// These are in pixels, for text of 16 px in a phone's column.
	const digit, spaces, column = 9, 20, 288
	digits := 0
	links := make([]string, len(numbers))
	for i, number := range numbers {
		digits = max(digits, len(number))
		links[i] = link("&ensp;"+Text(number)+"&ensp;", paths[i])
	}
	const mostInARow = 8
	for row := range slices.Chunk(links, max(1, min(mostInARow, column/(digits*digit+spaces)))) {
		paragraphs = append(paragraphs, strings.Join(row, " "))
	}
	return paragraphs
}

// Image embeds a picture. The path is relative to the page.
func Image(description, path string) string { return "!" + Link(description, path) }

// TextWithCode is Text, but sets a piece of the text as code. The code must have no backquote.
func TextWithCode(text, code string) string {
	return strings.ReplaceAll(Text(text), escaped(code), "`"+code+"`")
}

// CodeBlock returns a fenced block. The language may be empty.
func CodeBlock(language, code string) string {
	fence := "```"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence + language + "\n" + code + "\n" + fence
}

// NumberedList returns a list that counts from 1.
func NumberedList(items []string) string {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = fmt.Sprintf("%d. %s", i+1, Text(item))
	}
	return strings.Join(lines, "\n")
}

// Write writes a page. Its paragraphs must already be Markdown.
func Write(w io.Writer, paragraphs []string) error {
	_, err := io.WriteString(w, strings.Join(paragraphs, "\n\n")+"\n")
	return err
}
