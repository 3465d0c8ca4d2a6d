package export

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/hanoi/internal/export/filename"
	"example.com/hanoi/internal/wording"
)

const (
	standardOutput = "-"
	defaultName    = "hanoi"
)

var errSingleQuote = errors.New("the name ends in a single quote, which cmd.exe does not remove; use double quotes")

var printfVerb = regexp.MustCompile(`%[0-9]*d([^A-Za-z]|$)`)

// completeName returns the format that an output's name asks for. If the name is a folder,
// it also adds the default file name to it.
func (b *Batch) completeName(name string, isOneStep bool) (string, Format, error) {
	format := formatOf(name)
	hasKnownExtension := slices.Contains(Formats(), format)
	// With several outputs, --format may be meant for one of the others.
	contradictsFormat := hasKnownExtension && b.Format != "" && b.Format != format && len(b.Outputs) == 1
	switch {
	case name == "":
		return "", "", errors.New("the name is empty")
	case strings.HasSuffix(name, "'"):
		return "", "", errSingleQuote
	case name == standardOutput && b.Format == "":
		return "", "", errors.New("standard output has no extension to pick a format; add --format gif, or another")
	case name == standardOutput && b.Stdout == nil:
		return "", "", errors.New("the batch has no Stdout")
	case name == standardOutput:
		return name, b.Format, nil
	case printfVerb.MatchString(name):
		return "", "", errors.New("%d is no pattern here; write {step} for the step, or {n} for the disk count")
	case os.IsPathSeparator(name[len(name)-1]):
		return name + b.defaultName(isOneStep), cmp.Or(b.Format, GIF), nil
	case !hasKnownExtension && isFolder(name):
		return name + string(filepath.Separator) + b.defaultName(isOneStep), cmp.Or(b.Format, GIF), nil
	case format == "" && b.Format == "":
		return "", "", fmt.Errorf("the name has no extension; end it in %s, or in / for a folder", wording.OrList(Formats()))
	case contradictsFormat:
		return "", "", fmt.Errorf("the name says %s, but --format says %s; leave out --format", format, b.Format)
	default:
		return name, cmp.Or(format, b.Format), nil
	}
}

func (b *Batch) defaultName(isOneStep bool) string {
	format, _ := findFormat(cmp.Or(b.Format, GIF)) // Plan has checked the format.
	if format.hasOnlyStills() && !isOneStep && !b.Options.Sheet {
		return defaultName + "-{step}." + string(format.name)
	}
	return defaultName + "." + string(format.name)
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// parsePattern fails if the placeholders of a name do not suit its format or the batch.
func (b *Batch) parsePattern(name string, format *formatInfo) (filename.Pattern, error) {
	pattern, err := filename.Parse(name)
	switch {
	case err != nil:
		return pattern, err
	case pattern.HasStep && !format.hasStills():
		return pattern, fmt.Errorf("{step} makes a file for each step, but %s holds all the steps; use %s",
			format.noun, wording.OrList(formatsWhere((*formatInfo).hasStills)))
	case pattern.HasStep && b.Options.Sheet:
		return pattern, errors.New("--sheet puts all steps in one file; leave {step} out of the name")
	case pattern.HasDisks && b.Compare:
		return pattern, errors.New("--compare puts all disk counts in one picture; leave {n} out of the name")
	case len(b.Solutions) > 1 && !b.Compare:
		return pattern.WithDisks(), nil
	default:
		return pattern, nil
	}
}
