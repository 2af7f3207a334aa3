// Package saved is how a campaign is kept in the store: its kinds of record and its counts, and the
// loading and saving of a camp. The names and the JSON here are the stored format.
package saved

import (
	"huntbot/rules/hunger"
	"huntbot/store"
)

// Settings is what the GM has set, and the game day.
type Settings struct {
	DaysPassed int `json:"days_passed,omitempty"`
	// Scene is keyed by option name.
	Scene   map[string]string `json:"scene,omitempty"`
	Grounds string            `json:"grounds,omitempty"`
	// Fishing is the quality of the party's spot.
	Fishing string `json:"fishing,omitempty"`
	// Moved is the entry that brought the party to its present land.
	Moved int `json:"moved,omitempty"`
	// GroundsSet is the entry that set the grounds.
	GroundsSet  int `json:"grounds_set,omitempty"`
	HuntsPerDay int `json:"hunts_per_day,omitempty"`
	// Followers are mouths beyond the saved hunters.
	Followers    int          `json:"followers,omitempty"`
	TrustPlayers bool         `json:"trust_players,omitempty"`
	Hunger       hunger.Count `json:"hunger,omitempty"`
	// Rules is the digest of the house rules.
	Rules  string  `json:"rules,omitempty"`
	Erased Erasure `json:"erased,omitzero"`
}

// Day is the game day, counted from 1.
func (s Settings) Day() int { return s.DaysPassed + 1 }

var settings = store.Define[Settings](store.SettingsKind)

// SettingsOf reads a campaign's settings.
func SettingsOf(c *store.Campaign) Settings {
	s, _ := settings.Get(c, "")
	return s
}

// Set replaces a campaign's settings.
func Set(c *store.Campaign, s Settings) { settings.Put(c, "", s) }

const daysPassedField = "days_passed"

// PassesDays reports whether an entry moved the game day.
func PassesDays(e store.Entry) bool { return settings.FieldIn(e.Effects, daysPassedField) }

// DaysPassedAfter lists the entries that have moved the game day since one.
func DaysPassedAfter(c *store.Campaign, e store.Entry) []int {
	return settings.ChangedAfter(c, e.Position(), "", daysPassedField)
}

// DayLeftBy is the game day on which an entry left the party.
func DayLeftBy(c *store.Campaign, e store.Entry) int {
	day := e.Day
	for _, after := range settings.After(c, e.Effects) {
		day = after.Value.Day()
	}
	return day
}

// These count the uses of /campaign set or /day, and of /day alone. Being counts, each can be undone from under another.
const (
	settled  = "settled"
	daysKept = "days-kept"
)

// TakeCharge notes that a GM has settled something.
func TakeCharge(c *store.Campaign) { c.Add(settled, 0, 1) }

// GMInCharge reports whether players need a GM's leave to depart from what is settled.
func GMInCharge(c *store.Campaign, s Settings) bool {
	return !s.TrustPlayers && c.Amount(settled, 0) > 0
}

// KeepDays notes that a GM has played a whole day.
func KeepDays(c *store.Campaign) { c.Add(daysKept, 0, 1) }

// DaysAreKept reports whether a player's hours are for the game day, and not just for each command.
func DaysAreKept(c *store.Campaign) bool { return c.Amount(daysKept, 0) > 0 }
