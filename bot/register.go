package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/gateway"
	"huntbot/commands"
	"huntbot/commands/call"
)

// A slashCommand adds the fields that discordgo lacks.
type slashCommand struct {
	*discordgo.ApplicationCommand
	Contexts         []int `json:"contexts,omitempty"`
	IntegrationTypes []int `json:"integration_types,omitempty"`
}

// slashCommands turns the declarations into what Discord registers.
func slashCommands(global bool) (all []slashCommand) {
	const inServers, inBotDMs, installedByServer = 0, 1, 0
	for _, command := range commands.All {
		first, second, grouped := strings.Cut(command.Name, " ")
		at := slices.IndexFunc(all, func(c slashCommand) bool { return c.Name == first })
		if at < 0 {
			at, all = len(all), append(all, slashCommand{ApplicationCommand: &discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: first}})
		}
		slash, summary := &all[at], command.Summary
		if command.Access != call.Anyone {
			summary = "GM: " + summary
		}
		if slash.Description = summary; grouped {
			slash.Description = commands.Groups[first]
			slash.Options = append(slash.Options, &discordgo.ApplicationCommandOption{
				Type: discordgo.ApplicationCommandOptionSubCommand, Name: second, Description: summary, Options: slashOptions(command),
			})
		} else {
			slash.Options = slashOptions(command)
		}
		if global {
			slash.Contexts, slash.IntegrationTypes = []int{inServers, inBotDMs}, []int{installedByServer}
		}
	}
	return all
}

var optionTypes = map[call.Kind]discordgo.ApplicationCommandOptionType{
	call.Words: discordgo.ApplicationCommandOptionString, call.Number: discordgo.ApplicationCommandOptionInteger,
	call.YesNo: discordgo.ApplicationCommandOptionBoolean, call.User: discordgo.ApplicationCommandOptionUser,
	call.Role: discordgo.ApplicationCommandOptionRole, call.File: discordgo.ApplicationCommandOptionAttachment,
}

func slashOptions(command *call.Command) (options []*discordgo.ApplicationCommandOption) {
	for _, declared := range command.Options {
		o := declared.Declaration()
		if o.Unlisted {
			continue
		}
		option := &discordgo.ApplicationCommandOption{Type: optionTypes[o.Kind], Name: o.Name, Description: o.Help, Autocomplete: o.Suggest != nil}
		if o.Kind == call.Number {
			option.MinValue, option.MaxValue = new(float64(o.Min)), float64(o.Max)
		}
		for _, choice := range o.Choices {
			option.Choices = append(option.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
		}
		options = append(options, option)
	}
	return options
}

// introduce prints the invite link and registers the commands, once the gateway has named the
// application. Of several processes, the one with shard 0 registers.
func (b *Bot) introduce(ctx context.Context) error {
	var id string
	select {
	case id = <-b.applications:
	case <-ctx.Done():
		return nil
	}
	invite := "https://discord.com/oauth2/authorize?client_id=" + id + "&scope=bot+applications.commands&permissions=0"
	fmt.Fprintln(b.Announce, "Add huntbot to a server:", invite)
	if b.ShardIDs != nil && !slices.Contains(b.ShardIDs, 0) {
		return nil
	}
	put := request{method: http.MethodPut, url: discordgo.EndpointApplicationGlobalCommands(id), botToken: b.Token, body: slashCommands(b.GuildID == "")}
	if b.GuildID != "" {
		put.url = discordgo.EndpointApplicationGuildCommands(id, b.GuildID)
	}
	for {
		attempt, cancel := context.WithTimeout(ctx, time.Minute)
		err := b.rest.send(attempt, put, time.Now().Add(time.Minute))
		cancel()
		refused, answered := errors.AsType[*restError](err)
		switch {
		case err == nil:
			b.Log.Info().Msg("commands registered")
			return nil
		case ctx.Err() != nil:
			return nil
		case answered && refused.status == http.StatusUnauthorized:
			return gateway.ErrBadToken
		case answered && !refused.passing() && b.GuildID != "":
			return fmt.Errorf("cannot register commands in the server DISCORD_GUILD_ID (%w): check the id, and add the bot there with %s", err, invite)
		case answered && !refused.passing():
			return fmt.Errorf("cannot register commands (%w): upgrade huntbot", err)
		}
		b.Log.Warn().Err(err).Msg("cannot register commands yet; any from before still work")
		wait := time.Minute
		if answered {
			wait = max(wait, refused.retryAfter)
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
	}
}
