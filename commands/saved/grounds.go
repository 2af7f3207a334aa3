package saved

import (
	"slices"
	"strconv"
	"strings"

	"huntbot/rules/camp"
	"huntbot/rules/percentile"
	"huntbot/store"
)

// surveyed starts the name of a count that lasts until the GM next sets the grounds.
func (s Settings) surveyed() string { return grounds + strconv.Itoa(s.GroundsSet) + "/" }

const (
	grounds = "grounds/"
	tried   = "tried/"
)

// GroundsTold reports whether a try has told this much of the present grounds.
func GroundsTold(c *store.Campaign, s Settings, tells string) bool {
	return c.Amount(s.surveyed()+tells, 0) > 0
}

// GroundsHidden reports whether the GM has set grounds, even decent ones, that nobody has identified.
func GroundsHidden(c *store.Campaign, s Settings) bool {
	return s.Grounds != "" && !GroundsTold(c, s, percentile.TellsQuality)
}

// LoadTries reads whether a hunter or their player has tried to identify the grounds.
func (c *Camp) LoadTries(hunter *camp.Hunter) {
	for _, who := range hunter.CountsAgainst() {
		if c.campaign.Amount(c.settings.surveyed()+tried+who, 0) > 0 {
			c.Survey.Tried = append(c.Survey.Tried, who)
		}
	}
}

func (c *Camp) saveSurvey(before camp.Survey) {
	for _, who := range c.Survey.Tried[len(before.Tried):] {
		c.campaign.Add(c.settings.surveyed()+tried+who, 0, 1)
	}
	for _, tells := range c.Survey.Told[len(before.Told):] {
		c.campaign.Add(c.settings.surveyed()+tells, 0, 1)
	}
}

// TriedAgain reports whether an entry that has just been put in force is a second try at the grounds, or a try at earlier ones.
func TriedAgain(c *store.Campaign, s Settings, e store.Entry) bool {
	return slices.ContainsFunc(e.Effects.Counts, func(n store.Count) bool {
		what, arePresent := strings.CutPrefix(n.Name, s.surveyed())
		if !arePresent {
			return strings.HasPrefix(n.Name, grounds)
		}
		return strings.HasPrefix(what, tried) && c.Amount(n.Name, 0) > 1
	})
}
