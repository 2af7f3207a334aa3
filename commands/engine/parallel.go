package engine

import (
	"cmp"
	"sync"
)

// SideBySide does so many pieces of work at once, and waits for them all.
func SideBySide(pieces int, work func(piece int)) {
	if pieces == 1 {
		work(0)
		return
	}
	panics := make([]any, pieces)
	var working sync.WaitGroup
	for piece := range pieces {
		working.Go(func() {
			defer func() { panics[piece] = recover() }()
			work(piece)
		})
	}
	working.Wait()
	if panicked := cmp.Or(panics...); panicked != nil {
		panic(panicked) // here it fails one command; in its own goroutine it would end the process
	}
}
