package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

func (f *frontEnd) request(cmd *cobra.Command, command *engine.Command) engine.Request {
	request := engine.Request{
		Command: command.Name, Options: map[string]string{}, Host: true, Open: openFile,
		Caller: engine.Caller{ID: "terminal", Name: "Hunter", Manager: true},
	}
	request.Server = cmp.Or(f.server, engine.DirectMessages("terminal"))
	request.Channel = cmp.Or(f.channel, "terminal")
	for _, declared := range command.Options {
		if flag := cmd.Flags().Lookup(declared.Declaration().Name); flag.Changed {
			request.Options[flag.Name] = flag.Value.String()
		}
	}
	return request
}

func openFile(_ context.Context, path string) (engine.Upload, error) {
	if path == "-" {
		return engine.Upload{ReadCloser: os.Stdin}, nil
	}
	file, err := os.Open(path)
	return engine.Upload{ReadCloser: file}, err
}

func (f *frontEnd) run(cmd *cobra.Command, command *engine.Command) error {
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
		return f.deliver(cmd, *r)
	}
	return f.print(cmd.OutOrStdout(), *r)
}

func (f *frontEnd) completer(command *engine.Command, o *engine.Option) cobra.CompletionFunc {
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
