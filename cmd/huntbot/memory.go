package main

import (
	"os"
	"runtime/debug"
)

// ballast is never touched, so it takes no memory, but the collector counts it.
var ballast []byte

// tuneCollector lets garbage grow to 14 MB and half the live heap, unless the host has chosen otherwise. A percentage
// alone would have a small bot always collecting, or a large one using three times what it needs.
func tuneCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	ballast = make([]byte, 28<<20)
	debug.SetGCPercent(50)
}
