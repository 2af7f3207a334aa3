package tell

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/water"
)

// foodLasts writes ", for 11 days".
func foodLasts(s camp.Stock, needs camp.Needs) string {
	switch {
	case needs.Food == 0:
		return ""
	case needs.Food <= needs.CanConjure:
		return ", and magic feeds everyone"
	case s.Larder.Total() == 0:
		return ""
	}
	days, spoiled := s.Larder.Feeds(s.Day, needs.Food, needs.CanConjure)
	if days == 0 {
		return ", not enough for tomorrow"
	}
	return ", for " + prose.Count(days, "day") + spoiling(s, needs, days, spoiled)
}

// spoiling explains food that feeds the party for fewer days than its amount suggests.
func spoiling(s camp.Stock, needs camp.Needs, days, spoiled int) string {
	switch {
	case days >= s.Larder.Total()/(needs.Food-needs.CanConjure):
		return ""
	case spoiled > 0:
		return fmt.Sprintf(", as %d will spoil", spoiled)
	}
	return ", as the fresh is eaten first"
}

// daysOfWater is how long the skins last with no find. It is [rules.Endless] if they are not drawn on.
func daysOfWater(skins water.Skins, needs camp.Needs) int {
	drawn := needs.Water.People - needs.Water.Conjured
	if !needs.Water.PeopleFirst {
		drawn += needs.Water.Animals
	}
	if needs.Source.Sure || drawn <= 0 {
		return rules.Endless
	}
	return skins.Gallons / drawn
}

func waterLasts(skins water.Skins, needs camp.Needs) string {
	switch days := daysOfWater(skins, needs); {
	case days == rules.Endless:
		return ""
	case days > 0:
		return ", for " + prose.Count(days, "day")
	case !skins.Drink(needs.Water, false).PeopleShort:
		return ", enough for the people only"
	}
	return prose.If(skins.Gallons == 0, "", ", not enough for tomorrow")
}

func fodderLasts(fodder int, needs camp.Needs) string {
	switch {
	case needs.Fodder == 0 || fodder == 0:
		return ""
	case fodder < needs.Fodder:
		return ", not enough for tomorrow"
	}
	return ", for " + prose.Count(fodder/needs.Fodder, "day")
}

// ShouldDig reports whether the skins are running low where a halt could strike water.
func (s Stay) ShouldDig(skins water.Skins) bool {
	const low = 2
	source := s.Needs.Source
	couldDig := source.Supply == water.Scarce && source.Digs == 0 && s.Rules.Water.CanDig(s.Scene)
	return skins.Counted() && couldDig && daysOfWater(skins, s.Needs) < low
}
