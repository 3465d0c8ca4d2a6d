package language

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/feature/plural"
	bcp47 "golang.org/x/text/language"

	"example.com/hanoi/internal/wording"
)

// maxPhraseLength is in characters. No picture has room for a longer phrase.
const maxPhraseLength = 200

var pluralForms = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many, "other": plural.Other,
}

var placeholder = regexp.MustCompile(`\{[^{}]*\}|[{}]`)

// Parse reads a language file. What the file lacks stays English. An error
// names the line and the cause.
func Parse(text string) (*Language, error) { return parse(text, english()) }

// parser reads one file into a language. It takes the TOML library's expressions one by one,
// since the library's usual decoder does not tell the line of a value.
type parser struct {
	*Language
	toml unstable.Parser

	entries map[string]unstable.Range // by name: where each value's key stands
	plurals []entry                   // that give a plural form
}

// entry is one value of a file.
type entry struct {
	*parser
	key      []string
	at       unstable.Range
	isString bool
}

func parse(text string, fallback *Language) (*Language, error) {
	p := parser{Language: &Language{phrases: map[string]phrase{}, fallback: fallback}, entries: map[string]unstable.Range{}}
	if fallback != nil {
		p.Tag = fallback.Tag
		p.thousands = fallback.thousands
		p.groupFromDigits = fallback.groupFromDigits
	}
	p.toml.Reset([]byte(strings.TrimPrefix(text, "\uFEFF")))
	var table []string
	for p.toml.NextExpression() {
		var err error
		switch expression := p.toml.Expression(); expression.Kind {
		case unstable.KeyValue:
			err = p.readValue(table, expression)
		case unstable.Table:
			table, _ = keyOf(nil, expression)
		default:
			_, at := keyOf(nil, expression)
			err = p.errorAt(at, errors.New("a section has single brackets, as in [caption]"))
		}
		if err != nil {
			return nil, err
		}
	}
	if problem, isParseError := errors.AsType[*unstable.ParserError](p.toml.Error()); isParseError {
		return nil, p.syntaxError(problem)
	}
	for _, e := range p.plurals {
		if _, hasOther := p.phrases[e.key[0]+"."+e.key[1]][plural.Other]; !hasOther {
			return nil, p.errorAt(e.at, fmt.Errorf("%s also needs the form %[1]s.other", e.key[1]))
		}
	}
	return p.Language, p.toml.Error()
}

// syntaxError names a character beyond ASCII itself, since the library would name only its first byte.
func (p *parser) syntaxError(problem *unstable.ParserError) error {
	at := p.toml.Range(problem.Highlight)
	if character, size := utf8.DecodeRune(p.toml.Data()[at.Offset:]); size > 1 {
		return p.errorAt(at, fmt.Errorf("the character %q (%U) cannot stand outside quotes; use a plain space, quote or letter", character, character))
	}
	return p.errorAt(at, problem)
}

func (p *parser) errorAt(at unstable.Range, err error) error {
	return fmt.Errorf("line %d: %w", p.toml.Shape(at).Start.Line, err)
}

// keyOf returns an expression's key after a table's path, and where the key stands in the file.
// It cuts off a very deep or long key, which is an error anyway.
func keyOf(path []string, expression *unstable.Node) (key []string, at unstable.Range) {
	const mostParts = 4
	key = slices.Clone(path)
	for parts := expression.Key(); parts.Next(); {
		at = parts.Node().Raw
		if len(key) < mostParts {
			key = append(key, fmt.Sprintf("%.40s", parts.Node().Data))
		}
	}
	return key, at
}

func (p *parser) readValue(path []string, expression *unstable.Node) error {
	key, at := keyOf(path, expression)
	value := expression.Value()
	if value.Kind == unstable.InlineTable {
		for inner := value.Children(); inner.Next(); {
			if err := p.readValue(key, inner.Node()); err != nil {
				return err
			}
		}
		return nil
	}
	e := entry{p, key, at, value.Kind == unstable.String}
	if err := e.set(string(value.Data)); err != nil {
		return p.errorAt(at, err)
	}
	return nil
}

func (e *entry) set(text string) (err error) {
	name := strings.Join(e.key, ".")
	if first, isSet := e.entries[name]; isSet {
		return fmt.Errorf("%s is already set, on line %d", name, e.toml.Shape(first).Start.Line)
	}
	e.entries[name] = e.at
	if name == "language.group_from_digits" {
		base := 0 // which takes TOML's 0x5 and 1_0
		if e.isString {
			base = 10
		}
		digits, err := strconv.ParseInt(text, base, 0)
		if err != nil {
			return fmt.Errorf("%s must be a whole number", name)
		}
		e.groupFromDigits = int(digits)
		return nil
	}
	if err := e.checkText(name, text); err != nil {
		return err
	}
	switch name {
	case "language.tag":
		e.Tag, err = bcp47.Parse(text)
		if err != nil {
			return fmt.Errorf("%q is no language tag; use one such as it or pt-PT", text)
		}
		return nil
	case "language.thousands":
		e.thousands = text
		return nil
	default:
		return e.addPhrase(text)
	}
}

func (e *entry) checkText(name, text string) error {
	switch {
	case !e.isString:
		return fmt.Errorf("%s must be text in quotes", name)
	case strings.ContainsRune(text, unicode.ReplacementChar):
		return fmt.Errorf("%s is not UTF-8; save the file as UTF-8", name)
	case strings.ContainsFunc(text, wording.IsUnprintable):
		return fmt.Errorf("%s must be one line, without control characters", name)
	case len([]rune(text)) > maxPhraseLength:
		return fmt.Errorf("%s is longer than %d characters", name, maxPhraseLength)
	}
	return nil
}

// addPhrase takes a key of a section and a name, which a plural form may follow.
func (e *entry) addPhrase(text string) error {
	path := e.key
	form := plural.Other
	if len(path) == 3 {
		var known bool
		form, known = pluralForms[path[2]]
		if !known {
			return fmt.Errorf("%q is no plural form; use zero, one, two, few, many or other", path[2])
		}
		path = path[:2]
		e.plurals = append(e.plurals, *e)
	}
	key := strings.Join(path, ".")
	if e.fallback != nil {
		if err := e.fallback.checkTranslation(key, text, form); err != nil {
			return err
		}
	}
	if e.phrases[key] == nil {
		e.phrases[key] = phrase{}
	}
	e.phrases[key][form] = text
	return nil
}

// checkTranslation fails unless a text can stand for this language's phrase.
func (l *Language) checkTranslation(key, text string, form plural.Form) error {
	original, known := l.phrases[key]
	if !known {
		keys := slices.Sorted(maps.Keys(l.phrases))
		return fmt.Errorf("no phrase is called %s; %s", key, wording.Suggestion(key, keys, "en.toml lists them"))
	}
	offered := placeholder.FindAllString(original[plural.Other], -1)
	if form != plural.Other && !slices.Contains(offered, "{count}") {
		return fmt.Errorf("%s counts nothing, so it has no plural forms", key)
	}
	for _, used := range placeholder.FindAllString(text, -1) {
		if !slices.Contains(offered, used) {
			return fmt.Errorf("%s cannot fill in %s; in English it is %q", key, used, original[plural.Other])
		}
	}
	return nil
}
