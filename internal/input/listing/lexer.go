package listing

import (
	"regexp"
	"slices"
	"strings"
)

// This file has the forms of comments, strings and names, from which each dialect makes its lexer.

// form is one way to write a token. Its patterns have no capturing groups.
type form struct {
	kind          tokenKind
	pattern       string
	before, after string // patterns of the text around it, which is part of no token

	// If end is set, the pattern matches only the token's start, and end returns the pattern of its end.
	end func(start string) string

	nests [2]string // the marks that open and close a comment, if such a comment may hold another
}

// lineStart matches the start of a line. The lexer puts a line feed before a file's first line.
const lineStart = `\n *`

// These match where PHP's code starts, and the text from the end of some code to the start of more.
const (
	codeStartPattern = `<\?(?:(?i:php)\b|=|\B)`
	pagePattern      = `\?>(?s:.*?)(?:` + codeStartPattern + `|\z)`
)

var codeStart = compiledOnUse(codeStartPattern)

var (
	hashComment       = form{kind: commentToken, pattern: `#.*`}
	slashComment      = form{kind: commentToken, pattern: `//.*`}
	blockComment      = form{kind: commentToken, pattern: `/\*(?s:.*?)\*/`}
	nestedComment     = form{kind: commentToken, pattern: `/\*(?s:.*?)\*/`, nests: [2]string{"/*", "*/"}}
	percentComment    = form{kind: commentToken, pattern: `%.*`, before: lineStart}
	dashComment       = form{kind: commentToken, pattern: `--.*`}
	spacedDashComment = form{kind: commentToken, pattern: `--(?: .*)?$`, before: `[\n ]`} // not a decrement
	braceComment      = form{kind: commentToken, pattern: `\{[^}]*\}?`, nests: [2]string{"{", "}"}}
	starComment       = form{kind: commentToken, pattern: `\(\*(?s:.*?)(?:\*\)|\z)`, nests: [2]string{"(*", "*)"}}
	luaLongComment    = form{kind: commentToken, pattern: `--\[=*\[`, end: luaLongEnd}
	rubyLongComment   = form{kind: commentToken, pattern: `=begin\b(?s:.*?)(?:\n=end\b.*|\z)|__END__$(?s:.*)`, before: `\n`}
	stepNumber        = form{kind: commentToken, pattern: `(?i:step *)?\d+(?:\.\d+)*[.:)]?`, before: lineStart}

	// In C and C++, a backslash at the end of a line continues a comment or a directive.
	continuedComment = form{kind: commentToken, pattern: `(?://|#)(?:\\\n|.)*`}

	// In PHP, ?> ends the code even in a line comment. The page's text then runs to the next <?.
	commentAndPage = form{kind: commentToken, pattern: `(?://|#).*?` + pagePattern}

	// In Swift, a word such as #available is code.
	swiftDirective = form{kind: commentToken, pattern: `#(?:if|elseif|else|endif)\b.*`}
)

var (
	doubleQuoted     = form{kind: stringToken, pattern: `"(?:\\.|[^"\\\n])*"`}
	singleQuoted     = form{kind: stringToken, pattern: `'(?:\\.|[^'\\\n])*'`}
	tripleQuoted     = form{kind: stringToken, pattern: `"""(?s:.*?)"""|'''(?s:.*?)'''`}
	backQuoted       = form{kind: stringToken, pattern: "`[^`]*`"}
	longDoubleQuoted = form{kind: stringToken, pattern: `"(?:\\(?s:.)|[^"\\])*"?`} // may take several lines
	longSingleQuoted = form{kind: stringToken, pattern: `'(?:\\(?s:.)|[^'\\])*'?`}
	rubyString       = form{kind: stringToken, pattern: `"(?:\\(?s:.)|#\{[^{}\n]*\}|[^"\\])*"?`}
	pascalString     = form{kind: stringToken, pattern: `'[^'\n]*'`}
	csharpVerbatim   = form{kind: stringToken, pattern: `@\$?"(?:""|[^"])*"`}
	rustCharacter    = form{kind: stringToken, pattern: `'(?:\\.[^'\n]*|[^'\\\n])'`} // not a lifetime
	luaLongString    = form{kind: stringToken, pattern: `\[=*\[`, end: luaLongEnd}
	rustRawString    = form{kind: stringToken, pattern: `r#*"`, end: rustRawEnd}
	cppRawString     = form{kind: stringToken, pattern: `R"\w*\(`, end: cppRawEnd}
	pageText         = form{kind: stringToken, pattern: pagePattern} // which PHP prints
	hereDocument     = form{kind: stringToken, pattern: `<<[<~-]?['"]?[A-Z_]+['"]?$`, end: hereDocumentEnd}
)

var (
	usualStrings  = []form{tripleQuoted, doubleQuoted, singleQuoted, backQuoted}
	usualComments = []form{slashComment, percentComment, hashComment, blockComment, spacedDashComment}
)

func luaLongEnd(start string) string { return `\]` + strings.Trim(start, "-[") + `\]` }

func rustRawEnd(start string) string { return `"` + strings.Trim(start, `r"`) }

func cppRawEnd(start string) string { return `\)` + start[len(`R"`):len(start)-1] + `"` }

func hereDocumentEnd(start string) string { return lineStart + strings.Trim(start, `<~-'"`) + `\b` }

var (
	dottedName  = form{kind: nameToken, pattern: `\.?\pL[\pL\pN\pM_.]*`}         // as in R
	privateName = form{kind: nameToken, pattern: `#[\pL_$][\pL\pN\pM_$]*`}       // as in JavaScript
	fieldName   = form{kind: nameToken, pattern: `@@?[\pL_][\pL\pN\pM_]*`}       // as in Ruby
	lifetime    = form{kind: operatorToken, pattern: `'[\pL_][\pL\pN\pM_]*`}     // as in Rust
	rOperator   = form{kind: operatorToken, pattern: `<<-|<-|\$`}                // assigns, or picks a member
	memberDot   = form{kind: operatorToken, pattern: `\.`, after: `#\b`}         // as in this.#move
	hashOperand = form{kind: operatorToken, pattern: `[(\[,=+]`, after: ` *#\b`} // as in a[#a] and write(#10)
)

// commonForms are the same in every language. A quote that starts no string is an operator.
var commonForms = []form{
	{kind: nameToken, pattern: `[\pL_$][\pL\pN\pM_$]*`},
	{kind: numberToken, pattern: `\d\w*`},
	{kind: operatorToken, pattern: `===|!==|//=?|[-+*/%^|&:<>=!~]=|<>|<<|>>|\+\+|--|&&|\|\||->|=>|::|\S`},
}

// lexer finds the tokens of one language. Of two forms that match at one place, the earlier wins.
type lexer struct {
	forms   []form
	pattern func() *regexp.Regexp // with a group for each form
}

func newLexer(shared []form, own ...form) *lexer {
	forms := slices.Concat(own, shared, commonForms)
	patterns := make([]string, len(forms))
	for i, f := range forms {
		patterns[i] = f.before + "(" + f.pattern + ")" + f.after
	}
	return &lexer{forms, compiledOnUse("(?m)" + strings.Join(patterns, "|"))}
}

// match is where a form stands in a text, in bytes.
type match struct {
	*form
	start, stop int // of the token
	next        int // where the search goes on
}

// find returns the first token of a text, or false if the text has none.
func (x *lexer) find(text string) (match, bool) {
	at := x.pattern().FindStringSubmatchIndex(text)
	if at == nil {
		return match{}, false
	}
	group := 1
	for at[2*group] < 0 {
		group++
	}
	m := match{&x.forms[group-1], at[2*group], at[2*group+1], at[1]}
	if m.end != nil {
		end := regexp.MustCompile(m.end(text[m.start:m.stop]) + `|\z`)
		m.extendTo(m.stop + end.FindStringIndex(text[m.stop:])[1])
	}
	return m, true
}

func (m *match) extendTo(stop int) {
	m.stop = stop
	m.next = stop
}

// nestedLength returns the length of the comment at the start of a text, with the comments that it
// holds. It returns false if that comment is never closed.
func nestedLength(text string, marks [2]string) (int, bool) {
	depth := 0
	for i := 0; i < len(text); {
		switch {
		case strings.HasPrefix(text[i:], marks[0]):
			depth++
			i += len(marks[0])
		case strings.HasPrefix(text[i:], marks[1]):
			depth--
			i += len(marks[1])
		default:
			i++
		}
		if depth == 0 {
			return i, true
		}
	}
	return 0, false
}

var regularExpression = compiledOnUse(`^/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])+/`)

// regularExpressionLength returns the length of the regular expression at the start of a text, or 0.
// A slash starts one only where a value is expected, which the token before it shows.
func regularExpressionLength(before token, text string) int {
	const longest = 200 // bytes
	if text[0] != '/' || !before.is("(", ",", "=", ":", "!", "~", "&&", "||", "return") {
		return 0
	}
	return len(regularExpression().FindString(text[:min(len(text), longest)]))
}
