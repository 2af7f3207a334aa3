package camp

import "huntbot/rules"

// unnamed stands in where house rules have left a place no animal of a size.
func unnamed(size rules.Size) rules.Species { return rules.Species{Name: "beast", Size: size} }

// native picks a species that lives in the scene and fits. Where there is none it widens the search
// to the climate, and at last gives the fallback.
func (c *Camp) native(scene rules.Scene, fallback rules.Species, fits func(*rules.Animal) bool) rules.Species {
	if c.Pick == nil {
		return fallback
	}
	var here, nearby []*rules.Animal
	for _, animal := range c.Rules.Animals {
		switch {
		case !fits(animal):
		case animal.LivesIn(scene):
			here = append(here, animal)
		case len(here) == 0 && animal.LivesInClimate(scene.Climate):
			nearby = append(nearby, animal)
		}
	}
	if len(here) == 0 {
		here = nearby
	}
	if len(here) == 0 {
		return fallback
	}
	return here[c.Pick(len(here))].Species()
}

// sized gives a size to an animal that the rules do not list.
func sized(animal rules.Species, size rules.Size) rules.Species {
	if animal.Size == "" {
		animal.Size = size
	}
	return animal
}
