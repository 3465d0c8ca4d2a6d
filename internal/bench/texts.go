package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"os/exec"
	"time"
)

// textWork is a run that writes one long text, and has no peer. Its CPU time is compared with the time
// that gzip takes for that text, so that the target holds on a slower machine too.
type textWork struct {
	file      string  // in "out"; empty for standard output
	timesGzip float64 // the most time; up to half more than the work takes, so that a loss is seen but noise is not
}

func (w textWork) run(arguments string) error {
	if w.file != "" {
		arguments += " -o out/" + w.file
	}
	ours := hanoi("hanoi", arguments, 3)
	r, err := race(*rounds, ours)
	if err != nil {
		return err
	}
	text, err := exec.Command(ours.command[0], ours.command[1:]...).Output()
	if err == nil && w.file != "" {
		text, err = os.ReadFile("out/" + w.file)
	}
	if err != nil {
		return err
	}
	var times []time.Duration
	for range 3 * *rounds {
		start := time.Now()
		if _, err := io.Copy(gzip.NewWriter(io.Discard), bytes.NewReader(text)); err != nil {
			return err
		}
		times = append(times, time.Since(start))
	}
	slower := ratio(r[0].cpu, median(times))
	verdict(slower <= w.timesGzip, "# times the CPU time of gzip on its # MB; target at most #", slower, float64(len(text))/1e6, w.timesGzip)
	return nil
}
