package call

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"encoding/json"

	"huntbot/commands/reply"
	"huntbot/store"
)

// open starts the call afresh in a transaction, and checks that the caller may make it.
func (c *Call) open(tx *store.Tx) (err error) {
	c.progress = progress{used: map[string]bool{}, overridden: map[string]string{}, standIns: map[string]string{}, picks: map[string]int{}, keys: map[string]int{}}
	if c.press == nil {
		c.Campaign = tx.Open(c.Place, c.Caller.ID)
	} else if c.Campaign = tx.OpenByID(c.Server, c.press.campaign, c.Caller.ID); c.Campaign == nil {
		return errStaleButton()
	}
	c.Me = c.Campaign.Meet(c.Caller.ID, c.Caller.Name)
	c.Actor = c.Me
	if err := c.authorise(); err != nil {
		return err
	}
	if c.press != nil {
		if err := c.checkPress(); err != nil {
			return err
		}
	}
	if c.Book, err = c.engine.books.of(c.Campaign); err != nil {
		if c.Book = c.HostBook(); c.command.Rolls {
			return err // other commands must still work, or the GM could not put it right
		}
	}
	return c.fillCup()
}

// Vet checks that the caller may make the call, ahead of work that is outside any transaction.
func (c *Call) Vet() error { return c.look(func() error { return nil }) }

// look runs read on a snapshot of the campaign.
func (c *Call) look(read func() error) error {
	return c.engine.store.View(c.Context, func(tx *store.Tx) error {
		err := c.open(tx)
		if err == nil {
			err = read()
		}
		return c.explain(err)
	})
}

// View runs a handler on a snapshot. If its reply has new buttons, they are saved afterwards.
func (c *Call) View(handler Handler) (r reply.Reply, err error) {
	var unsaved bool
	err = c.look(func() (err error) {
		if r, err = handler(c); err != nil {
			return err
		}
		c.annotate(&r)
		if unsaved = slices.ContainsFunc(r.Buttons, func(b reply.Button) bool { return b.ID == "" }); !unsaved {
			c.present(&r)
		}
		return nil
	})
	if err != nil || !unsaved {
		return r, err
	}
	seenAs := reply.Person(c.Me.Number) // a newcomer's number is not theirs until it is saved
	return c.transact(func() (reply.Reply, error) {
		r.Rewrite(func(text string) string { return strings.ReplaceAll(text, seenAs, reply.Person(c.Me.Number)) })
		c.Unlogged()
		return c.save(r)
	})
}

// Update runs a handler, and saves its changes and its reply together.
func (c *Call) Update(handler Handler) (reply.Reply, error) {
	return c.transact(func() (reply.Reply, error) {
		r, err := handler(c)
		if err == nil {
			err = c.checkCup()
		}
		if err != nil {
			return r, err
		}
		c.annotate(&r)
		return c.save(r)
	})
}

func (c *Call) transact(work func() (reply.Reply, error)) (r reply.Reply, err error) {
	err = c.engine.store.Update(c.Context, c.Server, func(tx *store.Tx) (err error) {
		if err = c.open(tx); err == nil {
			r, err = work()
		}
		if err != nil && c.ID != "" && c.Campaign != nil {
			// A second delivery is refused or fails to save. Either way it gets the first one's reply.
			if entry, repeated := c.Campaign.Answered(c.ID); repeated {
				r, err = c.Recall(entry)
			}
		}
		if err == nil {
			c.present(&r)
		}
		return c.explain(err)
	})
	if errors.Is(err, store.ErrRepeated) {
		return c.transact(func() (reply.Reply, error) { return r, errors.New("repeated") })
	}
	return r, err
}

func (c *Call) save(r reply.Reply) (reply.Reply, error) {
	entry := store.Entry{
		Number: c.Campaign.Next(), Interaction: c.ID, Person: c.Actor.Number, Command: c.command.Name,
		State: store.Applied, Secret: c.concealed || Secret.On(c), Made: time.Now().Unix(), Summary: r.Outcome,
	}
	if entry.Secret {
		c.heldFor = &reply.Button{Label: "Reveal", Command: "log reveal"}
	}
	switch {
	case c.unlogged:
		entry.Number, entry.State = c.Campaign.NextPrompt(), store.Final
	case c.final:
		entry.State = store.Final
	case c.heldFor != nil:
		release := *c.heldFor
		release.Group, release.Style, release.Options = releaseGroup, reply.Primary, map[string]string{"entry": strconv.Itoa(entry.Number)}
		entry.State, r.Buttons = store.Waiting, append(r.Buttons, release)
	}
	if c.press != nil && c.press.Style != reply.InMenu {
		entry.Pressed, r.Retires = c.press.spends(), c.press.prefix()
	}
	if !entry.Secret && len(c.Cup.Rolled) > 0 {
		c.Campaign.CountDice(c.Cup.Rolled)
	}
	var err error
	if entry.Reply, err = json.Marshal(r); err == nil {
		err = c.Campaign.Save(entry)
	}
	if err != nil {
		return r, err
	}
	c.dress(&r, entry)
	c.engine.afterSave(c, &r)
	return r, nil
}

// Recall gives an entry's reply again, with the buttons that its state allows.
func (c *Call) Recall(entry store.Entry) (r reply.Reply, err error) {
	err = json.Unmarshal(entry.Reply, &r)
	c.dress(&r, entry)
	return r, err
}

func (c *Call) dress(r *reply.Reply, entry store.Entry) {
	r.Entry = max(r.Entry, entry.Number)
	r.Private = r.Private || entry.Secret
	r.Buttons = liveButtons(c.Campaign.ID, entry, r.Buttons)
	if entry.State == store.Waiting {
		r.Next = []string{"Nothing changes until a GM confirms this."}
		if entry.Secret {
			r.Next = []string{"Secret: nothing changes until you reveal this."}
		}
	}
}

// present is the last thing done to any reply.
func (c *Call) present(r *reply.Reply) {
	if len(r.ForGM) > 0 && !c.Host && !(r.Private && c.IsGM()) {
		r.ForGM = nil
	}
	r.Rewrite(c.Named)
}

// explain puts people's names into a refusal.
func (c *Call) explain(err error) error {
	if refusal, is := errors.AsType[*reply.Refusal](err); is && c.Campaign != nil {
		refusal.Reason = c.Named(refusal.Reason)
		for i, detail := range refusal.Details {
			refusal.Details[i] = c.Named(detail)
		}
	}
	return err
}
