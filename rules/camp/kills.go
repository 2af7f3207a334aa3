package camp

import "huntbot/rules"

// A Lot is the animals of one kill. Food is the listed person-days of them all, and System is the
// name of the rules that it is butchered and skinned by.
type Lot struct {
	Tag `json:"-"`
	rules.Species
	Count   int    `json:"count"`
	Food    int    `json:"food"`
	System  string `json:"system"`
	LastDay int    `json:"last_day"`
}

// GoodUntil is the last game day on which the lot can be butchered or skinned.
func (l Lot) GoodUntil() int { return l.LastDay }

// A Kill is a lot as it fell: who killed it and where, and which tasks it waits for.
type Kill struct {
	Lot
	By                string
	Scene             rules.Scene
	ToButcher, ToSkin bool
}

// NewLot describes animals that were killed today.
func (c *Camp) NewLot(system System, scene rules.Scene, animal rules.Species, count, food int) Lot {
	return Lot{Species: animal, Count: count, Food: food, System: system.Name(), LastDay: c.Rules.Larder.LastDay(c.Day(), scene)}
}

// bag leaves a lot waiting.
func (c *Camp) bag(lot Lot, by string, scene rules.Scene) *Kill {
	lot.Tag = c.tagLot()
	kill := &Kill{Lot: lot, By: by, Scene: scene, ToButcher: c.Rules.Butchering.Required, ToSkin: lot.HasHide()}
	if kill.ToButcher {
		c.Carcasses.Put(lot)
	} else {
		c.Larder.Get().Add(lot.Food, lot.LastDay)
	}
	if kill.ToSkin {
		c.Pelts.Put(lot)
	}
	return kill
}

// An Origin is where a waiting animal was met, which decides how its meat keeps, and the last game day that it waits.
type Origin struct {
	Climate string `json:"climate"`
	Season  string `json:"season,omitempty"`
	LastDay int    `json:"last_day"`
}

func (c *Camp) origin(scene rules.Scene) Origin {
	return Origin{Climate: scene.Climate, Season: scene.Season, LastDay: c.Day() + c.Rules.Larder.AnimalsWait}
}

// Scene is as much of the scene as the origin remembers.
func (o Origin) Scene() rules.Scene { return rules.Scene{Climate: o.Climate, Season: o.Season} }

// GoodUntil is the last game day on which the animal can be reached.
func (o Origin) GoodUntil() int { return o.LastDay }
