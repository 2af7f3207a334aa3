package ask

import (
	"huntbot/commands/engine"
	"huntbot/rules"
)

// SuggestAnimal offers the known species.
func SuggestAnimal(in engine.Input, typed string) []engine.Suggestion {
	names := make([]string, len(in.Book.Species))
	for i, animal := range in.Book.Species {
		names[i] = animal.Name
	}
	return engine.SuggestFrom(typed, names)
}

// AnimalCalled finds a species. One that the rules do not list is taken as typed, and has no size.
func AnimalCalled(in engine.Input, name string) rules.Animal {
	animal, known := in.Book.Animal(name)
	if !known {
		return rules.Animal{Name: name}
	}
	in.Notes.RestsOn("animals", animal.Name)
	return animal
}
