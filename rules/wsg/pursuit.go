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
	Face    int
	Heading Heading
	Attacks []Attack
	Killed  bool
}

// CloseIn rolls where the animal runs; those who can reach it attack until it is dead.
func (p Panicked) CloseIn(d dice.Dice, party []Pursuer, modifier int) Chase {
	chase := p.run(d)
	for melee := (Melee{Needed: p.Hits, Party: len(party)}); !melee.Done(); {
		var attack *Attack
		if melee, attack = p.strike(d, melee, chase.Heading, party, modifier); attack != nil {
			chase.Attacks, chase.Killed = append(chase.Attacks, *attack), attack.Kills
		}
	}
	return chase
}

func (p Panicked) run(d dice.Dice) Chase {
	chase := Chase{Face: dice.Roll(d, "flight", p.Die), Heading: Away}
	if p.Toward.Has(chase.Face) {
		chase.Heading = Toward
	} else if p.Across.Has(chase.Face) {
		chase.Heading = Across
	}
	return chase
}

func (p Panicked) strike(d dice.Dice, m Melee, heading Heading, party []Pursuer, modifier int) (Melee, *Attack) {
	if pursuer := party[m.Next]; heading == Toward || heading == Across && pursuer.Shooter {
		return m.attack(d, pursuer.AC5-modifier, 1)
	}
	m.Next++
	return m, nil
}

// ShootFar is the long shot, which only a skilled hunter may try.
func (p Panicked) ShootFar(d dice.Dice) dice.Test {
	return dice.AtMost(d, "long shot", 100, p.LongShot)
}

// A Charge is an enraged animal's attack. Victim is a place in the party.
type Charge struct {
	dice.Test
	Victim, Damage int
	VictimRolled   bool
}

// Anyone leaves the choice of victim to a die.
const Anyone = -1

// Rush charges the closest hunter, or else a random one.
func (e Enraged) Rush(d dice.Dice, hunters, closest int) Charge {
	charge := Charge{Victim: max(closest, 0), VictimRolled: closest == Anyone && hunters > 1}
	if charge.VictimRolled {
		charge.Victim = dice.Roll(d, "who is charged", hunters) - 1
	}
	if charge.Test = dice.AtMost(d, "charge", 100, e.Charge); charge.Passed {
		charge.Damage = d.Sum("damage", e.Damage)
	}
	return charge
}

// FightBack gives each hunter one attack, until the animal has taken the hits needed.
func (e Enraged) FightBack(d dice.Dice, party []Pursuer, hits, needed, modifier int) []Attack {
	var attacks []Attack
	for melee := (Melee{Hits: hits, Needed: needed, Party: len(party)}); !melee.Done(); {
		var attack *Attack
		melee, attack = e.strike(d, melee, party, modifier)
		attacks = append(attacks, *attack)
	}
	return attacks
}

func (e Enraged) strike(d dice.Dice, m Melee, party []Pursuer, modifier int) (Melee, *Attack) {
	pursuer, worth := party[m.Next], 1
	if pursuer.Skilled && e.SkilledKills {
		worth = m.Needed
	}
	return m.attack(d, pursuer.AC5-modifier, worth)
}

// A Melee is a round of attacks in party order.
type Melee struct{ Next, Party, Hits, Needed int }

// Done reports that the animal is dead or that everyone has had a turn.
func (m Melee) Done() bool { return m.dead() || m.Next == m.Party }

func (m Melee) dead() bool { return m.Hits >= m.Needed }

func (m Melee) attack(d dice.Dice, target, worth int) (Melee, *Attack) {
	test := dice.AtLeast(d, "attack", 20, target)
	if test.Passed {
		m.Hits = min(m.Hits+worth, m.Needed)
	}
	m.Next++
	return m, &Attack{Test: test, Hunter: m.Next - 1, Hits: m.Hits, Kills: m.dead()}
}
