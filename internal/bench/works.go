package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/hanoi/internal/draw/layout"
)

// works are the targets. Most are named by their flags.
var works = []struct {
	name string
	run  func(name string) error
}{
	{"-n 5 --move-time 480ms", peerRace{disks: "5", timesThePeer: 2.5}.run},
	{"-n 7 --move-time 480ms", peerRace{disks: "7", timesThePeer: 4, timesTheLimit: 1.4}.run},
	{"-n 10 --move-time 800ms --motion none", peerRace{disks: "10", marks: "arrows", timesThePeer: 1.8, timesTheLimit: 1.5}.run},
	{"-n 13 --move-time 400ms", longAnimation},
	{"views", views},
	{"1,024 SVG frames", svgFrames},
	{"-n 6 --view recursion --format html", textWork{file: "a.html", timesGzip: 27}.run},
	{"-n 6 --view recursion --format svg", textWork{file: "a.svg", timesGzip: 27}.run},
	{"trace -n 19", textWork{timesGzip: 0.55}.run},
	{"-n 3-10", batch},
	{"-n 3-8", withoutTarget},
	{"moves -n 26", moves},
	{"check", check},
}

func hanoi(name, arguments string, repeats int) contender {
	return contender{name, append([]string{"./hanoi", "-q"}, strings.Fields(arguments)...), repeats}
}

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }

func verdict(met bool, format string, figures ...float64) {
	word := "MISSED"
	if met {
		word = "met   "
	}
	for _, figure := range figures {
		format = strings.Replace(format, "#", fmt.Sprintf("%.4g", math.Round(figure*100)/100), 1)
	}
	fmt.Printf("  %s %s\n", word, format)
}

// framesOf returns how many frames hanoi's GIF has when it is run with flags.
func framesOf(flags string) (int, error) {
	said, err := exec.Command("./hanoi", append(strings.Fields(flags), "-o", "count.gif")...).CombinedOutput()
	count := regexp.MustCompile(`(\d+) frames,`).FindSubmatch(said)
	if err != nil || count == nil {
		return 0, fmt.Errorf("hanoi %s: %s", flags, said)
	}
	return strconv.Atoi(string(count[1]))
}

func longAnimation(flags string) error {
	shortFlags := strings.Replace(flags, "13", "9", 1)
	r, err := race(*rounds, hanoi("-n 9", shortFlags+" -o out/a.gif", 3), hanoi("-n 13", flags+" -o out/a.gif", 1))
	if err != nil {
		return err
	}
	var microseconds [2]float64 // a frame
	for i, own := range []string{shortFlags, flags} {
		frames, err := framesOf(own)
		if err != nil {
			return err
		}
		microseconds[i] = r[i].time.Seconds() * 1e6 / float64(frames)
	}
	verdict(r[1].peak < 100e6, "# MB; target under 100", float64(r[1].peak)/1e6)
	verdict(microseconds[1] <= microseconds[0], "# µs a frame; target at most the # of -n 9", microseconds[1], microseconds[0])
	return nil
}

// views times the default GIF in each view, and a time-lapse of few and of many disks.
func views(string) error {
	for _, view := range layout.Views() {
		flags := " --view " + string(view) + " -o out/a.gif"
		r, err := race(*rounds, hanoi(string(view), flags, 3),
			hanoi("  16 in 10 s", "-n 16 --duration 10s"+flags, 1), hanoi("  64 in 10 s", "-n 64 --duration 10s"+flags, 1))
		if err != nil {
			return err
		}
		verdict(r[0].bytes < 1.5e6, "# MB; target under 1.5", float64(r[0].bytes)/1e6)
		verdict(ratio(r[2].time, r[1].time) <= 4, "4 times the disks take # times as long; target at most 4", ratio(r[2].time, r[1].time))
	}
	return nil
}

func svgFrames(string) error {
	var ours, plain []time.Duration
	for range 3 * *rounds {
		took, _, err := timed(hanoi("", "-n 10 -o out/{step}.svg", 1).command)
		if err != nil {
			return err
		}
		ours = append(ours, took)
		took, err = rewriteOut()
		if err != nil {
			return err
		}
		plain = append(plain, took)
	}
	fmt.Printf("  hanoi %s, just writing %s\n", median(ours).Round(time.Millisecond/10), median(plain).Round(time.Millisecond/10))
	slower := ratio(median(ours), median(plain))
	verdict(slower <= 3, "# times the time of just writing; target at most 3", slower)
	return nil
}

// rewriteOut times writing the files of "out" again, from memory.
func rewriteOut() (time.Duration, error) {
	names, _ := filepath.Glob("out/*")
	contents := make([][]byte, len(names))
	for i, name := range names {
		var err error
		contents[i], err = os.ReadFile(name)
		if err != nil {
			return 0, err
		}
	}
	if err := emptyOut(); err != nil {
		return 0, err
	}
	start := time.Now()
	for i, name := range names {
		if err := os.WriteFile(name, contents[i], 0o666); err != nil {
			return 0, err
		}
	}
	return time.Since(start), nil
}

func batch(flags string) error {
	r, err := race(2**rounds, hanoi("-j 1", flags+" -j 1 -o out/", 1), hanoi("-j 2", flags+" -j 2 -o out/", 1))
	if err != nil {
		return err
	}
	verdict(ratio(r[0].time, r[1].time) >= 1.6, "# times as fast on two cores; target 1.6", ratio(r[0].time, r[1].time))
	return nil
}

func withoutTarget(flags string) error {
	_, err := race(*rounds, hanoi("hanoi", flags+" -o out/", 3))
	return err
}

func moves(arguments string) error {
	r, err := race(*rounds, hanoi("hanoi", arguments, 1))
	if err != nil {
		return err
	}
	millions := (1<<26 - 1) / r[0].time.Seconds() / 1e6
	verdict(millions >= 50, "# million moves a second; target 50", millions)
	return nil
}

func check(string) error {
	lists := map[string]string{"arrows": "-n 20", "words": "-n 20 --format words", "json": "-n 20 --format json", "long": "-n 23"}
	for name, flags := range lists {
		list, err := exec.Command("./hanoi", append([]string{"moves"}, strings.Fields(flags)...)...).Output()
		if err != nil {
			return err
		}
		if err := os.WriteFile(name, list, 0o666); err != nil {
			return err
		}
	}
	r, err := race(*rounds, hanoi("2^20 arrows", "check arrows", 1), hanoi("2^20 sentences", "check words", 1),
		hanoi("2^20 in JSON", "check json", 1), hanoi("2^23 arrows", "check long", 1))
	if err != nil {
		return err
	}
	slowest := max(r[0].time, r[1].time, r[2].time)
	peak := max(r[0].peak, r[1].peak, r[2].peak)
	verdict(slowest <= 2500*time.Millisecond && peak < 100e6, "a million moves in # s and # MB; target at most 2.5, and under 100", slowest.Seconds(), float64(peak)/1e6)
	verdict(ratio(r[3].time, r[0].time) <= 9, "8 times the moves in # times the time; target about 8", ratio(r[3].time, r[0].time))
	return nil
}
