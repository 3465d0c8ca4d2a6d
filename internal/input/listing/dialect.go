package listing

import (
	"slices"
	"strings"
)

// dialect has the points in which a language differs from the others.
type dialect struct {
	isPseudocode bool // no language says what the text means

	lexer                 *lexer
	hasRegularExpressions bool // between slashes
	hasDirectives         bool // such as #ifdef
	standsInPage          bool // the code starts at the first <?, if the file has one
	ignoresCase           bool // of a name that does not start with $

	blocks           blockStyle
	keywords         *blockKeywords // nil unless words open and close the blocks
	elseIf           string         // the ways to write it, with commas between them; empty for "else if" alone
	needsThen        bool           // a condition runs to its then, on whichever line
	hasEndif         bool           // a branch may also run from a colon to its else or endif
	needsNoSeparator bool           // statements may follow each other on a line

	returnTakesNextLine bool // what follows a return is its value, even on the next line
	returnIsFunction    bool // it returns only if it is called
	exitReturns         bool // from the procedure, and does not end the program

	calls                  callRules
	callsNeedNoParentheses bool

	// These name functions of the language's library, with spaces between them.
	exitFunctions string // that end the whole program, beside raise, throw, exit and panic
	otherPrints   string // that libraryPrint does not match

	copiesVariables     bool // a function changes only its own copy of an argument or an outer variable
	sharesDefaultValues bool // a default value is made once, for all calls
	yieldMakesGenerator bool // and does not call a block

	equalsAssigns     bool // in a condition, = assigns and does not compare
	notBindsTightly   bool // in "not n == 1", the word applies to n alone
	negationIsBoolean bool // "!n" is never equal to 0 or 1, unlike in C
	zeroIsTrue        bool // a count alone is true as a condition, even if it is 0
}

var (
	// pseudocode takes every usual kind of comment.
	pseudocode = pseudocodeWith(memberDot)

	python = dialect{
		lexer: newLexer(usualStrings, hashComment), elseIf: "elif",
		calls: callRules{labelMark: "="}, exitFunctions: "quit os._exit os.abort", sharesDefaultValues: true, yieldMakesGenerator: true,
	}
	ruby = dialect{
		lexer:  newLexer(nil, hashComment, rubyLongComment, hereDocument, rubyString, singleQuoted, backQuoted, fieldName),
		blocks: upToEnd, keywords: &blockKeywords{rubyKeywordAt}, elseIf: "elsif",
		hasRegularExpressions: true, equalsAssigns: true, negationIsBoolean: true, zeroIsTrue: true,
		calls: callRules{labelMark: ":", labelsAreOptIn: true}, callsNeedNoParentheses: true,
		exitFunctions: "abort fail Kernel.abort Process.abort", otherPrints: "p pp",
	}
	lua = dialect{
		lexer:  newLexer(nil, luaLongComment, dashComment, luaLongString, doubleQuoted, singleQuoted),
		blocks: upToEnd, keywords: &blockKeywords{luaKeywordAt}, elseIf: "elseif", needsThen: true, needsNoSeparator: true,
		returnTakesNextLine: true, notBindsTightly: true, negationIsBoolean: true, zeroIsTrue: true,
		calls: callRules{ignoresExtra: true, allowsMissing: true}, exitFunctions: "error",
	}
	pascal = dialect{
		lexer:  newLexer(nil, braceComment, starComment, slashComment, pascalString, doubleQuoted),
		blocks: inBeginEnd, keywords: &blockKeywords{pascalKeywordAt}, needsThen: true, exitReturns: true,
		hasDirectives: true, ignoresCase: true, notBindsTightly: true, negationIsBoolean: true,
		callsNeedNoParentheses: true, exitFunctions: "runerror",
	}

	cFamily = withBraces(dialect{
		lexer: newLexer(usualStrings, continuedComment, blockComment, cppRawString), hasDirectives: true, returnTakesNextLine: true,
		exitFunctions: "abort _exit _Exit quick_exit terminate std::abort std::_Exit std::quick_exit std::terminate",
		otherPrints:   "cerr clog fputs putchar",
	})
	csharp = withBraces(dialect{
		lexer: newLexer(usualStrings, slashComment, blockComment, hashComment, csharpVerbatim), hasDirectives: true, returnTakesNextLine: true,
		calls: callRules{labelMark: ":"}, exitFunctions: "Environment.FailFast System.Environment.FailFast", yieldMakesGenerator: true,
	})
	swift = withBraces(dialect{
		lexer: newLexer(usualStrings, slashComment, nestedComment, swiftDirective), hasDirectives: true, returnTakesNextLine: true,
		calls: callRules{labelMark: ":", labelsAreOrdered: true}, exitFunctions: "abort fatalError preconditionFailure",
	})
	rust = withBraces(dialect{
		lexer: newLexer(nil, slashComment, nestedComment, rustRawString, longDoubleQuoted, rustCharacter, lifetime), returnTakesNextLine: true,
		exitFunctions: "unreachable unimplemented todo process::abort std::process::abort", otherPrints: "eprint eprintln",
	})
	rScript = withBraces(dialect{
		lexer: newLexer(nil, hashComment, longDoubleQuoted, longSingleQuoted, backQuoted, dottedName, rOperator), returnIsFunction: true,
		calls: callRules{allowsMissing: true, labelMark: "="}, exitFunctions: "stop quit q", otherPrints: "cat message writeLines",
		copiesVariables: true,
	})
	php = withBraces(dialect{
		lexer:        newLexer(nil, commentAndPage, pageText, slashComment, blockComment, hashComment, hereDocument, longDoubleQuoted, singleQuoted),
		standsInPage: true, ignoresCase: true, elseIf: "elseif, else if", hasEndif: true, returnTakesNextLine: true,
		calls: callRules{ignoresExtra: true, labelMark: ":"}, callsNeedNoParentheses: true, exitFunctions: "die",
		copiesVariables: true, yieldMakesGenerator: true,
	})
	typeScript = withBraces(dialect{
		lexer: newLexer(usualStrings, slashComment, blockComment, privateName), hasRegularExpressions: true, exitFunctions: "process.abort",
		yieldMakesGenerator: true,
	})
	javaScript = typeScript.withCalls(callRules{ignoresExtra: true, allowsMissing: true})
	java       = withBraces(dialect{lexer: newLexer(usualStrings, slashComment, blockComment), returnTakesNextLine: true})
	golang     = withBraces(dialect{lexer: java.lexer, exitFunctions: "log.Fatal log.Fatalf log.Fatalln log.Panicf log.Panicln"})
	kotlin     = withBraces(dialect{
		lexer: newLexer(usualStrings, slashComment, nestedComment), calls: callRules{labelMark: "="}, exitFunctions: "exitProcess error TODO",
	})
	dart = withBraces(dialect{
		lexer: kotlin.lexer, returnTakesNextLine: true, calls: callRules{labelMark: ":", labelsAreOptIn: true}, yieldMakesGenerator: true,
	})
)

func pseudocodeWith(own ...form) dialect {
	return dialect{
		isPseudocode: true, lexer: newLexer(slices.Concat(usualComments, usualStrings), own...), hasRegularExpressions: true, hasDirectives: true,
		calls: callRules{allowsMissing: true}, exitFunctions: "abort die quit", otherPrints: "output display", sharesDefaultValues: true,
	}
}

// withBraces adds what the languages with braces share.
func withBraces(d dialect) dialect {
	d.blocks = inBraces
	d.equalsAssigns = true
	d.notBindsTightly = true
	return d
}

func (d dialect) withCalls(rules callRules) dialect {
	d.calls = rules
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
	{"typescript", typeScript, []string{".ts", ".tsx"}},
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
	hasBraces := f.blocks == inBraces
	switch d {
	case python:
		return !hasBraces && beforeCalls.contains("def") && f.body.index("//") < 0
	case lua, likeLua:
		return !hasBraces && beforeCalls.contains("function")
	default:
		return !hasBraces
	}
}
