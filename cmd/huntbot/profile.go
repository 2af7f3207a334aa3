package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/pprof"

	"github.com/spf13/cobra"
)

// Linking the profiler turns on sampling of the heap, which nothing here reads.
func init() { runtime.MemProfileRate = 0 }

// profiled gives a command --cpu-profile.
func profiled(command *cobra.Command) *cobra.Command {
	path := command.Flags().String("cpu-profile", "", "Write a CPU profile to this new `file`, for go tool pprof")
	run := command.RunE
	command.RunE = func(cmd *cobra.Command, args []string) error {
		if *path == "" {
			return run(cmd, args)
		}
		file, err := os.OpenFile(*path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return fmt.Errorf("give --cpu-profile a new file's name: %w", err)
		}
		defer file.Close()
		err = pprof.StartCPUProfile(file)
		if err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
		return run(cmd, args)
	}
	return command
}
