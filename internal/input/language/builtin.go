package language

import (
	"embed"
	"io/fs"
	"strings"
	"sync"
)

// English is the name of the default language.
const English = "en"

//go:embed *.toml
var files embed.FS

// Names returns the names of the built-in languages, English first.
func Names() []string {
	paths, _ := fs.Glob(files, "*.toml") // the pattern is valid
	names := []string{English}
	for _, path := range paths {
		if name := strings.TrimSuffix(path, ".toml"); name != English {
			names = append(names, name)
		}
	}
	return names
}

// Builtin returns the language of a name, or nil if there is none.
func Builtin(name string) *Language {
	if name == English {
		return english()
	}
	return load(name, english())
}

var english = sync.OnceValue(func() *Language { return load(English, nil) })

func load(name string, fallback *Language) *Language {
	file, err := files.ReadFile(name + ".toml")
	if err != nil {
		return nil
	}
	l, err := parse(string(file), fallback)
	if err != nil {
		panic(name + ".toml: " + err.Error()) // a test parses every built-in file
	}
	return l
}
