package saved

import (
	"slices"
	"strconv"
	"strings"

	"huntbot/rules/camp"
	"huntbot/store"
)

// A hunter's or a player's id follows each of these, in the name of a count for the game day.
const (
	attempts = "hunts/"
	minutes  = "minutes/"
)

// PlayerID is what a player's own rolls count against, whichever hunter makes them.
func PlayerID(person int) string { return "player/" + strconv.Itoa(person) }

// LoadWorkers reads what a party has done today. What a player has done under no sheet that is here
// counts against their first hunter, so that a new sheet brings no new hours.
func (c *Camp) LoadWorkers(party camp.Group) {
	c.LoadEffort(party...)
	charged := map[int]bool{}
	for i, hunter := range party {
		if charged[hunter.Owner] {
			continue
		}
		charged[hunter.Owner] = true
		unsheeted := c.readEffort(PlayerID(hunter.Owner))
		for _, other := range party[i:] {
			if other.Owner == hunter.Owner {
				unsheeted.Minutes -= c.SpentBy(other.ID).Minutes
				unsheeted.Attempts -= c.SpentBy(other.ID).Attempts
			}
		}
		c.Charge(hunter.ID, max(0, unsheeted.Attempts), max(0, unsheeted.Minutes))
	}
}

// LoadEffort reads what the hunters and their players have done today.
func (c *Camp) LoadEffort(hunters ...*camp.Hunter) {
	for _, hunter := range hunters {
		for _, who := range hunter.CountsAgainst() {
			c.loadEffortOf(who)
		}
	}
}

func (c *Camp) loadEffortOf(who string) {
	if !slices.ContainsFunc(c.Spent, func(e camp.Effort) bool { return e.Who == who }) {
		c.Spent = append(c.Spent, c.readEffort(who))
	}
}

func (c *Camp) readEffort(who string) camp.Effort {
	effort := camp.Effort{Who: who, Minutes: c.campaign.Amount(minutes+who, c.Day)}
	if c.settings.HuntsPerDay > 0 {
		effort.Attempts = c.campaign.Amount(attempts+who, c.Day)
	}
	return effort
}

// saveEffort counts attempts only while they are limited. Once the day is over, none of it matters.
func (c *Camp) saveEffort(before *camp.Camp) {
	for _, effort := range c.Spent {
		earlier := before.SpentBy(effort.Who)
		c.campaign.Add(minutes+effort.Who, c.Day, effort.Minutes-earlier.Minutes)
		if c.settings.HuntsPerDay > 0 {
			c.campaign.Add(attempts+effort.Who, c.Day, effort.Attempts-earlier.Attempts)
		}
	}
}

// PassedLimit reports whether an entry that has just been put in force takes anyone past the day's attempts.
func PassedLimit(c *store.Campaign, s Settings, e store.Entry) bool {
	return s.HuntsPerDay > 0 && slices.ContainsFunc(e.Effects.Counts, func(n store.Count) bool {
		return strings.HasPrefix(n.Name, attempts) && c.Amount(n.Name, n.Day) > s.HuntsPerDay
	})
}
