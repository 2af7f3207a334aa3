package main

import (
	"os"
	"runtime/debug"
)

// tuneCollector lets garbage grow to 14 MB plus half the live heap, unless the host has chosen otherwise. A percentage
// alone cannot do that: at 200, a small bot collects so often that it is 7% slower, and a large one takes three times its need.
// The ballast must be kept alive. It is never touched, so it takes no memory, but the collector counts it.
func tuneCollector() (ballast []byte) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	debug.SetGCPercent(50)
	return make([]byte, 28<<20)
}
