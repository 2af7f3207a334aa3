package camp

import (
	"cmp"

	"huntbot/rules"
	"huntbot/rules/fishing"
	"huntbot/rules/water"
)

// Settings is what the GM has set, and the game day. Its JSON is part of the stored format.
type Settings struct {
	DaysPassed int `json:"days_passed,omitempty"`
	Whereabouts
	HuntsPerDay int `json:"hunts_per_day,omitempty"`
	// Followers are mouths beyond the saved hunters.
	Followers    int  `json:"followers,omitempty"`
	TrustPlayers bool `json:"trust_players,omitempty"`
	// Waterskins and Gallons are read with [Settings.Skins].
	Waterskins int `json:"waterskins,omitempty"`
	Gallons    int `json:"gallons,omitempty"`
	// Want is shared by all who have no sheet, and AnimalsShort is the days in a row that the animals have lacked something.
	Want
	AnimalsShort int `json:"animals_short,omitempty"`
	// HouseRules is the digest of the campaign's rules file.
	HouseRules string  `json:"rules,omitempty"`
	Erased     Erasure `json:"erased,omitzero"`
}

// Whereabouts is where the party is, and what the GM has said of the place.
type Whereabouts struct {
	Scene   SavedScene `json:"scene,omitzero"`
	Grounds string     `json:"grounds,omitempty"`
	// Fishing is the quality of the party's spot.
	Fishing string `json:"fishing,omitempty"`
	// Water is how much there is here, if the GM has said.
	Water string `json:"water,omitempty"`
	// Moved is the entry that brought the party to its present land, and GroundsSet the one that set the grounds.
	Moved      int `json:"moved,omitempty"`
	GroundsSet int `json:"grounds_set,omitempty"`
}

// A SavedScene is as much of a scene as the GM has given, and the rule system. The rest is assumed.
type SavedScene struct {
	Climate string `json:"climate,omitempty"`
	Season  string `json:"season,omitempty"`
	System  string `json:"system,omitempty"`
	Terrain string `json:"terrain,omitempty"`
	Time    string `json:"time,omitempty"`
}

// Day is the game day, counted from 1.
func (s *Settings) Day() int { return s.DaysPassed + 1 }

// Skins is the party's water. It is never more than they hold, whichever entries have been undone.
func (s *Settings) Skins() water.Skins { return water.Skins{Hold: s.Waterskins}.Add(s.Gallons) }

// SetSkins changes the party's water.
func (s *Settings) SetSkins(skins water.Skins) {
	s.Waterskins = skins.Hold
	s.Gallons = skins.Gallons
}

// LeftBehind is what a move has cleared.
type LeftBehind struct{ Spot, Water, Grounds bool }

// Move saves as much of a scene as is given. In a new terrain or climate, what was known of the old place is left behind.
func (c *Camp) Move(to SavedScene, assumed rules.Scene) (left LeftBehind) {
	from := c.Scene
	c.Scene = SavedScene{
		Climate: cmp.Or(to.Climate, from.Climate),
		Season:  cmp.Or(to.Season, from.Season),
		System:  cmp.Or(to.System, from.System),
		Terrain: cmp.Or(to.Terrain, from.Terrain),
		Time:    cmp.Or(to.Time, from.Time),
	}
	sameTerrain := cmp.Or(c.Scene.Terrain, assumed.Terrain) == cmp.Or(from.Terrain, assumed.Terrain)
	sameClimate := cmp.Or(c.Scene.Climate, assumed.Climate) == cmp.Or(from.Climate, assumed.Climate)
	if sameTerrain && sameClimate {
		return left
	}
	left = LeftBehind{Spot: SpotOf(c.Fishing) != "", Water: c.Water != "", Grounds: c.Grounds != ""}
	c.leaveLand()
	return left
}

func (c *Camp) leaveLand() {
	c.Moved = c.Entry
	c.Fishing = ""
	c.Water = ""
	c.Spot = Part[fishing.Spot]{}
	c.SetGrounds("")
}

// ResetScene clears all that a GM sets with the scene.
func (c *Camp) ResetScene() {
	c.Scene = SavedScene{}
	c.Followers = 0
	c.HuntsPerDay = 0
	c.TrustPlayers = false
	c.leaveLand()
}

// TakeCharge notes that a GM has settled something.
func (c *Camp) TakeCharge() { *c.Settled.Get() += 1 }

// GMInCharge reports whether what players type over the GM's choices needs Confirm.
func (c *Camp) GMInCharge() bool { return !c.TrustPlayers && *c.Settled.Get() > 0 }

// DaysAreKept reports whether a player's hours are for the game day, and not just for each command.
func (c *Camp) DaysAreKept() bool { return *c.DaysKept.Get() > 0 }
