package engine

import (
	"cmp"
	"slices"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
)

// A ConfirmRule says when a player's value for an option needs a GM's Confirm. A command that needs it is
// played in public, and changes nothing until a GM confirms it.
type ConfirmRule int

const (
	// IfUnusual needs it at a settled table, unless the command finds the value usual or has no use for it.
	// It is the default, so that a new option is safe.
	IfUnusual ConfirmRule = iota
	// Never is for a choice that is the player's own.
	Never
	// Always is for a claim about what happened away from the table, and needs it at any table.
	Always
	// UnlessTrusted needs it at any table but one that trusts its players.
	UnlessTrusted
)

// An approval gathers what decides whether a call needs Confirm.
type approval struct {
	// player is false for a GM, who never does.
	player, settled, trusted bool
	usual                    []Setting
	allowed                  []*Option
	explained                map[*Option]string
	// hidden is what the dice would give away.
	hidden  string
	reasons []string
	// quoted are the options whose values the reasons give.
	quoted []*Option
}

// Settled reports whether the asker is a player at a table where the GM is in charge.
func (a *approval) Settled() bool { return a.settled }

// Compare notes what a setting would be with nothing typed. A typed value that is the same needs no Confirm.
func (a *approval) Compare(s Setting) {
	if a.player && s.Typed != "" {
		a.usual = append(a.usual, s)
	}
}

// Allow notes options whose values need no Confirm in this call.
func (a *approval) Allow(options ...Declared) {
	for _, declared := range options {
		a.allowed = append(a.allowed, declared.Declaration())
	}
}

// Explain gives the words in which the GM is asked, if an option's value needs Confirm.
func (a *approval) Explain(o Declared, what string) {
	if a.explained == nil {
		a.explained = map[*Option]string{}
	}
	a.explained[o.Declaration()] = what
}

// NeedsConfirm notes something other than an option that a player may do freely only at an open table.
func (a *approval) NeedsConfirm(what string) {
	if a.settled {
		a.AlwaysNeedsConfirm(what)
	}
}

// AlwaysNeedsConfirm is [approval.NeedsConfirm] for any table.
func (a *approval) AlwaysNeedsConfirm(what string) {
	if a.player && !slices.Contains(a.reasons, what) {
		a.reasons = append(a.reasons, what)
	}
}

// WouldReveal notes that the dice would show everyone something hidden, however the GM then ruled.
// Such a roll is refused if it needs Confirm.
func (a *approval) WouldReveal(hidden string) { a.hidden = hidden }

func (a *approval) waits() bool { return len(a.reasons) > 0 }

// judge applies the options' rules to what was typed. It can be called again.
func (n *Notes) judge(command *Command, typed Typed) error {
	if !n.player || command.Reads != nil {
		return nil
	}
	for _, declared := range command.Options {
		if o := declared.Declaration(); o.In(typed) && !n.accountsFor(o, o.Value(typed)) {
			n.ask(o, o.claim(o.Value(typed)))
		}
	}
	if command.NeedsConfirm != "" {
		n.NeedsConfirm(command.NeedsConfirm)
	}
	for _, s := range n.usual {
		if !words.SameName(s.Typed, s.Bare()) {
			n.ask(s.Option, s.contrast())
		}
	}
	if n.hidden == "" || !n.waits() {
		return nil
	}
	refusal := reply.Refuse("This needs a GM's leave, and rolling it would give away %s. "+
		"Leave out what is listed, or ask a GM to roll it.", n.hidden)
	refusal.Details = n.reasons
	return refusal
}

// accountsFor reports whether a value is harmless, or is compared with the usual one.
func (n *Notes) accountsFor(o *Option, value string) bool {
	isCompared := slices.ContainsFunc(n.usual, func(s Setting) bool { return s.Option == o })
	isHarmless := o.ForGM || slices.Contains(o.Usual, value) || slices.Contains(n.allowed, o) || slices.Contains(n.idle, o)
	return isCompared || isHarmless
}

func (a *approval) ask(o *Option, what string) {
	waits := o.Confirm == Always || (o.Confirm == IfUnusual && a.settled) || (o.Confirm == UnlessTrusted && !a.trusted)
	if !waits {
		return
	}
	if a.explained[o] == "" {
		a.quoted = append(a.quoted, o)
	}
	a.AlwaysNeedsConfirm(cmp.Or(a.explained[o], what))
}

func (o *Option) claim(value string) string {
	if o.Claims != nil {
		return o.Claims(value)
	}
	return o.Say(value)
}

// contrast writes "forest, not hills".
func (s Setting) contrast() string {
	usuallyNone := slices.Contains([]string{No, "none", "0"}, s.Bare())
	return s.Say(s.Typed) + prose.If(usuallyNone, ", where the usual is ", ", not ") + s.Say(s.Bare())
}
