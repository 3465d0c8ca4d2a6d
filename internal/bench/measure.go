package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// contender is a command that writes into the folder "out".
type contender struct {
	name    string
	command []string
	repeats int // for each round; more for a short run, whose time is noisier
}

// result is a contender's median times, and its peak memory and output.
type result struct {
	time, cpu time.Duration
	peak      int64 // bytes, of the largest process
	bytes     int64
}

func (r result) String() string {
	return fmt.Sprintf("%9.1f ms %9.1f ms of CPU %6.0f MB %9.0f kB", r.time.Seconds()*1000, r.cpu.Seconds()*1000, float64(r.peak)/1e6, float64(r.bytes)/1e3)
}

// race runs the contenders in turn, round after round, so that a noisy
// machine slows all alike. The last one's files are left in "out".
func race(rounds int, contenders ...contender) ([]result, error) {
	results := make([]result, len(contenders))
	times := make([][]time.Duration, len(contenders))
	cpuTimes := make([][]time.Duration, len(contenders))
	for i, c := range contenders {
		var err error
		results[i].peak, err = peakMemory(c.command) // also warms the caches
		if err != nil {
			return nil, err
		}
	}
	for range rounds {
		for i, c := range contenders {
			for range max(1, c.repeats) {
				took, cpu, err := timed(c.command)
				if err != nil {
					return nil, err
				}
				times[i] = append(times[i], took)
				cpuTimes[i] = append(cpuTimes[i], cpu)
			}
			var err error
			results[i].bytes, err = folderBytes("out")
			if err != nil {
				return nil, err
			}
		}
	}
	for i, c := range contenders {
		results[i].time, results[i].cpu = median(times[i]), median(cpuTimes[i])
		fmt.Printf("  %-16s %s\n", c.name, results[i])
	}
	return results, nil
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}

func emptyOut() error {
	if err := os.RemoveAll("out"); err != nil {
		return err
	}
	return os.Mkdir("out", 0o777)
}

// timed measures a whole process, whose standard output is thrown away.
func timed(command []string) (elapsed, cpu time.Duration, err error) {
	if err := emptyOut(); err != nil {
		return 0, 0, err
	}
	var complaints bytes.Buffer
	process := exec.Command(command[0], command[1:]...)
	process.Stderr = &complaints
	start := time.Now()
	if err := process.Run(); err != nil {
		return 0, 0, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, &complaints)
	}
	return time.Since(start), process.ProcessState.UserTime() + process.ProcessState.SystemTime(), nil
}

// peakMemory asks GNU time: a child that Go starts reports its parent's peak if that is higher.
func peakMemory(command []string) (int64, error) {
	if _, _, err := timed(append([]string{"time", "-f", "%M", "-o", "peak"}, command...)); err != nil {
		return 0, err
	}
	text, err := os.ReadFile("peak")
	if err != nil {
		return 0, err
	}
	kibibytes, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
	return kibibytes << 10, err
}

func folderBytes(folder string) (total int64, err error) {
	err = filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			total += info.Size()
		}
		return err
	})
	return total, err
}
