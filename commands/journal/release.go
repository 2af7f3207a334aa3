package journal

import (
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/dice"
	"huntbot/store"
)

var (
	secrets selection = func(e store.Entry) bool { return e.State == store.Waiting && e.Secret }
	claims  selection = func(e store.Entry) bool { return e.State == store.Waiting && !e.Secret }

	toReveal  = secrets.option("Which secret roll; by default the latest")
	toConfirm = claims.option("Which entry; by default the latest that waits")

	revealCommand = &call.Command{
		Name:     "log reveal",
		Summary:  "Show everyone a secret roll, and make it count",
		Access:   call.GM,
		Options:  []call.Declared{toReveal},
		Ruleless: true,
		Changes:  secrets.releasing(toReveal, "secret roll"),
	}
	confirmCommand = &call.Command{
		Name:     "log confirm",
		Summary:  "Accept a player's kill that was made elsewhere",
		Access:   call.GM,
		Options:  []call.Declared{toConfirm},
		Ruleless: true,
		Changes:  claims.releasing(toConfirm, "player's claim"),
	}
)

// releasing puts a waiting entry in force, and shows it to everyone.
func (s selection) releasing(which call.Int, noun string) call.Handler {
	return func(in call.Input) (reply.Reply, error) {
		entry, err := s.pick(in, which, "No "+noun+" is waiting.")
		if err != nil {
			return reply.Reply{}, err
		}
		if !s(entry) {
			return reply.Reply{}, reply.Refuse("Entry %d is not a %s that is waiting. Leave `entry` out for the latest that is.", entry.Number, noun)
		}
		if err := release(in, entry); err != nil {
			return reply.Reply{}, explain(in.Campaign, err, fmt.Sprintf("Entry %d no longer fits the campaign", entry.Number))
		}

		wasSecret := entry.Secret
		entry.State = store.Applied
		entry.Secret = false
		r, err := call.Recall(in.Campaign, entry)
		if wasSecret {
			in.Campaign.CountDice(diceOf(&r))
		}
		r.Logging = reply.Unlogged
		r.Notes = append(r.Notes, prose.If(wasSecret, "Revealed by ", "Confirmed by ")+reply.Person(in.Asker.Number))
		return r, err
	}
}

func release(in call.Input, entry store.Entry) error {
	if saved.ChangesFoodBefore(entry, in.Settings.Day()) {
		return &store.InTheWay{Entries: saved.DaysPassedAfter(in.Campaign, entry.Number)}
	}
	return in.Campaign.Release(entry)
}

func diceOf(r *reply.Reply) (rolled []dice.Die) {
	for _, die := range r.Dice() {
		rolled = append(rolled, dice.Die(die))
	}
	return rolled
}
