package call

import (
	"slices"

	"huntbot/commands/reply"
	"huntbot/store"
)

// identify finds the caller in the campaign.
func (c *call) identify(campaign *store.Campaign) Asker {
	caller := c.request.Caller
	me := campaign.Meet(caller.ID, tidyName(caller.Name))
	return Asker{
		Person:  me,
		Actor:   me,
		GM:      caller.Manager || isNamedGM(campaign, me, caller.Roles),
		Manager: caller.Manager,
		Host:    c.request.Host,
		Place:   c.request.Place,
		Names:   c.request.Names,
	}
}

func isNamedGM(campaign *store.Campaign, person *store.Person, roles []string) bool {
	return slices.ContainsFunc(store.GMs.All(campaign), func(gm store.Record[store.GM]) bool {
		return gm.Value.Person == person.Number || gm.Value.Role != "" && slices.Contains(roles, gm.Value.Role)
	})
}

// authorise is the one check of access, for commands of every kind, buttons and autocomplete.
func authorise(command *Command, typed Typed, asker Asker) error {
	switch {
	case command.Access == Manager && !asker.Manager:
		return reply.Refuse("`/%s` needs the Manage Server permission. Ask someone who has it.", command.Name)
	case asker.GM:
		return nil
	case command.Access == GM:
		return NeedsGM(reply.Text("use `/%s`", command.Name))
	}
	for _, declared := range command.Options {
		o := declared.Declaration()
		declined := o.Kind == YesNo && o.Value(typed) == No
		if o.ForGM && o.In(typed) && !declined {
			return NeedsGM(reply.Text("use `%s`", o.Name))
		}
	}
	return nil
}

// NeedsGM refuses something that only a GM may do.
func NeedsGM(what string) error {
	return reply.Refuse("Only a GM can %s. Anyone with Manage Server is one, and can name others with `/campaign gm`.", what)
}
