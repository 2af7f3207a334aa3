package camp

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
	"huntbot/rules/percentile"
	"huntbot/rules/sheet"
)

// Percentile is the Blue Mountain rules.
var Percentile System = blueMountain{}

type blueMountain struct{}

// A Foray is one hunter's day by the percentile rules.
type Foray struct {
	Roll percentile.Roll
	percentile.Result
}

// WholeDay is the minutes of an attempt that leaves time for nothing else.
const WholeDay = 24 * 60

func (blueMountain) Name() string { return "percentile" }

func (blueMountain) Traits() Traits {
	return Traits{Title: "percentile", ByGrounds: true, Solo: true, MayRead: []sheet.Field{sheet.Luck, sheet.Know}}
}

func (blueMountain) Reads(*Rules, *Hunter) []sheet.Field {
	return []sheet.Field{sheet.Weapon, sheet.Dex, sheet.Rank}
}

func (blueMountain) Minutes(*Rules) int { return WholeDay }

func (blueMountain) Hindrance(_ *Rules, group Group) Hindrance {
	if percentile.CanHunt(group[0].Weapon) {
		return Unhindered
	}
	return NoWeapon
}

func (blueMountain) Aptitude(_ *Rules, _ *Hunt, hunter *Hunter) Aptitude {
	switch {
	case !percentile.CanHunt(hunter.Weapon):
		return CannotHunt
	case percentile.NeedsLeave(hunter.Weapon):
		return OnlyIfTold
	}
	return CanHunt
}

func (blueMountain) bonus(r *Rules, hunt *Hunt, scores percentile.Sheet) percentile.Bonus {
	return percentile.Bonus{Skill: r.Percentile.HuntSkill(scores.Dex, scores.Rank), Modifier: hunt.Modifier, Grounds: hunt.Grounds}
}

func (b blueMountain) Attempt(c *Camp, d dice.Dice, hunt *Hunt, group Group, _ int) (Attempt, bool) {
	scores := group[0].Percentile
	foray := &Foray{Roll: c.Rules.Percentile.Roll(d, "hunt", b.bonus(&c.Rules, hunt, scores))}
	foray.Result = c.Rules.Percentile.Resolve(d, foray.Roll.Band, scores.Rank, scores.Luck)
	attempt := Attempt{Foray: foray, Yield: foray.Yield()}
	if attempt.Killed {
		lot := c.NewLot(b, hunt.Scene, b.species(c, hunt, foray.Game), foray.Game.Count, foray.Game.Food)
		attempt.Kill = c.bag(lot, group[0].Name, hunt.Scene)
	}
	return attempt, true
}

// species names a row's animal: the row's own in the temperate land that it was written for, and
// elsewhere a native that is like it, bird for bird and beast for beast.
func (blueMountain) species(c *Camp, hunt *Hunt, game percentile.Game) rules.Species {
	if hunt.Game.Name != "" {
		return sized(hunt.Game, rules.Medium)
	}
	printed := rules.Species{Name: game.Animal, Size: rules.Small, Bird: game.Bird}
	if c.Pick == nil {
		return printed
	}
	if at := slices.IndexFunc(c.Rules.Animals, func(a *rules.Animal) bool { return a.Name == game.Animal }); at >= 0 {
		printed.Plural = c.Rules.Animals[at].Plural
	}
	if hunt.Scene.Climate == "temperate" && slices.Contains(c.Rules.Percentile.HomeTerrains, hunt.Scene.Terrain) {
		return printed
	}
	like := c.Rules.Fold(game.Animal)
	return c.native(hunt.Scene, printed, func(a *rules.Animal) bool { return a.Bird == game.Bird && slices.Contains(a.Like, like) })
}

func (b blueMountain) Forecaster(r *Rules, every *dice.Enumerator, hunt *Hunt) func(Group) odds.Attempt {
	return func(group Group) odds.Attempt {
		scores := group[0].Percentile
		yields := r.Percentile.Yields(every, b.bonus(r, hunt, scores).Sum(), scores.Rank, scores.Luck)
		return func(int) odds.Yields { return yields.Each }
	}
}

func (blueMountain) Skill(r *Rules, hand *Hunter, task Task) int {
	scores := hand.Percentile
	if task == Butchering {
		return r.Percentile.PairSkill(scores.Dex, scores.Know, scores.Rank)
	}
	return r.Percentile.HuntSkill(scores.Dex, scores.Rank)
}

func (blueMountain) SkillReads(task Task) []sheet.Field {
	if task == Butchering {
		return []sheet.Field{sheet.Dex, sheet.Know, sheet.Rank}
	}
	return []sheet.Field{sheet.Dex, sheet.Rank}
}

func (b blueMountain) Roll(r *Rules, d dice.Dice, hand *Hunter, task Task, modifier int) Handiwork {
	roll := r.Percentile.Roll(d, string(task), percentile.Bonus{Skill: b.Skill(r, hand, task), Modifier: modifier})
	return Handiwork{Result: roll.Band.Dressed(), Roll: &roll}
}

// Worth values an animal by its row of the Game Table, or by the first that it stands in for, or else by its size.
func (blueMountain) Worth(r *Rules, animal rules.Animal) int {
	for _, name := range slices.Concat([]string{r.Fold(animal.Name)}, animal.Like) {
		for _, game := range r.Percentile.GameTable {
			if r.Fold(game.Animal) == name {
				return max(1, game.Food/game.Count)
			}
		}
	}
	return r.Sizes.Of(animal.Size).Food
}
