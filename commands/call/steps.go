package call

import (
	"math/rand/v2"

	"huntbot/commands/reply"
	"huntbot/commands/saved"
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

		voice := &Voice{
			Book:  in.Book,
			Rules: &state.Rules,
			Notes: in.Notes,
			Day:   state.Day,
			Entry: state.Entry,
			camp:  &state.Camp,
		}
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
