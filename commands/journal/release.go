package journal

import (
	"fmt"
	"slices"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/dice"
	"huntbot/store"
)

var (
	secrets = selection(store.Unrevealed)
	claims  = selection(store.Unconfirmed)

	toReveal  = secrets.option("Which secret roll; by default the latest")
	toConfirm = claims.option("Which entry; by default the latest that waits")

	revealCommand = &engine.Command{
		Name:              "log reveal",
		Summary:           "Show everyone a secret roll, and make it count",
		Access:            engine.GM,
		Options:           []engine.Declared{toReveal},
		IgnoresHouseRules: true,
		Changes:           secrets.releasing(toReveal, "secret roll"),
	}
	confirmCommand = &engine.Command{
		Name:              "log confirm",
		Summary:           "Make a player's roll or change that is waiting count",
		Access:            engine.GM,
		Options:           []engine.Declared{toConfirm},
		IgnoresHouseRules: true,
		Changes:           claims.releasing(toConfirm, claim),
	}
	rejectCommand = &engine.Command{
		Name:              "log reject",
		Summary:           "Drop a player's roll or change that is waiting",
		Access:            engine.GM,
		Options:           []engine.Declared{toConfirm},
		IgnoresHouseRules: true,
		Changes:           engine.OnCampaign(reject),
	}
)

const claim = "player's entry"

// pickWaiting is [selection.pick] for entries that wait.
func (s selection) pickWaiting(in engine.Input, log *store.Campaign, which engine.Int, noun string) (store.Entry, error) {
	entry, err := s.pick(in, log, which, "No "+noun+" is waiting.")
	if err == nil && !s.Matches(entry) {
		err = reply.Refuse("Entry %d is not a %s that is waiting. Leave `entry` out for the latest that is.", entry.Number, noun)
	}
	return entry, err
}

// releasing applies a waiting entry, and shows it to everyone.
func (s selection) releasing(which engine.Int, noun string) engine.Handler {
	return engine.OnCampaign(func(in engine.Input, log *store.Campaign) (reply.Reply, error) {
		waiting, err := s.pickWaiting(in, log, which, noun)
		if err != nil {
			return reply.Reply{}, err
		}
		released, err := release(log, in.Camp.Day(), waiting)
		if err != nil {
			return reply.Reply{}, err
		}
		r, err := engine.Recall(log, released)
		if waiting.Secret {
			log.CountDice(diceOf(&r))
		}
		r.Logging = reply.Unlogged
		r.Notes = append(r.Notes, prose.If(waiting.Secret, "Revealed by ", "Confirmed by ")+reply.Person(in.Asker.Number))
		if waiting.Day != in.Camp.Day() && waiting.Effects.Dated() { // its "today" and "tomorrow" are from then
			r.Scene = slices.Insert(r.Scene, 0, fmt.Sprintf("Rolled on day %d; it is now day %d.", waiting.Day, in.Camp.Day()))
		}
		return r, err
	})
}

type rejectResult struct {
	Rejected int `json:"rejected"`
}

func reject(in engine.Input, log *store.Campaign) (reply.Reply, error) {
	entry, err := claims.pickWaiting(in, log, toConfirm, claim)
	if err != nil {
		return reply.Reply{}, err
	}
	log.Reject(entry)
	return reply.Reply{
		Outcome: fmt.Sprintf("%s rejects entry %d", reply.Person(in.Asker.Number), entry.Number),
		Tone:    reply.Quiet,
		Scene:   []string{"Does not count: " + entry.Summary},
		Result:  reply.ResultOf(rejectResult{entry.Number}),
		Logging: reply.Unlogged,
	}, nil
}

func diceOf(r *reply.Reply) (rolled []dice.Die) {
	for _, die := range engine.DiceOf(r) {
		rolled = append(rolled, die.Die)
	}
	return rolled
}
