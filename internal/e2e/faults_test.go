//go:build unix

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"github.com/creack/pty"

	"example.com/hanoi/internal/testkit"
)

// longExport takes far longer than a test waits for it.
var longExport = []string{"-n", "18", "--size", "2000"}

// withOlderFile returns a folder with a file, and checks in the end that the
// file is as it was and that the folder holds what it should.
func withOlderFile(t *testing.T, name, tree string) string {
	folder := t.TempDir()
	path := write(t, folder, name, "older")
	t.Cleanup(func() {
		if got := testkit.Read(t, path); string(got) != "older" {
			t.Errorf("the older file became %d bytes, want %v", len(got), "older")
		}
		expectTree(t, folder, tree)
	})
	return folder
}

// A limit on file size fails a write midway, as a full disk does, and needs no privilege.
func withLittleRoom(t *testing.T, folder, arguments string) *process {
	return command(t, folder, "bash", "-c", "ulimit -f 40; exec hanoi -q "+arguments)
}

func TestFullDisk(t *testing.T) {
	t.Parallel()
	p := withLittleRoom(t, withOlderFile(t, "a.gif", "a.gif"), "-o a.gif -o new/b.gif")
	testkit.Equal(t, "the exit code", p.finish(t), 1)
	testkit.Equal(t, "the errors", p.stderr.String(), "hanoi: cannot write a.gif: file too large\nhanoi: cannot write new/b.gif: file too large\n")
}

func TestAClosedPipeEndsOnlyItsOwnOutput(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	piped := func(line string) *process {
		return command(t, folder, "bash", "-o", "pipefail", "-c", line+" | head -c1")
	}
	piped("ulimit -f 100; hanoi -q 8 --size 640 -o - --format gif -o big.pdf").fails(t, 1, "cannot write big.pdf")
	piped("hanoi -q 8 --size 640 -o - --format gif -o a.pdf --index a.md").succeeds(t)
	expectTree(t, folder, "a.md a.pdf")
}

func TestANameForAnOpenStreamIsWrittenToThatStream(t *testing.T) {
	t.Parallel()
	for _, redirected := range []string{"/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/5 5>>", "link >>"} {
		t.Run(redirected, func(t *testing.T) {
			folder := t.TempDir()
			testkit.OK(t, os.Symlink("/dev/stdout", filepath.Join(folder, "link")))
			page := write(t, folder, "page.html", "notes\n")
			command(t, folder, "bash", "-c", "hanoi -q 1 --step 0 --format svg -o "+redirected+" page.html").succeeds(t)
			if got := string(testkit.Read(t, page)); !strings.HasPrefix(got, "notes\n<svg") {
				t.Errorf("%s: the page is %.20q, want %q at its start", redirected, got, "notes\n<svg")
			}
		})
	}
}

func TestAnIgnoredSignalStaysIgnored(t *testing.T) {
	t.Parallel()
	p := command(t, t.TempDir(), "nohup", "hanoi", "moves", "20")
	p.Stdout = nil
	pipe, err := p.StdoutPipe()
	testkit.OK(t, err)
	testkit.OK(t, p.Start())
	_, err = pipe.Read(make([]byte, 1)) // it now waits for us to read on
	testkit.OK(t, err)
	testkit.OK(t, p.Process.Signal(syscall.SIGHUP))
	_, err = io.Copy(io.Discard, pipe)
	testkit.OK(t, err)
	p.succeeds(t)
}

func TestOneFailingOutputLeavesTheFinishedOnes(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "bash")
	folder := withOlderFile(t, "6.gif", "1.gif 2.gif 6.gif")
	withLittleRoom(t, folder, "-n 1,2,6 --size 400 -o {n}.gif").fails(t, 1, "cannot write 6.gif")
	testkit.PlayGIF(t, testkit.Read(t, filepath.Join(folder, "2.gif")))
}

func TestUnwritablePlaces(t *testing.T) {
	t.Parallel()
	folder := withOlderFile(t, "a.gif", "a.gif dir.gif")
	testkit.OK(t, os.Mkdir(filepath.Join(folder, "dir.gif"), 0o777))
	command(t, folder, "hanoi", "-o", "b.gif", "-o", "a.gif/c.gif").fails(t, 1, "is not a folder")
	command(t, folder, "hanoi", "-o", "b.gif", "-o", "dir.gif").fails(t, 1, "it is a folder")

	testkit.OK(t, os.Chmod(filepath.Dir(folder), 0o755))
	testkit.OK(t, os.Chmod(folder, 0o555))
	defer func() { testkit.OK(t, os.Chmod(folder, 0o755)) }()
	for _, name := range []string{"a.gif", "b.gif", "new/b.gif"} {
		p := command(t, folder, "hanoi", "-o", name)
		if os.Geteuid() == 0 { // root may write anywhere
			p.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		p.fails(t, 1, "cannot write "+name+": permission denied")
	}
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never: %s", what)
		}
	}
}

func TestSignalsInMidExport(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{syscall.SIGINT, syscall.SIGTERM} {
		folder := withOlderFile(t, "a.gif", "a.gif")
		p := command(t, folder, "hanoi", append(longExport, "-o", "a.gif", "-o", "new/b.gif")...)
		testkit.OK(t, p.Start())
		await(t, "it writes", func() bool {
			names, _ := filepath.Glob(filepath.Join(folder, ".hanoi-*"))
			return slices.ContainsFunc(names, func(name string) bool {
				info, err := os.Stat(name)
				return err == nil && info.Size() > 0
			})
		})
		testkit.OK(t, p.Process.Signal(signal))
		p.fails(t, 130, "interrupted")
	}
}

func TestDamagedFont(t *testing.T) {
	t.Parallel()
	folder := withOlderFile(t, "hanoi.gif", "font.ttf hanoi.gif")
	write(t, folder, "font.ttf", string(liberationsansbold.TTF[:100_000]))
	command(t, folder, "hanoi", "--font", "font.ttf").fails(t, 2, "font.ttf: the font is damaged")
}

func TestVideoFaults(t *testing.T) {
	t.Parallel()
	tools := t.TempDir()
	scratch := t.TempDir()
	run := func(outputs ...string) *process {
		p := command(t, withOlderFile(t, "a.mp4", "a.mp4"), "hanoi", outputs...)
		p.Env = []string{"PATH=" + tools, "TMPDIR=" + scratch}
		return p
	}
	run("-o", "b.gif", "-o", "a.mp4").fails(t, 1, "install it with")
	// An LGPL build complains only of an option.
	write(t, tools, "ffmpeg", "#!/bin/sh\n[ $2 = -encoders ] && echo 'V libvpx-vp9' && exit\necho 'Unrecognized option preset' >&2\nexit 8\n")
	run("-o", "a.mp4").fails(t, 1, "has no libx264 encoder, so write a .webm")
	write(t, tools, "ffmpeg", "#!/bin/sh\nfor last; do :; done\n/bin/cat >/dev/null\n: >${last#file:}\n")
	run("1", "--size", "64", "-o", "a.mp4").fails(t, 1, "empty video")
	expectTree(t, scratch, "")
	scratch = filepath.Join(scratch, "missing")
	run("-o", "a.mp4").fails(t, 1, "set TMPDIR")
}

func TestANameNeedNotBeUTF8(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("other systems refuse such names")
	}
	folder := t.TempDir()
	command(t, folder, "hanoi", "1", "-o", "caf\xe9.gif").succeeds(t)
	testkit.Read(t, filepath.Join(folder, "caf\xe9.gif"))
}

func TestVideoNamesAreOnlyNames(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "ffmpeg")
	folder := t.TempDir()
	command(t, folder, "hanoi", "1", "--size", "64", "--output=-y.mp4", "-o", "pipe:1.webm").succeeds(t)
	expectTree(t, folder, "-y.mp4 pipe:1.webm")
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"moves", "64"}, {"text", "64"}, {"trace", "64"}, append(longExport, "-o", "-", "--format", "gif")} {
		t.Run(fmt.Sprint(args), func(t *testing.T) {
			p := command(t, t.TempDir(), "hanoi", args...)
			p.Stdout = nil
			pipe, err := p.StdoutPipe()
			testkit.OK(t, err)
			testkit.OK(t, p.Start())
			_, err = pipe.Read(make([]byte, 1))
			testkit.OK(t, err)
			testkit.OK(t, pipe.Close())
			p.succeeds(t)
			if p.stderr.Len() > 0 {
				t.Errorf("%q says %s, want at most 0", args, &p.stderr)
			}
		})
	}
}

func TestTwoRunsLeaveOneWholeFile(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	folder := t.TempDir()
	themes := []string{"light", "dark"}
	var wholes []string
	for _, theme := range themes {
		wholes = append(wholes, command(t, folder, "hanoi", "7", "--theme", theme, "-o", "-", "--format", "gif").succeeds(t))
	}
	for range 2 { // a new file, and then one that exists
		var runs []*process
		for _, theme := range themes {
			runs = append(runs, command(t, folder, "hanoi", "7", "--theme", theme))
			testkit.OK(t, runs[len(runs)-1].Start())
		}
		for _, p := range runs {
			p.succeeds(t)
		}
		if got := string(testkit.Read(t, filepath.Join(folder, "hanoi.gif"))); got != wholes[0] && got != wholes[1] {
			t.Error("the file is neither run's")
		}
		expectTree(t, folder, "hanoi.gif")
	}
}

func expectMode(t *testing.T, path string, mask, want os.FileMode) {
	t.Helper()
	info, err := os.Lstat(path)
	testkit.OK(t, err)
	if info.Mode()&mask != want {
		t.Errorf("%s is %v, want %v", filepath.Base(path), info.Mode(), want)
	}
}

func TestPermissions(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	testkit.OK(t, os.Chmod(write(t, folder, "old.gif", ""), 0o600))
	command(t, folder, "bash", "-c", "umask 027; hanoi 1 -o new.gif -o old.gif").succeeds(t)
	expectMode(t, filepath.Join(folder, "new.gif"), os.ModePerm, 0o640)
	expectMode(t, filepath.Join(folder, "old.gif"), os.ModePerm, 0o600)
}

func TestLinksAndPipesAreWrittenThrough(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	write(t, folder, "real", "older")
	testkit.OK(t, os.Symlink("real", in("link.gif")))
	testkit.OK(t, os.Symlink("later", in("dangling.gif")))
	testkit.OK(t, syscall.Mkfifo(in("pipe.gif"), 0o666))
	p := command(t, folder, "hanoi", "1", "-o", "link.gif", "-o", "dangling.gif", "-o", "pipe.gif")
	testkit.OK(t, p.Start())
	piped := testkit.Read(t, in("pipe.gif"))
	p.succeeds(t)
	testkit.PlayGIF(t, piped)
	testkit.Same(t, "the link's target", testkit.Read(t, in("real")), piped)
	testkit.Same(t, "the dangling link's target", testkit.Read(t, in("later")), piped)
	expectMode(t, in("link.gif"), os.ModeType, os.ModeSymlink)
	expectMode(t, in("pipe.gif"), os.ModeType, os.ModeNamedPipe)
	command(t, folder, "hanoi", "-o", "link.gif", "-o", "real", "--format", "gif").fails(t, 2, "two outputs")
}

// terminal returns the two ends of a new pseudo-terminal.
func terminal(t *testing.T) (screen, device *os.File) {
	screen, device, err := pty.Open()
	testkit.OK(t, err)
	t.Cleanup(func() { _, _ = screen.Close(), device.Close() })
	return screen, device
}

func TestDeviceIsWrittenThrough(t *testing.T) {
	t.Parallel()
	screen, device := terminal(t)
	folder := t.TempDir()
	testkit.OK(t, os.Symlink(device.Name(), filepath.Join(folder, "a.svg")))
	p := command(t, folder, "hanoi", "--step", "0", "-o", "a.svg")
	testkit.OK(t, p.Start())
	if line, err := bufio.NewReader(screen).ReadString('\n'); !strings.HasPrefix(line, "<svg") {
		t.Errorf("the device got %q, %v, want %q at its start", line, err, "<svg")
	}
	go func() { _, _ = io.Copy(io.Discard, screen) }()
	p.succeeds(t)
	expectMode(t, device.Name(), os.ModeCharDevice, os.ModeCharDevice)
	expectTree(t, folder, "a.svg")
}

func TestNoGIFOnATerminal(t *testing.T) {
	t.Parallel()
	_, device := terminal(t)
	for _, name := range []string{"-", device.Name()} {
		p := command(t, t.TempDir(), "hanoi", "-o", name, "--format", "gif")
		p.Stdout = device
		p.fails(t, 2, "terminal")
	}
}

func TestLongWorkShowsABarOnATerminal(t *testing.T) {
	t.Parallel()
	screen, device := terminal(t)
	p := command(t, t.TempDir(), "hanoi", longExport...)
	p.Stderr = device
	testkit.OK(t, p.Start())
	defer time.AfterFunc(time.Minute, func() { _ = device.Close(); _ = p.Process.Kill() }).Stop()
	if shown, err := bufio.NewReader(screen).ReadString('%'); !strings.HasPrefix(shown, "\r[") {
		t.Errorf("the terminal shows %q, %v, want %q at its start", shown, err, "\r[")
	}
	testkit.OK(t, p.Process.Signal(os.Interrupt))
	p.finish(t)
}
