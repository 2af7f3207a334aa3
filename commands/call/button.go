package call

import (
	"encoding/json"
	"maps"
	"strconv"
	"strings"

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
	index    int
	// on is the entry that has the button, as the latest transaction found it.
	on *part
}

// groupName names a group of buttons within its campaign.
func groupName(entry int, group string) string { return strconv.Itoa(entry) + "/" + group }

// repeats reports whether a reply should show the option as typed: a button that only points at
// a carcass or an animal has nothing to show.
func (p *press) repeats(o *Option) bool {
	return p == nil || p.For == reply.Maker || p.For == reply.MakerOrGM || p.Options[o.Name] == ""
}

// worksIn reports whether an entry's state allows one of its buttons.
func worksIn(state store.State, button reply.Button) bool {
	switch {
	case state == store.Undone:
		return false
	case button.Group == reply.LookGroup:
		return true
	}
	return (button.Group == releaseGroup) == (state == store.Waiting)
}

// liveButtons gives ids to the buttons that an entry's state allows, and leaves out the rest.
func liveButtons(campaign int64, entry store.Entry, all []reply.Button) (live []reply.Button) {
	for i, button := range all {
		if !worksIn(entry.State, button) {
			continue
		}
		if button.ID == "" {
			button.ID = strconv.FormatInt(campaign, 36) + "/" + groupName(entry.Number, button.Group) + "/" + strconv.Itoa(i)
		}
		live = append(live, button)
	}
	return live
}

// Unspent leaves out the buttons of an entry that have been used up.
func Unspent(campaign *store.Campaign, entry int, buttons []reply.Button) (unspent []reply.Button) {
	for _, button := range buttons {
		if _, spent := campaign.Spent(groupName(entry, button.Group)); !spent {
			unspent = append(unspent, button)
		}
	}
	return unspent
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
	if !found || !readable || p.index < 0 || p.index >= len(on.reply.Buttons) {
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
	// An imported log could hold any button at all, so none in the log may do what undo cannot.
	command := c.engine.byName[p.Command]
	if command == nil || command.Access == Manager || p.entry > 0 && command.Option(Confirm.Name) != nil {
		return errStaleButton()
	}
	return c.dispatch(p.Command, p.Options)
}

// checkPress says who a press acts for. It is in the same transaction as the command, so that two presses cannot both pass.
func (c *call) checkPress(campaign *store.Campaign, asker Asker) (actor *store.Person, err error) {
	p := c.press
	entry := p.on.Entry
	if entry.State == store.Waiting && !worksIn(entry.State, p.Button) || entry.Secret && !asker.GM {
		return nil, errStaleButton()
	}
	if entry.State == store.Undone {
		undone := reply.Refuse("Entry %d was undone, so its buttons are retired. `/log show` has what happened.", entry.Number)
		if c.request.changesCard() {
			undone.Card = c.cardAfterUndo(campaign)
		}
		return nil, undone
	}
	mine := entry.Person == asker.Number
	if !mine && (p.For == reply.Maker || p.For == reply.MakerOrGM && !asker.GM) {
		return nil, reply.Refuse("That button is %s's. Type `/%s` for your own.", reply.Person(entry.Person), p.Command)
	}
	switch by, spent := p.on.spender(p.Group); {
	case spent && (by.Number < 0 || by.Secret):
		return nil, reply.Refuse("That button has already been used. Type `/%s` to go again.", p.Command)
	case spent:
		return nil, reply.Refuse("That is already done, in entry %d: %s. `/log show entry:%d` has it.", by.Number, by.Summary, by.Number)
	case p.For == reply.MakerOrGM || p.For == reply.AnyoneForMaker:
		return campaign.Person(entry.Person), nil
	}
	return asker.Person, nil
}

// A Question is asked before something that cannot be undone. Its button repeats Command with Options, confirmed.
type Question struct {
	Text, Warning  string
	Label, Command string
	Options        map[string]string
}

// Reply asks the question.
func (q Question) Reply() reply.Reply {
	confirmed := map[string]string{Confirm.Name: Yes}
	maps.Copy(confirmed, q.Options)
	button := reply.Button{Label: q.Label, Command: q.Command, Options: confirmed, Group: "confirm", For: reply.Maker, Style: reply.Destructive}
	return reply.Reply{
		Outcome: q.Text,
		Tone:    reply.Danger,
		Next:    []string{q.Warning, "Nothing has changed yet."},
		Buttons: []reply.Button{button},
		Result:  json.RawMessage(`{"confirmed":false}`),
		Private: true,
		Logging: reply.Unlogged,
	}
}
