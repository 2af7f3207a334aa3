package rules_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"testing"

	"pgregory.net/rapid"

	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/dice"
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

func anyHunter(t *rapid.T) wsg.Hunter {
	return wsg.Hunter{
		Weapon: book.Weapons[rapid.SampledFrom(book.WeaponNames).Draw(t, "weapon")],
		Wis:    rapid.IntRange(1, 50).Draw(t, "wis"),
		Slots:  rapid.IntRange(0, 5).Draw(t, "slots"),
	}
}

func TestAVolleyAccountsForTheHerd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tables := book.WSG
		tables.Volley.EndsWhenLast = rapid.SampledFrom([]string{"dead", "wounded"}).Draw(t, "ends")
		cup := seeded(rapid.Uint64().Draw(t, "seed"))
		missiles := rapid.IntRange(1, 30).Draw(t, "missiles")
		kills := rapid.IntRange(1, 13).Draw(t, "kills")
		seen := tables.Stalk(cup, rapid.SliceOfN(rapid.Custom(anyHunter), 1, 8).Draw(t, "party"), 100)
		before := len(cup.Rolled)
		target := tables.Aim(seen, book.Sizes)

		bag, shots := tables.Shoot(cup, target, missiles, kills)
		dropped := 0
		for _, shot := range shots {
			if shot.Kills {
				dropped++
			}
		}
		switch {
		case bag.Killed+bag.Wounded+bag.Escaped != seen.Herd.Total || bag.Escaped < 0:
			t.Fatalf("%+v is not the herd of %+v", bag, target)
		case bag.Killed != dropped || bag.Hits >= target.Hits:
			t.Fatalf("%+v does not follow from %+v", bag, shots)
		case bag.Killed > kills || bag.Missiles > missiles:
			t.Fatalf("%+v passes a limit", bag)
		case bag.Missiles != len(cup.Rolled)-before:
			t.Fatalf("%+v took %d dice", bag, len(cup.Rolled)-before)
		}
	})
}

func FuzzSpan(f *testing.F) {
	for _, seed := range []string{"7", "3-5", "-24 to 5", "-9--3", "31 Or More", "2 or less"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var span, again rules.Span
		if span.UnmarshalText([]byte(text)) != nil {
			return
		}
		err := again.UnmarshalText([]byte(span.String()))
		if err != nil || again != span {
			t.Fatalf("%q read as %v, then as %v", text, span, again)
		}
	})
}
