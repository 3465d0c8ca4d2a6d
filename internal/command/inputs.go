package command

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/hanoi/internal/input/listing"
	"example.com/hanoi/internal/wording"
)

// sizeLimit is the most bytes that a kind of file may have, and the error for one that has more.
type sizeLimit struct {
	bytes    int64
	tooLarge error
}

var (
	fontLimit     = sizeLimit{256 << 20, errors.New("it is larger than 256 MiB, the limit for a font")}
	languageLimit = sizeLimit{1 << 20, errors.New("it is larger than 1 MiB, the limit for a language file")}

	// A listing's own limit counts its text in UTF-8, so a file in UTF-16 may have twice as much, and a mark.
	listingLimit = sizeLimit{2*listing.MaxBytes + 2, listing.ErrTooLarge}
)

// readFile reads a file that a flag names, and notes it as an input.
func (in *invocation) readFile(name string, limit sizeLimit) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	info, err := file.Stat()
	var data []byte
	if err == nil && info.Size() <= limit.bytes {
		data, err = io.ReadAll(io.LimitReader(file, limit.bytes+1)) // A pipe has no size.
	}
	if err == nil && max(info.Size(), int64(len(data))) > limit.bytes {
		err = limit.tooLarge
	}
	if err != nil {
		return nil, unreadable(name, err)
	}
	in.inputs = append(in.inputs, info)
	return data, nil
}

// builtinOrFile is a flag whose value is one of the builtins, or else the name of a text file.
type builtinOrFile[T any] struct {
	flag     string
	builtins []string
	limit    sizeLimit
	parse    func(text string) (*T, error)
}

// read returns the built-in's name, or what parse makes of the file. It returns neither if the
// flag is not given.
func (f builtinOrFile[T]) read(in *invocation) (builtin string, parsed *T, err error) {
	name := in.String(f.flag)
	builtin = strings.ToLower(strings.TrimSpace(name))
	if !in.IsSet(f.flag) || slices.Contains(f.builtins, builtin) {
		return builtin, nil, nil
	}
	data, err := in.readFile(name, f.limit)
	if errors.Is(err, fs.ErrNotExist) {
		advice := "use " + wording.OrList(append(slices.Clone(f.builtins), "a file"))
		if !strings.ContainsAny(name, `./\`) {
			advice = wording.Suggestion(name, f.builtins, advice)
		}
		return "", nil, fmt.Errorf("--%s %q: it is not built in, and there is no such file; %s", f.flag, name, advice)
	}
	if err != nil {
		return "", nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err == nil {
		parsed, err = f.parse(string(text))
	}
	if err != nil {
		return "", nil, fmt.Errorf("%s: %w", name, err)
	}
	return "", parsed, nil
}

// labels returns the names of the pegs, or nil if none are given.
func (in *invocation) labels() []string {
	if !in.IsSet("labels") {
		return nil
	}
	labels := strings.Split(strings.NewReplacer("，", ",", "、", ",", "،", ",").Replace(in.String("labels")), ",")
	for i := range labels {
		labels[i] = strings.TrimSpace(labels[i])
	}
	return labels
}
