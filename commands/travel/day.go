package travel

import (
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

const dayName = "day"

var (
	daysToPlay = engine.NewInt(engine.Option{Name: "days", Help: "How many days to play; by default 1", Min: 1, Max: mostDays})
	carryOn    = engine.NewFlag(engine.Option{Name: "carry-on", Help: "Do not stop for a shortage or a grievous wound", Unlisted: true})

	dayCommand = &engine.Command{
		Name:    dayName,
		Summary: "Play a day of travel: everyone finds food, and the party eats and drinks",
		Access:  engine.GM,
		Options: slices.Concat([]engine.Declared{daysToPlay}, place,
			[]engine.Declared{ask.Fishing, ask.Water, ask.Rations, ask.Halt, ask.Hours, peopleFirst, engine.Dice, engine.Secret, carryOn}),
		PassesDays: true,
		Changes:    engine.Steps(askDays, run.play, run.tell),
	}
)

// A run is days to be played.
type run struct {
	journey
	// hasSpot says that the GM has saved a fishing spot here.
	hasSpot bool
	typed   engine.Typed
}

func askDays(in engine.Input) (run, error) {
	if err := checkCardIsCurrent(in); err != nil {
		return run{}, err
	}
	j, err := askParty(in)
	if err != nil {
		return run{}, err
	}
	j, err = j.askWay(in)
	j.days = daysToPlay.Or(in.Typed, 1)
	return run{journey: j, hasSpot: camp.SpotOf(in.Camp.Fishing) != "", typed: in.Typed}, err
}

// checkCardIsCurrent refuses the button of a day's card once the party is no longer where that card left it.
func checkCardIsCurrent(in engine.Input) error {
	if in.PressedOn <= 0 {
		return nil
	}
	if left := in.Saved.DayLeftBy(in.PressedOn); left != in.Camp.Day() {
		return reply.Refuse("That card left the party on day %d, and it is now day %d. Use the latest day's card, or type `/day`.",
			left, in.Camp.Day())
	}
	return nil
}

// played is what a run came to, and what its move left behind.
type played struct {
	camp.Travelled
	left camp.LeftBehind
}

func (r run) play(c *camp.Camp, d dice.Dice) (p played, err error) {
	p.left = r.move.Make(c)
	p.Travelled = c.Travel(d, c.Prepare(r.Journey), r.days, carryOn.On(r.typed))
	if p.LastDay().Overran {
		return p, reply.Refuse("Under these house rules a day takes too many dice, and nothing was saved. Use fewer `hours`.")
	}
	return p, nil
}

func (r run) tell(p played, v *prose.Voice) reply.Reply {
	told := r.told(v)
	told.SpotIsKnown = !ask.Fishing.In(r.typed)
	card := tell.Days(v, told, p.Travelled)
	card.Next = append(tell.LeftBehind(p.left), card.Next...)
	r.addButtons(&card, told, p, v.Entry)
	return card
}
