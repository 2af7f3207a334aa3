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

var (
	loneOptions = []call.Declared{
		party.Weapon, Attempts, party.Name, scene.Terrain, scene.Climate, scene.Season, scene.Time,
		party.Proficiency, party.Wis, party.Dex, party.Rank, scene.System, Missiles, Kills, Game,
		party.NightVision, party.AC5, party.Luck, party.Per, party.Know,
	}
	partyOptions = []call.Declared{
		Split, Attempts, party.List, Enough, party.Size, scene.Terrain, scene.Climate, scene.Season, scene.Time, scene.System,
		party.Weapon, Missiles, Kills, Game, party.NightVision, party.Proficiency, party.Wis, party.AC5, party.Dex, party.Rank, party.Luck,
	}
)

// Hunt declares /hunt.
func (s Systems) Hunt() *call.Command {
	return &call.Command{
		Name:    huntCommand,
		Summary: "Go hunting",
		Options: slices.Concat(loneOptions, call.EveryRoll),
		Rolls:   true,
		Changes: call.Steps(s.asking(huntCommand, oneHunter), (*Outing).play, (*Outing).tell),
	}
}

// ForageHunt declares /forage-hunt.
func (s Systems) ForageHunt() *call.Command {
	return &call.Command{
		Name:    partyCommand,
		Summary: "Send the party hunting for food",
		Access:  call.GM,
		Options: slices.Concat(partyOptions, call.EveryRoll),
		Rolls:   true,
		Changes: call.Steps(s.asking(partyCommand, party.Muster.Many), (*Outing).play, (*Outing).tell),
	}
}

// A roll call finds who a command sends out.
type rollCall func(party.Muster) (party.Party, error)

func oneHunter(muster party.Muster) (party.Party, error) {
	member, err := muster.One()
	return party.Alone(member), err
}

// muster settles the system, the scene, and who can leave camp.
func (s Systems) muster(in call.Input, who rollCall) (*Outing, error) {
	system := s.Of(scene.ReadSystem(in))
	p, err := who(party.For(in, system.System))
	if err != nil {
		return nil, err
	}
	where, err := scene.Read(in, system.Needs)
	if err != nil {
		return nil, err
	}
	o := NewOuting(in, system, where)
	return o, o.enlist(in.Notes, p)
}

func (s Systems) asking(command string, who rollCall) func(call.Input, *saved.Camp) (*Outing, error) {
	return func(in call.Input, state *saved.Camp) (*Outing, error) {
		o, err := s.muster(in, who)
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
		party.CheckHours(in, &state.Camp, o.Members[0], o.Hunt.Plan.Attempts, o.System.Minutes(&state.Rules))
		if o.Grounds.Hidden {
			if err := in.Notes.RefuseIfHeld("something of the hidden grounds"); err != nil {
				return nil, err
			}
		}
		return o.Divide(o.askedSplit(in.Notes))
	}
}

// keepToLimit leaves behind those who have no hunts left today, and refuses more attempts than another has.
func (o *Outing) keepToLimit(c *camp.Camp, limit int) error {
	if limit == 0 {
		return nil
	}
	going := slices.Concat(o.asGrouped...)
	o.leaveBehind("no hunts left today", func(m *party.Member) bool { return c.Used(&m.Hunter).Attempts >= limit })
	if len(o.asGrouped) > 0 {
		going = slices.Concat(o.asGrouped...)
	}
	return party.CheckAttempts(c, limit, going, o.Hunt.Plan.Attempts)
}

func (o *Outing) play(c *camp.Camp, d dice.Dice) (camp.Expedition, error) {
	expedition := c.GoOut(d, &o.Hunt)
	if expedition.Overran {
		return expedition, reply.Refuse("Under these house rules that took more than %d dice, and nothing was saved. Use fewer `attempts`.", camp.MostDice)
	}
	return expedition, nil
}
