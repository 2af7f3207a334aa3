// Package saved gets a camp in and out of the store. The names and the JSON here are the stored format.
package saved

import (
	"sync"

	"huntbot/rules/camp"
	"huntbot/rules/fishing"
	"huntbot/rules/larder"
	"huntbot/rules/pack"
	"huntbot/rules/sheet"
	"huntbot/store"
)

// parts lists everything that a camp holds. Loading and saving both walk it.
var parts = []part{
	settingsPart,
	whole(func(c *camp.Camp) *camp.Part[larder.Larder] { return &c.Larder }, readLarder, writeLarder),
	whole(func(c *camp.Camp) *camp.Part[fishing.Spot] { return &c.Spot }, readSpot, writeSpot),
	whole(func(c *camp.Camp) *camp.Part[pack.Train] { return &c.Train }, readTrain, writeTrain),
	whole(func(c *camp.Camp) *camp.Part[camp.Wants] { return &c.Wants }, readWants, writeWants),
	count(store.Pool("fodder"), func(c *camp.Camp) *camp.Part[int] { return &c.Fodder }),
	count("settled", func(c *camp.Camp) *camp.Part[int] { return &c.Settled }),
	count("days-kept", func(c *camp.Camp) *camp.Part[int] { return &c.DaysKept }),
	counts(always(tipped), func(c *camp.Camp) *camp.Table[int] { return &c.Tipped }),
	counts(groundsTold, func(c *camp.Camp) *camp.Table[int] { return &c.Told }),
	counts(groundsTried, func(c *camp.Camp) *camp.Table[int] { return &c.Tried }),
	table(func(c *camp.Camp) *camp.Table[camp.Effort] { return &c.Spent }, readEffort, writeEffort),
	list(func(c *camp.Camp) *camp.List[string, sheet.Sheet] { return &c.Roster }, roster),
	list(func(c *camp.Camp) *camp.List[camp.Hide, camp.Hides] { return &c.Hides }, hides),
	list(func(c *camp.Camp) *camp.List[camp.Tag, camp.Lot] { return &c.Carcasses }, Carcasses.shelf()),
	list(func(c *camp.Camp) *camp.List[camp.Tag, camp.Lot] { return &c.Pelts }, Pelts.shelf()),
	list(func(c *camp.Camp) *camp.List[camp.Tag, camp.Wounded] { return &c.Wounded }, Wounded.shelf()),
	list(func(c *camp.Camp) *camp.List[camp.Tag, camp.Stalked] { return &c.Stalked }, Stalked.shelf()),
}

// A Camp is a campaign's whole camp, and the way back to the store.
type Camp struct {
	camp.Camp
	campaign *store.Campaign
	// loaded is the settings as they were found, which say where each part is kept.
	loaded camp.Settings
	// reading lets copies of the camp be played side by side.
	reading sync.Mutex
}

// Load gives the camp as the transaction now has it. The caller adds the rules.
func Load(campaign *store.Campaign) *Camp {
	c := new(Camp)
	c.Load(campaign)
	return c
}

// Load fills an empty camp.
func (c *Camp) Load(campaign *store.Campaign) {
	c.campaign = campaign
	c.Entry = campaign.Next()
	for _, p := range parts {
		p.load(c)
	}
}

// Save makes whatever the verbs have changed part of the entry being made.
func (c *Camp) Save() {
	for _, p := range parts {
		p.save(c)
	}
}

// ReadAhead reads now what a party's journey could use of a camp, so that each copy of it need not.
func ReadAhead(c *camp.Camp, party camp.Group) {
	for _, p := range parts {
		if p.readAhead != nil {
			p.readAhead(c)
		}
	}
	for _, hunter := range party {
		c.Spent.Of(hunter.ID)
		c.Spent.Of(camp.PlayerID(hunter.Owner))
	}
}
