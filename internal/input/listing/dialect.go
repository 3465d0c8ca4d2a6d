package listing

import (
	"regexp"
	"slices"
)

// dialect has the points in which a family of languages differs from the others.
type dialect struct {
	lexer         *regexp.Regexp
	hasDirectives bool // such as #ifdef

	equalsAssigns     bool // in a condition, = assigns and does not compare
	notBindsTightly   bool // in "not n == 1", the word applies to n alone
	negationIsBoolean bool // "!n" is never equal to 0 or 1, unlike in C
	zeroIsTrue        bool // a count alone is true as a condition, even if it is 0
}

var (
	pseudocode = dialect{lexer: anyLexer, hasDirectives: true}

	// numberedSteps is pseudocode whose lines start with "2." or "Step 2:".
	numberedSteps = dialect{lexer: newLexer(hashOfMember, `^ *(?i:step *)?\d+(?:\.\d+)*[.:)]?`, usualComments), hasDirectives: true}

	// In Python, // divides and % formats a string.
	python = dialect{lexer: newLexer(hashOfMember, hashComment, `^ *//.*`, blockComment, spacedDashComment)}
	ruby   = dialect{lexer: anyLexer, equalsAssigns: true, negationIsBoolean: true, zeroIsTrue: true}

	lua = dialect{
		notBindsTightly: true, negationIsBoolean: true, zeroIsTrue: true,
		lexer: newLexer(hashOfOperand, `--\[\[(?s:.*?)(?:\]\]|\z)`, `--.*`, usualComments),
	}
	pascal = dialect{
		hasDirectives: true, notBindsTightly: true, negationIsBoolean: true,
		lexer: newLexer(hashOfOperand, `\{[^}]*\}?`, `\(\*(?s:.*?)(?:\*\)|\z)`, usualComments),
	}

	likeC    = dialect{lexer: anyLexer, equalsAssigns: true, notBindsTightly: true, hasDirectives: true}
	likeJava = dialect{lexer: anyLexer, equalsAssigns: true, notBindsTightly: true}
)

// programmingLanguage has a language's name in a Markdown fence, and the extensions of its files.
type programmingLanguage struct {
	name       string
	dialect    dialect
	extensions []string
}

var languages = []programmingLanguage{
	{"c", likeC, []string{".c", ".h"}},
	{"cpp", likeC, []string{".cc", ".cpp", ".cxx", ".hpp"}},
	{"csharp", likeC, []string{".cs"}},
	{"dart", likeJava, []string{".dart"}},
	{"go", likeJava, []string{".go"}},
	{"java", likeJava, []string{".java"}},
	{"javascript", likeJava, []string{".js", ".cjs", ".mjs", ".jsx"}},
	{"kotlin", likeJava, []string{".kt"}},
	{"lua", lua, []string{".lua"}},
	{"pascal", pascal, []string{".pas", ".pp", ".dpr"}},
	{"php", likeJava, []string{".php"}},
	{"python", python, []string{".py"}},
	{"r", likeJava, []string{".r"}},
	{"ruby", ruby, []string{".rb"}},
	{"rust", likeJava, []string{".rs"}},
	{"swift", likeC, []string{".swift"}},
	{"typescript", likeJava, []string{".ts", ".tsx"}},
}

// findLanguage returns the first language that passes a test, or else pseudocode, which has no name.
func findLanguage(matches func(programmingLanguage) bool) programmingLanguage {
	if i := slices.IndexFunc(languages, matches); i >= 0 {
		return languages[i]
	}
	return programmingLanguage{dialect: pseudocode}
}

// otherDialects are tried if a text fails as pseudocode. They are those with comments of their own;
// the rest only refuse more.
var otherDialects = []dialect{python, lua, pascal, numberedSteps}

// mayBeDialectOf reports whether a function has the form of one of otherDialects. Without that, Python
// could run what is a comment after //, and Lua could skip what is a decrement.
func (d dialect) mayBeDialectOf(f *function) bool {
	beforeCalls := f.file[len(f.before):f.uses[0]]
	switch d {
	case python:
		return !f.hasBraces && beforeCalls.contains("def") && f.body.index("//") < 0
	case lua:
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
