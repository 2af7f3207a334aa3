package hunting

import (
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

const (
	huntCommand  = "hunt"
	partyCommand = "forage-hunt"
)

// Hunt declares /hunt.
func (s Systems) Hunt() *call.Command {
	return &call.Command{
		Name:    huntCommand,
		Summary: "Go hunting: look for game and shoot at it",
		Options: slices.Concat(loneOptions, call.EveryRoll),
		Rolls:   true,
		Changes: call.Steps(s.askHunt(huntCommand, oneHunter), (*Outing).play, (*Outing).tell),
	}
}

// ForageHunt declares /forage-hunt.
func (s Systems) ForageHunt() *call.Command {
	return &call.Command{
		Name:    partyCommand,
		Summary: "Send the party out for food: the hunters hunt, and the rest gather",
		Access:  call.GM,
		Options: slices.Concat(partyOptions, call.EveryRoll),
		Rolls:   true,
		Changes: call.Steps(s.askHunt(partyCommand, party.Muster.Many), (*Outing).play, (*Outing).tell),
	}
}

// askHunt gives the first step of a command that sends hunters out.
func (s Systems) askHunt(command string, who whoGoes) func(call.Input, *saved.Camp) (*Outing, error) {
	return func(in call.Input, state *saved.Camp) (*Outing, error) {
		o, err := s.askOuting(in, state, who)
		if err != nil {
			return nil, err
		}
		o.Command = command
		if o.System.ByGrounds {
			o.UseGrounds(scene.ReadGrounds(in))
		}
		state.LoadEffort(o.Members.Hunters()...)
		if err := o.keepToLimit(&state.Camp, in.Settings.HuntsPerDay); err != nil {
			return nil, err
		}
		party.OfferSheet(in, state, o.Members[0])
		party.CheckHours(in, &state.Camp, o.Members[0], o.Hunt.Plan.Attempts, o.System.Minutes(&state.Rules))
		if o.Grounds.Hidden {
			if err := in.Notes.RefuseIfHeld("something of the hidden grounds"); err != nil {
				return nil, err
			}
		}
		return o.divideAsAsked(in.Notes)
	}
}

// A homecoming is what the hunters and then the gatherers came back with.
type homecoming struct {
	camp.Expedition
	gathered []camp.Gathered
}

func (o *Outing) play(c *camp.Camp, d dice.Dice) (back homecoming, err error) {
	back.Expedition = c.GoOut(d, &o.Hunt)
	if back.Overran {
		return back, reply.Refuse("Under these house rules that took more than %d dice, and nothing was saved. "+
			"Use fewer `attempts`.", camp.MostDice)
	}
	for _, errand := range o.errands {
		back.gathered = append(back.gathered, c.Gather(d, errand))
	}
	return back, nil
}
