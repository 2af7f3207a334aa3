package camp

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// A Hunt is who goes out, where, and for how long.
type Hunt struct {
	System System
	Scene  rules.Scene
	Plan   rules.Plan
	Groups []Group
	// Modifier helps the main roll, and Grounds is what the hunting grounds add to a percentile one.
	Modifier, Grounds int
	// Kills is where a volley stops.
	Kills int
	// Game is the animal that was asked for, if it has a name. One that the rules do not list has no size.
	Game rules.Species
}

// An Attempt is one group's try. Which of its parts are filled in depends on the system.
type Attempt struct {
	Round int
	Group Group
	rules.Yield
	// Search is the roll to find game in the AD&D systems.
	Search    dice.Test
	Encounter *Encounter
	Approach  *Approach
	Foray     *Foray
	// Kill and Wounded are what it left waiting, if anything.
	Kill    *Kill
	Wounded *Wounded
}

// An Expedition is the attempts that a hunt came to.
type Expedition struct {
	Attempts []Attempt
	// Rounds is how many rounds of attempts began, and Food is the listed food of every kill.
	Rounds, Food int
	// MinutesToday is what the busiest of its hunters has now spent today.
	MinutesToday int
	// Overran reports that it was cut short by [MostDice].
	Overran bool
}

// GoOut plays a hunt, attempt by attempt and group by group.
func (c *Camp) GoOut(d dice.Dice, hunt *Hunt) Expedition {
	var e Expedition
	hunt.Plan.Run(len(hunt.Groups), func(round, group, missiles int) rules.Yield {
		if d.Kept() > MostDice {
			e.Overran = true
			return rules.Yield{}
		}
		attempt, made := c.attempt(d, hunt, hunt.Groups[group], missiles)
		if made {
			attempt.Round = round
			e.Rounds = round
			e.Attempts = append(e.Attempts, attempt)
			e.Food += attempt.Food
		}
		return attempt.Yield
	})
	for _, hunter := range slices.Concat(hunt.Groups...) {
		e.MinutesToday = max(e.MinutesToday, c.Spent.Of(hunter.ID).Minutes)
	}
	return e
}

func (c *Camp) attempt(d dice.Dice, hunt *Hunt, group Group, missiles int) (Attempt, bool) {
	d.PassTo(group[0].ID)
	attempt, made := hunt.System.Attempt(c, d, hunt, group, missiles)
	if !made {
		return attempt, false
	}
	attempt.Group = group
	for _, hunter := range group {
		c.spend(hunter, hunt.System.Minutes(&c.Rules))
	}
	return attempt, true
}

// Kills lists what the expedition killed.
func (e Expedition) Kills() (kills []Kill) {
	for _, attempt := range e.Attempts {
		if attempt.Kill != nil {
			kills = append(kills, *attempt.Kill)
		}
	}
	return kills
}

// Wounded lists the animals that the expedition left wounded.
func (e Expedition) Wounded() (wounded []Wounded) {
	for _, attempt := range e.Attempts {
		if attempt.Wounded != nil {
			wounded = append(wounded, *attempt.Wounded)
		}
	}
	return wounded
}

// Size is how many hunters are out.
func (h *Hunt) Size() (size int) {
	for _, group := range h.Groups {
		size += len(group)
	}
	return size
}
