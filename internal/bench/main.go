// Bench times whole runs of hanoi beside Pillow, and prints each
// figure with its target. Run it from the top of the repository, on Linux:
//
//	go run ./internal/bench
//
// It needs Debian's python3-pil, fonts-liberation, gifsicle and time.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

//go:embed pillow_peer.py
var pillowPeer []byte

var (
	rounds = flag.Int("rounds", 3, "how often each contender runs")
	only   = flag.String("only", "", "run only the works whose name has this text")
	limits = flag.Bool("limits", false, "measure memory at each limit instead, which takes minutes")
	python = flag.String("python", "/usr/bin/python3", "a Python that has Pillow")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	folder, err := os.MkdirTemp("", "hanoi-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if said, err := exec.Command("go", "build", "-o", folder, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, said)
	}
	if err := os.Chdir(folder); err != nil {
		return err
	}
	if err := os.WriteFile("pillow_peer.py", pillowPeer, 0o666); err != nil {
		return err
	}
	if *limits {
		return measureLimits()
	}
	fmt.Printf("%s, %d cores; median time, peak memory, output\n", runtime.Version(), runtime.NumCPU())
	for _, w := range works {
		if strings.Contains(w.name, *only) {
			fmt.Printf("\n%s\n", w.name)
			if err := w.run(w.name); err != nil {
				return err
			}
		}
	}
	return nil
}
