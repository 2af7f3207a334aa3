package scene

import (
	"huntbot/commands/call"
	"huntbot/rules"
)

// SuggestAnimal offers the known species.
func SuggestAnimal(in call.Input, typed string) []call.Suggestion {
	names := make([]string, len(in.Book.Species))
	for i, animal := range in.Book.Species {
		names[i] = animal.Name
	}
	return call.SuggestFrom(typed, names)
}

// AnimalCalled finds a species. One that the rules do not list is taken as typed, and has no size.
func AnimalCalled(in call.Input, name string) rules.Animal {
	animal, known := in.Book.Animal(name)
	if !known {
		return rules.Animal{Name: name}
	}
	in.Notes.RestsOn("animals", animal.Name)
	return animal
}
