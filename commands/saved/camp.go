package saved

import (
	"slices"
	"strconv"

	"huntbot/configs"
	"huntbot/rules/camp"
	"huntbot/rules/fishing"
	"huntbot/store"
)

// A Camp is as much of a campaign's camp as one command has loaded. It starts empty but for the day and the hunger,
// which is enough for a verb that only adds.
type Camp struct {
	camp.Camp

	campaign *store.Campaign
	settings Settings
	book     *configs.Book
}

// OpenCamp starts a camp for the entry being made.
func OpenCamp(campaign *store.Campaign, s Settings, book *configs.Book) *Camp {
	c := &Camp{campaign: campaign, settings: s, book: book}
	c.Camp = camp.Camp{Rules: book.Rules(), Entry: campaign.Next(), Day: s.Day(), Hunger: s.Hunger}
	return c
}

// LoadLarder reads the food.
func (c *Camp) LoadLarder() { c.Larder = LarderOf(c.campaign, c.Day) }

// mostCarcasses is the most that the party butchers unasked in one command.
const mostCarcasses = 500

// LoadCarcasses reads the kills that wait to be butchered, or of very many, those that will spoil soonest.
func (c *Camp) LoadCarcasses() { c.Carcasses = Carcasses.Soonest(c.campaign, c.Day, mostCarcasses) }

// LoadPelts reads the hides that are worth taking from the carcasses that were loaded.
func (c *Camp) LoadPelts() {
	for _, lot := range c.Carcasses {
		if c.Rules.WorthSkinning(lot) {
			c.Pelts = append(c.Pelts, Pelts.Labelled(c.campaign, lot.Tag, 1)...)
		}
	}
}

// spots holds the party's fishing spot, under each game day and place in which it was fished.
var spots = store.Define[fishing.Spot]("spot")

func (c *Camp) spotKey() string {
	day := strconv.Itoa(c.Day)
	if c.settings.Moved == 0 {
		return day
	}
	return day + "/" + strconv.Itoa(c.settings.Moved)
}

// MoveTo has the camp play under the settings of a party that may have moved.
func (c *Camp) MoveTo(s Settings) { c.settings = s }

// LoadSpot reads how much the party's spot has been fished today.
func (c *Camp) LoadSpot() { c.Spot, _ = spots.Get(c.campaign, c.spotKey()) }

func (c *Camp) saveSpot(before fishing.Spot) {
	if c.Spot != before {
		spots.Put(c.campaign, c.spotKey(), c.Spot)
	}
}

// SaveSince saves what the verbs have changed since a clone was taken.
func (c *Camp) SaveSince(before *camp.Camp) {
	saveLarder(c.campaign, before.Larder, c.Larder)
	saveCarcasses(c.campaign, before.Carcasses, c.worthKeeping(c.Carcasses))
	Pelts.save(c.campaign, before.Pelts, c.worthKeeping(c.Pelts))
	saveHides(c.campaign, before.Hides, c.Hides)
	for i := range c.Wounded {
		if c.Wounded[i].Entry == c.Entry {
			c.Wounded[i].House = HouseRulesOfPursuit(c.book, &c.Wounded[i])
		}
	}
	Wounded.save(c.campaign, before.Wounded, c.Wounded)
	Stalked.save(c.campaign, before.Stalked, c.Stalked)
	c.saveSurvey(before.Survey)
	if c.Day == before.Day {
		c.saveEffort(before)
		c.saveSpot(before.Spot)
		return
	}
	s := SettingsOf(c.campaign)
	s.DaysPassed = c.Day - 1
	s.Hunger = c.Hunger
	Set(c.campaign, s)
}

// worthKeeping leaves out the lots that were killed and spoiled within this one entry.
func (c *Camp) worthKeeping(lots []camp.Lot) []camp.Lot {
	return slices.DeleteFunc(slices.Clone(lots), func(lot camp.Lot) bool { return lot.Entry == c.Entry && lot.LastDay < c.Day })
}
