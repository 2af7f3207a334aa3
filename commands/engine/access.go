package engine

import (
	"cmp"
	"slices"

	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

// admit opens the campaign, checks that the caller may make the call, and gathers what a handler needs.
// Every transaction starts here. The input has its campaign, if there is one, even with an error.
func (c *call) admit(tx *store.Tx, camps *camps) (in *Input, err error) {
	in = new(Input)
	in.campaign, err = c.openCampaign(tx)
	if err != nil {
		return in, err
	}
	in.command = c.command
	in.Saved = saved.Read(in.campaign)
	in.Asker = c.identify(in)
	if err := authorise(c.command, c.typed, in.Asker); err != nil {
		return in, err
	}
	if c.press != nil {
		if err := c.checkPress(in.campaign, in.Asker); err != nil {
			return in, err
		}
		in.PressedOn = c.press.entry
		in.Asker.Actor = c.press.actor(in.campaign, in.Asker)
	}
	c.meetNamedUsers(in)
	camps.played.Load(in.campaign)
	if err := c.openBook(in, camps.played.HouseRules); err != nil {
		return in, err
	}
	in.Typed, err = c.typed.checkedAgainst(c.command, in.Book)
	if err != nil {
		return in, err
	}
	in.cup, err = c.engine.fillCup(Dice.Value(c.typed))
	in.useCamps(camps)
	in.Notes = newNotes(in)
	c.keepSavedQuotes(in)
	return in, err
}

// meetNamedUsers gives a number to each user whom a GM's option names.
func (c *call) meetNamedUsers(in *Input) {
	if !in.Asker.GM || len(c.typed) == 0 {
		return
	}
	for _, declared := range c.command.Options {
		if o := declared.Declaration(); o.Kind == User && o.In(c.typed) {
			id := o.Value(c.typed)
			person := in.campaign.Meet(id, in.Asker.NameOf(id))
			person.Name = cmp.Or(person.Name, id)
		}
	}
}

// openCampaign opens the channel's campaign, or the one that holds the pressed button.
func (c *call) openCampaign(tx *store.Tx) (*store.Campaign, error) {
	id := c.standing.campaign
	if c.press != nil {
		id = c.press.campaign
	} else if id == 0 {
		return tx.Open(c.request.Place, c.request.Caller.ID), nil
	}
	campaign := tx.OpenByID(c.request.Server, id, c.request.Caller.ID)
	switch {
	case campaign == nil:
		return nil, errStaleButton()
	case c.press == nil:
		return campaign, nil
	}
	return campaign, c.findButton(campaign)
}

// identify finds the caller in the campaign.
func (c *call) identify(in *Input) *Asker {
	caller := c.request.Caller
	me := *in.campaign.Meet(caller.ID, tidyName(caller.Name))
	return &Asker{
		Person:  me,
		Actor:   me,
		GM:      caller.Manager || isNamedGM(in.Saved.GMs(), me.Number, caller.Roles),
		Manager: caller.Manager,
		Host:    c.request.Host,
		Place:   c.request.Place,
		names:   c.request.Names,
	}
}

func isNamedGM(gms []store.GM, person int, roles []string) bool {
	return slices.ContainsFunc(gms, func(gm store.GM) bool {
		hasRole := gm.Role != "" && slices.Contains(roles, gm.Role)
		return hasRole || gm.Person == person
	})
}

// authorise is the one check of access, for commands of every kind, buttons and autocomplete.
func authorise(command *Command, typed Typed, asker *Asker) error {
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
