package rules_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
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

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // -rapid.seed=0 explores afresh
	os.Exit(m.Run())
}

var (
	book     = configs.Printed()
	shortBow = book.Weapons["short-bow"]
)

func seeded(seed uint64) *dice.Cup { return dice.NewCup(rand.New(rand.NewPCG(seed, 1)), nil) }

func anyParty(t *rapid.T) []wsg.Hunter {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) wsg.Hunter {
		return wsg.Hunter{
			Weapon: book.Weapons[rapid.SampledFrom(book.WeaponNames).Draw(t, "weapon")],
			Wis:    rapid.IntRange(1, 50).Draw(t, "wis"),
			Slots:  rapid.IntRange(0, 5).Draw(t, "slots"),
		}
	}), 1, 8).Draw(t, "party")
}

func TestAVolleyAccountsForTheHerd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tables, cup := book.WSG, seeded(rapid.Uint64().Draw(t, "seed"))
		tables.Volley.EndsWhenLast = rapid.SampledFrom([]string{"dead", "wounded"}).Draw(t, "ends")
		missiles, kills := rapid.IntRange(1, 30).Draw(t, "missiles"), rapid.IntRange(1, 13).Draw(t, "kills")
		seen := tables.Stalk(cup, anyParty(t), 100)
		before, dropped := len(cup.Rolled), 0
		target := tables.Aim(seen, book.Sizes)
		bag := tables.Shoot(cup, target, missiles, kills, func(shot wsg.Shot) {
			if shot.Kills {
				dropped++
			}
		})
		if bag.Killed+bag.Wounded+bag.Escaped != seen.Herd.Total || bag.Escaped < 0 || bag.Killed != dropped || bag.Killed > kills ||
			bag.Hits >= target.Hits || bag.Missiles > missiles || bag.Missiles != len(cup.Rolled)-before {
			t.Fatalf("%+v at %+v", bag, target)
		}
	})
}

// An expedition is groups that can be both played and enumerated.
type expedition struct {
	play     func(d dice.Dice, group, missiles int) rules.Yield
	attempts func(*dice.Enumerator) []odds.Attempt
}

func wsgExpedition(book *configs.Book, kills, chance int, groups ...[]wsg.Hunter) expedition {
	return expedition{
		play: func(d dice.Dice, group, missiles int) rules.Yield {
			target := book.WSG.Aim(book.WSG.Stalk(d, groups[group], chance), book.Sizes)
			return book.WSG.Shoot(d, target, missiles, kills, func(wsg.Shot) {}).Yield(target)
		},
		attempts: func(every *dice.Enumerator) (attempts []odds.Attempt) {
			forecaster := book.WSG.Forecaster(every, book.Sizes, kills)
			for _, group := range groups {
				attempts = append(attempts, forecaster.Attempt(group, chance))
			}
			return attempts
		},
	}
}

func percentileExpedition(ranks ...int) expedition {
	tables := &book.Percentile
	return expedition{
		play: func(d dice.Dice, group, _ int) rules.Yield {
			return tables.Resolve(d, tables.Roll(d, "", percentile.Bonus{Skill: tables.HuntSkill(19, ranks[group])}).Band, ranks[group], 15).Yield()
		},
		attempts: func(every *dice.Enumerator) (attempts []odds.Attempt) {
			day := tables.Forecaster(every)
			for _, rank := range ranks {
				attempts = append(attempts, func(int) dice.Spread[rules.Yield] { return day(tables.HuntSkill(19, rank), rank, 15) })
			}
			return attempts
		},
	}
}

func (e expedition) odds(plan rules.Plan) odds.Odds {
	every := dice.NewEnumerator(rules.Unlimited)
	return odds.Of(every, plan, e.attempts(every))
}

func whole(plan rules.Plan, groups int, attempt func(group, missiles int) rules.Yield) (all rules.Yield) {
	plan.Run(groups, func(_, group, missiles int) rules.Yield {
		y := attempt(group, missiles)
		all = rules.Yield{Found: all.Found || y.Found, Killed: all.Killed || y.Killed, Injured: all.Injured || y.Injured, Food: all.Food + y.Food}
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
	return max(math.Abs(a.Game-b.Game), math.Abs(a.Kill-b.Kill), math.Abs(a.Injury-b.Injury), math.Abs(a.Enough-b.Enough)) > chance ||
		math.Abs(a.MeanFood-b.MeanFood) > food
}

var once = rules.Plan{Attempts: 1, Missiles: rules.Unlimited, Enough: rules.Unlimited}

func TestKnownOdds(t *testing.T) {
	lone := wsgExpedition(book, rules.Unlimited, 50, []wsg.Hunter{{Weapon: shortBow}}).odds(once)
	if differ(lone, odds.Odds{Game: 0.5, Kill: 0.235467, MeanFood: 0.980726}, 5e-7, 5e-7) {
		t.Errorf("a lone unskilled hunter: %+v", lone)
	}
	if got := percentileExpedition(7).odds(once).MeanFood; math.Abs(got-6.004750) > 5e-7 {
		t.Errorf("DEX 19 at rank 7: %v", got)
	}
}

func TestOddsMatchLongSimulations(t *testing.T) {
	skilled, spear := wsg.Hunter{Weapon: shortBow, Wis: 15, Slots: 1}, wsg.Hunter{Weapon: book.Weapons["spear"], Wis: 18, Slots: 2}
	housed, err := book.With(strings.NewReader("wsg: {volley: {skill_applies_to: party, ends_when_last_is: wounded}}\nsizes: {M: {food: 5}}"))
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		expedition
		plan rules.Plan
	}{
		"mixed party":      {wsgExpedition(book, rules.Unlimited, 35, []wsg.Hunter{spear, skilled, {Weapon: shortBow}}), rules.Plan{Attempts: 3, Missiles: rules.Unlimited, Enough: 8}},
		"short of arrows":  {wsgExpedition(book, 2, 45, []wsg.Hunter{skilled, spear}, []wsg.Hunter{spear}), rules.Plan{Attempts: 6, Missiles: 5, Enough: 10}},
		"house rules":      {wsgExpedition(housed, rules.Unlimited, 45, []wsg.Hunter{spear, {Weapon: shortBow}}), rules.Plan{Attempts: 4, Missiles: 7, Enough: rules.Unlimited}},
		"percentile party": {percentileExpedition(0, 1, 7), rules.Plan{Attempts: 3, Missiles: rules.Unlimited, Enough: 20}},
	} {
		const trials = 200_000
		var wholes dice.Spread[rules.Yield]
		cup, groups := seeded(7), len(c.attempts(dice.NewEnumerator(0)))
		for range trials {
			cup.Rolled = cup.Rolled[:0]
			wholes.Add(whole(c.plan, groups, func(group, missiles int) rules.Yield { return c.play(cup, group, missiles) }), 1.0/trials)
		}
		if exact, simulated := c.odds(c.plan), summarise(c.plan, wholes); differ(exact, simulated, 0.005, exact.MeanFood/100) {
			t.Errorf("%s: exact %+v, simulated %+v", name, exact, simulated)
		}
	}
}

// Small made-up attempts let a whole expedition be replayed, which checks the fast way to 1e-12.
func TestOddsMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		groups := rapid.IntRange(1, 3).Draw(t, "groups")
		plan := rules.Plan{
			Attempts: rapid.IntRange(1, 6/groups).Draw(t, "attempts"),
			Missiles: rapid.SampledFrom([]int{1, 2, 3, 5, 8, rules.Unlimited}).Draw(t, "missiles"),
			Enough:   rapid.SampledFrom([]int{1, 3, 7, 12, rules.Unlimited}).Draw(t, "enough"),
		}
		play := func(d dice.Dice, group, missiles int) rules.Yield {
			face := d.Roll("", 4).Value
			shots := min(face-1, missiles)
			return rules.Yield{Found: face > 1, Killed: shots > 1, Injured: face == group+1, Food: max(shots-1, 0) * (group + 2), Missiles: shots}
		}
		every := dice.NewEnumerator(rules.Unlimited)
		var attempts []odds.Attempt
		for group := range groups {
			attempts = append(attempts, func(missiles int) dice.Spread[rules.Yield] {
				return dice.Outcomes(every, func(d dice.Dice) rules.Yield { return play(d, group, missiles) })
			})
		}
		brute := summarise(plan, dice.Outcomes(every, func(d dice.Dice) rules.Yield {
			return whole(plan, groups, func(group, missiles int) rules.Yield { return play(d, group, missiles) })
		}))
		if fast := odds.Of(every, plan, attempts); differ(fast, brute, 1e-12, 1e-11) {
			t.Fatalf("fast %+v, brute force %+v", fast, brute)
		}
	})
}

func FuzzSpan(f *testing.F) {
	for _, seed := range []string{"7", "3-5", "-24 to 5", "-9--3", "31 Or More", "2 or less"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var span, again rules.Span
		if span.UnmarshalText([]byte(text)) == nil && (again.UnmarshalText([]byte(span.String())) != nil || again != span) {
			t.Fatalf("%q read as %v, then as %v", text, span, again)
		}
	})
}

func BenchmarkOneHuntersOdds(b *testing.B) {
	for name, e := range map[string]expedition{
		"wsg":        wsgExpedition(book, rules.Unlimited, 50, []wsg.Hunter{{Weapon: shortBow, Wis: 15, Slots: 1}}),
		"percentile": percentileExpedition(7),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				e.odds(once)
			}
		})
	}
}
