// Package terminal is the command-line front end.
package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"huntbot/commands"
	"huntbot/commands/engine"
)

// A frontEnd holds the flags that every game command has.
type frontEnd struct {
	open    Opener
	json    bool
	allDice bool
	output  string
	server  string
	channel string
}

// Add gives root a subcommand for every game command, under the given cobra group.
func Add(root *cobra.Command, groupID string, open Opener) {
	f := &frontEnd{open: open}
	flags := root.PersistentFlags()
	flags.BoolVar(&f.json, "json", false, "print one JSON object, with the dice and the result")
	flags.BoolVar(&f.allDice, "all-dice", false, "print every die, where a long reply would only sum them up")
	flags.StringVar(&f.server, "server", "", "act in the Discord server with this `id`, in place of the terminal's own campaigns")
	flags.StringVar(&f.channel, "channel", "", "act in the channel with this `id`, if it has a campaign of its own")
	parents := map[string]*cobra.Command{}
	for _, command := range commands.All {
		leaf := f.declare(command)
		first, _, grouped := strings.Cut(command.Name, " ")
		if !grouped {
			leaf.GroupID = groupID
			if first == "help" {
				root.SetHelpCommand(orUsage(leaf))
			} else {
				root.AddCommand(leaf)
			}
			continue
		}
		if parents[first] == nil {
			parents[first] = &cobra.Command{Use: first, Short: commands.Groups[first], GroupID: groupID, RunE: needsSubcommand}
			root.AddCommand(parents[first])
		}
		parents[first].AddCommand(leaf)
	}
}

// orUsage lets the game's help stand in for cobra's: "help hunt" gives a command's flags, and
// "help wsg" a topic.
func orUsage(help *cobra.Command) *cobra.Command {
	showTopic := help.RunE
	help.Args = cobra.ArbitraryArgs
	help.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return showTopic(cmd, args)
		}
		if other, _, err := cmd.Root().Find(args); err == nil {
			return other.Help()
		}
		if err := cmd.Flags().Set("topic", strings.Join(args, " ")); err != nil {
			return err
		}
		return showTopic(cmd, args)
	}
	return help
}

func needsSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return cmd.Help()
	}
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return fmt.Errorf("%s has no %q; choose from %s", cmd.CommandPath(), args[0], strings.Join(names, ", "))
}

func (f *frontEnd) declare(command *engine.Command) *cobra.Command {
	words := strings.Fields(command.Name)
	cmd := &cobra.Command{Use: words[len(words)-1], Short: command.Summary, Args: onlyFlags, ValidArgsFunction: cobra.NoFileCompletions}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return f.run(cmd, command) }
	cmd.Flags().SortFlags = false
	for _, declared := range command.Options {
		o := declared.Declaration()
		cmd.Flags().Var(&value{option: o}, o.Name, usage(o))
		if o.Kind == engine.YesNo {
			cmd.Flags().Lookup(o.Name).NoOptDefVal = "true"
		}
		if o.Kind != engine.File {
			_ = cmd.RegisterFlagCompletionFunc(o.Name, f.completer(command, o)) // fails only for an unknown flag
		}
	}
	if command.Attaches {
		cmd.Flags().StringVarP(&f.output, "output", "o", "", "write the file to this `path`; by default, to standard output")
		if command.Option("file") == nil {
			cmd.Flags().StringVar(&f.output, "file", "", "the same as --output `path`")
		}
	}
	return cmd
}

func onlyFlags(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%q is not a flag; put quotes around a value that has spaces (see %s --help)", args[0], cmd.CommandPath())
	}
	return nil
}

// A value keeps a flag as typed, since the command layer parses for both front ends.
type value struct {
	option *engine.Option
	typed  string
}

func (v *value) String() string { return v.typed }

func (v *value) Set(typed string) error {
	v.typed = typed
	return nil
}

var typeNames = map[engine.Kind]string{
	engine.Number: "number",
	engine.YesNo:  "bool",
	engine.File:   "path",
	engine.User:   "name",
	engine.Role:   "id",
}

func (v *value) Type() string { return cmp.Or(typeNames[v.option.Kind], "text") }

func usage(o *engine.Option) string {
	switch {
	case o.Choices != nil:
		return o.Help + " (" + strings.Join(o.Choices, ", ") + ")"
	case o.Kind == engine.Number && o.Suggest == nil:
		return fmt.Sprintf("%s (%d to %d)", o.Help, o.Min, o.Max)
	}
	return o.Help
}
