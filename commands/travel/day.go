package travel

import (
	"maps"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/larder"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	food "huntbot/rules/larder"
)

const dayName = "day"

var (
	daysToPlay = call.NewInt(call.Option{Name: "days", Help: "How many days to play; by default 1", Min: 1, Max: mostDays})
	carryOn    = call.NewFlag(call.Option{Name: "carry-on", Help: "Do not stop for hunger or a grievous wound", Unlisted: true})
)

func (t travel) day() *call.Command {
	return &call.Command{
		Name:    dayName,
		Summary: "Play a day of travel: everyone finds food, and the party eats",
		Access:  call.GM,
		Options: slices.Concat([]call.Declared{daysToPlay}, place,
			[]call.Declared{scene.Fishing, larder.Rations, halt, hours, call.Dice, call.Secret, carryOn}),
		Changes: call.Steps(t.askDays, run.play, run.tell),
	}
}

// A run is days to be played.
type run struct {
	journey
	carriesOn bool
	typed     call.Typed
}

func (t travel) askDays(in call.Input, state *saved.Camp) (run, error) {
	if err := checkCardIsCurrent(in); err != nil {
		return run{}, err
	}
	j, err := t.askJourney(in, state)
	if err != nil {
		return run{}, err
	}
	j.days = daysToPlay.Or(in.Typed, 1)
	if !maps.Equal(j.settings.Scene, in.Settings.Scene) {
		saved.Set(in.Campaign, j.settings)
	}
	saved.TakeCharge(in.Campaign)
	saved.KeepDays(in.Campaign)
	return run{journey: j, carriesOn: carryOn.On(in.Typed), typed: in.Typed}, nil
}

// checkCardIsCurrent refuses the button of a day's card once the party is no longer where that card left it.
func checkCardIsCurrent(in call.Input) error {
	if in.PressedOn <= 0 {
		return nil
	}
	card, _ := in.Campaign.Entry(in.PressedOn)
	if left := saved.DayLeftBy(in.Campaign, card); left != in.Settings.Day() {
		return reply.Refuse("That card left the party on day %d, and it is now day %d. Use the latest day's card, or type `/day`.",
			left, in.Settings.Day())
	}
	return nil
}

// played is what a run came to, and what it left.
type played struct {
	camp.Travelled
	hunger  larder.Hunger
	left    food.Larder
	wounded []camp.Wounded
}

func (p played) lastDay() *camp.Day { return &p.Days[len(p.Days)-1] }

func (r run) play(c *camp.Camp, d dice.Dice) (p played, err error) {
	p.hunger = larder.Hunger{c.Hunger}
	p.Travelled = c.Travel(d, c.Prepare(r.Journey), r.days, r.carriesOn)
	if p.lastDay().Overran {
		return p, reply.Refuse("Under these house rules a day takes too many dice, and nothing was saved. Use fewer `hours`.")
	}
	for _, day := range p.Days {
		p.hunger = append(p.hunger, day.Hunger)
	}
	p.left = c.Larder
	p.wounded = c.Wounded
	return p, nil
}
