package typeset

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	bcp47 "golang.org/x/text/language"
)

// systemFamilies returns the families to ask for, the best first. Chinese,
// Japanese and Korean share characters but draw them differently, so each has its own.
func systemFamilies(lang bcp47.Tag) []string {
	families := []string{"Noto Sans CJK SC", "PingFang SC", "Hiragino Sans GB", "Heiti SC", "Microsoft YaHei", fontscan.SansSerif}
	switch script, _ := lang.Script(); script.String() {
	case "Jpan":
		return append([]string{"Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", "Meiryo"}, families...)
	case "Kore":
		return append([]string{"Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"}, families...)
	case "Hant":
		return append([]string{"Noto Sans CJK TC", "PingFang TC", "Heiti TC", "Microsoft JhengHei"}, families...)
	default:
		return families
	}
}

var system struct {
	sync.Mutex
	faces map[*font.Font]*Face
}

// systemFonts scans the system's fonts, which is slow the first time and
// writes an index. It returns nil if there are none.
var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	index, err := indexFolder()
	if err != nil {
		index, err = os.MkdirTemp("", "hanoi-fonts-")
		if err != nil {
			return nil
		}
		defer func() { _ = os.RemoveAll(index) }()
	}
	if fonts.UseSystemFonts(index) != nil {
		return nil
	}
	return fonts
})

// indexFolder returns a folder in the user's cache that can be written to.
func indexFolder() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "hanoi")
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	probe, err := os.MkdirTemp(folder, "probe-")
	if err != nil {
		return "", err
	}
	return folder, os.Remove(probe)
}

// systemFace returns the system's best font for a character, or nil.
func systemFace(r rune, families []string, bold bool) *Face {
	system.Lock()
	defer system.Unlock()
	fonts := systemFonts()
	if fonts == nil {
		return nil
	}
	aspect := font.Aspect{Weight: font.WeightNormal}
	if bold {
		aspect.Weight = font.WeightBold
	}
	fonts.SetQuery(fontscan.Query{Families: families, Aspect: aspect})
	fonts.SetScript(language.LookupScript(r))
	found := fonts.ResolveFace(r)
	if found == nil {
		return nil
	}
	if system.faces == nil {
		system.faces = map[*font.Font]*Face{}
	}
	if system.faces[found.Font] == nil {
		var file []byte // without it, a PDF gets the glyphs as outlines
		if path := fonts.FontLocation(found.Font).File; filepath.Ext(path) == ".ttf" {
			file, _ = os.ReadFile(path)
		}
		system.faces[found.Font] = newFace(found.Font, file)
	}
	return system.faces[found.Font]
}
