package bot

import (
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/engine"
)

// CommandID gives the id that a mention of a command needs, once Discord has told it. "larder eat" has the id of "larder".
func (b *Bot) CommandID(name string) (id string, known bool) {
	ids := b.commandIDs.Load()
	if ids == nil {
		return "", false
	}
	first, _, _ := strings.Cut(name, " ")
	id, known = (*ids)[first]
	return id, known
}

func (b *Bot) storeIDs(registered []*discordgo.ApplicationCommand) {
	ids := map[string]string{}
	for _, command := range registered {
		ids[command.Name] = command.ID
	}
	b.commandIDs.Store(&ids)
}

// fetchIDs is for a process that does not register.
func (b *Bot) fetchIDs(ctx context.Context, list engine.Registration) error {
	registered, err := b.newBotSession().ApplicationCommands(list.Application, list.Server, discordgo.WithContext(ctx))
	if err != nil {
		return err
	}
	b.storeIDs(registered)
	for _, command := range slashCommands(false) {
		if _, known := b.CommandID(command.Name); !known {
			return errors.New("the process with shard 0 has not registered /" + command.Name)
		}
	}
	return nil
}
