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

	"example.com/hanoi/internal/wording"
)

const (
	maxFontBytes = 256 << 20
	maxTextBytes = 1 << 20 // of a listing or language file, before it is decoded
)

// readFile reads a file that a flag names, and notes it as an input.
func (in *invocation) readFile(name string, limit int) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	info, err := file.Stat()
	if err != nil {
		return nil, unreadable(name, err)
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return nil, unreadable(name, err)
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%s: it is larger than %d MiB, the limit", name, limit>>20)
	}
	in.inputs = append(in.inputs, info)
	return data, nil
}

// builtinOrFile reads a flag whose value is one of the builtins, or else the name of a text
// file. It returns the built-in's name, or what parse makes of the file. It returns neither
// if the flag is not given.
func builtinOrFile[T any](in *invocation, flag string, builtins []string, parse func(string) (*T, error)) (builtin string, parsed *T, err error) {
	name := in.String(flag)
	builtin = strings.ToLower(strings.TrimSpace(name))
	if !in.IsSet(flag) || slices.Contains(builtins, builtin) {
		return builtin, nil, nil
	}
	data, err := in.readFile(name, maxTextBytes)
	if errors.Is(err, fs.ErrNotExist) {
		advice := "use " + wording.OrList(append(slices.Clone(builtins), "a file"))
		if !strings.ContainsAny(name, `./\`) {
			advice = wording.Suggestion(name, builtins, advice)
		}
		return "", nil, fmt.Errorf("--%s %q: it is not built in, and there is no such file; %s", flag, name, advice)
	}
	if err != nil {
		return "", nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err == nil {
		parsed, err = parse(string(text))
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
