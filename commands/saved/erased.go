package saved

import (
	"slices"

	"huntbot/store"
)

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

func (s Settings) erasedToday() bool { return s.Day() <= s.Erased.Day }

func (s Settings) erasedATry() bool { return s.Erased.Grounds == s.GroundsSet+1 }

// MayHaveWorked reports whether a person could be one who has erased today's work, or a sheet.
func (s Settings) MayHaveWorked(person int) bool { return s.erasedToday() && person > s.Erased.People }

// MayHaveTried reports whether a person could be one who has erased a try at the present grounds.
func (s Settings) MayHaveTried(person int) bool { return s.erasedATry() && person > s.Erased.People }

// Erase removes a person's hunters and their naming as a GM, and notes what they had used up.
func Erase(c *store.Campaign, person *store.Person) {
	store.GMs.Delete(c, store.GM{Person: person.Number}.Key())
	ids := []string{PlayerID(person.Number)}
	for _, hunter := range Roster(c) {
		if hunter.Owner == person.Number {
			Hunters.Delete(c, hunter.Key)
			ids = append(ids, hunter.Key)
		}
	}

	s := SettingsOf(c)
	hadASheet := person.Hunter != "" || len(ids) > 1
	worked := hadASheet || c.Amount(minutes+ids[0], s.Day()) > 0
	hadTried := slices.ContainsFunc(ids, func(who string) bool { return c.Amount(s.surveyed()+tried+who, 0) > 0 })
	if !worked && !hadTried {
		return
	}
	if !s.erasedToday() && !s.erasedATry() {
		s.Erased = Erasure{People: c.People()}
	}
	if worked {
		s.Erased.Day = max(s.Erased.Day, s.Day())
	}
	if hadTried {
		s.Erased.Grounds = s.GroundsSet + 1
	}
	Set(c, s)
}
