package listing

import (
	"regexp"
	"slices"
)

// dialect has the points in which a family of languages differs from the others. A listing has no
// file name, so only its text tells the family. The zero dialect is that of pseudocode.
type dialect struct {
	name string // It is empty unless the text shows one language.

	// lexer is nil unless the family has comments of its own.
	lexer *regexp.Regexp

	equalsAssigns     bool // In a condition, = assigns and does not compare.
	notBindsTightly   bool // In "not n == 1", the word applies to n alone.
	negationIsBoolean bool // "!n" is never equal to 0 or 1, unlike in C.
	zeroIsTrue        bool // A count alone is true as a condition, even if it is 0.
}

var (
	// In Python, // divides and % formats a string.
	python = dialect{name: "python", lexer: newLexer(hashOfMember, hashComment, blockComment, spacedDashComment)}
	ruby   = dialect{name: "ruby", equalsAssigns: true, negationIsBoolean: true, zeroIsTrue: true}

	lua = dialect{
		name: "lua", notBindsTightly: true, negationIsBoolean: true, zeroIsTrue: true,
		lexer: newLexer(hashOfOperand, `--\[\[(?s:.*?)(?:\]\]|\z)`, `--.*`, hashComment, slashComment, blockComment, percentComment),
	}

	pascal = dialect{
		name: "pascal", notBindsTightly: true, negationIsBoolean: true,
		lexer: newLexer(hashOfOperand, `\{[^}]*\}?`, `\(\*(?s:.*?)(?:\*\)|\z)`, hashComment, slashComment, blockComment, spacedDashComment, percentComment),
	}

	// cFamily has C, C++, Java, JavaScript, PHP and the other languages with braces.
	cFamily = dialect{equalsAssigns: true, notBindsTightly: true}
)

// pythonHead matches the first line of a Python function.
var pythonHead = regexp.MustCompile(`(?m)^ *(async )?def \S+ *\([^{}=]*(=[^{}]*)?\) *(->.*)?:( *#.*)?$`)

// tokenize splits a file in the way of its dialect.
func tokenize(text string) source {
	if pythonHead.MatchString(text) {
		if s := tokenizeAs(python, text); !hasSlashComment(s.tokens) {
			return s
		}
	}
	s := tokenizeAs(dialect{}, text)
	if d := dialectOfHeads(s.tokens); d.name != "" {
		s = tokenizeAs(d, text)
	}
	if s.dialect == pascal || s.dialect.name == "" && s.tokens.contains("{") {
		return s.preprocessed()
	}
	return s
}

// hasSlashComment reports whether any // in c cannot be a division. The text is then pseudocode
// that only looks like Python.
func hasSlashComment(c code) bool {
	for i, t := range c {
		if !t.is("//") {
			continue
		}
		lacksDividend := c.at(i-1).line != t.line || c.at(i-1).is(":", "return")
		second := c.at(i + 2)
		startsSentence := c.at(i+1).kind == nameToken && second.kind == nameToken && second.line == t.line &&
			!second.is("if", "else", "for", "and", "or", "in", "is")
		if lacksDividend || startsSentence {
			return true
		}
	}
	return false
}

// closesWithBareEnd reports whether a file closes its blocks with "end", and never with
// "end if" or "endif" as pseudocode does.
func closesWithBareEnd(file code) (found bool) {
	for i, t := range file {
		next := file.at(i + 1)
		if t.is("endif") || t.is("end") && next.line == t.line && next.is("if", "function", "def") {
			return false
		}
		found = found || t.text == "end" && file.at(i-1).line != t.line && next.line != t.line
	}
	return found
}

// dialectOfHeads recognises Pascal, Lua and Ruby by a function's head, and by the words of their blocks.
func dialectOfHeads(file code) dialect {
	hasBegin := false
	for i, t := range file {
		hasBegin = hasBegin || t.is("begin") && !file.isVariableAt(i) && !file.at(i+1).is(")")
	}
	hasThen := file.contains("then")
	hasBareEnds := closesWithBareEnd(file)
	for i, t := range file {
		open := i + 2
		if file.at(open).is(".", ":") { // The function belongs to a class or a table.
			open += 2
		}
		if !t.is("procedure", "function", "def") || !file.isCallAt(open-1) {
			continue
		}
		closing := open + file[open].span
		after := file.at(closing + 1)
		endsLine := after.line != file[closing].line && !after.is("{")
		switch {
		case hasBegin && (after.is(";") || after.is(":") && file.at(closing+3).is(";")):
			return pascal
		case t.text == "function" && endsLine && hasBareEnds && hasThen && !hasBegin:
			return lua
		case t.text == "def" && endsLine && hasBareEnds && !hasThen:
			return ruby
		}
	}
	return dialect{}
}

// dialectOf returns the dialect of one of a file's functions. Pseudocode may have braces too. It is
// known by its words, or by a head that is only a name with parameters.
func (s source) dialectOf(f *function) dialect {
	if s.dialect.name != "" || !f.hasBraces {
		return s.dialect
	}
	first := f.file[len(f.before)]
	hasTypes := slices.ContainsFunc(f.declarations, func(c code) bool { return len(c) > 1 })
	hasBareHead := first.text == f.name && f.file[len(f.before)+1].is("(") && !hasTypes && !f.body.contains("this")
	if hasBareHead || first.is("procedure", "algorithm") || f.body.contains("then", "←") {
		return s.dialect
	}
	return cFamily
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
				err = errorAt(c[i:], "in most languages this = changes "+name+", which cannot be followed; to compare, write ==")
			}
		}
	})
	return err
}

// languages has the programming language of each extension of a file.
var languages = map[string]string{
	".c": "c", ".cc": "cpp", ".cpp": "cpp", ".cs": "csharp", ".go": "go", ".java": "java", ".js": "javascript", ".kt": "kotlin",
	".lua": "lua", ".pas": "pascal", ".php": "php", ".py": "python", ".r": "r", ".rb": "ruby", ".rs": "rust", ".swift": "swift",
	".ts": "typescript",
}
