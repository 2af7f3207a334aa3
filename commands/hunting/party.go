package hunting

import (
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
)

// whoGoes finds who a command sends out.
type whoGoes func(party.Muster) (party.Party, error)

func oneHunter(muster party.Muster) (party.Party, error) {
	member, err := muster.One()
	return party.Alone(member), err
}

// askOuting settles the system, the scene, and who can leave camp.
func (s Systems) askOuting(in call.Input, state *saved.Camp, who whoGoes) (*Outing, error) {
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

// enlist takes along a party, but for those who cannot see. From the roster, some gather instead.
func (o *Outing) enlist(notes *call.Notes, p party.Party, where camp.Land) error {
	o.stay("away", p.Away...)
	o.asGrouped = p.Groups
	o.Members = slices.Concat(p.Groups...)
	o.noteSheets(notes)
	if p.IsRoster {
		o.sendGatherers(where)
	}
	blind := o.leaveBehind("no night vision", func(m *party.Member) bool { return !m.CanSee(o.Hunt.Scene) })
	switch {
	case o.hasAnyone():
		return nil
	case len(blind) == 0:
		return reply.Refuse("Everyone's job is to stay in camp. Change one with `/hunter set job:auto`, or say who goes with `hunters`.")
	}
	return reply.Refuse("Hunting at night needs night vision (infravision or ultravision), which %s %s. "+
		"Add `night-vision:true`, or hunt at another `time`.", prose.And(blind...), prose.If(len(blind) == 1, "lacks", "lack"))
}

// noteSheets notes where the hunters' numbers came from, and which of those typed make no difference.
func (o *Outing) noteSheets(notes *call.Notes) {
	matters := slices.Clone(o.System.MayRead)
	for _, member := range o.Members {
		fields := o.System.Reads(o.book, &member.Hunter)
		if o.Hunt.Scene.Dark() {
			fields = slices.Insert(fields, 0, party.NightVision)
		}
		member.Uses(notes, o.System.System, fields...)
		matters = append(matters, fields...)
	}
	for _, field := range party.Sheet {
		if field.In(o.Typed) && !field.Among(matters) {
			notes.Ignore(field)
		}
	}
}

// leaveBehind keeps some members in camp, and returns their names.
func (o *Outing) leaveBehind(why string, stays func(*party.Member) bool) []string {
	names := o.takeOff(stays)
	o.stay(why, names...)
	return names
}

// takeOff takes some members off the hunt, and returns their names.
func (o *Outing) takeOff(stays func(*party.Member) bool) (names []string) {
	var groups []party.Group
	for _, group := range o.asGrouped {
		var going party.Group
		for _, member := range group {
			if stays(member) {
				names = append(names, member.Name)
			} else {
				going = append(going, member)
			}
		}
		if len(going) > 0 {
			groups = append(groups, going)
		}
	}
	o.asGrouped = groups
	return names
}

func (o *Outing) stay(why string, names ...string) {
	if len(names) > 0 {
		o.inCamp = append(o.inCamp, fmt.Sprintf("In camp: %s (%s)", prose.And(names...), why))
	}
}

// keepToLimit leaves behind those who have no hunts left today, and refuses more attempts than another has.
func (o *Outing) keepToLimit(c *camp.Camp, limit int) error {
	if limit == 0 {
		return nil
	}
	const why = "no hunts left today"
	hasNoneLeft := func(m *party.Member) bool { return c.Used(&m.Hunter).Attempts >= limit }
	everyone := slices.Concat(o.asGrouped...)
	o.leaveBehind(why, hasNoneLeft)
	var errands []camp.Errand
	for _, errand := range o.errands {
		member := o.Members.Member(errand.Hunter)
		everyone = append(everyone, member)
		if hasNoneLeft(member) {
			o.stay(why, member.Name)
		} else {
			errands = append(errands, errand)
		}
	}
	o.errands = errands
	if !o.hasAnyone() {
		return party.CheckAttempts(c, limit, everyone, o.Hunt.Plan.Attempts)
	}
	return party.CheckAttempts(c, limit, slices.Concat(o.asGrouped...), o.Hunt.Plan.Attempts)
}

// hasAnyone reports whether anyone is left to hunt or gather.
func (o *Outing) hasAnyone() bool { return len(o.asGrouped)+len(o.errands) > 0 }
