package main

import (
	"os"
	"runtime/debug"
)

// tuneCollector collects half as often as Go would, unless the host has set GOGC. The live heap is small, so that costs little memory.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200)
	}
}
