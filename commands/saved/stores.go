package saved

import (
	"strings"

	"huntbot/rules/camp"
	"huntbot/rules/larder"
	"huntbot/store"
)

// Fresh food is counted by its last day, and hides by quality and animal.
var (
	fresh     = store.Pool("fresh")
	preserved = store.Pool("preserved")
	hidesPool = store.Pool("hides")
)

func readLarder(c *Camp) larder.Larder {
	food := larder.Larder{Preserved: c.campaign.Amount(preserved, 0)}
	for _, count := range c.campaign.Counts(fresh, c.loaded.Day()) {
		food.Batches = append(food.Batches, larder.Batch{LastDay: count.Day, Food: count.Amount})
	}
	return food
}

func writeLarder(c *Camp, food larder.Larder) {
	for _, count := range c.campaign.Counts(fresh, c.loaded.Day()) {
		c.campaign.Add(fresh, count.Day, -count.Amount)
	}
	for _, batch := range food.Batches {
		c.campaign.Add(fresh, batch.LastDay, batch.Food)
	}
	setCount(c.campaign, preserved, food.Preserved)
}

// FoodChanged reports whether the command has changed the larder.
func FoodChanged(c *store.Campaign) bool { return c.Recounts(fresh, preserved) }

var hides = shelf[camp.Hide, camp.Hides]{all: allHides, find: findHides, put: putHides, remove: removeHides}

func nameOf(hide camp.Hide) string { return hidesPool + "/" + hide.Quality + "/" + hide.Animal }

func allHides(c *Camp) (all []camp.Hides) {
	for _, count := range c.campaign.CountsUnder(hidesPool) {
		quality, animal, _ := strings.Cut(strings.TrimPrefix(count.Name, hidesPool+"/"), "/")
		all = append(all, camp.Hides{Hide: camp.Hide{Quality: quality, Animal: animal}, Count: count.Amount})
	}
	return all
}

func findHides(c *Camp, hide camp.Hide) (camp.Hides, bool) {
	held := camp.Hides{Hide: hide, Count: c.campaign.Amount(nameOf(hide), 0)}
	return held, held.Count > 0
}

func putHides(c *Camp, held camp.Hides) { setCount(c.campaign, nameOf(held.Hide), held.Count) }

func removeHides(c *Camp, hide camp.Hide) { setCount(c.campaign, nameOf(hide), 0) }
