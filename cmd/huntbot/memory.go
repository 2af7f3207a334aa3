package main

import (
	"os"
	"runtime/debug"
)

// tuneCollector lets garbage grow to 18 MB and half the live heap, unless the host has chosen otherwise. A percentage
// alone would have a small bot always collecting, or a large one using three times what it needs.
// The ballast must be kept alive. It is never touched, so it takes no memory, but the collector counts it.
func tuneCollector() (ballast []byte) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	debug.SetGCPercent(50)
	return make([]byte, 36<<20)
}
