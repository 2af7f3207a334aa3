package wsg

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// A Hunter is what the system needs of a sheet.
type Hunter struct {
	Weapon     rules.Weapon
	Wis, Slots int
}

// CanShoot reports whether a weapon is heavy enough to hunt with.
func (t *Tables) CanShoot(w rules.Weapon) bool {
	return w.Missile() && w.Damage.Mean() >= float64(t.LeastDamage)
}

// A Chance is the percent chance of finding game, term by term.
type Chance struct {
	Base, Time, Party, Modifier int
}

// Total adds the terms up. At 0 or less there is no hunt.
func (c Chance) Total() int { return c.Base + c.Time + c.Party + c.Modifier }

// ChanceOfGame adjusts Table 31 for the time of day and the size of the party.
func (t *Tables) ChanceOfGame(scene rules.Scene, hunters, modifier int) Chance {
	companions := hunters - 1
	penalty := t.CompanionPenalty * companions
	if t.PartyPenalty == "cumulative" {
		penalty = penalty * (companions + 1) / 2
	}
	return Chance{
		Base:     t.EncounterChance.In(scene),
		Time:     t.Time.at(scene.Time),
		Party:    -penalty,
		Modifier: modifier,
	}
}

// A Check is one shooter's proficiency check. With too many companions it fails unrolled.
type Check struct {
	dice.Test
	Hunter   int
	Unrolled bool
}

// Needs works out a check before its die is rolled.
func (p Proficiency) Needs(h Hunter, companions int) (check Check) {
	if companions > len(p.Companions) {
		return Check{Unrolled: true}
	}
	onTheDie := p.OnTheDie + p.ExtraSlot*(h.Slots-1)
	if companions > 0 {
		onTheDie += p.Companions[companions-1]
	}
	failsFrom := p.FailsFrom
	if h.Slots > 1 {
		failsFrom = p.FailsFromImproved
	}
	wisdom := min(h.Wis, p.HighestWisdom)
	check.Target = min(wisdom-onTheDie, failsFrom-1)
	return check
}

// A Sighting is an attempt up to the first shot. Hunters are named by their place in the party.
type Sighting struct {
	Search   dice.Test
	Checks   []Check
	GameRoll dice.Die
	Game     Game
	Herd     dice.Throw
	// Shooters are those in range, in the order that they shoot.
	Shooters []int
}

// Skilled reports whether a hunter passed the proficiency check.
func (s Sighting) Skilled(hunter int) bool {
	return slices.ContainsFunc(s.Checks, func(c Check) bool { return c.Hunter == hunter && c.Passed })
}

// Stalk looks for game, checks each shooter's proficiency, and rolls what was found.
func (t *Tables) Stalk(d dice.Dice, party []Hunter, chance int) Sighting {
	search := t.Search(d, chance)
	if !search.Passed {
		return Sighting{Search: search}
	}
	return t.Sight(d, party, search)
}

// Search is the roll to find game.
func (t *Tables) Search(d dice.Dice, chance int) dice.Test {
	return dice.AtMost(d, "find game", 100, chance)
}

// Sight is what follows a search that found game.
func (t *Tables) Sight(d dice.Dice, party []Hunter, search dice.Test) Sighting {
	s := Sighting{Search: search}
	s.Checks = t.checkProficiency(d, party)
	s.GameRoll = d.Roll("game", t.GameDie)
	s.Game = t.Game[slices.IndexFunc(t.Game, func(g Game) bool { return g.Roll.Has(s.GameRoll.Value) })]
	s.Herd = d.Sum("number", s.Game.Number)
	for _, skilled := range []bool{true, false} {
		for i, hunter := range party {
			inRange := hunter.Weapon.Yards >= s.Game.Yards.Low
			if s.Skilled(i) == skilled && t.CanShoot(hunter.Weapon) && inRange {
				s.Shooters = append(s.Shooters, i)
			}
		}
	}
	return s
}

func (t *Tables) checkProficiency(d dice.Dice, party []Hunter) (checks []Check) {
	for i, hunter := range party {
		if hunter.Slots == 0 || !t.CanShoot(hunter.Weapon) {
			continue
		}
		check := t.Proficiency.Needs(hunter, len(party)-1)
		check.Hunter = i
		if !check.Unrolled {
			check.Test = dice.AtMost(d, "proficiency", 20, check.Target)
		}
		checks = append(checks, check)
	}
	return checks
}
