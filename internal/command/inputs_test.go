package command

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestAFileThatIsTooLargeIsToldItsOwnLimitAndIsNotRead(t *testing.T) {
	name := filepath.Join(t.TempDir(), "large")
	testkit.OK(t, os.WriteFile(name, nil, 0o666))
	testkit.OK(t, os.Truncate(name, 300<<20))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for want, limit := range map[string]sizeLimit{"64 KiB": listingLimit, "1 MiB": languageLimit, "256 MiB": fontLimit} {
		_, err := new(invocation).readFile(name, limit)
		testkit.Fails(t, err, "larger than "+want)
	}
	runtime.ReadMemStats(&after)
	testkit.Below(t, "the bytes that were allocated", after.TotalAlloc-before.TotalAlloc, 100<<20)

	// Reading would find that these zeros are binary.
	_, err := new(invocation).judge(name, []solve.Puzzle{{}})
	testkit.Fails(t, err, "larger than 256 MiB")
}
