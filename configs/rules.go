package configs

import (
	"huntbot/configs/words"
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
		Water:      &b.Water,
		Pack:       &b.Pack,
		Day:        &b.Day,
		Animals:    b.Species,
		Fold:       words.Fold,
	}
}
