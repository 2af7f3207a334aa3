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
		Summary:  "Make a player's roll or change that is waiting count",
		Access:   call.GM,
		Options:  []call.Declared{toConfirm},
		Ruleless: true,
		Changes:  claims.releasing(toConfirm, "player's entry"),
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
			return reply.Reply{}, reply.Refuse("Entry %d is not a %s that is waiting. Leave `entry` out for the latest that is.",
				entry.Number, noun)
		}
		if err := release(in, entry); err != nil {
			return reply.Reply{}, err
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

// release puts an entry in force, if it still fits.
func release(in call.Input, entry store.Entry) error {
	campaign := in.Campaign
	lead := fmt.Sprintf("Entry %d no longer fits the campaign", entry.Number)
	if err := apply(in, entry); err != nil {
		return refuseIfBlocked(campaign, err, lead)
	}
	switch {
	case saved.PassedLimit(campaign, in.Settings, entry):
		return reply.Refuse("%s: it would pass the limit of %s a day. `/undo entry:%d` drops it.",
			lead, prose.Count(in.Settings.HuntsPerDay, "hunt"), entry.Number)
	case saved.TriedAgain(campaign, in.Settings, entry):
		return reply.Refuse("%s: the one try at those grounds has been used, or they have changed. `/undo entry:%d` drops it.",
			lead, entry.Number)
	}
	return checkRoster(campaign, lead, entry)
}

// apply makes a waiting entry's changes, unless the game day is in the way.
func apply(in call.Input, entry store.Entry) error {
	if saved.PassesDays(entry) {
		if played := in.Campaign.DatedAfter(entry.Number, store.Applied); len(played) > 0 {
			return &store.InTheWay{Entries: played}
		}
	}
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
