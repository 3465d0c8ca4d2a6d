package export_test

import (
	"bytes"
	"context"
	"fmt"
	"image/gif"
	"log"

	"example.com/hanoi/export"
	"example.com/hanoi/solve"
)

func Example() {
	solution, err := solve.Solve(solve.Puzzle{Disks: 3})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := export.Write(context.Background(), &file, export.GIF, solution, export.Options{}); err != nil {
		log.Fatal(err)
	}

	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(decoded.Config.Width, "by", decoded.Config.Height)
	// Output: 1280 by 720
}
