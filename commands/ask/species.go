package ask

import (
	"huntbot/commands/engine"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules"
)

// SpeciesNames lists the animals that the rules know.
func SpeciesNames(book *configs.Book) []string {
	names := make([]string, len(book.Species))
	for i, animal := range book.Species {
		names[i] = animal.Name
	}
	return names
}

// SuggestAnimal offers the known species.
func SuggestAnimal(in engine.Input, typed string) []engine.Suggestion {
	if animal, known := in.Book.Animal(typed); known { // it may be a plural, such as geese
		typed = animal.Name
	}
	return engine.SuggestFrom(typed, SpeciesNames(in.Book))
}

// AnimalCalled finds a species. One that the rules do not list is taken as typed, and has no size.
func AnimalCalled(in engine.Input, name string) rules.Animal {
	animal, known := in.Book.Animal(name)
	if !known {
		meant, _ := words.Match(name, SpeciesNames(in.Book))
		animal, known = in.Book.Animal(meant)
	}
	if !known {
		return rules.Animal{Name: name}
	}
	in.Notes.RestsOn("animals", animal.Name)
	return animal
}
