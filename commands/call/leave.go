package call

import (
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
)

// Leave gathers what a command needs a GM's leave for. If there is anything, it is played in
// public, and changes nothing until a GM confirms it.
type Leave struct {
	// A player is anyone but a GM, and is bound once a GM is in charge.
	player, bound bool
	reasons       []string
}

// Claims notes something from away from the table, which no player has on their own word.
func (l *Leave) Claims(what string) {
	if l.player && !slices.Contains(l.reasons, what) {
		l.reasons = append(l.reasons, what)
	}
}

// Departs notes something that a player may do freely only at an open table.
func (l *Leave) Departs(how string) {
	if l.bound {
		l.Claims(how)
	}
}

// Compare notes a typed value that is not what the bare command would use.
func (l *Leave) Compare(s Setting) {
	if l.bound && s.Typed != "" && !words.SameName(s.Typed, s.Bare()) {
		usual := s.Say(s.Bare())
		l.Departs(s.Say(s.Typed) + prose.If(strings.HasPrefix(usual, "no "), ", where the usual is ", ", not ") + usual)
	}
}

// Bound reports whether the asker needs leave to depart from what is settled.
func (l *Leave) Bound() bool { return l.bound }

// Held reports whether the command waits for a GM.
func (l *Leave) Held() bool { return len(l.reasons) > 0 }

// Unseen reports whether the command counts with no GM having made or confirmed it.
func (l *Leave) Unseen() bool { return l.player && !l.Held() }

// RefuseIfHeld is for a roll whose dice would show everyone something hidden, however the GM then ruled.
func (l *Leave) RefuseIfHeld(hidden string) error {
	if !l.Held() {
		return nil
	}
	refusal := reply.Refuse("This needs a GM's leave, and rolling it would give away %s. "+
		"Leave out what is listed, or ask a GM to roll it.", hidden)
	refusal.Details = l.reasons
	return refusal
}
