package engine

import (
	"cmp"
	"math/rand/v2"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/store"
)

// Steps makes a handler of a command's three steps.
//
//   - ask turns options, sheets and the campaign into an order. It cannot change anything.
//   - play carries the order out with the camp's verbs. Whatever they change is saved.
//   - tell turns what happened into a reply. It cannot read the store.
func Steps[Order, Event any](
	ask func(Input) (Order, error),
	play func(Order, *camp.Camp, dice.Dice) (Event, error),
	tell func(Order, Event, *prose.Voice) reply.Reply,
) Handler {
	return func(in Input) (reply.Reply, error) {
		order, err := ask(in)
		if err == nil {
			err = in.Notes.judge(in.command, in.Typed)
		}
		if err != nil {
			return reply.Reply{}, err
		}
		c := &in.state.Camp
		in.cup.Alone = in.Notes.alone
		event, err := play(order, c, in.cup)
		if err != nil {
			return reply.Reply{}, err
		}
		if who := in.Notes.tipped; who != "" {
			*c.Tipped.Of(who) += 1
		}
		in.state.Save()
		return tell(order, event, voiceOf(in, c)), nil
	}
}

// Shows is [Steps] for a command that plays nothing.
func Shows[View any](ask func(Input) (View, error), tell func(View, *prose.Voice) reply.Reply) Handler {
	return func(in Input) (reply.Reply, error) {
		view, err := ask(in)
		if err != nil {
			return reply.Reply{}, err
		}
		return tell(view, voiceOf(in, in.Camp)), nil
	}
}

// Calculation is [Steps] for a question that takes long to work out. That is done with no hold on the database.
func Calculation[Question, Answer any](
	ask func(Input) (Question, error),
	work func(Question) (Answer, error),
	tell func(Question, Answer, *prose.Voice) reply.Reply,
) Handler {
	return func(in Input) (reply.Reply, error) {
		question, err := ask(in)
		if err != nil {
			return reply.Reply{}, err
		}
		in.campaign.ReleaseConnection()
		answer, err := work(question)
		if err != nil {
			return reply.Reply{}, err
		}
		return tell(question, answer, voiceOf(in, in.Camp)), nil
	}
}

// A CampaignHandler answers a call that works on the log or on the campaign as a whole, and not on its camp.
type CampaignHandler func(Input, *store.Campaign) (reply.Reply, error)

// OnCampaign makes a handler of one.
func OnCampaign(handle CampaignHandler) Handler {
	return func(in Input) (reply.Reply, error) { return handle(in, in.campaign) }
}

func voiceOf(in Input, c *camp.Camp) *prose.Voice {
	notes := in.Notes
	return &prose.Voice{
		Rules:         &c.Rules,
		Day:           c.Day(),
		FirstTry:      cmp.Or(in.firstTry, c.Entry),
		Entry:         c.Entry,
		Waits:         notes.waits(),
		Unseen:        notes.player && !notes.waits(),
		OpenTable:     !notes.settled,
		HasHouseRules: len(in.Book.House) > 0,
		SmallPrint:    notes,
	}
}

func colourOf(in *Input) camp.Colour {
	colour := camp.Colour{Pick: picker(in.cup, cmp.Or(in.firstTry, in.state.Entry))}
	if book := in.Book; len(book.House) > 0 {
		colour.HouseRulesOf = func(size rules.Size) []string { return houseRulesOfPursuit(book, size) }
	}
	return colour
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
