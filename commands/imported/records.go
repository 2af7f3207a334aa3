package imported

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/fishing"
	"huntbot/rules/percentile"
	"huntbot/store"
)

// A kind is what one kind of record is held to. Those that a command reads by the hundred are kept small.
type kind struct {
	largest int
	check   func(key string, data []byte) error
}

func kindOf[T any](largest int, check func(key string, value T) error) kind {
	return kind{largest, func(key string, data []byte) error {
		var value T
		if err := json.Unmarshal(data, &value); err != nil {
			return err
		}
		return check(key, value)
	}}
}

var kinds = map[string]kind{
	store.SettingsKind: kindOf(4<<10, checkSettings),
	"rules":            kindOf(2<<20, func(string, string) error { return nil }), // they are checked whenever they are loaded
	"hunter":           kindOf(4<<10, checkHunter),
	"carcass":          kindOf(2<<10, checkLot),
	"pelt":             kindOf(2<<10, checkLot),
	"wounded":          kindOf(32<<10, checkWounded),
	"spot":             kindOf(1<<10, checkSpot),
	"stalked":          kindOf(4<<10, checkStalked),
}

func checkRecord(record store.ExportRecord) error {
	k := kinds[record.Kind]
	if len(record.Data) > k.largest {
		return fmt.Errorf("a record of the kind %s is too large", record.Kind)
	}
	return k.check(record.Key, record.Data)
}

func between(number, low, high int) bool { return low <= number && number <= high }

// allHold takes a list of conditions, so that each can have its own line.
func allHold(conditions ...bool) bool { return !slices.Contains(conditions, false) }

func checkSettings(_ string, s saved.Settings) error {
	sound := allHold(
		between(s.DaysPassed, 0, rules.Endless/2),
		between(s.Followers, 0, 1000),
		s.HuntsPerDay >= 0,
		s.Hunger >= 0,
		s.Grounds == "" || slices.Contains(percentile.Qualities, s.Grounds),
		couldBeTyped(scene.Fishing.Option, s.Fishing),
	)
	for _, declared := range scene.Options {
		o := declared.Declaration()
		sound = sound && couldBeTyped(o, s.Scene[o.Name])
	}
	if !sound {
		return errors.New("its scene is not one that can be set")
	}
	return nil
}

func couldBeTyped(o *call.Option, value string) bool {
	parsed, err := o.Parse(value)
	return err == nil && parsed == value
}

func checkHunter(key string, h saved.Hunter) error {
	notAName := func(name string) bool { return name == "" || !couldBeTyped(party.Name.Option, name) }
	if key == "" || notAName(h.Name) {
		return errors.New("a hunter's name is not allowed")
	}
	if len(h.Formerly) > saved.MostFormerNames || slices.ContainsFunc(h.Formerly, notAName) {
		return errors.New("a hunter's former names are not allowed")
	}
	for _, field := range party.Sheet {
		if !couldBeTyped(field.Option, h.Sheet[field.Name]) {
			return fmt.Errorf("a hunter's %s is not allowed", field.Name)
		}
	}
	return nil
}

func checkLot(key string, lot camp.Lot) error {
	const most = 1_000_000
	sound := allHold(
		saved.IsKey(key),
		between(lot.Count, 1, most),
		between(lot.Food, 1, most),
		lot.LastDay >= 1,
	)
	if !sound {
		return errors.New("a carcass has numbers that no kill gives")
	}
	return nil
}

func checkWounded(key string, w camp.Wounded) error {
	sound := allHold(
		saved.IsKey(key),
		between(len(w.Party), 1, party.LargestParty),
		between(w.Food, 1, 1000),
		between(w.Needed, 1, 10),
		between(w.Hits, 0, w.Needed-1),
		between(w.Rules.Panicked.Die, 1, 100),
		between(w.Rules.Panicked.Hits, 1, 10),
	)
	if !sound {
		return errors.New("a wounded animal has numbers that no hunt gives")
	}
	return nil
}

func checkStalked(key string, s camp.Stalked) error {
	sound := allHold(
		saved.IsKey(key),
		between(s.Food, 1, 1000),
		len(s.People) <= party.LargestParty,
	)
	if !sound {
		return errors.New("a stalked animal has numbers that no hunt gives")
	}
	return nil
}

func checkSpot(_ string, spot fishing.Spot) error {
	if !between(spot.Hours, 0, 1_000_000) {
		return errors.New("a fishing spot has hours that no day gives")
	}
	return nil
}
