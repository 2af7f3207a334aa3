// Huntbot runs tabletop hunting rules, on Discord and in the terminal.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"huntbot/cmd/huntbot/terminal"
)

// version is set when a release is built.
var version = ""

func init() { cobra.EnableCommandSorting = false }

func main() {
	defer runtime.KeepAlive(tuneCollector())
	if run(os.Args[1:], openHost, os.Stdout, os.Stderr) != nil {
		os.Exit(1)
	}
}

// run carries out a command line, and prints any error.
func run(args []string, open terminal.Opener, stdout, stderr io.Writer) error {
	root := newRoot(open)
	root.SetArgs(terminal.JoinAnswers(args))
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(context.Background())
	if err != nil {
		terminal.PrintError(stderr, err)
	}
	return err
}

const examples = `  huntbot hunt
  huntbot day
  huntbot forage-hunt --size 4 --split pairs --terrain hills
  huntbot help --topic wsg
  huntbot serve`

func newRoot(open terminal.Opener) *cobra.Command {
	root := &cobra.Command{
		Use:           "huntbot",
		Short:         "Tabletop hunting rules, on Discord and in the terminal",
		Example:       examples,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddGroup(&cobra.Group{ID: "play", Title: "Playing:"}, &cobra.Group{ID: "host", Title: "Hosting:"})
	terminal.Add(root, "play", open)
	root.AddCommand(
		profiled(&cobra.Command{Use: "serve", Short: "Run the Discord bot", GroupID: "host", Args: cobra.NoArgs, RunE: serve}),
		&cobra.Command{
			Use:     "copy DESTINATION",
			Short:   "Copy all data to a new SQLite file or an empty PostgreSQL database",
			Example: "  huntbot copy backup.db\n  huntbot copy postgres://huntbot@localhost/huntbot",
			GroupID: "host",
			Args:    cobra.ExactArgs(1),
			RunE:    copyAll,
		},
		&cobra.Command{Use: "version", Short: "Print the version", GroupID: "host", Args: cobra.NoArgs, Run: printVersion},
	)
	root.SetCompletionCommandGroupID("host")
	return root
}

func printVersion(cmd *cobra.Command, _ []string) {
	fmt.Fprintf(cmd.OutOrStdout(), "huntbot %s (%s, %s/%s)\n", release(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func release() string {
	if info, known := debug.ReadBuildInfo(); version == "" && known {
		return info.Main.Version
	}
	return version
}
