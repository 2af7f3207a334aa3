package camp

import (
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/fishing"
	"huntbot/rules/forage"
)

// Foraged is one attempt at gathering plants.
type Foraged struct {
	Food     int
	searches [forage.MostSearches]forage.Search
	made     int
}

// Searches lists the attempt's searches.
func (f *Foraged) Searches() []forage.Search { return f.searches[:f.made] }

// PlantsFor gives a hunter's prospects of plants.
func (r *Rules) PlantsFor(h *Hunter, scene rules.Scene, modifier int) forage.Prospects {
	return r.Forage.Prospects(scene, h.Forager, modifier)
}

// Forage makes one attempt, at prospects that have a chance. What is found goes straight into the larder.
func (c *Camp) Forage(d dice.Dice, h *Hunter, scene rules.Scene, prospects forage.Prospects) (f Foraged) {
	d.PassTo(h.ID)
	f.made = c.Rules.Forage.Searches
	for i := range f.made {
		f.searches[i] = prospects.Search(d)
		f.Food += f.searches[i].Food
	}
	c.AddFresh(f.Food, scene)
	c.spend(h, c.Rules.Forage.Minutes)
	return f
}

// A Line is one hunter's fishing at one spot. Caught is their fish so far, on which their food is rounded down.
type Line struct {
	Hunter   *Hunter
	Quality  string
	Spot     *fishing.Spot
	Modifier int
	Caught   int
}

// Fished is one hour's fishing, and the Food that it added.
type Fished struct {
	fishing.Hour
	Food int
}

// Cast gives a line's next hour, before it is rolled.
func (r *Rules) Cast(line *Line, scene rules.Scene) fishing.Cast {
	angler := fishing.Angler{Fisher: line.Hunter.Fisher, Net: line.Hunter.Net, Modifier: line.Modifier}
	return r.Fishing.Cast(line.Quality, scene.Time, *line.Spot, angler)
}

// Fish spends an hour at a spot that is not empty. An hour with no fish empties it.
func (c *Camp) Fish(d dice.Dice, line *Line, scene rules.Scene) Fished {
	d.PassTo(line.Hunter.ID)
	tables := c.Rules.Fishing
	hour := c.Rules.Cast(line, scene).Fish(d)
	line.Spot.Hours++
	line.Spot.Empty = hour.Fish == 0
	fed := line.Caught / tables.ToFeedOne
	line.Caught += hour.Fish
	food := line.Caught/tables.ToFeedOne - fed
	c.AddFresh(food, scene)
	c.spend(line.Hunter, tables.Minutes)
	return Fished{Hour: hour, Food: food}
}

// An Errand is one hunter's going out for plants or, if it has a Quality of spot, for fish.
type Errand struct {
	Hunter             *Hunter
	Scene              rules.Scene
	Attempts, Modifier int
	Quality            string
	// OwnSpot is set for fishing anywhere but at the party's spot.
	OwnSpot bool
}

// Fishes reports whether the errand is for fish, and not plants.
func (e Errand) Fishes() bool { return e.Quality != "" }

// Gathered is what an errand came to. Emptied reports that its spot has no more fish.
type Gathered struct {
	Errand
	Foraged    []Foraged
	Fished     []Fished
	Fish, Food int
	Emptied    bool
	// MinutesToday is what the hunter has now spent today.
	MinutesToday int
}

// Gather runs an errand.
func (c *Camp) Gather(d dice.Dice, errand Errand) (g Gathered) {
	if errand.Fishes() {
		g = c.goFishing(d, errand)
	} else {
		g = c.goForaging(d, errand)
	}
	g.MinutesToday = c.Spent.Of(errand.Hunter.ID).Minutes
	return g
}

func (c *Camp) goForaging(d dice.Dice, errand Errand) Gathered {
	g := Gathered{Errand: errand}
	prospects := c.Rules.PlantsFor(errand.Hunter, errand.Scene, errand.Modifier)
	for range errand.Attempts {
		found := c.Forage(d, errand.Hunter, errand.Scene, prospects)
		g.Foraged = append(g.Foraged, found)
		g.Food += found.Food
	}
	return g
}

func (c *Camp) goFishing(d dice.Dice, errand Errand) Gathered {
	g := Gathered{Errand: errand}
	line := &Line{Hunter: errand.Hunter, Quality: errand.Quality, Spot: c.Spot.Get(), Modifier: errand.Modifier}
	if errand.OwnSpot {
		line.Spot = new(fishing.Spot)
	}
	for len(g.Fished) < errand.Attempts && !line.Spot.Empty {
		hour := c.Fish(d, line, errand.Scene)
		g.Fished = append(g.Fished, hour)
		g.Food += hour.Food
	}
	g.Fish = line.Caught
	g.Emptied = line.Spot.Empty
	return g
}
