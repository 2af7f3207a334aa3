package call

import (
	"context"
	"maps"
	"strconv"
	"strings"

	"encoding/json"

	"huntbot/commands/reply"
	"huntbot/store"
)

// releaseGroup is the one button of an entry that waits for a GM.
const releaseGroup = "release"

// A press is a stored button. Its id is campaign/entry/group/index, and holds nothing else.
type press struct {
	reply.Button
	campaign int64
	entry    int
}

func (p *press) spends() string { return strconv.Itoa(p.entry) + "/" + p.Group }
func (p *press) prefix() string { return strconv.FormatInt(p.campaign, 36) + "/" + p.spends() + "/" }

// repeats reports whether a reply should show the option as typed: a button that only points at
// a carcass or an animal has nothing to show.
func (p *press) repeats(o *Option) bool {
	return p == nil || p.For != "" || p.Options[o.Name] == ""
}

// liveButtons gives ids to the buttons that an entry's state allows, and leaves out the rest.
func liveButtons(campaign int64, entry store.Entry, all []reply.Button) (live []reply.Button) {
	for i, button := range all {
		if entry.State == store.Undone || (entry.State == store.Waiting) != (button.Group == releaseGroup) {
			continue
		}
		if button.ID == "" {
			button.ID = (&press{button, campaign, entry.Number}).prefix() + strconv.Itoa(i)
		}
		live = append(live, button)
	}
	return live
}

// Unspent leaves out the buttons of an entry that have been used up.
func (c *Call) Unspent(entry int, buttons []reply.Button) (unspent []reply.Button) {
	for _, button := range buttons {
		if _, spent := c.Campaign.Spent((&press{Button: button, entry: entry}).spends()); !spent {
			unspent = append(unspent, button)
		}
	}
	return unspent
}

func errStaleButton() error {
	return reply.Refuse("This button's campaign has been deleted or replaced, or is not this server's. Type the command instead.")
}

// findButton turns a press into the call that was stored for it.
func (c *Call) findButton() error {
	parts := strings.Split(c.Button, "/")
	if len(parts) != 4 {
		return errStaleButton()
	}
	campaignID, _ := strconv.ParseInt(parts[0], 36, 64)
	number, _ := strconv.Atoi(parts[1])
	index, _ := strconv.Atoi(parts[3])
	ctx, cancel := context.WithTimeout(c.Context, patience)
	defer cancel()
	return c.engine.store.View(ctx, func(tx *store.Tx) error {
		campaign := tx.OpenByID(c.Server, campaignID, c.Caller.ID)
		if campaign == nil {
			return errStaleButton()
		}
		var saved struct{ Buttons []reply.Button }
		entry, found := campaign.Entry(number)
		if !found || json.Unmarshal(entry.Reply, &saved) != nil || index < 0 || index >= len(saved.Buttons) {
			return errStaleButton()
		}
		c.press = &press{saved.Buttons[index], campaignID, number}
		// An imported log could hold any button at all, so none in the log may do what undo cannot.
		command := c.engine.byName[c.press.Command]
		if command == nil || command.Access == Manager || number > 0 && command.Option(Confirm.Name) != nil {
			return errStaleButton()
		}
		c.Command, c.Options = c.press.Command, map[string]string{}
		maps.Copy(c.Options, c.press.Options)
		if entry.Person == campaign.Meet(c.Caller.ID, "").Number {
			maps.Copy(c.Options, c.press.Own)
		}
		return nil
	})
}

// checkPress is in the same transaction as the command, so that two presses cannot both pass.
func (c *Call) checkPress() error {
	entry, _ := c.Campaign.Heading(c.press.entry)
	mine := entry.Person == c.Me.Number
	switch {
	case entry.State == store.Waiting && c.press.Group != releaseGroup, entry.Secret && !c.IsGM():
		return errStaleButton()
	case entry.State == store.Undone:
		undone := reply.Refuse("Entry %d was undone, so its buttons are retired. `/log show` has what happened.", entry.Number)
		undone.Retires = strings.TrimSuffix(c.press.prefix(), c.press.Group+"/")
		return undone
	case !mine && (c.press.For == reply.Maker || c.press.For == reply.MakerOrGM && !c.IsGM()):
		return reply.Refuse("That button is %s's. Type `/%s` for your own.", reply.Person(entry.Person), c.press.Command)
	case c.press.For == reply.MakerOrGM:
		c.Actor = c.Campaign.Person(entry.Person)
	}
	by, spent := c.Campaign.Spent(c.press.spends())
	if !spent {
		return nil
	}
	if by.Number < 0 || by.Secret {
		return reply.Refuse("That button has already been used. Type `/%s` to go again.", c.press.Command)
	}
	return reply.Refuse("That is already done, in entry %d: %s. `/log show entry:%d` has it.", by.Number, by.Summary, by.Number)
}

// AskFirst answers with a question, and a button that repeats the command with options, confirmed.
func (c *Call) AskFirst(question, warning, label string, options map[string]string) reply.Reply {
	c.Unlogged()
	confirmed := map[string]string{Confirm.Name: "yes"}
	maps.Copy(confirmed, options)
	return reply.Reply{
		Outcome: question, Tone: reply.Danger, Private: true, Next: []string{warning, "Nothing has changed yet."},
		Buttons: []reply.Button{{Label: label, Command: c.command.Name, Options: confirmed, Group: "confirm", For: reply.Maker, Style: reply.Destructive}},
		Result:  json.RawMessage(`{"confirmed":false}`),
	}
}
