package wsg

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// A Target is all that a volley depends on. The first Skilled of the Shooters hit harder.
// The zero value is no game at all.
type Target struct {
	rules.Build
	GameRoll, Herd    int
	Shooters, Skilled int
}

// Aim reduces a sighting to its target.
func (t *Tables) Aim(s Sighting, sizes rules.Sizes) Target {
	if !s.Search.Passed {
		return Target{}
	}
	target := Target{Build: sizes.Of(s.Game.Size), GameRoll: s.GameRoll.Value, Herd: s.Herd.Total, Shooters: len(s.Shooters)}
	shared := t.Volley.SkillApplies == "party" && slices.ContainsFunc(s.Checks, func(c Check) bool { return c.Passed })
	for _, hunter := range s.Shooters {
		if shared || s.Skilled(hunter) {
			target.Skilled++
		}
	}
	return target
}

// A Shot is one missile. Turn is the shooter's place in the order of shooting, Animal counts from
// 1, and Hits is what that animal has taken, this shot's Worth included.
type Shot struct {
	dice.Test
	Turn, Animal int
	Worth, Hits  int
	Kills        bool
}

// A Bag is how a volley ended. Hits is what the wounded animal, if any, has taken.
type Bag struct {
	Killed, Wounded, Escaped int
	Hits, Missiles           int
}

// Shoot looses missiles until one fails to beat the game roll, and shows each to watch.
func (t *Tables) Shoot(d dice.Dice, target Target, missiles, kills int, watch func(Shot)) Bag {
	var bag Bag
	for target.Shooters > 0 && bag.Missiles < missiles && bag.Killed < min(kills, target.Herd) {
		shot := Shot{Turn: bag.Missiles % target.Shooters, Animal: bag.Killed + 1}
		shot.Test = dice.AtLeast(d, "shot", t.Volley.Die, target.GameRoll+1)
		if shot.Passed && shot.Turn < target.Skilled {
			shot.Worth = t.Volley.SkilledHit
		} else if shot.Passed {
			shot.Worth = 1
		}
		bag.Missiles++
		bag.Hits += shot.Worth
		shot.Hits = bag.Hits
		shot.Kills = bag.Hits >= target.Hits
		if shot.Kills {
			bag.Killed++
			bag.Hits = 0
		}
		watch(shot)
		if !shot.Passed || t.Volley.EndsWhenLast == "wounded" && shot.Animal == target.Herd {
			break
		}
	}
	bag.Wounded = min(bag.Hits, 1)
	bag.Escaped = target.Herd - bag.Killed - bag.Wounded
	return bag
}

// Yield is what a volley at target came to.
func (b Bag) Yield(target Target) rules.Yield {
	return rules.Yield{Found: target.Herd > 0, Killed: b.Killed > 0, Food: b.Killed * target.Food, Missiles: b.Missiles}
}
