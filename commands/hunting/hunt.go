package hunting

import (
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/reply"
)

// Hunt declares /hunt.
func (s Systems) Hunt() *call.Command {
	return &call.Command{
		Name: "hunt", Summary: "Go hunting", Rolls: true,
		Options: slices.Concat([]call.Declared{
			party.Weapon, Attempts, party.Name, Terrain, Climate, Season, Time, party.Proficiency, party.Wis, party.Dex, party.Rank,
			s.Option, Missiles, Kills, Game, party.NightVision, party.AC5, party.Luck, party.Per, party.Know,
		}, call.EveryRoll),
		Changes: func(c *call.Call) (reply.Reply, error) {
			hunter, err := party.One(c)
			if err != nil {
				return reply.Reply{}, err
			}
			return s.goOut(c, []party.Group{{hunter}}, nil)
		},
	}
}

func (s Systems) partyOptions() []call.Declared {
	return []call.Declared{
		Split, Attempts, party.Names, Enough, party.Size, Terrain, Climate, Season, Time, s.Option, party.Weapon,
		Missiles, Kills, Game, party.NightVision, party.Proficiency, party.Wis, party.AC5, party.Dex, party.Rank, party.Luck,
	}
}

// ForageHunt declares /forage-hunt.
func (s Systems) ForageHunt() *call.Command {
	return &call.Command{
		Name: "forage-hunt", Summary: "Send the party hunting for food", Access: call.GM, Rolls: true,
		Options: slices.Concat(s.partyOptions(), call.EveryRoll),
		Changes: func(c *call.Call) (reply.Reply, error) {
			groups, away, err := party.Many(c)
			if err != nil {
				return reply.Reply{}, err
			}
			return s.goOut(c, groups, away)
		},
	}
}

func (s Systems) goOut(c *call.Call, groups []party.Group, away []string) (reply.Reply, error) {
	o, err := s.muster(c, groups, away, true)
	if err == nil {
		o, err = o.Divide(c, o.askedSplit(c))
	}
	if err != nil {
		return reply.Reply{}, err
	}
	r, err := o.System.Hunt(c, o)
	if err != nil {
		return r, err
	}
	r.Scene = slices.Concat([]string{DescribeScene(o.Scene)}, r.Scene, o.Camp)
	if len(o.Bagged) > 0 {
		r.Totals = slices.Insert(r.Totals, 0, Total(o.Bagged))
		r.Buttons = append(r.Buttons, o.buttons(c, o.dressersSheet(c))...)
	}
	if len(c.Cup.Rolled) > 0 {
		r.Buttons = append(r.Buttons, reply.Button{Label: "Hunt again", Command: c.Command, Options: o.again(c, c.Command), Group: "again", For: reply.MakerOrGM})
	}
	return r, nil
}

// again is the options for a button that sends the outing out by a command. /hunt is told its
// hunter, as the caller may have used another by the time they press.
func (o *Outing) again(c *call.Call, command string) map[string]string {
	options := c.Again()
	if hunter := o.Groups[0][0]; command == "hunt" && hunter.Saved {
		options[party.Name.Name] = hunter.Name
	}
	return options
}

// dressersSheet carries the killer's name, and any numbers typed for them, over to the carcass.
func (o *Outing) dressersSheet(c *call.Call) map[string]string {
	sheet := map[string]string{}
	if o.killer.HasName() {
		sheet[party.Name.Name] = o.killer.Name
	}
	for _, declared := range o.System.DressesWith {
		if option := declared.Declaration(); option.Typed(c) && o.killer.Leads() {
			sheet[option.Name] = option.Value(c)
		}
	}
	return sheet
}
