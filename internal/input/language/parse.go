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

	"github.com/BurntSushi/toml"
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

// parser reads one file into a language.
type parser struct {
	*Language
	meta toml.MetaData
}

func parse(text string, fallback *Language) (*Language, error) {
	p := parser{Language: &Language{phrases: map[string]phrase{}, fallback: fallback}}
	if fallback != nil {
		p.Tag, p.thousands, p.groupFromDigits = fallback.Tag, fallback.thousands, fallback.groupFromDigits
	}
	var (
		top map[string]toml.Primitive
		err error
	)
	p.meta, err = toml.Decode(text, &top)
	if err == nil {
		err = p.readTable(nil, top)
	}
	if problem, isParseError := errors.AsType[toml.ParseError](err); isParseError {
		return nil, fmt.Errorf("line %d: %s", problem.Position.Line, problem.Message)
	}
	if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	return p.Language, nil
}

func (p *parser) readTable(path []string, table map[string]toml.Primitive) error {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		key := append(slices.Clone(path), name)
		// A table that only a dotted key implies has no type.
		if kind := p.meta.Type(key...); kind == "Hash" || kind == "" {
			var inner map[string]toml.Primitive
			if err := p.meta.PrimitiveDecode(table[name], &inner); err != nil {
				return err
			}
			if err := p.readTable(key, inner); err != nil {
				return err
			}
		} else if err := p.meta.PrimitiveDecode(table[name], &entry{p, key}); err != nil {
			return err
		}
	}
	return nil
}

// entry is one value of a file. The TOML library calls its UnmarshalText, and
// adds the line to any error.
type entry struct {
	*parser
	key []string
}

func (e *entry) UnmarshalText(value []byte) (err error) {
	name, text := strings.Join(e.key, "."), string(value)
	if name == "language.group_from_digits" {
		e.groupFromDigits, err = strconv.Atoi(text)
		if err != nil {
			return fmt.Errorf("%s must be a whole number", name)
		}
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
	case e.meta.Type(e.key...) != "String":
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
	path, form := e.key, plural.Other
	if len(path) == 3 {
		var known bool
		form, known = pluralForms[path[2]]
		if !known {
			return fmt.Errorf("%q is no plural form; use zero, one, two, few, many or other", path[2])
		}
		path = path[:2]
		if !e.meta.IsDefined(path[0], path[1], "other") {
			return fmt.Errorf("%s also needs the form %[1]s.other", path[1])
		}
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
