package call

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules/dice"
	"huntbot/store"
)

// A Call is one request while a command runs. The exported fields below Context are set within a
// transaction.
type Call struct {
	Request
	Context context.Context

	Campaign *store.Campaign
	// Me is the caller. Actor is who they act for, which differs when a GM presses a player's button.
	Me, Actor *store.Person
	Book      *configs.Book
	Cup       *dice.Cup

	engine  *Engine
	command *Command
	values  map[string]string
	press   *press
	progress
}

// progress is what a handler has done so far. It starts afresh if the transaction is run again.
type progress struct {
	used       map[string]bool
	overridden map[string]string
	standIns   map[string]string
	assumed    []string
	consulted  []string
	told       int
	picks      map[string]int
	keys       map[string]int
	gm         *bool

	unlogged, final, concealed bool
	heldFor                    *reply.Button
}

// Store is for commands that open their own transactions.
func (c *Call) Store() *store.Store { return c.engine.store }

// HostBook is the rules before the campaign's own house rules.
func (c *Call) HostBook() *configs.Book { return c.engine.books.host }

// Day is the game day.
func (c *Call) Day() int { return c.Campaign.Settings.Day() }

// IsGM reports whether the caller runs this campaign.
func (c *Call) IsGM() bool {
	if c.gm == nil {
		c.gm = new(c.Caller.Manager || slices.ContainsFunc(store.GMs.All(c.Campaign), func(gm store.Record[store.GM]) bool {
			return gm.Value.Person == c.Me.Number || slices.Contains(c.Caller.Roles, gm.Value.Role)
		}))
	}
	return *c.gm
}

// NeedsGM refuses something that only a GM may do.
func NeedsGM(what string) error {
	return reply.Refuse("Only a GM can %s. Anyone with Manage Server is one, and can name others with `/campaign gm`.", what)
}

func (c *Call) authorise() error {
	switch {
	case c.command.Access == Manager && !c.Caller.Manager:
		return reply.Refuse("`/%s` needs the Manage Server permission. Ask someone who has it.", c.command.Name)
	case c.command.Access == GM && !c.IsGM():
		return NeedsGM(reply.Text("use `/%s`", c.command.Name))
	}
	for _, declared := range c.command.Options {
		if o := declared.Declaration(); o.ForGM && o.Typed(c) && (o.Kind != YesNo || c.values[o.Name] == "yes") && !c.IsGM() {
			return NeedsGM(reply.Text("use `%s`", o.Name))
		}
	}
	return nil
}

// Unlogged keeps this call out of the log, as it only asks or answers a question.
func (c *Call) Unlogged() { c.unlogged = true }

// Final logs this call as one that cannot be undone, and keeps it from players for good if secret.
func (c *Call) Final(secret bool) { c.final, c.concealed = true, secret }

// HoldForGM sets this call's changes aside until a GM confirms them.
func (c *Call) HoldForGM() { c.heldFor = &reply.Button{Label: "Confirm (GM)", Command: "log confirm"} }

// Again is the options for a button that repeats this call. Typed dice are never repeated.
func (c *Call) Again() map[string]string {
	options := maps.Clone(c.values)
	delete(options, Dice.Name)
	return options
}

// nameOf gives a person's name as it is now.
func (c *Call) nameOf(number int) string {
	if name := c.Campaign.Person(number).Name; name != "" {
		return name
	}
	return "Someone"
}

// Named puts people's names into text.
func (c *Call) Named(text string) string { return reply.Name(text, c.nameOf) }

// Meet finds or adds the user whom an option names.
func (c *Call) Meet(userID string) *store.Person {
	person := c.Campaign.Meet(userID, tidyName(c.Names[userID]))
	person.Name = cmp.Or(person.Name, userID)
	return person
}

func tidyName(name string) string { return words.Cut(words.Clean(name), words.LongestName) }
