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

func (t *Tables) rollOn(d dice.Dice, why string, r openRoll) openRoll {
	face := dice.Roll(d, why, 100)
	if !r.started {
		r.sign = 1
	}
	next := openRoll{total: r.total + r.sign*face, sign: r.sign, started: true}
	switch {
	case t.OpenEnded && face >= t.AddsFrom:
	case t.OpenEnded && face <= t.TakesUpTo && !r.started:
		next.sign = -1
	default:
		next.sign, next.done = 0, true
	}
	return next
}

// A Roll is a skill roll. Terms are its d100s, negative where they were subtracted.
type Roll struct {
	Terms []int
	Total int
	Name  string
	Band
}

// Roll throws the open-ended d100 and adds bonus: the skill and any modifiers.
func (t *Tables) Roll(d dice.Dice, why string, bonus int) Roll {
	var roll Roll
	var open openRoll
	for !open.done {
		before := open.total
		open = t.rollOn(d, why, open)
		roll.Terms = append(roll.Terms, open.total-before)
	}
	roll.Total = open.total + bonus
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
