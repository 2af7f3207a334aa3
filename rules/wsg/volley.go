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

// A Shot is one missile. Turn is the shooter's place in the order of shooting.
type Shot struct {
	dice.Test
	Turn  int
	Kills bool
}

// A Bag is how a volley ended. Hits is what the wounded animal, if any, has taken.
type Bag struct {
	Killed, Wounded, Escaped int
	Hits, Missiles           int
}

// A volley is how far the shooting has got.
type volley struct {
	killed, hits, missiles int
	over                   bool
}

// Done implements [dice.State].
func (v volley) Done() bool { return v.over }

// limits are where a volley stops, if no shot fails first.
type limits struct{ missiles, kills int }

func (target *Target) begin(stop limits) volley { return volley{over: volley{}.reached(target, stop)} }

func (v volley) reached(target *Target, stop limits) bool {
	return target.Shooters == 0 || v.missiles >= stop.missiles || v.killed >= min(stop.kills, target.Herd)
}

// loose shoots one missile, which must beat the game roll.
func (t *Tables) loose(d dice.Dice, target *Target, stop limits, v volley) (volley, Shot) {
	shot := Shot{Turn: v.missiles % target.Shooters}
	shot.Test = dice.AtLeast(d, "shot", t.Volley.Die, target.GameRoll+1)
	atTheLast := v.killed == target.Herd-1
	v.missiles++
	if shot.Passed && shot.Turn < target.Skilled {
		v.hits += t.Volley.SkilledHit
	} else if shot.Passed {
		v.hits++
	}
	shot.Kills = v.hits >= target.Hits
	if shot.Kills {
		v.killed++
		v.hits = 0
	}
	lastIsWounded := atTheLast && t.Volley.EndsWhenLast == "wounded"
	v.over = !shot.Passed || lastIsWounded || v.reached(target, stop)
	return v, shot
}

func (v volley) bag(target *Target) Bag {
	wounded := min(v.hits, 1)
	return Bag{Killed: v.killed, Wounded: wounded, Escaped: target.Herd - v.killed - wounded, Hits: v.hits, Missiles: v.missiles}
}

// Shoot looses missiles until one fails, or the herd, the missiles or the kills wanted run out.
func (t *Tables) Shoot(d dice.Dice, target Target, missiles, kills int) (Bag, []Shot) {
	const usualShots = 3
	shots := make([]Shot, 0, usualShots)
	stop := limits{missiles: missiles, kills: kills}
	v := target.begin(stop)
	for !v.over {
		var shot Shot
		v, shot = t.loose(d, &target, stop, v)
		shots = append(shots, shot)
	}
	return v.bag(&target), shots
}

// Yield is what a volley at target came to.
func (b Bag) Yield(target Target) rules.Yield {
	return rules.Yield{Found: target.Herd > 0, Killed: b.Killed > 0, Food: b.Killed * target.Food, Missiles: b.Missiles}
}
