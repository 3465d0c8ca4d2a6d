package main

import (
	"bytes"
	"os"
	"strings"
	"time"
)

// atLimits are the hungriest runs that the limits allow.
var atLimits = []string{
	"-n 3 --size 8192x8192 --view recursion -o out/a.gif",
	"-n 2 --size 8192x8192 --view recursion -o out/{step}.png -o out/a.gif",
	"-n 1 --size 4096x2304 -o out/a.mp4",
	"-n 1 --size 4096x2304 -o out/a.webm",
	"-n 16 --step 0-33333 --move-time 600ms -o out/a.gif",
	"-n 64 --step 0-19999 --view recursion -o out/{step}.svg",
	"-n 11 --view recursion --outline-text -o out/a.svg -o out/a.html",
	"-n 64 --max-frames 2048 --view recursion --rule adjacent --outline-text -o out/a.html",
	"-n 11 --view graph -o out/a.svg -o out/a.html -o out/a.pdf",
	"-n 11 --view tree -o out/a.svg -o out/a.html -o out/a.pdf",
	"-n 9 --view recursion -o out/a.pptx",
	"-n 11 --title " + strings.Repeat("برج", 20) + " -o out/a.pdf",
	"-n 11 --view recursion -o out/a.pdf",
	"-n 11 --view recursion --lang zh -o out/a.pdf -o out/b.pdf",
	"-n 8 --view recursion --sheet -o out/a.png -o out/a.svg",
	"-n 4-11 --compare --view recursion --size 3840x2160 -o out/a.pdf",
	"check 256MiB",
}

func measureLimits() error {
	if err := os.WriteFile("256MiB", bytes.Repeat([]byte("1 2\n2 1\n"), 256<<20/8), 0o666); err != nil {
		return err
	}
	for _, arguments := range atLimits {
		if !strings.Contains(arguments, *only) {
			continue
		}
		if strings.HasPrefix(arguments, "check") {
			arguments += " --to A" // the list ends where it began
		}
		start := time.Now()
		peak, err := peakMemory(hanoi("", arguments, 1).command)
		if err != nil {
			return err
		}
		verdict(peak < 1e9, "# MB in # s: "+arguments, float64(peak)/1e6, time.Since(start).Seconds())
	}
	return nil
}
