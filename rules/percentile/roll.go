package percentile

import "huntbot/rules/dice"

// HuntSkill is the skill for hunting and for skinning.
func (t *Tables) HuntSkill(dex, rank int) int { return t.PairSkill(dex, dex, rank) }

// PairSkill is the skill of two stats: PER and KNOW to identify grounds, DEX and KNOW to butcher.
func (t *Tables) PairSkill(first, second, rank int) int {
	doubled := (first + second - 2*t.Skill.Average) * t.Skill.PerPoint
	if t.Skill.Halves == "up" {
		doubled++
	}
	return doubled>>1 + rank*t.Skill.PerRank // a shift rounds down, where / would round toward zero
}

// An openRoll is an open-ended d100 under way. sign is what the next die counts for.
type openRoll struct {
	total, sign   int
	started, done bool
}

func (r openRoll) Done() bool { return r.done }

func (t *Tables) rollOn(d dice.Dice, why string, r openRoll) (openRoll, dice.Die) {
	die := d.Roll(why, 100)
	if !r.started {
		r.sign = 1
	}
	next := openRoll{total: r.total + r.sign*die.Value, sign: r.sign, started: true}
	switch {
	case t.OpenEnded && die.Value >= t.AddsFrom:
	case t.OpenEnded && die.Value <= t.TakesUpTo && !r.started:
		next.sign = -1
	default:
		next.sign = 0
		next.done = true
	}
	return next, die
}

// A Roll is a skill roll. If it Subtracts, every d100 after the first was taken away.
type Roll struct {
	Dice      []dice.Die
	Subtracts bool
	Bonus
	Total int
	Name  string
	Band  Band
}

// A Bonus is what is added to the dice, term by term.
type Bonus struct{ Skill, Modifier, Grounds int }

// Sum adds the terms up.
func (b Bonus) Sum() int { return b.Skill + b.Modifier + b.Grounds }

// Roll throws the open-ended d100 and adds the bonus.
func (t *Tables) Roll(d dice.Dice, why string, bonus Bonus) Roll {
	roll := Roll{Bonus: bonus}
	var open openRoll
	for !open.done {
		roll.Subtracts = open.sign < 0
		var die dice.Die
		open, die = t.rollOn(d, why, open)
		roll.Dice = append(roll.Dice, die)
	}
	roll.Total = open.total + bonus.Sum()
	roll.Name, roll.Band = t.bandOf(roll.Total)
	return roll
}

func (t *Tables) bandOf(total int) (string, Band) {
	for name, band := range t.Bands {
		if band.Total.Has(total) {
			return name, band
		}
	}
	panic("percentile: the bands were not checked for gaps")
}
