package engine

import (
	"context"
	"strconv"
	"strings"

	"huntbot/commands/reply"
	"huntbot/store"
)

// A standing id is campaign:command:about. It is for a form, the button that opens one, or a menu of ticks.
// It points into no entry, so it works for as long as its campaign lasts. It grants nothing: whoever sends it is judged afresh.
type standing struct {
	// campaign is 0 for whichever the channel has.
	campaign int64
	command  string
	about    string
}

func (s standing) id() string {
	return strconv.FormatInt(s.campaign, 36) + ":" + s.command + ":" + s.about
}

// IsStanding reports whether an id is a form's, that of a button that opens one, or that of a menu of ticks.
func IsStanding(id string) bool {
	start, _, _ := strings.Cut(id, "/") // a stored button's group may hold anything
	return strings.Contains(start, ":")
}

// parseStanding reads the request's id, and finds its command.
func (c *call) parseStanding() error {
	fields := strings.SplitN(c.request.Button, ":", 3)
	campaign, err := strconv.ParseInt(fields[0], 36, 64)
	if err != nil || len(fields) != 3 || !c.engine.Knows(fields[1]) {
		return errStaleButton()
	}
	c.standing = standing{campaign: campaign, command: fields[1], about: fields[2]}
	return c.parse(c.standing.command, nil)
}

// idOnceUsed is 0 for a campaign with no entry, which may not be saved yet.
func idOnceUsed(campaign *store.Campaign) int64 {
	if campaign.Next() == 1 {
		return 0
	}
	return campaign.ID
}

func giveStandingIDs(campaign int64, buttons []reply.Button) {
	for i, button := range buttons {
		if button.Stands() {
			buttons[i].ID = standing{campaign: campaign, command: button.Command, about: button.Draft.About}.id()
		}
	}
}

// runStanding runs a form that was sent, or a menu that was ticked.
func (c *call) runStanding(ctx context.Context) error {
	if err := c.parseStanding(); err != nil {
		return err
	}
	ctx, cancel := c.limitTime(ctx)
	defer cancel()
	switch {
	case c.request.Answers != nil && c.command.Form != nil:
		return c.sendForm(ctx)
	case c.request.Ticks != nil && c.command.Menu != nil:
		return c.tick(ctx)
	}
	return errStaleButton()
}

// tick runs a menu's ticks. The reply takes the place of the menu's card.
func (c *call) tick(ctx context.Context) error {
	err := c.change(ctx, func(in Input) (reply.Reply, error) { return c.command.Menu(in, *c.request.Ticks) })
	if err == nil {
		c.reply.Card = &reply.CardUpdate{Whole: new(c.reply), Buttons: c.reply.Buttons}
	}
	return err
}
