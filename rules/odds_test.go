package rules_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
	"huntbot/rules/percentile"
	"huntbot/rules/wsg"
)

// A group can be both played and enumerated.
type group struct {
	play      func(d dice.Dice, missiles int) rules.Yield
	enumerate func(*dice.Enumerator) odds.Attempt
}

func wsgGroup(book *configs.Book, kills, chance int, hunters ...wsg.Hunter) group {
	return group{
		play: func(d dice.Dice, missiles int) rules.Yield {
			target := book.WSG.Aim(book.WSG.Stalk(d, hunters, chance), book.Sizes)
			bag, _ := book.WSG.Shoot(d, target, missiles, kills)
			return bag.Yield(target)
		},
		enumerate: func(every *dice.Enumerator) odds.Attempt {
			return book.WSG.Forecaster(every, book.Sizes, kills).Attempt(hunters, chance)
		},
	}
}

func percentileGroup(rank, modifier int) group {
	const dex, luck = 19, 15
	tables := &book.Percentile
	bonus := percentile.Bonus{Skill: tables.HuntSkill(dex, rank), Modifier: modifier}
	return group{
		play: func(d dice.Dice, _ int) rules.Yield {
			return tables.Resolve(d, tables.Roll(d, "", bonus).Band, rank, luck).Yield()
		},
		enumerate: func(every *dice.Enumerator) odds.Attempt {
			return func(int) odds.Yields { return tables.Yields(every, bonus.Sum(), rank, luck).Each }
		},
	}
}

// replayed enumerates a group the slow way, by playing it down every path of its dice.
func replayed(play func(d dice.Dice, missiles int) rules.Yield) group {
	return group{play: play, enumerate: func(every *dice.Enumerator) odds.Attempt {
		return func(missiles int) odds.Yields {
			return dice.Outcomes(every, func(d dice.Dice) rules.Yield { return play(d, missiles) }).Each
		}
	}}
}

func oddsOf(plan rules.Plan, groups ...group) odds.Odds {
	every := dice.NewEnumerator(rules.Unlimited)
	var enumerated []*odds.Group
	for _, g := range groups {
		enumerated = append(enumerated, odds.NewGroup(every, g.enumerate(every)))
	}
	return odds.Of(every, plan, enumerated)
}

// whole plays an expedition, and gives what it came to.
func whole(d dice.Dice, plan rules.Plan, groups []group) (all rules.Yield) {
	plan.Run(len(groups), func(_, at, missiles int) rules.Yield {
		y := groups[at].play(d, missiles)
		all.Found = all.Found || y.Found
		all.Killed = all.Killed || y.Killed
		all.Injured = all.Injured || y.Injured
		all.Food += y.Food
		return y
	})
	return all
}

func summarise(plan rules.Plan, wholes dice.Spread[rules.Yield]) (o odds.Odds) {
	for _, y := range wholes.All {
		o.MeanFood += y.P * float64(y.Value.Food)
	}
	o.Game = wholes.Chance(func(y rules.Yield) bool { return y.Found })
	o.Kill = wholes.Chance(func(y rules.Yield) bool { return y.Killed })
	o.Injury = wholes.Chance(func(y rules.Yield) bool { return y.Injured })
	o.Enough = wholes.Chance(func(y rules.Yield) bool { return y.Food >= plan.Enough })
	return o
}

func differ(a, b odds.Odds, chance, food float64) bool {
	widest := max(math.Abs(a.Game-b.Game), math.Abs(a.Kill-b.Kill), math.Abs(a.Injury-b.Injury), math.Abs(a.Enough-b.Enough))
	return widest > chance || math.Abs(a.MeanFood-b.MeanFood) > food
}

var once = rules.Plan{Attempts: 1, Missiles: rules.Unlimited, Enough: rules.Unlimited}

func TestKnownOdds(t *testing.T) {
	lone := oddsOf(once, wsgGroup(book, rules.Unlimited, 50, wsg.Hunter{Weapon: shortBow}))
	if differ(lone, odds.Odds{Game: 0.5, Kill: 0.235467, MeanFood: 0.980726}, 5e-7, 5e-7) {
		t.Errorf("a lone unskilled hunter: %+v", lone)
	}
	ranked := oddsOf(once, percentileGroup(7, 0))
	if math.Abs(ranked.MeanFood-6.004750) > 5e-7 {
		t.Errorf("DEX 19 at rank 7: %+v", ranked)
	}
}

func TestOddsMatchLongSimulations(t *testing.T) {
	unskilled := wsg.Hunter{Weapon: shortBow}
	skilled := wsg.Hunter{Weapon: shortBow, Wis: 15, Slots: 1}
	spear := wsg.Hunter{Weapon: book.Weapons["spear"], Wis: 18, Slots: 2}
	const houseRules = "wsg: {volley: {skill_applies_to: party, ends_when_last_is: wounded}}\nsizes: {M: {food: 5}}"
	housed, err := book.With(strings.NewReader(houseRules))
	if err != nil {
		t.Fatal(err)
	}
	const endless = rules.Unlimited
	for name, c := range map[string]struct {
		plan   rules.Plan
		groups []group
	}{
		"mixed party": {
			rules.Plan{Attempts: 3, Missiles: endless, Enough: 8},
			[]group{wsgGroup(book, endless, 35, spear, skilled, unskilled)},
		},
		"short of arrows": {
			rules.Plan{Attempts: 6, Missiles: 5, Enough: 10},
			[]group{wsgGroup(book, 2, 45, skilled, spear), wsgGroup(book, 2, 45, spear)},
		},
		"house rules": {
			rules.Plan{Attempts: 4, Missiles: 7, Enough: endless},
			[]group{wsgGroup(housed, endless, 45, spear, unskilled)},
		},
		"percentile party": {
			rules.Plan{Attempts: 3, Missiles: endless, Enough: 20},
			[]group{percentileGroup(0, -100), percentileGroup(1, 0), percentileGroup(7, 60)},
		},
	} {
		const trials = 100_000
		var wholes dice.Spread[rules.Yield]
		d := dice.NewQuick(7)
		for range trials {
			wholes.Add(whole(d, c.plan, c.groups), 1.0/trials)
		}
		exact := oddsOf(c.plan, c.groups...)
		simulated := summarise(c.plan, wholes)
		if differ(exact, simulated, 0.005, exact.MeanFood/100) {
			t.Errorf("%s: exact %+v, simulated %+v", name, exact, simulated)
		}
	}
}

func TestAVolleysOddsMatchEveryPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hunters := rapid.SliceOfN(rapid.Custom(anyHunter), 1, 2).Draw(t, "party")
		fast := wsgGroup(book, rapid.IntRange(1, 13).Draw(t, "kills"), 40, hunters...)
		plan := once
		plan.Missiles = rapid.IntRange(1, 30).Draw(t, "missiles")
		got := oddsOf(plan, fast)
		want := oddsOf(plan, replayed(fast.play))
		if differ(got, want, 1e-12, 1e-11) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

// Small made-up attempts let a whole expedition be replayed, which checks the fast way to 1e-12.
func TestOddsMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var groups []group
		for at := range rapid.IntRange(1, 3).Draw(t, "groups") {
			groups = append(groups, replayed(func(d dice.Dice, missiles int) rules.Yield {
				face := d.Roll("", 4).Value
				shots := min(face-1, missiles)
				food := max(shots-1, 0) * (at + 2)
				return rules.Yield{Found: face > 1, Killed: shots > 1, Injured: face == at+1, Food: food, Missiles: shots}
			}))
		}
		plan := rules.Plan{
			Attempts: rapid.IntRange(1, 6/len(groups)).Draw(t, "attempts"),
			Missiles: rapid.SampledFrom([]int{1, 2, 3, 5, 8, rules.Unlimited}).Draw(t, "missiles"),
			Enough:   rapid.SampledFrom([]int{1, 3, 7, 12, rules.Unlimited}).Draw(t, "enough"),
		}
		wholes := dice.Outcomes(dice.NewEnumerator(rules.Unlimited), func(d dice.Dice) rules.Yield { return whole(d, plan, groups) })
		brute := summarise(plan, wholes)
		fast := oddsOf(plan, groups...)
		if differ(fast, brute, 1e-12, 1e-11) {
			t.Fatalf("fast %+v, brute force %+v", fast, brute)
		}
	})
}

func BenchmarkOneHuntersOdds(b *testing.B) {
	for name, g := range map[string]group{
		"wsg":        wsgGroup(book, rules.Unlimited, 50, wsg.Hunter{Weapon: shortBow, Wis: 15, Slots: 1}),
		"percentile": percentileGroup(7, 0),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				oddsOf(once, g)
			}
		})
	}
}
