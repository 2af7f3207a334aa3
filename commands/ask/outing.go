package ask

import (
	"cmp"
	"fmt"
	"slices"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

// An Outing is a hunt as it was asked for.
type Outing struct {
	Hunt    camp.Hunt
	Grounds camp.Grounds
	// Members is everyone who may go, and Fit is those of them who can leave camp, as the caller grouped them.
	Members Group
	Fit     []Group
	// InCamp says who stays behind, and why.
	InCamp []string
	// Errands are for those who gather in place of hunting.
	Errands []camp.Errand
	// SplitItself is how a party that had no chance together has split, if it has.
	SplitItself string

	in engine.Input
}

// Hunt settles where a hunt takes place and how long it lasts. It has nobody on it yet.
func Hunt(in engine.Input, system camp.System, where rules.Scene) camp.Hunt {
	traits := system.Traits()
	limit := func(option engine.Int, counts bool) int {
		if counts {
			return option.Or(in.Typed, rules.Unlimited)
		}
		in.Notes.Ignore(option)
		return rules.Unlimited
	}
	hunt := camp.Hunt{
		System: system,
		Scene:  where,
		Plan: rules.Plan{
			Attempts: Attempts.Or(in.Typed, 1),
			Missiles: limit(Missiles, traits.Volleys),
			Enough:   limit(Enough, !traits.LeavesTheShot),
		},
		Kills:    limit(Kills, traits.Volleys),
		Modifier: engine.Modifier.Or(in.Typed, 0),
	}
	if Game.In(in.Typed) {
		animal := AnimalCalled(in, Game.Value(in.Typed))
		hunt.Game = animal.Species()
	}
	return hunt
}

// NewOuting settles the system, the scene, and who of those whom find musters can leave camp.
func NewOuting(in engine.Input, find func(Muster) (Party, error)) (*Outing, error) {
	system := RuleSystem(in)
	party, err := find(MusterFor(in, system))
	if err != nil {
		return nil, err
	}
	where, err := Scene(in, Needs{Land: system.Traits().ByLand, Time: system.Traits().ByTime})
	if err == nil {
		err = CheckCountry(in, where)
	}
	if err != nil {
		return nil, err
	}
	o := &Outing{Hunt: Hunt(in, system, where), in: in}
	return o, o.enlist(party)
}

// UseGrounds has the hunt take place on these grounds.
func (o *Outing) UseGrounds(grounds camp.Grounds) {
	o.Grounds = grounds
	o.Hunt.Grounds = grounds.Modifier
}

// enlist takes along a party, but for those who cannot see. From the roster, some gather instead.
func (o *Outing) enlist(p Party) error {
	o.stay("away", p.Away...)
	o.Fit = p.Groups
	o.Members = slices.Concat(p.Groups...)
	o.noteSheets()
	if p.IsRoster {
		o.sendGatherers()
	}
	blind := o.leaveBehind("no night vision", func(m *Member) bool { return !m.CanSee(o.Hunt.Scene) })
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
func (o *Outing) noteSheets() {
	system := o.Hunt.System
	matters := slices.Clone(system.Traits().MayRead)
	for _, member := range o.Members {
		fields := system.Reads(&o.in.Camp.Rules, &member.Hunter)
		if o.Hunt.Scene.Dark() {
			fields = slices.Insert(fields, 0, sheet.NightVision)
		}
		member.Uses(system, fields...)
		matters = append(matters, fields...)
	}
	for _, field := range Fields {
		if field.In(o.in.Typed) && !slices.Contains(matters, field.Key()) {
			o.in.Notes.Ignore(field)
		}
	}
}

// Land gives the outing's place as those who gather there find it.
func (o *Outing) Land() camp.Land {
	land := camp.Land{Hunt: o.Hunt, Hours: o.in.Book.Day.Hours}
	land.Hunt.Scene.Time = cmp.Or(o.Hunt.Scene.Time, SavedScene(o.in).Time)
	there := *o.in.Camp
	TypedMove(o.in).Make(&there) // the party's spot is not in another place
	if water := camp.SpotOf(there.Fishing); water != "" && !o.in.Camp.Spot.Get().Empty {
		land.Fishing = water
	}
	return land
}

// sendGatherers takes off the hunt those whose job is another, and gives them one attempt at it.
func (o *Outing) sendGatherers() {
	o.leaveBehind("their job", func(m *Member) bool { return m.Job == camp.InCamp })
	land := o.Land()
	going := slices.Concat(o.Fit...)
	jobs := o.in.Camp.JobsOnExpedition(land, going.Hunters())
	o.takeOff(func(m *Member) bool {
		errand := camp.Errand{Hunter: &m.Hunter, Scene: land.Hunt.Scene, Attempts: 1}
		switch jobs[slices.Index(going, m)] {
		case camp.Fishing:
			errand.Quality = land.Fishing
		case camp.Hunting, camp.InCamp: // one with nothing else to do can still come along
			return false
		}
		o.Errands = append(o.Errands, errand)
		return true
	})
}

// leaveBehind keeps some members in camp, and returns their names.
func (o *Outing) leaveBehind(why string, stays func(*Member) bool) []string {
	names := o.takeOff(stays)
	o.stay(why, names...)
	return names
}

// takeOff takes some members off the hunt, and returns their names.
func (o *Outing) takeOff(stays func(*Member) bool) (names []string) {
	var groups []Group
	for _, group := range o.Fit {
		var going Group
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
	o.Fit = groups
	return names
}

func (o *Outing) stay(why string, names ...string) {
	if len(names) > 0 {
		o.InCamp = append(o.InCamp, fmt.Sprintf("In camp: %s (%s)", prose.And(names...), why))
	}
}

// hasAnyone reports whether anyone is left to hunt or gather.
func (o *Outing) hasAnyone() bool { return len(o.Fit)+len(o.Errands) > 0 }
