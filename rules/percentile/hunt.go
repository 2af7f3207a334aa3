package percentile

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
)

// CanHunt reports whether a weapon may be rolled for at all.
func CanHunt(w rules.Weapon) bool { return w.Kind != rules.Unarmed }

// NeedsLeave reports whether hunting with a weapon is for the GM to allow.
func NeedsLeave(w rules.Weapon) bool { return !w.Missile() || w.Kind == rules.Thrown }

// A Result is what a hunt's band led to: game, an injury, or nothing.
type Result struct {
	GameRoll  dice.Die
	GameTotal int
	Game      Game
	Hurt      bool
	Damage    dice.Throw
	// Escape passes if the wound is not grievous.
	Escape dice.Test
}

// Grievous reports a wound that is left to the GM.
func (r Result) Grievous() bool { return r.Hurt && !r.Escape.Passed }

// Yield is what the hunt came to.
func (r Result) Yield() rules.Yield {
	return rules.Yield{Found: r.Game.Count > 0, Killed: r.Game.Count > 0, Injured: r.Hurt, Food: r.Game.Food}
}

// Resolve rolls what a hunt's band calls for.
func (t *Tables) Resolve(d dice.Dice, band Band, rank, luck int) Result {
	r := Result{Hurt: band.Damage.Max() > 0}
	if band.FindsGame {
		r.GameRoll = d.Roll("game table", t.GameDie)
		r.GameTotal = r.GameRoll.Value + rank + band.Game
		r.Game = t.GameTable[slices.IndexFunc(t.GameTable, func(g Game) bool { return g.Total.Has(r.GameTotal) })]
	}
	if r.Hurt {
		r.Damage = d.Sum("damage", band.Damage)
		r.Escape = dice.AtMost(d, "grievous wound", 100, band.GrievousOver+band.GrievousLuck*luck)
	}
	return r
}
