package hunting

import (
	"huntbot/commands/call"
	"huntbot/rules"
)

// Game is the option that names the animal.
var Game = call.NewText(call.Option{Name: "game", Label: "game", Help: "The animal that is found; by default one that suits the place", Suggest: SuggestAnimal})

// SuggestAnimal offers the known species.
func SuggestAnimal(c *call.Call, typed string) []call.Suggestion {
	names := make([]string, len(c.Book.Species))
	for i, animal := range c.Book.Species {
		names[i] = animal.Name
	}
	return call.SuggestFrom(typed, names)
}

// Named finds a species. One that the rules do not list is taken as typed, at the fallback size.
func Named(c *call.Call, name string, fallback rules.Size) (animal rules.Animal, known bool) {
	if animal, known = c.Book.Animal(name); !known {
		animal = rules.Animal{Name: name, Size: fallback}
	}
	c.Consult("animals", animal.Name)
	return animal, known
}

// Native picks a species that lives in the scene and fits. Where house rules have left none, it
// widens the search to the climate, and at last gives the fallback.
func Native(c *call.Call, scene rules.Scene, fallback rules.Animal, fits func(*rules.Animal) bool) rules.Animal {
	var here, nearby []*rules.Animal
	for i := range c.Book.Species {
		if animal := &c.Book.Species[i]; fits(animal) && animal.LivesInClimate(scene.Climate) {
			if animal.LivesIn(scene) {
				here = append(here, animal)
			} else if len(here) == 0 {
				nearby = append(nearby, animal)
			}
		}
	}
	if len(here) == 0 {
		here = nearby
	}
	if len(here) == 0 {
		return fallback
	}
	animal := *here[c.Whim(len(here))]
	c.Consult("animals", animal.Name)
	return animal
}

// SizeWord writes a size for a sentence.
func SizeWord(size rules.Size) string {
	return map[rules.Size]string{rules.Small: "small", rules.Medium: "medium", rules.Large: "large"}[size]
}
