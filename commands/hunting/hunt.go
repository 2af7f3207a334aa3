package hunting

import (
	"cmp"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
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
		Summary: "Go hunting: look for game and shoot at it",
		Options: slices.Concat(loneOptions, call.EveryRoll),
		Rolls:   true,
		Changes: call.Steps(s.asking(huntCommand, oneHunter), (*Outing).play, (*Outing).tell),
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
func (s Systems) muster(in call.Input, state *saved.Camp, who rollCall) (*Outing, error) {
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
	var land camp.Land
	if p.IsRoster {
		land = o.landOf(in, state)
	}
	return o, o.enlist(in.Notes, p, land)
}

// landOf gives the outing's place as those who gather there find it.
func (o *Outing) landOf(in call.Input, state *saved.Camp) camp.Land {
	land := camp.Land{Hunt: o.Hunt, Hours: in.Book.Day.Hours}
	land.Hunt.Scene.Time = cmp.Or(o.Hunt.Scene.Time, scene.Saved(in).Time)
	moved := scene.Move(in, in.Settings, scene.Terrain, scene.Climate) // the party's spot is not in another place
	if water := camp.WaterOf(moved.Fishing); water != "" {
		state.LoadSpot()
		land.Water = prose.If(state.Spot.Empty, "", water)
	}
	return land
}

func (s Systems) asking(command string, who rollCall) func(call.Input, *saved.Camp) (*Outing, error) {
	return func(in call.Input, state *saved.Camp) (*Outing, error) {
		o, err := s.muster(in, state, who)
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

// keepToLimit leaves behind those who have no hunts left today, and refuses more attempts than another has.
func (o *Outing) keepToLimit(c *camp.Camp, limit int) error {
	if limit == 0 {
		return nil
	}
	going := slices.Concat(o.asGrouped...)
	o.leaveBehind("no hunts left today", func(m *party.Member) bool { return c.Used(&m.Hunter).Attempts >= limit })
	o.errands = slices.DeleteFunc(o.errands, func(e camp.Errand) bool {
		spent := c.Used(e.Hunter).Attempts >= limit
		if spent {
			going = append(going, o.Members.Member(e.Hunter))
			o.stay("no hunts left today", e.Hunter.Name)
		}
		return spent
	})
	if len(o.asGrouped)+len(o.errands) > 0 {
		going = slices.Concat(o.asGrouped...)
	}
	return party.CheckAttempts(c, limit, going, o.Hunt.Plan.Attempts)
}

// returned is what the hunters and then the gatherers came back with.
type returned struct {
	camp.Expedition
	gathered []camp.Gathered
}

func (o *Outing) play(c *camp.Camp, d dice.Dice) (back returned, err error) {
	back.Expedition = c.GoOut(d, &o.Hunt)
	if back.Overran {
		return back, reply.Refuse("Under these house rules that took more than %d dice, and nothing was saved. Use fewer `attempts`.", camp.MostDice)
	}
	for _, errand := range o.errands {
		back.gathered = append(back.gathered, c.Gather(d, errand))
	}
	return back, nil
}
