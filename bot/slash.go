package bot

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands"
	"huntbot/commands/engine"
)

// A slashCommand adds the fields that discordgo lacks.
type slashCommand struct {
	*discordgo.ApplicationCommand
	Contexts         []int `json:"contexts,omitempty"`
	IntegrationTypes []int `json:"integration_types,omitempty"`
}

// slashCommands turns the declarations into what Discord registers.
func slashCommands(global bool) (all []slashCommand) {
	for _, command := range commands.All {
		name, subcommand, grouped := strings.Cut(command.Name, " ")
		at := slices.IndexFunc(all, func(c slashCommand) bool { return c.Name == name })
		if at < 0 {
			at = len(all)
			all = append(all, newSlashCommand(name, global))
		}
		slash := all[at]
		summary := command.Summary
		if command.Access != engine.Anyone {
			summary = "GM: " + summary
		}
		if !grouped {
			slash.Description = summary
			slash.Options = slashOptions(command)
			continue
		}
		slash.Description = commands.Groups[name]
		slash.Options = append(slash.Options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: subcommand, Description: summary, Options: slashOptions(command),
		})
	}
	return all
}

func newSlashCommand(name string, global bool) slashCommand {
	const (
		inServers         = 0
		inBotDMs          = 1
		installedByServer = 0
	)
	slash := slashCommand{ApplicationCommand: &discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: name}}
	if global {
		slash.Contexts = []int{inServers, inBotDMs}
		slash.IntegrationTypes = []int{installedByServer}
	}
	return slash
}

var optionTypes = map[engine.Kind]discordgo.ApplicationCommandOptionType{
	engine.Words:  discordgo.ApplicationCommandOptionString,
	engine.Number: discordgo.ApplicationCommandOptionInteger,
	engine.YesNo:  discordgo.ApplicationCommandOptionBoolean,
	engine.User:   discordgo.ApplicationCommandOptionUser,
	engine.Role:   discordgo.ApplicationCommandOptionRole,
	engine.File:   discordgo.ApplicationCommandOptionAttachment,
}

func slashOptions(command *engine.Command) (options []*discordgo.ApplicationCommandOption) {
	for _, declared := range command.Options {
		o := declared.Declaration()
		if o.Unlisted {
			continue
		}
		option := &discordgo.ApplicationCommandOption{
			Type: optionTypes[o.Kind], Name: o.Name, Description: o.Help, Autocomplete: o.Suggest != nil,
		}
		if o.Kind == engine.Number {
			option.MinValue = new(float64(o.Min))
			option.MaxValue = float64(o.Max)
		}
		for _, choice := range o.Choices {
			option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
		}
		options = append(options, option)
	}
	return options
}
