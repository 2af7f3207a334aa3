package camp

import (
	"slices"

	"huntbot/rules"
	"huntbot/rules/water"
)

// A Place is the sort of place that a scene is in. Only the country has anything to hunt or forage.
type Place string

// The places. All but Country are also terrains, in every climate.
const (
	Country Place = ""
	Town    Place = "town"
	Dungeon Place = "dungeon"
	Ship    Place = "ship"
)

// BarrenPlaces lists the terrains with nothing to find.
var BarrenPlaces = []string{string(Town), string(Dungeon), string(Ship)}

// PlaceOf gives a scene's sort of place. A GM's own terrain is country, whatever it is called.
func (r *Rules) PlaceOf(scene rules.Scene) Place {
	if !slices.Contains(BarrenPlaces, scene.Terrain) {
		return Country
	}
	if _, isOwn := r.WSG.EncounterChance[scene.Climate][scene.Terrain]; isOwn {
		return Country
	}
	return Place(scene.Terrain)
}

// WaterIn is how much water a scene has, given what the GM has said, if anything.
func (r *Rules) WaterIn(scene rules.Scene, said string) string {
	place := r.PlaceOf(scene)
	lists := water.Places.Has
	if place == Country && slices.Contains(BarrenPlaces, scene.Terrain) { // the printed lists do not mean a GM's own dungeon
		lists = water.Places.HasInClimate
	}
	switch {
	case place == Town:
		return water.Plenty
	case said != "":
		return said
	case lists(r.Water.NoneIn, scene):
		return water.None
	case lists(r.Water.ScarceIn, scene):
		return water.Scarce
	}
	return water.Plenty
}

// PintsIn is the water that a person needs in a day.
func (r *Rules) PintsIn(scene rules.Scene) int {
	if _, hasARow := r.Water.Pints[scene.Climate][scene.Terrain]; !hasARow && r.PlaceOf(scene) == Ship {
		scene.Terrain = r.Water.ShipDrinksAs
	}
	return r.Water.PintsIn(scene)
}

// CanGraze reports whether animals find their own food.
func (r *Rules) CanGraze(scene rules.Scene) bool {
	return r.PlaceOf(scene) == Country && r.Forage.Chance.In(scene) >= r.Pack.GrazeFrom
}
