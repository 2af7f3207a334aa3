package engine

import (
	"slices"

	"huntbot/commands/reply"
	"huntbot/store"
)

// A part is one entry of a card, with the entries that spent its buttons.
type part struct {
	store.Entry
	reply   reply.Reply
	presses []store.Entry
}

func partOf(entry store.Entry) (p *part, readable bool) {
	r, err := readReply(entry)
	return &part{Entry: entry, reply: r}, err == nil
}

func (p *part) readPresses(campaign *store.Campaign) {
	if slices.ContainsFunc(p.reply.Buttons, func(b reply.Button) bool { return !b.Reusable() }) {
		p.presses = campaign.PressesOn(p.Number)
	}
}

// spender finds the entry that used up a group of the part's buttons.
func (p *part) spender(group string) (by store.Entry, spent bool) {
	name := groupName(p.Number, group)
	at := slices.IndexFunc(p.presses, func(e store.Entry) bool { return e.Pressed == name })
	if at < 0 {
		return by, false
	}
	return p.presses[at], true
}

// public reports whether the part counts, and is for everyone to see.
func (p *part) public() bool {
	counts := p.State == store.Applied || p.State == store.Final
	return counts && !p.Secret && !p.reply.Private
}

// joined reports whether the part was added to a card, and is still to be shown there.
func (p *part) joined(here reply.Joined) bool {
	return p.reply.Joined != nil && *p.reply.Joined == here && p.public()
}
