package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/gateway"
	"huntbot/commands/engine"
)

// setUpCommands prints the invite link and registers the commands, once the gateway has named the
// application. Of several processes, the one with shard 0 registers, and the others only learn the ids.
func (b *Bot) setUpCommands(ctx context.Context) error {
	list := engine.Registration{Server: b.GuildID}
	select {
	case list.Application = <-b.applications:
	case <-ctx.Done():
		return nil
	}
	invite := "https://discord.com/oauth2/authorize?client_id=" + list.Application + "&scope=bot+applications.commands&permissions=0"
	fmt.Fprintln(b.Announce, "Add huntbot to a server:", invite)

	if b.ShardIDs != nil && !slices.Contains(b.ShardIDs, 0) {
		b.retryOrWarn(ctx, "cannot learn the commands' ids", func() error { return b.fetchIDs(ctx, list) })
		return nil
	}
	err := b.retry(ctx, "cannot register commands", func() error { return b.register(ctx, list) })
	switch {
	case ctx.Err() != nil:
		return nil
	case asAPIError(err).status == http.StatusUnauthorized:
		return gateway.ErrBadToken
	case err != nil && b.GuildID != "":
		return fmt.Errorf("cannot register commands in the server DISCORD_GUILD_ID (%w): check the id, and add the bot there with %s",
			err, invite)
	case err != nil:
		return fmt.Errorf("cannot register commands (%w): upgrade huntbot", err)
	}
	b.retryOrWarn(ctx, "cannot clear the earlier list of commands", func() error { return b.clearEarlier(ctx, list) })
	b.warnOfGlobalList(ctx, list)
	b.Log.Info().Msg("commands registered")
	return nil
}

// retry repeats a step until it works, Discord rejects it for good, or ctx ends.
func (b *Bot) retry(ctx context.Context, failure string, step func() error) error {
	for {
		err := cleanError(step())
		apiErr := asAPIError(err)
		if err == nil || apiErr.permanent() || ctx.Err() != nil {
			return err
		}
		wait := max(30*b.Timing.Backoff, apiErr.retryAfter)
		b.Log.Warn().Err(err).Stringer("retry_in", wait).Msg(failure + " yet")
		if !gateway.Sleep(ctx, wait) {
			return err
		}
	}
}

// retryOrWarn is for a step that the bot can serve without.
func (b *Bot) retryOrWarn(ctx context.Context, failure string, step func() error) {
	err := b.retry(ctx, failure, step)
	if err != nil && ctx.Err() == nil {
		b.Log.Warn().Err(err).Msg(failure)
	}
}

// register does what discordgo's ApplicationCommandBulkOverwrite does, with the fields that its type lacks.
func (b *Bot) register(ctx context.Context, list engine.Registration) error {
	url := discordgo.EndpointApplicationGlobalCommands(list.Application)
	if list.Server != "" {
		url = discordgo.EndpointApplicationGuildCommands(list.Application, list.Server)
	}
	body, err := b.newBotSession().Request(http.MethodPut, url, slashCommands(list.Server == ""), discordgo.WithContext(ctx))
	if err != nil {
		return err
	}
	var registered []*discordgo.ApplicationCommand
	if err := json.Unmarshal(body, &registered); err != nil {
		return err
	}
	b.storeIDs(registered)
	return nil
}

// clearEarlier empties the lists that this database registered under another DISCORD_GUILD_ID, as users would see both.
func (b *Bot) clearEarlier(ctx context.Context, current engine.Registration) error {
	earlier, err := b.engine.AddRegistration(ctx, current)
	if err != nil {
		return err
	}
	for _, list := range earlier {
		none := []*discordgo.ApplicationCommand{}
		_, err := b.newBotSession().ApplicationCommandBulkOverwrite(list.Application, list.Server, none, discordgo.WithContext(ctx))
		status := asAPIError(cleanError(err)).status
		leftServer := list.Server != "" && (status == http.StatusForbidden || status == http.StatusNotFound) // its commands went too
		if err != nil && !leftServer {
			return err
		}
		if err := b.engine.RemoveRegistration(ctx, list); err != nil {
			return err
		}
	}
	return nil
}

// warnOfGlobalList leaves alone a list that this database has no record of, since another installation may be serving it.
func (b *Bot) warnOfGlobalList(ctx context.Context, current engine.Registration) {
	if current.Server == "" {
		return
	}
	global, err := b.newBotSession().ApplicationCommands(current.Application, "", discordgo.WithContext(ctx))
	if err == nil && len(global) > 0 {
		b.Log.Warn().Msg("the application also has global commands, so this server lists each one twice; " +
			"to clear them, start once without DISCORD_GUILD_ID, then set it again")
	}
}
