package saved

import (
	"cmp"
	"slices"
	"strconv"

	"huntbot/store"
)

// A Hunter is a saved sheet.
type Hunter struct {
	// Key stays the same whatever the hunter is called.
	Key  string `json:"-"`
	Name string `json:"name"`
	// Owner is a person's number, and Since is the entry that made the hunter.
	Owner int  `json:"owner"`
	Since int  `json:"since"`
	Away  bool `json:"away,omitempty"`
	// Formerly is the latest of the hunter's earlier names, which older buttons still use.
	Formerly []string `json:"formerly,omitempty"`
	// Sheet is keyed by option name.
	Sheet map[string]string `json:"sheet,omitempty"`
}

// Hunters holds a campaign's hunters.
var Hunters = store.Define[Hunter]("hunter")

// MostHunters is the most that a campaign can save.
const MostHunters = 200

// MostFormerNames is how many earlier names a hunter keeps.
const MostFormerNames = 10

// NewHunter is a blank sheet, for the entry being made to save.
func NewHunter(c *store.Campaign, name string, owner int) Hunter {
	return Hunter{Key: "#" + strconv.Itoa(c.Next()), Name: name, Owner: owner, Since: c.Next()}
}

// HunterAt reads one hunter by key.
func HunterAt(c *store.Campaign, key string) (Hunter, bool) {
	hunter, found := Hunters.Get(c, key)
	hunter.Key = key
	return hunter, found
}

// RenamedAfter reports whether a later entry changed a hunter's name.
func RenamedAfter(c *store.Campaign, hunter Hunter, entry int) bool {
	return len(hunter.Formerly) > 0 && len(Hunters.ChangedAfter(c, store.Position{After: entry}, hunter.Key, "name")) > 0
}

// Roster lists the saved hunters in party order, which is the order that they were saved in.
func Roster(c *store.Campaign) (roster []Hunter) {
	for _, record := range Hunters.All(c) {
		record.Value.Key = record.Key
		roster = append(roster, record.Value)
	}
	slices.SortFunc(roster, func(a, b Hunter) int { return cmp.Compare(a.Since, b.Since) })
	return roster
}

// HasHadHunters reports whether the party is made of saved hunters, even if none is left.
func HasHadHunters(c *store.Campaign) bool { return Hunters.EverPut(c) }

const tipped = "tipped/"

// FirstTip notes that someone is being told how to save a sheet, and reports whether it is the first time.
func FirstTip(c *store.Campaign, who string) bool {
	first := c.Amount(tipped+who, 0) == 0
	if first {
		c.Add(tipped+who, 0, 1)
	}
	return first
}
