package call

import (
	"math/rand/v2"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

// Steps makes a handler of a command's three steps.
//
//   - ask turns options, sheets and the campaign into an order, and loads what it needs of the camp.
//   - play carries the order out with the camp's verbs. Whatever they change is saved.
//   - tell turns what happened into a reply.
func Steps[Order, Event any](
	ask func(Input, *saved.Camp) (Order, error),
	play func(Order, *camp.Camp, dice.Dice) (Event, error),
	tell func(Order, Event, *Voice) reply.Reply,
) Handler {
	return func(in Input) (reply.Reply, error) {
		state := saved.OpenCamp(in.Campaign, in.Settings, in.Book)
		state.Pick = picker(in.cup, state.Entry)
		order, err := ask(in, state)
		if err != nil {
			return reply.Reply{}, err
		}

		in.Campaign.SetAside()
		before := state.Clone()
		event, err := play(order, &state.Camp, in.cup)
		if err != nil {
			return reply.Reply{}, err
		}
		state.SaveSince(&before)

		voice := &Voice{Book: in.Book, Rules: &state.Rules, Notes: in.Notes, Day: state.Day, Entry: state.Entry, camp: &state.Camp}
		return tell(order, event, voice), nil
	}
}

// picker chooses among species. It uses no dice, and chooses the same whenever an entry's dice are the same.
func picker(cup *dice.Cup, entry int) func(among int) int {
	return func(among int) int {
		const latest = 8
		mixed := uint64(len(cup.Rolled))
		for _, die := range cup.Rolled[max(0, len(cup.Rolled)-latest):] {
			mixed = mixed*101 + uint64(die.Value)
		}
		return int(rand.NewPCG(mixed, uint64(entry)).Uint64() % uint64(among))
	}
}

// A Voice is what telling has besides the events: the rules, the game day as it now is, and the entry's number.
type Voice struct {
	Book       *configs.Book
	Rules      *camp.Rules
	Notes      *Notes
	Day, Entry int

	camp *camp.Camp
	said map[string]int
}

// Phrase picks a wording. It goes round them in turn, from entry to entry and within one, so that neighbours differ.
func (v *Voice) Phrase(wordings ...string) string {
	if v.said == nil {
		v.said = map[string]int{}
	}
	v.said[wordings[0]]++
	return wordings[(v.Entry+v.said[wordings[0]])%len(wordings)]
}

// TimeTaken writes how long a command took, or after an earlier attempt, what the busiest of its hunters has spent today.
func (v *Voice) TimeTaken(minutes int, hunters ...*camp.Hunter) string {
	today := 0
	for _, hunter := range hunters {
		today = max(today, v.camp.SpentBy(hunter.ID).Minutes)
	}
	if today <= minutes {
		return timeOf(minutes)
	}
	return timeOf(today) + prose.If(today < camp.WholeDay, " today", " so far")
}

func timeOf(minutes int) string {
	switch {
	case minutes < camp.WholeDay:
		return prose.Duration(minutes)
	case minutes%camp.WholeDay == 0:
		return prose.Count(minutes/camp.WholeDay, "day")
	}
	return prose.Count(minutes/camp.WholeDay, "day") + " " + prose.Duration(minutes%camp.WholeDay)
}
