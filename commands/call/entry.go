package call

import (
	"encoding/json"
	"strconv"
	"time"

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
	if c.press != nil && !c.press.Reusable() {
		entry.Pressed = groupName(c.press.entry, c.press.Group)
	}
	if entry.Pressed != "" && c.request.changesCard() {
		c.updateCard(in.Campaign, entry, r)
	}
	if !entry.Secret && len(in.cup.Rolled) > 0 {
		in.Campaign.CountDice(in.cup.Rolled)
	}
	var err error
	entry.Reply, err = json.Marshal(r)
	if err != nil {
		return err
	}
	asItStands(in.Campaign, entry, r)
	if entry.State != store.Waiting && saved.FoodChanged(in.Campaign) && !r.ShowsLarder {
		c.engine.sumUp(in.Campaign, r)
	}
	onlyAPrompt := c.command.Reads != nil // only so many of those are kept
	if in.Asker.Host || c.command.Frees || onlyAPrompt {
		in.Campaign.IgnoreQuota()
	}
	if err := in.Campaign.Save(entry); err != nil {
		return err
	}
	present(in, r)
	return nil
}

func (c *call) newEntry(in *Input, r *reply.Reply) store.Entry {
	entry := store.Entry{
		Number:      in.Campaign.Next(),
		Interaction: c.request.ID,
		Person:      in.Asker.Actor.Number,
		Command:     c.command.Name,
		State:       store.Applied,
		Secret:      Secret.On(in.Typed) || r.Logging == reply.FinalSecret,
		Made:        time.Now().Unix(),
		Day:         in.Settings.Day(),
		Summary:     r.Outcome,
	}
	switch {
	case r.Logging == reply.Unlogged:
		entry.Number = in.Campaign.NextPrompt()
		entry.State = store.Final
	case r.Logging != reply.Undoable:
		entry.State = store.Final
	case entry.Secret || in.Notes.Held():
		entry.State = store.Waiting
	}
	return entry
}

func releaseButton(entry store.Entry) reply.Button {
	button := reply.Button{Label: "Confirm", Command: "log confirm", Group: releaseGroup, Style: reply.Primary}
	if entry.Secret {
		button.Label = "Reveal"
		button.Command = "log reveal"
	}
	button.Options = map[string]string{"entry": strconv.Itoa(entry.Number)}
	return button
}

// Recall gives an entry's reply again, with the buttons that its state allows.
func Recall(campaign *store.Campaign, entry store.Entry) (r reply.Reply, err error) {
	err = entry.ReadReply(&r)
	asItStands(campaign, entry, &r)
	return r, err
}

// asItStands fits a reply to the state of its entry.
func asItStands(campaign *store.Campaign, entry store.Entry, r *reply.Reply) {
	r.Entry = max(r.Entry, entry.Number)
	r.Private = r.Private || entry.Secret
	r.Buttons = liveButtons(campaign.ID, entry, r.Buttons)
	switch {
	case entry.State == store.Waiting && entry.Secret:
		r.Next = []string{"Secret: nothing changes until you reveal this."}
	case entry.State == store.Waiting:
		r.Next = []string{"Nothing changes until a GM confirms this."}
	}
}
