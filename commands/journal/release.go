package journal

import (
	"fmt"
	"slices"

	"huntbot/commands/call"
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
		Changes:  claims.releasing(toConfirm, claim),
	}
	rejectCommand = &call.Command{
		Name:     "log reject",
		Summary:  "Drop a player's roll or change that is waiting",
		Access:   call.GM,
		Options:  []call.Declared{toConfirm},
		Ruleless: true,
		Changes:  reject,
	}
)

const claim = "player's entry"

// pickWaiting is [selection.pick] for entries that wait.
func (s selection) pickWaiting(in call.Input, which call.Int, noun string) (store.Entry, error) {
	entry, err := s.pick(in, which, "No "+noun+" is waiting.")
	if err == nil && !s.Matches(entry) {
		err = reply.Refuse("Entry %d is not a %s that is waiting. Leave `entry` out for the latest that is.", entry.Number, noun)
	}
	return entry, err
}

// releasing applies a waiting entry, and shows it to everyone.
func (s selection) releasing(which call.Int, noun string) call.Handler {
	return func(in call.Input) (reply.Reply, error) {
		waiting, err := s.pickWaiting(in, which, noun)
		if err != nil {
			return reply.Reply{}, err
		}
		released, err := release(in, waiting)
		if err != nil {
			return reply.Reply{}, err
		}
		r, err := call.Recall(in.Campaign, released)
		if waiting.Secret {
			in.Campaign.CountDice(diceOf(&r))
		}
		r.Logging = reply.Unlogged
		r.Notes = append(r.Notes, prose.If(waiting.Secret, "Revealed by ", "Confirmed by ")+reply.Person(in.Asker.Number))
		if waiting.Day != in.Settings.Day() && waiting.Effects.Dated() { // its "today" and "tomorrow" are from then
			r.Scene = slices.Insert(r.Scene, 0, fmt.Sprintf("Rolled on day %d; it is now day %d.", waiting.Day, in.Settings.Day()))
		}
		return r, err
	}
}

type rejectResult struct {
	Rejected int `json:"rejected"`
}

func reject(in call.Input) (reply.Reply, error) {
	entry, err := claims.pickWaiting(in, toConfirm, claim)
	if err != nil {
		return reply.Reply{}, err
	}
	in.Campaign.Reject(entry)
	return reply.Reply{
		Outcome: fmt.Sprintf("%s rejects entry %d", reply.Person(in.Asker.Number), entry.Number),
		Tone:    reply.Quiet,
		Scene:   []string{"Does not count: " + entry.Summary},
		Result:  reply.ResultOf(rejectResult{entry.Number}),
		Logging: reply.Unlogged,
	}, nil
}

func diceOf(r *reply.Reply) (rolled []dice.Die) {
	for _, die := range r.Dice() {
		rolled = append(rolled, dice.Die(die))
	}
	return rolled
}
