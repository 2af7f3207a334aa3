package saved

import (
	"strconv"

	"huntbot/rules/camp"
	"huntbot/rules/fishing"
	"huntbot/store"
)

// A hunter's or a player's id follows each of these, in the name of a count.
const (
	attempts = "hunts/"
	minutes  = "minutes/"
	tipped   = "tipped/"
)

// readEffort reads attempts only while they are limited, as only then are they counted.
func readEffort(c *Camp, who string) camp.Effort {
	today := c.loaded.Day()
	effort := camp.Effort{Minutes: c.campaign.Amount(minutes+who, today)}
	if c.loaded.HuntsPerDay > 0 {
		effort.Attempts = c.campaign.Amount(attempts+who, today)
	}
	return effort
}

func writeEffort(c *Camp, row camp.Row[camp.Effort]) {
	c.campaign.Add(minutes+row.Name, c.Day(), row.Now.Minutes-row.Was.Minutes)
	if c.HuntsPerDay > 0 {
		c.campaign.Add(attempts+row.Name, c.Day(), row.Now.Attempts-row.Was.Attempts)
	}
}

// spots holds the party's fishing spot, under each game day and place in which it was fished.
var spots = store.Define[fishing.Spot]("spot")

func spotKey(s *camp.Settings) string {
	day := strconv.Itoa(s.Day())
	if s.Moved == 0 {
		return day
	}
	return day + "/" + strconv.Itoa(s.Moved)
}

func readSpot(c *Camp) fishing.Spot {
	spot, _ := spots.Get(c.campaign, spotKey(&c.loaded))
	return spot
}

func writeSpot(c *Camp, spot fishing.Spot) {
	key := spotKey(&c.Settings)
	if was, _ := spots.Get(c.campaign, key); spot != was {
		spots.Put(c.campaign, key, spot)
	}
}

const grounds = "grounds/"

// groundsTold starts the name of a count that lasts until the GM next sets the grounds.
func groundsTold(s *camp.Settings) string { return grounds + strconv.Itoa(s.GroundsSet) + "/" }

func groundsTried(s *camp.Settings) string { return groundsTold(s) + "tried/" }
