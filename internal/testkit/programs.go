package testkit

import (
	"bytes"
	"os"
	"os/exec"
	"testing"
)

// Missing skips a test for want of something, or fails it in CI.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("CI must install %s", what)
	}
	t.Skipf("needs %s", what)
}

// Need returns the path of an outside program. With -short it skips the test.
func Need(t testing.TB, program string) string {
	t.Helper()
	if isOurs := program == "hanoi" || program == "go"; !isOurs && testing.Short() {
		t.Skipf("-short runs no outside program, and this test needs %s", program)
	}
	path, err := exec.LookPath(program)
	if err != nil {
		Missing(t, program)
	}
	return path
}

// Slow skips a test under -short.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the slow tests")
	}
}

// NeedFonts makes sure that the system has the font families.
func NeedFonts(t testing.TB, families ...string) {
	t.Helper()
	for _, family := range families {
		if len(Output(t, nil, "fc-list", family)) == 0 {
			Missing(t, "the font "+family)
		}
	}
}

// NeedViewerFonts makes sure that a viewer can set an SVG's text as we do.
func NeedViewerFonts(t testing.TB) {
	t.Helper()
	NeedFonts(t, "Liberation Sans", "DejaVu Sans Mono")
}

// ChineseFont is the family that tests of Chinese text rely on.
const ChineseFont = "Noto Sans CJK SC"

// Output runs an outside program, which must succeed.
func Output(t testing.TB, input []byte, program string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), Need(t, program), args...)
	command.Stdin = bytes.NewReader(input)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, &complaints)
	}
	return output
}
