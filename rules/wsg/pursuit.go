package wsg

import (
	"huntbot/rules"
	"huntbot/rules/dice"
)

// Pursuit is the rules for a wounded animal. It is saved with each one.
type Pursuit struct {
	Panicked Panicked `yaml:"panicked" json:"panicked"`
	Enraged  Enraged  `yaml:"enraged" json:"enraged"`
}

// Panicked is how wounded game below size L runs.
type Panicked struct {
	Die      int        `yaml:"die" json:"die" range:"3 100"`
	Toward   rules.Span `yaml:"toward" json:"toward"`
	Across   rules.Span `yaml:"across" json:"across"`
	Away     rules.Span `yaml:"away" json:"away"`
	Hits     int        `yaml:"hits" json:"hits" range:"1 10"`
	LongShot int        `yaml:"long_shot" json:"long_shot" range:"0 100"`
}

// Enraged is how wounded game of size L fights.
type Enraged struct {
	Charge       int       `yaml:"charge" json:"charge" range:"0 100"`
	Damage       dice.Expr `yaml:"damage" json:"damage"`
	SkilledKills bool      `yaml:"skilled_hit_kills" json:"skilled_hit_kills"`
}

// A Pursuer is a hunter after a wounded animal. AC5 is the number needed to hit armour class 5.
type Pursuer struct {
	AC5     int  `json:"ac5"`
	Shooter bool `json:"shooter,omitempty"`
	Skilled bool `json:"skilled,omitempty"`
	Unarmed bool `json:"unarmed,omitempty"`
}

// An Attack is one pursuer's d20. Hits is what the animal has taken, this attack included.
type Attack struct {
	dice.Test
	Hunter, Hits int
	Kills        bool
}

// A Heading is the way that a panicked animal runs.
type Heading int

// The headings.
const (
	Toward Heading = iota
	Across
	Away
)

// A Chase is the one try at closing in on a panicked animal.
type Chase struct {
	Flight  dice.Die
	Heading Heading
	Attacks []Attack
}

// CloseIn rolls where the animal runs; those who can reach it attack until it is dead.
func (p Panicked) CloseIn(d dice.Dice, party []Pursuer, modifier int) Chase {
	chase := p.run(d)
	chase.Attacks = p.melee(party, chase.Heading, modifier).play(d)
	return chase
}

func (p Panicked) run(d dice.Dice) Chase {
	chase := Chase{Flight: d.Roll("flight", p.Die), Heading: Away}
	if p.Toward.Has(chase.Flight.Value) {
		chase.Heading = Toward
	} else if p.Across.Has(chase.Flight.Value) {
		chase.Heading = Across
	}
	return chase
}

func (p Panicked) melee(party []Pursuer, heading Heading, modifier int) melee {
	m := melee{needed: p.Hits}
	for i, pursuer := range party {
		if heading == Toward && !pursuer.Unarmed || heading == Across && pursuer.Shooter {
			m.blows = append(m.blows, blow{hunter: i, target: pursuer.AC5 - modifier, worth: 1})
		}
	}
	return m
}

// ShootFar is the long shot, which only a skilled hunter may try.
func (p Panicked) ShootFar(d dice.Dice) dice.Test {
	return dice.AtMost(d, "long shot", 100, p.LongShot)
}

// A Charge is an enraged animal's attack. Victim is a place in the party, and Pick the die that chose it, if one did.
type Charge struct {
	dice.Test
	Victim int
	Pick   dice.Die
	Damage dice.Throw
}

// Anyone leaves the choice of victim to a die.
const Anyone = -1

// Rush charges the closest hunter, or else a random one.
func (e Enraged) Rush(d dice.Dice, hunters, closest int) Charge {
	charge := Charge{Victim: max(closest, 0)}
	if closest == Anyone && hunters > 1 {
		charge.Pick = d.Roll("who is charged", hunters)
		charge.Victim = charge.Pick.Value - 1
	}
	charge.Test = dice.AtMost(d, "charge", 100, e.Charge)
	if charge.Passed {
		charge.Damage = d.Sum("damage", e.Damage)
	}
	return charge
}

// FightBack gives each armed hunter one attack, until the animal has taken the hits needed.
func (e Enraged) FightBack(d dice.Dice, party []Pursuer, hits, needed, modifier int) []Attack {
	return e.melee(party, hits, needed, modifier).play(d)
}

func (e Enraged) melee(party []Pursuer, hits, needed, modifier int) melee {
	m := melee{hits: hits, needed: needed}
	for i, pursuer := range party {
		if pursuer.Unarmed {
			continue
		}
		worth := 1
		if pursuer.Skilled && e.SkilledKills {
			worth = needed
		}
		m.blows = append(m.blows, blow{hunter: i, target: pursuer.AC5 - modifier, worth: worth})
	}
	return m
}
