package configs

import (
	"slices"
	"sync"

	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/camp"
)

// Rules gives the book's tables for a camp to play by.
func (b *Book) Rules() camp.Rules {
	return camp.Rules{
		Sizes:      b.Sizes,
		Butchering: &b.Butchering,
		Larder:     &b.Larder,
		WSG:        &b.WSG,
		OA:         &b.OA,
		Percentile: &b.Percentile,
		Forage:     &b.Forage,
		Fishing:    &b.Fishing,
		Hunger:     &b.Hunger,
		Day:        &b.Day,
		Animals:    b.animals(),
		Fold:       words.Fold,
	}
}

var printedAnimals = sync.OnceValue(func() []rules.Animal { return Printed().copyAnimals() })

// animals copies a book's own list for each command, which costs less than keeping it for each campaign.
func (b *Book) animals() []rules.Animal {
	if slices.Equal(b.Species, Printed().Species) {
		return printedAnimals()
	}
	return b.copyAnimals()
}

func (b *Book) copyAnimals() []rules.Animal {
	animals := make([]rules.Animal, len(b.Species))
	for i, animal := range b.Species {
		animals[i] = *animal
	}
	return animals
}
