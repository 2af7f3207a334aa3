package camp

import (
	"huntbot/rules"
	"huntbot/rules/pack"
	"huntbot/rules/water"
)

// Diners are who the stores feed and water.
type Diners struct {
	Mouths int
	// Hunters are those of the mouths who have names.
	Hunters Group
	Animals pack.Train
	// Half is half rations of food. PeopleFirst keeps the water in the skins from the animals.
	Half, PeopleFirst bool
}

// Needs are what one day in a place takes from the stores. The zero value takes nothing.
type Needs struct {
	// Food is what is to be eaten, of FullRations. So much of it as CanConjure need not come from the larder.
	Food, FullRations, CanConjure int
	Water                         water.Need
	Source                        water.Source
	Fodder                        int
}

// NeedsOf works out a day in a scene. supply is what the GM has said of its water, if anything.
func (r *Rules) NeedsOf(diners Diners, scene rules.Scene, supply string, halt bool) Needs {
	if diners.Mouths == 0 { // everyone is fed and watered from outside, and the skins stay as they are
		return Needs{}
	}
	n := Needs{Source: r.Water.SourceIn(scene, r.WaterIn(scene, supply), halt)}
	place := r.PlaceOf(scene)
	if place == Town {
		return n
	}
	n.FullRations = diners.Mouths * r.Larder.PerDay
	n.Food = n.FullRations
	if diners.Half {
		n.Food = (n.FullRations + 1) / 2
	}
	pints := r.PintsIn(scene)
	n.Water = water.Need{People: r.Water.Gallons(diners.Mouths * pints), PeopleFirst: diners.PeopleFirst}
	for _, hunter := range diners.Hunters {
		n.CanConjure += hunter.ConjuresFood
		n.Water.Conjured += hunter.ConjuresWater
	}
	if place == Dungeon { // the animals wait outside
		return n
	}
	n.Water.Animals = r.Water.Gallons(r.Pack.Times(diners.Animals) * pints)
	if !r.CanGraze(scene) {
		n.Fodder = r.Pack.Fodder(diners.Animals)
	}
	return n
}

// NeedsOnTheRoad is [Rules.NeedsOf] for judging how long the stores will last, which in a town is once the party leaves.
func (r *Rules) NeedsOnTheRoad(diners Diners, scene rules.Scene, supply string) Needs {
	if r.PlaceOf(scene) == Town {
		scene.Terrain = ""
	}
	return r.NeedsOf(diners, scene, supply, false)
}

// A Load is an amount of each supply: person-days, gallons and pounds.
type Load struct{ Food, Gallons, Fodder int }

// Weigh gives the pounds of each supply in a load.
func (r *Rules) Weigh(l Load) (food, gallons, fodder int) {
	return l.Food * r.Larder.Pounds, l.Gallons * r.Water.PoundsPerGallon, l.Fodder
}

// Pounds is what a load weighs.
func (r *Rules) Pounds(l Load) int {
	food, gallons, fodder := r.Weigh(l)
	return food + gallons + fodder
}
