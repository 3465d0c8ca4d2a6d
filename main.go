// Hanoi pictures the recursive solution of the Tower of Hanoi: as a GIF, SVG,
// PNG, PDF, deck, HTML player or video. Run "hanoi --help" for its commands and flags.
package main

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"example.com/hanoi/internal/command"
)

// grace is how long an interrupted run may take to remove its unfinished files. After that the
// process exits anyway, since the run may be blocked on a pipe.
const grace = time.Second

func main() {
	// A closed pipe becomes an error, so that unfinished files are removed.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	// A signal that is ignored at the start, as SIGHUP is under nohup, stays ignored. Go
	// cannot tell whether SIGTERM was ignored, so SIGTERM always stops the run.
	stopping := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored)
	ctx, stop := signal.NotifyContext(context.Background(), append(stopping, syscall.SIGTERM)...)
	context.AfterFunc(ctx, func() {
		stop()
		time.Sleep(grace)
		os.Exit(command.ExitInterrupted)
	})
	os.Exit(command.Run(ctx, os.Args[1:]))
}
