// Release builds hanoi for Linux, macOS and Windows on amd64 and arm64, and
// packs each with the licences of its fonts and modules. Run it from the top
// of the repository:
//
//	go run ./internal/release [FOLDER]
//
// The archives and their SHA256SUMS go to FOLDER, or else to dist.
package main

import (
	"cmp"
	"crypto/sha256"
	"debug/buildinfo"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	flag.Parse()
	if err := release(cmp.Or(flag.Arg(0), "dist")); err != nil {
		log.Fatal(err)
	}
}

func release(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums strings.Builder
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := pack(system, processor)
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
			if err := os.WriteFile(filepath.Join(folder, name), archive, 0o666); err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join(folder, name))
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(sums.String()), 0o666)
}

func pack(system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "hanoi-release-")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	program := "hanoi"
	extension := ".tar.gz"
	compress := tarGzip
	if system == "windows" {
		program = "hanoi.exe"
		extension = ".zip"
		compress = zipped
	}
	program = filepath.Join(stage, program)
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", program, ".")
	build.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return "", nil, err
	}
	info, err := buildinfo.ReadFile(program)
	if err != nil {
		return "", nil, err
	}
	text, err := notices(build.Env)
	if err != nil {
		return "", nil, err
	}
	if err := os.WriteFile(filepath.Join(stage, "NOTICES.txt"), text, 0o644); err != nil {
		return "", nil, err
	}
	archive, err = compress(os.DirFS(stage))
	return fmt.Sprintf("hanoi_%s_%s_%s%s", strings.Trim(info.Main.Version, "()"), system, processor, extension), archive, err
}
