package engine

import (
	"math"
	"slices"
	"strconv"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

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
	first := c.firstPart(campaign)
	here := reply.Joined{Entry: first.Number, Message: c.request.Card.Message}
	parts := []*part{first}
	for i := 0; i < len(parts) && len(parts) < mostParts; i++ {
		for _, entry := range parts[i].presses {
			added, readable := partOf(entry)
			if !readable || !added.joined(here) {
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
	k := &card{engine: c.engine, campaign: campaign, parts: parts}
	k.dropSettled()
	return k
}

// firstPart is the entry that began the card that was pressed.
func (c *call) firstPart(campaign *store.Campaign) *part {
	pressed := c.press.on
	joined := pressed.reply.Joined
	if joined == nil || joined.Message != c.request.Card.Message {
		return pressed
	}
	entry, found := campaign.Entry(joined.Entry)
	first, readable := partOf(entry)
	if !found || !readable || first.Secret {
		return pressed
	}
	first.readPresses(campaign)
	return first
}

// updateCard notes in a press's reply what becomes of the card, and whether the reply joins it.
func (c *call) updateCard(campaign *store.Campaign, entry store.Entry, r *reply.Reply) {
	if c.press.Group == releaseGroup {
		r.Card = c.cardAfterRuling(campaign)
		return
	}
	c.press.on.presses = append(c.press.on.presses, entry)
	pressed := c.readCard(campaign)
	r.Card = &reply.CardUpdate{Buttons: pressed.buttons()}
	result := &part{Entry: entry, reply: *r}
	if c.command.Adds == nil || entry.IsPrompt() || !result.public() {
		return
	}
	pressed.parts = append(pressed.parts, result)
	r.Card.Whole = pressed.drawIn(c.request.Card.Room)
	if r.Card.Whole != nil {
		r.Joined = &reply.Joined{Entry: pressed.parts[0].Number, Message: c.request.Card.Message}
	}
}

// cardAfterRuling redraws a card that no longer waits for a GM. Its buttons are on the post that announced the ruling.
func (c *call) cardAfterRuling(campaign *store.Campaign) *reply.CardUpdate {
	entry, _ := campaign.Heading(c.press.entry)
	card := c.press.on.reply.Clone()
	card.Entry = entry.Number
	card.Buttons = nil
	card.ForGM = nil
	card.Offer = nil
	if entry.State == store.Applied {
		card.Next = []string{prose.If(len(card.Held) > 0, "Confirmed.", "Revealed.")}
	}
	tellState(entry, &card)
	card.Rewrite(func(text string) string { return withNames(campaign, text) })
	return &reply.CardUpdate{Restated: &card}
}

// cardAfterUndo takes an undone entry's buttons off the card that was pressed, and the entry too if it was an addition.
func (c *call) cardAfterUndo(campaign *store.Campaign) *reply.CardUpdate {
	pressed := c.readCard(campaign)
	return &reply.CardUpdate{Buttons: pressed.buttons(), Whole: pressed.drawIn(c.request.Card.Room)}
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
	whole := k.told(first).With(additions)
	if whole.Tone == reply.Quiet && slices.ContainsFunc(k.parts, k.killed) {
		whole.Tone = reply.Good // one that got away does not undo a kill
	}
	if saved.FoodChanged(k.campaign) || slices.ContainsFunc(k.parts, changedFood) {
		k.engine.sumUp(k.campaign, &whole)
	}
	whole.Rewrite(func(text string) string { return withNames(k.campaign, text) })
	whole.Buttons = k.buttons()
	if !whole.FitsIn(room) {
		return nil
	}
	return &whole
}

// told is a part's reply, less any offer that has been taken up, and with what became of its kills.
func (k *card) told(p *part) reply.Reply {
	r := p.reply.Clone()
	r.Entry = max(0, p.Number)
	tellState(p.Entry, &r)
	if k.movedOn(p) {
		if len(r.Offer) == 0 { // earlier releases kept the offer in Next
			r.Next = nil
		}
		r.Offer = nil
	}
	for _, button := range p.reply.Buttons {
		work, spent := p.spender(button.Group)
		if !spent || !k.works(button.Command) || work.Command != button.Command || work.State != store.Applied {
			continue
		}
		if kind := k.adding(button.Command).Settles; kind != "" {
			r.Drop(kind)
		}
		if !slices.ContainsFunc(k.parts, func(shown *part) bool { return shown.Number == work.Number }) {
			line := reply.Line{Icon: reply.Knife, Text: work.Summary + " · #" + strconv.Itoa(work.Number)}
			r.Sections = append(r.Sections, reply.Section{Lines: []reply.Line{line}})
		}
	}
	return r
}

func (k *card) killed(p *part) bool {
	return slices.ContainsFunc(p.reply.Buttons, func(b reply.Button) bool { return k.works(b.Command) })
}

func changedFood(p *part) bool { return saved.ChangesFoodBefore(p.Entry, math.MaxInt) }
