package saved

import (
	"slices"

	"huntbot/rules/camp"
	"huntbot/rules/pack"
	"huntbot/rules/sheet"
	"huntbot/store"
)

var (
	trains = store.Define[pack.Train]("animals")
	wants  = store.Define[camp.Wants]("wants")
)

func readTrain(c *Camp) pack.Train {
	train, _ := trains.Get(c.campaign, "")
	return train
}

func writeTrain(c *Camp, train pack.Train) {
	switch {
	case slices.Equal(train, readTrain(c)):
	case len(train) == 0:
		trains.Delete(c.campaign, "")
	default:
		trains.Put(c.campaign, "", train)
	}
}

func readWants(c *Camp) camp.Wants { return wantsBeside(c, c.loaded.Want) }

// wantsBeside reads the hunters' wants. Earlier releases kept only the one count that is now for those
// with no sheet. Until a day saves the hunters' own, they take that, so an older day can still be undone.
func wantsBeside(c *Camp, shared camp.Want) camp.Wants {
	all, areSaved := wants.Get(c.campaign, "")
	if areSaved || shared.Hunger == 0 {
		return all
	}
	for _, hunter := range allSheets(c) {
		if hunter.StartingHunger() == sheet.FromTheParty {
			all = append(all, camp.Wanting{Since: hunter.Since, Want: camp.Want{Hunger: shared.Hunger}})
		}
	}
	return all
}

func writeWants(c *Camp, now camp.Wants) {
	switch {
	case c.DaysPassed == c.loaded.DaysPassed, slices.Equal(now, wantsBeside(c, c.Want)):
	case len(now) == 0 && c.Hunger == 0:
		wants.Delete(c.campaign, "")
	default:
		wants.Put(c.campaign, "", append(camp.Wants{}, now...))
	}
}
