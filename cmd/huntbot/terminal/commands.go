// Package terminal is the command-line front end.
package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"huntbot/commands"
	"huntbot/commands/call"
	"huntbot/commands/reply"
)

// A frontEnd holds the flags that every game command has.
type frontEnd struct {
	open                    Opener
	json, allDice           bool
	output, server, channel string
}

// Add gives root a subcommand for every game command, under the given cobra group.
func Add(root *cobra.Command, groupID string, open Opener) {
	f := &frontEnd{open: open}
	root.PersistentFlags().BoolVar(&f.json, "json", false, "print one JSON object, with the dice and the result")
	root.PersistentFlags().BoolVar(&f.allDice, "all-dice", false, "print every die, where a long reply would only sum them up")
	root.PersistentFlags().StringVar(&f.server, "server", "", "act in the Discord server with this `id`, in place of the terminal's own campaigns")
	root.PersistentFlags().StringVar(&f.channel, "channel", "", "act in the channel with this `id`, if it has a campaign of its own")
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
		return cmp.Or(cmd.Flags().Set("topic", strings.Join(args, " ")), showTopic(cmd, args))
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

func (f *frontEnd) declare(command *call.Command) *cobra.Command {
	words := strings.Fields(command.Name)
	cmd := &cobra.Command{Use: words[len(words)-1], Short: command.Summary, Args: onlyFlags, ValidArgsFunction: cobra.NoFileCompletions}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return f.run(cmd, command) }
	cmd.Flags().SortFlags = false
	for _, declared := range command.Options {
		o := declared.Declaration()
		cmd.Flags().Var(&value{option: o}, o.Name, usage(o))
		if o.Kind == call.YesNo {
			cmd.Flags().Lookup(o.Name).NoOptDefVal = "true"
		}
		if o.Kind != call.File {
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
	option *call.Option
	typed  string
}

func (v *value) String() string { return v.typed }

func (v *value) Set(typed string) error {
	v.typed = typed
	return nil
}

func (v *value) Type() string {
	return cmp.Or(map[call.Kind]string{call.Number: "number", call.YesNo: "bool", call.File: "path", call.User: "name", call.Role: "id"}[v.option.Kind], "text")
}

func usage(o *call.Option) string {
	switch {
	case o.Choices != nil:
		return o.Help + " (" + strings.Join(o.Choices, ", ") + ")"
	case o.Kind == call.Number && o.Suggest == nil:
		return fmt.Sprintf("%s (%d to %d)", o.Help, o.Min, o.Max)
	}
	return o.Help
}

func (f *frontEnd) request(cmd *cobra.Command, command *call.Command) call.Request {
	request := call.Request{
		Command: command.Name, Options: map[string]string{}, Host: true, Open: openFile,
		Caller: call.Caller{ID: "terminal", Name: "Hunter", Manager: true},
	}
	request.Server, request.Channel = cmp.Or(f.server, call.DirectMessages("terminal")), cmp.Or(f.channel, "terminal")
	for _, declared := range command.Options {
		if flag := cmd.Flags().Lookup(declared.Declaration().Name); flag.Changed {
			request.Options[flag.Name] = flag.Value.String()
		}
	}
	return request
}

func openFile(_ context.Context, path string) (call.Upload, error) {
	if path == "-" {
		return call.Upload{ReadCloser: os.Stdin}, nil
	}
	file, err := os.Open(path)
	return call.Upload{ReadCloser: file}, err
}

func (f *frontEnd) run(cmd *cobra.Command, command *call.Command) error {
	for _, name := range []string{"server", "channel"} {
		// An unset shell variable must not turn a command on another campaign.
		if cmd.Flags().Changed(name) && cmd.Flag(name).Value.String() == "" {
			return fmt.Errorf("--%s is empty; give an id, or leave the flag out", name)
		}
	}
	request := f.request(cmd, command)
	host, err := f.openFor(cmd.Context(), request)
	if err != nil {
		return err
	}
	defer host.Close()
	r, err := host.Engine.Run(cmd.Context(), request)
	if refusal, is := errors.AsType[*reply.Refusal](err); is {
		for _, button := range refusal.Buttons {
			refusal.Details = append(refusal.Details, "["+button.Label+"] "+f.commandLine(button))
		}
	}
	if err != nil {
		return err
	}
	if r.File != nil {
		return f.deliver(cmd, r)
	}
	return f.print(cmd.OutOrStdout(), r)
}

func (f *frontEnd) completer(command *call.Command, o *call.Option) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		if o.Suggest == nil {
			return o.Choices, cobra.ShellCompDirectiveNoFileComp
		}
		host, err := f.open(cmd.Context(), Pretend)
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		defer host.Close()
		request := f.request(cmd, command)
		request.Options[o.Name] = typed
		suggestions, _ := host.Engine.Suggest(cmd.Context(), request, o.Name) // a shell has nowhere to show an error
		var completions []string
		for _, s := range suggestions {
			completions = append(completions, cobra.CompletionWithDesc(s.Value, printable(s.Label)))
		}
		return completions, cobra.ShellCompDirectiveNoFileComp
	}
}
