package engine

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

// log saves the reply as an entry, with everything that the command changed, and readies it to be shown.
func (c *call) log(in *Input) error {
	r := &c.reply
	entry := c.newEntry(in, r)
	if entry.State == store.Waiting {
		r.Buttons = append(r.Buttons, releaseButton(entry))
	}
	if c.press != nil && !c.press.Reusable() && !in.wasRefused {
		entry.Pressed = groupName(c.press.entry, c.press.Group)
	}
	if entry.Pressed != "" && c.request.changesCard() {
		c.updateCard(in.campaign, entry, r)
	}
	if entry.State != store.Waiting {
		followHunters(in, entry)
	}
	if fresh := in.cup.Fresh(); !entry.Secret && len(fresh) > 0 {
		in.campaign.CountDice(fresh)
	}
	notePlay(in, &entry, r)
	var err error
	entry.Reply, err = json.Marshal(r)
	if err != nil {
		return err
	}
	offerReject(r)
	asItStands(in.campaign, entry, r)
	if entry.State != store.Waiting && saved.FoodChanged(in.campaign) && !r.Has(reply.LarderTotal) && !r.Has(reply.FoodSum) {
		c.engine.sumUp(in.campaign, r)
	}
	onlyAPrompt := c.command.Reads != nil // only so many of those are kept
	if in.Asker.Host || c.command.AllowedOverQuota || onlyAPrompt {
		in.campaign.IgnoreQuota()
	}
	if err := in.campaign.Save(entry); err != nil {
		return err
	}
	present(in, r)
	return nil
}

// followHunters keeps up which hunter each person used last.
func followHunters(in *Input, entry store.Entry) {
	if key := in.Notes.lastUsed; key != "" {
		in.campaign.Person(in.Asker.Number).Hunter = key
	}
	entry.Effects = in.campaign.Effects()
	saved.FollowSheets(in.campaign, entry)
}

// sumUp adds the larder, as the command leaves it, to a reply.
func (e *Engine) sumUp(campaign *store.Campaign, r *reply.Reply) {
	r.Drop(reply.LarderTotal)
	r.Totals = append(r.Totals, e.larderNow(*saved.Load(campaign).Larder.Get()))
}

func (c *call) newEntry(in *Input, r *reply.Reply) store.Entry {
	entry := store.Entry{
		Number:      in.campaign.Next(),
		Interaction: c.request.ID,
		Person:      in.Asker.Actor.Number,
		Command:     in.command.Name,
		State:       store.Applied,
		Secret:      Secret.On(in.Typed) || r.Logging == reply.FinalSecret,
		Made:        time.Now().Unix(),
		Day:         in.day,
		Summary:     r.Headline(),
	}
	switch {
	case r.Logging == reply.Unlogged:
		entry.Number = in.campaign.NextPrompt()
		entry.State = store.Final
	case r.Logging != reply.Undoable:
		entry.State = store.Final
	case entry.Secret || in.Notes.waits():
		entry.State = store.Waiting
	}
	return entry
}

const confirmCommand = "log confirm"

func releaseButton(entry store.Entry) reply.Button {
	button := reply.Button{Label: "Confirm", Command: confirmCommand, Group: releaseGroup, Style: reply.Primary}
	if entry.Secret {
		button.Label = "Reveal"
		button.Command = "log reveal"
	}
	button.Options = map[string]string{"entry": strconv.Itoa(entry.Number)}
	return button
}

// offerReject puts Reject beside Confirm. It is never stored, so that older entries have it too.
func offerReject(r *reply.Reply) {
	last := len(r.Buttons) - 1
	if last < 0 || r.Buttons[last].Command != confirmCommand {
		return
	}
	reject := reply.Button{Label: "Reject", Command: "log reject", Options: r.Buttons[last].Options, Group: releaseGroup}
	r.Buttons = append(r.Buttons, reject)
}

func readReply(entry store.Entry) (r reply.Reply, err error) {
	err = entry.ReadReply(&r)
	r.Upgrade()
	offerReject(&r)
	return r, err
}

// Recall gives an entry's reply again, with the buttons that its state allows.
func Recall(campaign *store.Campaign, entry store.Entry) (r reply.Reply, err error) {
	r, err = readReply(entry)
	asItStands(campaign, entry, &r)
	return r, err
}

// asItStands fits a reply to the state of its entry.
func asItStands(campaign *store.Campaign, entry store.Entry, r *reply.Reply) {
	r.Entry = max(r.Entry, entry.Number)
	r.Private = r.Private || entry.Secret
	r.Buttons = liveButtons(campaign.ID, entry, r.Buttons)
	tellState(entry, r)
}

// tellState has a reply say whether its entry counts.
func tellState(entry store.Entry, r *reply.Reply) {
	if entry.State == store.Waiting || entry.Dropped() {
		r.Offer = nil
	}
	switch {
	case entry.State == store.Waiting && entry.Secret:
		r.Next = []string{"Secret: nothing changes until you reveal this."}
		return
	case entry.State == store.Waiting:
		r.Next = []string{"Nothing changes until a GM confirms this."}
		return
	case entry.Dropped():
		r.Outcome = prose.Capital(entry.State.String()) + ": " + r.Headline()
		r.Subject = ""
		r.Tone = reply.Quiet
		r.Next = nil
	}
	if len(r.Held) > 0 {
		ruling := prose.If(entry.Dropped(), "Asked of the GM: ", "Allowed by a GM: ")
		r.Notes = append(slices.Clip(r.Notes), ruling+strings.Join(r.Held, "; "))
		r.Held = nil
	}
}
