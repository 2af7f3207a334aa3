package wsg

import (
	"huntbot/rules"
	"huntbot/rules/dice"
)

// A melee is a round of blows, in party order, at an animal that has taken hits of those needed to kill it.
type melee struct {
	blows        []blow
	hits, needed int
}

// A blow is one hunter's chance to attack. worth is the hits that it counts for.
type blow struct{ hunter, target, worth int }

// A bout is how far a melee has got.
type bout struct {
	next, hits int
	dead, over bool
}

// Done implements [dice.State].
func (b bout) Done() bool { return b.dead || b.over }

func (m melee) start() bout { return bout{hits: m.hits, over: len(m.blows) == 0} }

func (m melee) strike(d dice.Dice, b bout) (bout, Attack) {
	blow := m.blows[b.next]
	test := dice.AtLeast(d, "attack", 20, blow.target)
	if test.Passed {
		b.hits = min(b.hits+blow.worth, m.needed)
	}
	b.next++
	b.dead = b.hits >= m.needed
	b.over = b.next == len(m.blows)
	return b, Attack{Test: test, Hunter: blow.hunter, Hits: b.hits, Kills: b.dead}
}

func (m melee) play(d dice.Dice) (attacks []Attack) {
	for b := m.start(); !b.Done(); {
		var attack Attack
		b, attack = m.strike(d, b)
		attacks = append(attacks, attack)
	}
	return attacks
}

func (m melee) chanceToKill() float64 {
	ends := new(dice.Settler[bout]).Settle(dice.NewEnumerator(rules.Unlimited), m.start(), func(d dice.Dice, b bout) bout {
		b, _ = m.strike(d, b)
		return b
	})
	return ends.Chance(func(b bout) bool { return b.dead })
}
