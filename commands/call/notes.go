package call

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
)

// Layered resolves an option: what was typed, else what is saved, else what is assumed. It notes
// which for the reply.
func (c *Call) Layered(o *Option, typed, saved, assumed string) string {
	switch {
	case typed != "":
		if saved != "" && saved != typed {
			c.overridden[o.Name] = saved
		}
		return typed
	case saved != "":
		return saved
	}
	c.Assume(o.Say(assumed))
	return assumed
}

// Assume notes something that the command took for granted.
func (c *Call) Assume(what string) {
	if !slices.Contains(c.assumed, what) {
		c.assumed = append(c.assumed, what)
	}
}

// Assuming runs describe, and adds to its words what it assumed, in place of a note on the whole reply.
func (c *Call) Assuming(describe func() string) string {
	outer := c.assumed
	defer func() { c.assumed = outer }()
	c.assumed = nil
	text := describe()
	if len(c.assumed) > 0 {
		text += " (assuming " + strings.Join(c.assumed, ", ") + ")"
	}
	return text
}

// Consult notes that the result rests on the rules at a dotted path, so that the reply can say if a
// house rule is among them.
func (c *Call) Consult(path ...string) {
	if len(c.Book.House) > 0 {
		if joined := strings.Join(path, "."); !slices.Contains(c.consulted, joined) {
			c.consulted = append(c.consulted, joined)
		}
	}
}

// houseRulesConsulted lists the house rules that bear on what was consulted.
func (c *Call) houseRulesConsulted() (changes []string) {
	for _, change := range c.Book.House {
		if slices.ContainsFunc(c.consulted, change.Bears) {
			changes = append(changes, change.String())
		}
	}
	return prose.AndMore(changes, 4, len(changes))
}

// annotate says where the reply's values came from.
func (c *Call) annotate(r *reply.Reply) {
	var typed, idle []string
	for _, declared := range c.command.Options {
		switch o := declared.Declaration(); {
		case !o.Typed(c) || o.Unlisted || o == Dice.Option || o == Secret.Option:
		case !c.used[o.Name]:
			idle = append(idle, o.Name)
		case c.overridden[o.Name] != "":
			typed = append(typed, fmt.Sprintf("%s (over the saved %s)", o.Say(c.values[o.Name]), o.Say(c.overridden[o.Name])))
		case c.command.Rolls && c.press.repeats(o):
			typed = append(typed, o.Say(cmp.Or(c.standIns[o.Name], c.values[o.Name])))
		}
	}
	note := func(label, separator string, items []string) {
		if len(items) > 0 {
			r.Notes = append(r.Notes, label+strings.Join(items, separator))
		}
	}
	note("Typed: ", ", ", typed)
	note("Assumed: ", ", ", c.assumed)
	note("No effect here: ", ", ", idle)
	note("House rules: ", "; ", c.houseRulesConsulted())
	if len(c.Cup.Rolled) > 0 && c.Cup.Rolled[0].Typed {
		r.Notes = append(r.Notes, "* typed in, not rolled")
	}
}
