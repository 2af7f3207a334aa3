package camp

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
	"huntbot/rules/sheet"
	"huntbot/rules/wsg"
)

// WSG is the Wilderness Survival Guide.
var WSG System = guide{}

type guide struct{ byDex }

// An Encounter is game that was found by the Guide's rules, and the volley at it.
type Encounter struct {
	wsg.Sighting
	Animal rules.Species
	Target wsg.Target
	Shots  []wsg.Shot
	Bag    wsg.Bag
	// OutOfMissiles and AtKills report the limit that ended the volley, if one did.
	OutOfMissiles, AtKills bool
}

// Shooter is the place in the group of whoever loosed a shot.
func (e *Encounter) Shooter(shot wsg.Shot) int { return e.Shooters[shot.Turn] }

func (guide) Name() string { return "wsg" }

var guideTraits = Traits{
	Title:   "Wilderness Survival Guide",
	ByLand:  true,
	ByTime:  true,
	Volleys: true,
	MayRead: []sheet.Field{sheet.AC5, sheet.Dex},
}

func (guide) Traits() Traits { return guideTraits }

func (guide) Reads(r *Rules, hunter *Hunter) []sheet.Field {
	switch {
	case !r.WSG.CanShoot(hunter.Weapon):
		return []sheet.Field{sheet.Weapon}
	case hunter.Slots == 0:
		return []sheet.Field{sheet.Weapon, sheet.Proficiency}
	}
	return []sheet.Field{sheet.Weapon, sheet.Proficiency, sheet.Wis}
}

func (guide) Minutes(r *Rules) int { return r.WSG.Minutes }

func (guide) Hindrance(r *Rules, group Group) Hindrance {
	switch {
	case slices.ContainsFunc(group, func(h *Hunter) bool { return r.WSG.CanShoot(h.Weapon) }):
		return Unhindered
	case group[0].Weapon.Missile():
		return TooLight
	}
	return NoHuntingWeapon
}

func (guide) Aptitude(r *Rules, hunt *Hunt, hunter *Hunter) Aptitude {
	if r.WSG.CanShoot(hunter.Weapon) && hunter.CanSee(hunt.Scene) && hunt.ChanceOfGame(r, Group{hunter}).Total() > 0 {
		return CanHunt
	}
	return CannotHunt
}

// ChanceOfGame is a group's chance of finding game by the Guide.
func (h *Hunt) ChanceOfGame(r *Rules, group Group) wsg.Chance {
	return r.WSG.ChanceOfGame(h.Scene, len(group), h.Modifier)
}

// WSG is what the Guide needs of the hunter's sheet.
func (h *Hunter) WSG() wsg.Hunter { return wsg.Hunter{Weapon: h.Weapon, Wis: h.Wis, Slots: h.Slots} }

func (guide) sheets(group Group) []wsg.Hunter {
	sheets := make([]wsg.Hunter, len(group))
	for i, hunter := range group {
		sheets[i] = hunter.WSG()
	}
	return sheets
}

func (g guide) Attempt(c *Camp, d dice.Dice, hunt *Hunt, group Group, missiles int) (Attempt, bool) {
	tables := c.Rules.WSG
	chance := hunt.ChanceOfGame(&c.Rules, group).Total()
	if chance <= 0 {
		return Attempt{}, false
	}
	search := tables.Search(d, chance)
	if !search.Passed {
		return Attempt{Search: search}, true
	}

	e := &Encounter{Sighting: tables.Sight(d, g.sheets(group), search)}
	e.Animal = g.species(c, hunt, e.Game.Size)
	e.Target = tables.Aim(e.Sighting, c.Rules.Sizes)
	e.Bag, e.Shots = tables.Shoot(d, e.Target, missiles, hunt.Kills)
	e.OutOfMissiles = e.Bag.Missiles == missiles
	e.AtKills = e.Bag.Killed == hunt.Kills

	attempt := Attempt{Search: search, Encounter: e, Yield: e.Bag.Yield(e.Target)}
	if e.Bag.Killed > 0 {
		firstKill := e.Shots[slices.IndexFunc(e.Shots, func(shot wsg.Shot) bool { return shot.Kills })]
		lot := c.NewLot(g, hunt.Scene, e.Animal, e.Bag.Killed, attempt.Food)
		attempt.Kill = c.bag(lot, group[e.Shooter(firstKill)].Name, hunt.Scene)
	}
	if e.Bag.Wounded > 0 {
		wounded := c.NewWounded(hunt.Scene, e.Animal, e.Bag.Hits)
		for i, hunter := range group {
			inRange := slices.Contains(e.Shooters, i)
			wounded.Join(&c.Rules, hunter, e.Skilled(i) && inRange)
		}
		attempt.Wounded = c.leaveWounded(wounded)
	}
	return attempt, true
}

// species is the animal that was asked for, unless the die has given another size.
func (guide) species(c *Camp, hunt *Hunt, size rules.Size) rules.Species {
	if asked := sized(hunt.Game, size); asked.Name != "" && asked.Size == size {
		return asked
	}
	return c.native(hunt.Scene, unnamed(size), func(a *rules.Animal) bool { return a.Size == size })
}

func (g guide) Forecaster(r *Rules, every *dice.Enumerator, hunt *Hunt) func(Group) odds.Attempt {
	forecaster := r.WSG.Forecaster(every, r.Sizes, hunt.Kills)
	return func(group Group) odds.Attempt {
		return forecaster.Attempt(g.sheets(group), hunt.ChanceOfGame(r, group).Total())
	}
}
