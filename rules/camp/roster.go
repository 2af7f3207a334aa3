package camp

import (
	"slices"
	"strconv"

	"huntbot/rules/sheet"
)

// NewSheet is a blank sheet, for the entry being played to save.
func (c *Camp) NewSheet(name string, owner int) sheet.Sheet {
	return sheet.Sheet{Key: "#" + strconv.Itoa(c.Entry), Name: name, Owner: owner, Since: c.Entry, Hunger: sheet.FromNothing}
}

// SheetsOf lists one person's hunters, in party order.
func (c *Camp) SheetsOf(person int) []sheet.Sheet {
	return slices.DeleteFunc(slices.Clone(c.Roster.All()), func(s sheet.Sheet) bool { return s.Owner != person })
}

// PlayerID is what a player's own rolls count against, whichever hunter makes them.
func PlayerID(person int) string { return "player/" + strconv.Itoa(person) }

// An Erasure keeps what someone had used up from being had again by erasing themselves and coming back.
// Nothing says who they were, so it covers everyone who is new since.
type Erasure struct {
	// People is how many the campaign had met by then.
	People int `json:"people,omitempty"`
	// Day is the last game day on which someone erased their work or their sheet.
	Day int `json:"day,omitempty"`
	// Grounds is one more than the entry that set the grounds at which they had had their try.
	Grounds int `json:"grounds,omitempty"`
}

func (s *Settings) erasedToday() bool { return s.Day() <= s.Erased.Day }

func (s *Settings) erasedATry() bool { return s.Erased.Grounds == s.GroundsSet+1 }

// MayHaveWorked reports whether a person could be one who has erased today's work, or a sheet.
func (s *Settings) MayHaveWorked(person int) bool { return s.erasedToday() && person > s.Erased.People }

// MayHaveTried reports whether a person could be one who has erased a try at the present grounds.
func (s *Settings) MayHaveTried(person int) bool { return s.erasedATry() && person > s.Erased.People }

// Erase removes the hunters of one of so many people, and notes what they had used up.
func (c *Camp) Erase(person, people int, hadASheet bool) {
	player := PlayerID(person)
	worked := hadASheet || c.Spent.Of(player).Minutes > 0
	tried := *c.Tried.Of(player) > 0
	for _, s := range c.SheetsOf(person) {
		c.Roster.Remove(s.Key)
		worked = true
		tried = tried || *c.Tried.Of(s.Key) > 0
	}
	if (worked || tried) && !c.erasedToday() && !c.erasedATry() {
		c.Erased = Erasure{People: people}
	}
	if worked {
		c.Erased.Day = max(c.Erased.Day, c.Day())
	}
	if tried {
		c.Erased.Grounds = c.GroundsSet + 1
	}
}
