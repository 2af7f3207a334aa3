package call

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

// A part is one entry of a card, with the entries that spent its buttons.
type part struct {
	store.Entry
	reply   reply.Reply
	presses []store.Entry
}

func partOf(entry store.Entry) (p *part, readable bool) {
	p = &part{Entry: entry}
	return p, json.Unmarshal(entry.Reply, &p.reply) == nil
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
	return !p.Secret && !p.reply.Private && (p.State == store.Applied || p.State == store.Final)
}

// A card is what one message shows: the entry that began it, then those that were added to it.
type card struct {
	engine   *Engine
	campaign *store.Campaign
	parts    []*part
}

// readCard reads the card that was pressed from the store.
func (c *call) readCard(campaign *store.Campaign) *card {
	const mostParts = 50 // more than fit, however the log was written
	pressed := c.press.on
	first := pressed
	if joined := pressed.reply.Joined; joined != nil && joined.Message == c.request.Card.Message {
		entry, found := campaign.Entry(joined.Entry)
		if began, readable := partOf(entry); found && readable && !began.Secret {
			first = began
			first.readPresses(campaign)
		}
	}
	here := reply.Joined{Entry: first.Number, Message: c.request.Card.Message}
	parts := []*part{first}
	for i := 0; i < len(parts) && len(parts) < mostParts; i++ {
		for _, entry := range parts[i].presses {
			added, readable := partOf(entry)
			if !readable || added.reply.Joined == nil || *added.reply.Joined != here || !added.public() {
				continue
			}
			if added.Number == pressed.Number {
				added = pressed
			} else {
				added.readPresses(campaign)
			}
			parts = append(parts, added)
		}
	}
	slices.SortFunc(parts[1:], func(a, b *part) int { return a.Number - b.Number })
	k := &card{c.engine, campaign, parts}
	k.dropSettled()
	return k
}

// updateCard notes in a press's reply what becomes of the card, and whether the reply joins it.
func (c *call) updateCard(campaign *store.Campaign, entry store.Entry, r *reply.Reply) {
	c.press.on.presses = append(c.press.on.presses, entry)
	pressed := c.readCard(campaign)
	r.Card = &reply.CardUpdate{Buttons: pressed.buttons()}
	result := &part{Entry: entry, reply: *r}
	if c.command.Adds == nil || entry.Number < 0 || !result.public() {
		return
	}
	pressed.parts = append(pressed.parts, result)
	r.Card.Whole = pressed.drawIn(c.request.Card.Room)
	if r.Card.Whole != nil {
		r.Joined = &reply.Joined{Entry: pressed.parts[0].Number, Message: c.request.Card.Message}
	}
}

// cardAfterUndo takes an undone entry's buttons off the card that was pressed, and the entry too if it was an addition.
func (c *call) cardAfterUndo(campaign *store.Campaign) *reply.CardUpdate {
	pressed := c.readCard(campaign)
	return &reply.CardUpdate{Buttons: pressed.buttons(), Whole: pressed.drawIn(c.request.Card.Room)}
}

// adding is how a command adds to a card, or nil.
func (k *card) adding(command string) *Adding {
	if declared := k.engine.byName[command]; declared != nil {
		return declared.Adds
	}
	return nil
}

func (k *card) pursues(command string) bool {
	adding := k.adding(command)
	return adding != nil && adding.pursues
}

// settledElsewhere reports whether a button's animal or kill was dealt with away from the card.
func (k *card) settledElsewhere(button reply.Button) bool {
	if k.campaign.Next() == k.parts[0].Number+len(k.parts) {
		return false // nothing else has happened since the card began
	}
	adding := k.adding(button.Command)
	return adding != nil && !adding.waits(k.campaign, button.Options[adding.option])
}

// dropSettled counts such buttons as spent.
func (k *card) dropSettled() {
	for _, p := range k.parts {
		for _, button := range p.reply.Buttons {
			_, spent := p.spender(button.Group)
			if !spent && !button.Reusable() && k.settledElsewhere(button) {
				p.presses = append(p.presses, store.Entry{Pressed: groupName(p.Number, button.Group)})
			}
		}
	}
}

// movedOn reports whether the animal that a part offered has been dealt with.
func (k *card) movedOn(p *part) bool {
	return slices.ContainsFunc(p.reply.Buttons, func(b reply.Button) bool {
		_, spent := p.spender(b.Group)
		return spent && k.pursues(b.Command)
	})
}

// buttons lists those that still work: the pursuit's, then the work on each kill, then the rest.
func (k *card) buttons() (live []reply.Button) {
	var entries []int
	labels := map[string]int{}
	for i, p := range k.parts {
		for _, button := range liveButtons(k.campaign.ID, p.Entry, p.reply.Buttons) {
			_, spent := p.spender(button.Group)
			if spent || k.offeredBy(k.parts[i+1:], button) || button.Style == reply.InMenu && k.settledElsewhere(button) {
				continue
			}
			button.Label = WithNames(k.campaign, button.Label)
			live = append(live, button)
			entries = append(entries, p.Number)
			labels[button.Label]++
		}
	}
	for i, button := range live {
		if labels[button.Label] > 1 {
			live[i].Label += " #" + strconv.Itoa(entries[i])
		}
	}
	slices.SortStableFunc(live, func(a, b reply.Button) int { return cmp.Compare(k.rank(a), k.rank(b)) })
	return live
}

// offeredBy reports whether a button's animal is offered again in some parts.
func (k *card) offeredBy(parts []*part, button reply.Button) bool {
	if !k.pursues(button.Command) {
		return false
	}
	animal := k.adding(button.Command).option
	sameAnimal := func(b reply.Button) bool {
		return b.Command == button.Command && b.Options[animal] == button.Options[animal]
	}
	return slices.ContainsFunc(parts, func(p *part) bool { return slices.ContainsFunc(p.reply.Buttons, sameAnimal) })
}

func (k *card) rank(button reply.Button) int {
	switch {
	case k.pursues(button.Command):
		return 0
	case k.adding(button.Command) != nil:
		return 1
	}
	return 2
}

// drawIn draws the card as one turn. It gives nil if the card is not public, or needs more room.
func (k *card) drawIn(room int) *reply.Reply {
	first := k.parts[0]
	if room == 0 || !first.public() {
		return nil
	}
	var additions []reply.Addition
	for _, p := range k.parts[1:] {
		additions = append(additions, reply.Addition{Reply: k.told(p), Pursues: k.pursues(p.Command)})
	}
	whole := k.told(first).With(additions, k.pursues(first.Command))
	if whole.Tone == reply.Quiet && slices.ContainsFunc(k.parts, k.killed) {
		whole.Tone = reply.Good // one that got away does not undo a kill
	}
	if saved.FoodChanged(k.campaign) || slices.ContainsFunc(k.parts, changedFood) {
		k.engine.sumUp(k.campaign, &whole)
	}
	whole.Rewrite(func(text string) string { return WithNames(k.campaign, text) })
	whole.Buttons = k.buttons()
	if !whole.FitsIn(room) {
		return nil
	}
	return &whole
}

// told is a part's reply, less any offer that has been taken up.
func (k *card) told(p *part) reply.Reply {
	r := p.reply
	r.Entry = max(0, p.Number)
	if k.movedOn(p) {
		r.Next = nil
	}
	return r
}

func (k *card) killed(p *part) bool {
	return slices.ContainsFunc(p.reply.Buttons, func(b reply.Button) bool { return k.adding(b.Command) != nil && !k.pursues(b.Command) })
}

func changedFood(p *part) bool { return saved.ChangesFoodBefore(p.Entry, math.MaxInt) }
