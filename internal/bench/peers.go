package main

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"
)

// peerRace has Pillow draw as many frames as we do, and image/gif compress ours.
type peerRace struct {
	disks string
	marks string // "arrows" if our frames have them

	timesThePeer  float64 // the least speed, against the cropped peer
	timesTheLimit float64 // the most time, against image/gif alone; 0 for no target
}

func (p peerRace) run(flags string) error {
	frames, err := framesOf(flags)
	if err != nil {
		return err
	}
	fmt.Printf("  %d frames\n", frames)
	peer := []string{*python, "pillow_peer.py", p.disks, strconv.Itoa(frames), "out/a.gif", p.marks}
	r, err := race(*rounds,
		contender{"Pillow", peer, 1}, contender{"Pillow, cropped", append(peer, "cropped"), 2},
		hanoi("hanoi", flags+" -o out/a.gif", 5))
	if err != nil {
		return err
	}
	limit, err := compressAlone("out/a.gif")
	if err != nil {
		return err
	}
	fmt.Printf("  %-16s %9.1f ms\n", "image/gif alone", limit.Seconds()*1000)
	ours := r[2]
	cropped := ratio(r[1].time, ours.time)
	overLimit := ratio(ours.time, limit)
	verdict(cropped >= p.timesThePeer, "# times as fast as the cropped peer, # as Pillow's writer; target #",
		cropped, ratio(r[0].time, ours.time), p.timesThePeer)
	if p.timesTheLimit > 0 {
		verdict(overLimit <= p.timesTheLimit, "# times the time of image/gif alone; target at most #", overLimit, p.timesTheLimit)
	}
	verdict(ours.peak < 100e6, "# MB; target under 100", float64(ours.peak)/1e6)
	optimised, err := exec.Command("gifsicle", "-O3", "--no-conserve-memory", "out/a.gif").Output()
	if err != nil {
		return fmt.Errorf("gifsicle: %w", err)
	}
	fmt.Printf("  gifsicle -O3 saves %.1f %%\n", 100*(1-float64(len(optimised))/float64(ours.bytes)))
	return nil
}

// compressAlone returns the median time that image/gif takes, on all cores, to encode
// each frame of a GIF from memory.
func compressAlone(name string) (time.Duration, error) {
	file, err := os.ReadFile(name)
	if err != nil {
		return 0, err
	}
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		return 0, err
	}
	var times []time.Duration
	for range 3 * *rounds {
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		start := time.Now()
		for _, frame := range decoded.Image {
			group.Go(func() error {
				return gif.EncodeAll(io.Discard, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: decoded.Config})
			})
		}
		if err := group.Wait(); err != nil {
			return 0, err
		}
		times = append(times, time.Since(start))
	}
	return median(times), nil
}
