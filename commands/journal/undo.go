package journal

import (
	"errors"
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/store"
)

func undo(c *call.Call) (r reply.Reply, err error) {
	entry, err := undoables.pick(c, toUndo, "There is nothing recent to undo.")
	switch {
	case err != nil:
		return r, err
	case entry.State == store.Undone:
		return r, reply.Refuse("Entry %d is already undone. `/log show` lists the latest.", entry.Number)
	case entry.State == store.Final:
		return r, reply.Refuse("Entry %d cannot be undone. To bring back what an undo took away, do it again; a GM can retype a roll's `dice`.", entry.Number)
	case store.GMs.In(entry.Effects) && !c.Caller.Manager:
		return r, reply.Refuse("Entry %d changed the GMs, so undoing it needs the Manage Server permission. Ask someone who has it.", entry.Number)
	case party.Hunters.RestoredBy(entry.Effects) && party.Hunters.Count(c.Campaign) >= party.MostHunters:
		return r, reply.Refuse("That would bring back a hunter, and a campaign can save at most %d. Make room with `/hunter remove`.", party.MostHunters)
	}
	if err := c.Campaign.Undo(entry); err != nil {
		return r, explain(c, err, fmt.Sprintf("Entry %d cannot be undone yet", entry.Number))
	}
	c.Final(entry.Secret)
	return reply.Reply{
		Outcome: fmt.Sprintf("%s undoes entry %d", reply.Person(c.Me.Number), entry.Number), Tone: reply.Quiet,
		Scene: []string{"Taken back: " + entry.Summary},
		Result: reply.ResultOf(struct {
			Undone int `json:"undone"`
		}{entry.Number}),
	}, nil
}

// explain names the entries that stand in the way.
func explain(c *call.Call, err error, lead string) error {
	blocked, is := errors.AsType[*store.InTheWay](err)
	if !is {
		return err
	}
	if len(blocked.Entries) == 0 {
		return reply.Refuse("%s: what it changed has since been undone or erased. Set things right with a new command.", lead)
	}
	last := blocked.Entries[len(blocked.Entries)-1]
	refusal := reply.Refuse("%s, because of %s. Undo %s first, starting with `/undo entry:%d`.", lead,
		prose.If(len(blocked.Entries) == 1, "a later entry", "later entries"), prose.If(len(blocked.Entries) == 1, "that", "those"), last)
	for _, number := range blocked.Entries {
		entry, _ := c.Campaign.Heading(number)
		refusal.Details = append(refusal.Details, heading(entry))
	}
	return refusal
}
