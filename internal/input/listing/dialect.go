package listing

import (
	"slices"
	"strings"
)

// dialect has the points in which a language differs from the others.
type dialect struct {
	lexer                 *lexer
	hasRegularExpressions bool // between slashes
	hasDirectives         bool // such as #ifdef
	ignoresCase           bool // of a name that does not start with $

	equalsAssigns     bool // in a condition, = assigns and does not compare
	notBindsTightly   bool // in "not n == 1", the word applies to n alone
	negationIsBoolean bool // "!n" is never equal to 0 or 1, unlike in C
	zeroIsTrue        bool // a count alone is true as a condition, even if it is 0
}

var (
	// pseudocode takes every usual kind of comment.
	pseudocode = pseudocodeWith(memberDot)

	python = dialect{lexer: newLexer(usualStrings, hashComment)}
	ruby   = dialect{
		lexer:                 newLexer(nil, hashComment, rubyLongComment, hereDocument, rubyString, singleQuoted, backQuoted, fieldName),
		hasRegularExpressions: true, equalsAssigns: true, negationIsBoolean: true, zeroIsTrue: true,
	}
	lua = dialect{
		lexer:           newLexer(nil, luaLongComment, dashComment, luaLongString, doubleQuoted, singleQuoted),
		notBindsTightly: true, negationIsBoolean: true, zeroIsTrue: true,
	}
	pascal = dialect{
		lexer:         newLexer(nil, braceComment, starComment, slashComment, pascalString, doubleQuoted),
		hasDirectives: true, ignoresCase: true, notBindsTightly: true, negationIsBoolean: true,
	}

	// These languages have their blocks in braces.
	cFamily = withBraces(dialect{lexer: newLexer(usualStrings, continuedComment, blockComment, cppRawString), hasDirectives: true})
	csharp  = withBraces(dialect{lexer: newLexer(usualStrings, slashComment, blockComment, hashComment, csharpVerbatim), hasDirectives: true})
	swift   = withBraces(dialect{lexer: newLexer(usualStrings, slashComment, nestedComment, swiftDirective), hasDirectives: true})
	java    = withBraces(dialect{lexer: newLexer(usualStrings, slashComment, blockComment)})
	golang  = withBraces(dialect{lexer: java.lexer})
	kotlin  = withBraces(dialect{lexer: newLexer(usualStrings, slashComment, nestedComment)})
	dart    = withBraces(dialect{lexer: kotlin.lexer})
	rust    = withBraces(dialect{lexer: newLexer(nil, slashComment, nestedComment, rustRawString, longDoubleQuoted, rustCharacter, lifetime)})
	rScript = withBraces(dialect{lexer: newLexer(nil, hashComment, longDoubleQuoted, longSingleQuoted, backQuoted, dottedName, rOperator)})
	php     = withBraces(dialect{
		lexer:       newLexer(nil, slashComment, blockComment, hashComment, hereDocument, longDoubleQuoted, singleQuoted),
		ignoresCase: true,
	})
	javaScript = withBraces(dialect{lexer: newLexer(usualStrings, slashComment, blockComment, privateName), hasRegularExpressions: true})
)

func pseudocodeWith(own ...form) dialect {
	return dialect{lexer: newLexer(slices.Concat(usualComments, usualStrings), own...), hasRegularExpressions: true, hasDirectives: true}
}

// withBraces adds what the languages with braces share.
func withBraces(d dialect) dialect {
	d.equalsAssigns = true
	d.notBindsTightly = true
	return d
}

// programmingLanguage has a language's name in a Markdown fence, and the extensions of its files.
type programmingLanguage struct {
	name       string
	dialect    dialect
	extensions []string
}

var languages = []programmingLanguage{
	{"c", cFamily, []string{".c", ".h"}},
	{"cpp", cFamily, []string{".cc", ".cpp", ".cxx", ".hpp"}},
	{"csharp", csharp, []string{".cs"}},
	{"dart", dart, []string{".dart"}},
	{"go", golang, []string{".go"}},
	{"java", java, []string{".java"}},
	{"javascript", javaScript, []string{".js", ".cjs", ".mjs", ".jsx"}},
	{"kotlin", kotlin, []string{".kt"}},
	{"lua", lua, []string{".lua"}},
	{"pascal", pascal, []string{".pas", ".pp", ".dpr"}},
	{"php", php, []string{".php"}},
	{"python", python, []string{".py"}},
	{"r", rScript, []string{".r"}},
	{"ruby", ruby, []string{".rb"}},
	{"rust", rust, []string{".rs"}},
	{"swift", swift, []string{".swift"}},
	{"typescript", javaScript, []string{".ts", ".tsx"}},
}

// nameKey returns a text that is the same for two names if the language takes them for one.
func (d dialect) nameKey(name string) string {
	if d.ignoresCase && !strings.HasPrefix(name, "$") {
		return strings.ToLower(name)
	}
	return name
}

// findLanguage returns the first language that passes a test, or else pseudocode, which has no name.
func findLanguage(matches func(programmingLanguage) bool) programmingLanguage {
	if i := slices.IndexFunc(languages, matches); i >= 0 {
		return languages[i]
	}
	return programmingLanguage{dialect: pseudocode}
}

// These are pseudocode with the comments of Lua or Pascal, and pseudocode whose lines start with "2." or "Step 2:".
var (
	likeLua       = pseudocodeWith(hashOperand, luaLongComment, dashComment)
	likePascal    = pseudocodeWith(hashOperand, braceComment, starComment)
	numberedSteps = pseudocodeWith(memberDot, stepNumber)
)

// otherDialects are tried if a text fails as pseudocode. They are those with comments or blocks of
// their own; the rest only refuse more.
var otherDialects = []dialect{python, lua, likeLua, pascal, likePascal, numberedSteps}

// mayBeDialectOf reports whether a function has the form of one of otherDialects. Without that, Python
// could run what is a comment after //, and Lua could skip what is a decrement.
func (d dialect) mayBeDialectOf(f *function) bool {
	beforeCalls := f.file[len(f.before):f.uses[0]]
	switch d {
	case python:
		return !f.hasBraces && beforeCalls.contains("def") && f.body.index("//") < 0
	case lua, likeLua:
		return !f.hasBraces && beforeCalls.contains("function")
	default:
		return !f.hasBraces
	}
}

// checkConditions fails if a condition changes the count, a peg or a local, where it seems to compare.
func (rd *reader) checkConditions() (err error) {
	eachStatement(rd.written, func(s statement) {
		c := s.condition()
		// No language with braces takes "if n = 1 {", so that can only be meant to compare.
		mayAssign := rd.dialect.equalsAssigns && (!rd.function.hasBraces || !s.isChoice || c[0].is("("))
		for i, t := range c {
			name := c.at(i - 1).name()
			if mayAssign && err == nil && t.is("=") && (slices.Contains(rd.parameters, name) || rd.locals[name] != nil) {
				err = errorAt(c[i:], "in this language the = changes "+name+", which cannot be followed; to compare, write ==")
			}
		}
	})
	return err
}
