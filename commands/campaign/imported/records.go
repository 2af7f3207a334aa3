package imported

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/saved"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/fishing"
	"huntbot/rules/pack"
	"huntbot/rules/percentile"
	"huntbot/rules/sheet"
	"huntbot/store"
)

// checks has the check for each kind of record. The store has already limited their sizes.
var checks = map[string]func(store.ExportRecord) error{
	store.SettingsKind: decoded(checkSettings),
	"rules":            func(store.ExportRecord) error { return nil }, // they are checked whenever they are loaded
	"hunter":           decoded(checkHunter),
	"carcass":          decoded(checkLot),
	"pelt":             decoded(checkLot),
	"wounded":          decoded(checkWounded),
	"spot":             decoded(checkSpot),
	"stalked":          decoded(checkStalked),
	"animals":          decoded(checkTrain),
	"wants":            decoded(checkWants),
}

func checkRecord(record store.ExportRecord) error { return checks[record.Kind](record) }

func decoded[T any](check func(key string, value T) error) func(store.ExportRecord) error {
	return func(record store.ExportRecord) error {
		var value T
		if err := json.Unmarshal(record.Data, &value); err != nil {
			return err
		}
		return check(record.Key, value)
	}
}

func between(number, low, high int) bool { return low <= number && number <= high }

// all takes a list of conditions, so that each can have its own line.
func all(conditions ...bool) bool { return !slices.Contains(conditions, false) }

// couldBeTyped reports whether an option accepts a value, and would save it unchanged.
func couldBeTyped(o *engine.Option, value string) bool {
	parsed, err := o.Parse(value)
	return err == nil && parsed == value
}

// couldBeARule reports whether a house rule could give a row of a table these numbers, by their range tags.
func couldBeARule[Row any](row Row) bool {
	for field, value := range reflect.ValueOf(row).Fields() {
		var low, high int
		_, err := fmt.Sscan(field.Tag.Get("range"), &low, &high)
		if err == nil && value.CanInt() && !between(int(value.Int()), low, high) {
			return false
		}
	}
	return true
}

// couldFeed reports whether the rules could give one animal so much food.
func couldFeed(food int) bool { return couldBeARule(rules.Build{Hits: 1, Food: food}) }

func checkSettings(_ string, s camp.Settings) error {
	valid := all(
		between(s.DaysPassed, 0, rules.Endless/2),
		between(s.Followers, 0, ask.Followers.Max),
		s.HuntsPerDay >= 0,
		couldWant(s.Want),
		between(s.AnimalsShort, 0, rules.Endless),
		between(s.Waterskins, 0, ask.MostGallons),
		between(s.Gallons, 0, ask.MostGallons),
		couldBeTyped(ask.Water.Option, s.Water),
		s.Moved >= 0,
		min(s.Erased.People, s.Erased.Day, s.Erased.Grounds) >= 0,
		s.Grounds == "" || slices.Contains(percentile.Qualities, s.Grounds),
		couldBeTyped(ask.Fishing.Option, s.Fishing),
		couldBeTyped(ask.Climate.Option, s.Scene.Climate),
		couldBeTyped(ask.Season.Option, s.Scene.Season),
		couldBeTyped(ask.System.Option, s.Scene.System),
		couldBeTyped(ask.Terrain.Option, s.Scene.Terrain),
		couldBeTyped(ask.Time.Option, s.Scene.Time),
	)
	if !valid {
		return errors.New("its scene is not one that can be set")
	}
	return nil
}

func checkHunter(key string, h sheet.Sheet) error {
	notAName := func(name string) bool { return name == "" || !couldBeTyped(ask.Hunter.Option, name) }
	if key == "" || notAName(h.Name) {
		return errors.New("a hunter's name is not allowed")
	}
	if len(h.Formerly) > sheet.MostFormerNames || slices.ContainsFunc(h.Formerly, notAName) {
		return errors.New("a hunter's former names are not allowed")
	}
	for _, field := range ask.Fields {
		if !couldBeTyped(field.Option, h.Fields[field.Key()]) {
			return fmt.Errorf("a hunter's %s is not allowed", field.Name)
		}
	}
	return nil
}

// largestLot is the most that any dice in a table can come to.
var largestLot = dice.Expr{Count: dice.MaxCount, Sides: dice.MaxSides, Plus: dice.MaxPlus}.Max()

func checkLot(key string, lot camp.Lot) error {
	valid := all(
		saved.IsKey(key),
		between(lot.Count, 1, largestLot),
		lot.Food >= 1,
		couldFeed(max(1, lot.Food/max(1, lot.Count))),
		lot.LastDay >= 1,
	)
	if !valid {
		return errors.New("a carcass has numbers that no kill gives")
	}
	return nil
}

func checkWounded(key string, w camp.Wounded) error {
	valid := all(
		saved.IsKey(key),
		between(len(w.Party), 1, ask.LargestParty),
		couldBeARule(rules.Build{Hits: w.Needed, Food: w.Food}),
		between(w.Hits, 0, w.Needed-1),
		!slices.ContainsFunc(w.Party, func(p camp.Pursuer) bool { return !between(p.Damage, 0, rules.Endless) }),
		couldBeARule(w.Rules.Panicked),
		couldBeARule(w.Rules.Enraged),
	)
	if !valid {
		return errors.New("a wounded animal has numbers that no hunt gives")
	}
	return nil
}

func checkStalked(key string, s camp.Stalked) error {
	valid := all(
		saved.IsKey(key),
		couldFeed(s.Food),
		len(s.People) <= ask.LargestParty,
	)
	if !valid {
		return errors.New("a stalked animal has numbers that no hunt gives")
	}
	return nil
}

func checkSpot(_ string, spot fishing.Spot) error {
	if !between(spot.Hours, 0, rules.Endless) {
		return errors.New("a fishing spot has hours that no day gives")
	}
	return nil
}

func couldWant(w camp.Want) bool { return w.Hunger >= 0 && between(w.Thirst, 0, rules.Endless) }

func checkWants(key string, wants camp.Wants) error {
	impossible := func(w camp.Wanting) bool { return w.Since < 0 || !couldWant(w.Want) }
	if key != "" || len(wants) > sheet.MostSheets || slices.ContainsFunc(wants, impossible) {
		return errors.New("its hunters have gone without for days that no journey gives")
	}
	return nil
}

func checkTrain(key string, train pack.Train) error {
	impossible := func(team pack.Team) bool {
		return team.Kind == "" || !couldBeTyped(ask.Train.Option, team.Kind) || !between(team.Count, 1, pack.MostOfAKind)
	}
	if key != "" || len(train) > pack.MostKinds || slices.ContainsFunc(train, impossible) {
		return errors.New("its animals are not ones that a party can have")
	}
	return nil
}
