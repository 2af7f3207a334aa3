package engine

import (
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/store"
)

// A press is a stored button. Its id is campaign/entry/group/index, and holds nothing else.
type press struct {
	reply.Button
	campaign int64
	entry    int
	index    int
	// on is the entry that has the button, as the latest transaction found it.
	on *part
}

// repeats reports whether a reply should show the option as typed: a button that only points at
// a carcass or an animal has nothing to show.
func (p *press) repeats(o *Option) bool {
	if p == nil || p.Options[o.Name] == "" {
		return true
	}
	return p.For == reply.Maker || p.For == reply.MakerOrGM
}

func errStaleButton() error {
	return reply.Refuse("This button's campaign has been deleted or replaced, or is not this server's. Type the command instead.")
}

// parsePress reads a button's id.
func parsePress(id string) (*press, error) {
	fields := strings.Split(id, "/")
	if len(fields) != 4 {
		return nil, errStaleButton()
	}
	p := new(press)
	p.campaign, _ = strconv.ParseInt(fields[0], 36, 64)
	p.entry, _ = strconv.Atoi(fields[1])
	p.Group = fields[2]
	p.index, _ = strconv.Atoi(fields[3])
	return p, nil
}

// findButton reads the entry that has the pressed button and, the first time, the call that was stored for it.
func (c *call) findButton(campaign *store.Campaign) error {
	p := c.press
	entry, found := campaign.Entry(p.entry)
	on, readable := partOf(entry)
	hasButton := 0 <= p.index && p.index < len(on.reply.Buttons)
	if !found || !readable || !hasButton {
		return errStaleButton()
	}
	p.on = on
	p.Button = on.reply.Buttons[p.index]
	if !p.Reusable() {
		on.readPresses(campaign)
	}
	if c.command != nil {
		return nil
	}
	if !p.mayRun(c.engine.byName[p.Command]) {
		return errStaleButton()
	}
	return c.parse(p.Command, withMentions(campaign, p.Options))
}

// mayRun keeps any button in the log from doing what undo cannot, since an imported log could hold any button at all.
func (p *press) mayRun(command *Command) bool {
	if command == nil || command.Access == Manager {
		return false
	}
	inTheLog := p.entry > 0
	irreversible := command.Option(Confirm.Name) != nil
	return !(inTheLog && irreversible)
}

// checkPress refuses a button that is not the asker's, or no longer works. It is in the same transaction as
// the command, so that two presses cannot both pass.
func (c *call) checkPress(campaign *store.Campaign, asker *Asker) error {
	p := c.press
	entry := p.on.Entry
	switch {
	case entry.Secret && !asker.GM:
		return errStaleButton()
	case entry.State == store.Waiting && !worksIn(entry.State, p.Button):
		return errStaleButton()
	case entry.State != store.Waiting && p.Group == releaseGroup:
		return c.refuseSecondRuling(campaign)
	case entry.Dropped():
		undone := reply.Refuse("Entry %d was %s, so its buttons are retired. `/log show` has what happened.", entry.Number, entry.State)
		if c.request.changesCard() {
			undone.Card = c.cardAfterUndo(campaign)
		}
		return undone
	case !p.isFor(asker):
		return reply.Refuse("That button is %s's. Type `/%s` for your own.", reply.Person(entry.Person), p.Command)
	}
	by, spent := p.on.spender(p.Group)
	switch {
	case !spent:
		return nil
	case by.IsPrompt() || by.Secret:
		return reply.Refuse("That button has already been used. Type `/%s` to go again.", p.Command)
	}
	return reply.Refuse("That is already done, in entry %d: %s. `/log show entry:%d` has it.", by.Number, by.Summary, by.Number)
}

// refuseSecondRuling also brings the card up to date, since a typed command cannot reach it.
func (c *call) refuseSecondRuling(campaign *store.Campaign) error {
	entry := c.press.on.Entry
	fate := prose.If(entry.Dropped(), "was "+entry.State.String(), "counts")
	refusal := reply.Refuse("That button has already been used, or is not needed: entry %d %s. `/log show` has what happened.",
		entry.Number, fate)
	if c.request.changesCard() {
		refusal.Card = c.cardAfterRuling(campaign)
	}
	return refusal
}

func (p *press) isFor(asker *Asker) bool {
	isMaker := p.on.Person == asker.Number
	switch p.For {
	case reply.Maker:
		return isMaker
	case reply.MakerOrGM:
		return isMaker || asker.GM
	}
	return true
}

// actor is who the press acts for.
func (p *press) actor(campaign *store.Campaign, asker *Asker) store.Person {
	if p.For == reply.MakerOrGM || p.For == reply.AnyoneForMaker {
		return *campaign.Person(p.on.Person)
	}
	return asker.Person
}
