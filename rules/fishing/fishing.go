// Package fishing is fishing by the Wilderness Survival Guide.
package fishing

import (
	"huntbot/rules"
	"huntbot/rules/dice"
)

// The qualities of a spot. None is the GM's word that there is no water.
const (
	None = "none"
	Poor = "poor"
	Fair = "fair"
	Good = "good"
)

// Qualities lists those that can be fished, worst first.
var Qualities = []string{Poor, Fair, Good}

// Tables is every number of the rule.
type Tables struct {
	Assumed string `yaml:"assumed" oneof:"poor fair good"`
	Minutes int    `yaml:"minutes" range:"1 720"`
	// These three are Table 32.
	Poor Row `yaml:"poor"`
	Fair Row `yaml:"fair"`
	Good Row `yaml:"good"`

	EarlierHour int `yaml:"each_earlier_hour" range:"-20 0"`
	NetPercent  int `yaml:"net_adds_percent" range:"0 1000"`
	ToFeedOne   int `yaml:"fish_per_person_day" range:"1 100"`
}

// A Row is one quality of spot by the time of day, and what the proficiency adds there.
type Row struct {
	Day      Catch `yaml:"day"`
	Night    Catch `yaml:"night"`
	Twilight Catch `yaml:"dawn_or_dusk"`
	Fisher   int   `yaml:"fisher" range:"-20 20"`
}

// A Catch is one die and what is added to it.
type Catch struct {
	Die  int `yaml:"die" range:"2 100"`
	Plus int `yaml:"plus" range:"-100 100"`
}

// A Spot is how much a place has been fished in a game day.
type Spot struct {
	Hours int  `json:"hours"`
	Empty bool `json:"empty,omitempty"`
}

// An Angler is who fishes, and how.
type Angler struct {
	Fisher, Net bool
	Modifier    int
}

// A Cast is an hour's fishing before its die is rolled, term by term.
type Cast struct {
	Catch
	Fisher, Modifier, Earlier int
	NetPercent                int
}

// Bonus is all that is added to the die.
func (c Cast) Bonus() int { return c.Plus + c.Fisher + c.Modifier + c.Earlier }

// Cast reads Table 32 for the next hour at a spot.
func (t *Tables) Cast(quality, time string, spot Spot, who Angler) Cast {
	row := t.Fair
	switch quality {
	case Poor:
		row = t.Poor
	case Good:
		row = t.Good
	}
	cast := Cast{Catch: row.Twilight, Modifier: who.Modifier, Earlier: spot.Hours * t.EarlierHour}
	switch time {
	case rules.Daytime:
		cast.Catch = row.Day
	case rules.Night:
		cast.Catch = row.Night
	}
	if who.Fisher {
		cast.Fisher = row.Fisher
	}
	if who.Net {
		cast.NetPercent = t.NetPercent
	}
	return cast
}

// An Hour is what a cast came to: the fish Hooked, and those with the net's as well.
type Hour struct {
	Cast
	Roll         dice.Die
	Hooked, Fish int
}

// Fish rolls the hour's one die.
func (c Cast) Fish(d dice.Dice) Hour {
	h := Hour{Cast: c, Roll: d.Roll("fishing", c.Die)}
	h.Hooked = max(0, h.Roll.Value+c.Bonus())
	h.Fish = h.Hooked + h.Hooked*c.NetPercent/100
	return h
}

// MeanFood is what a cast gives on average, before rounding.
func (t *Tables) MeanFood(c Cast) float64 {
	return dice.Mean(func(d dice.Dice) int { return c.Fish(d).Fish }) / float64(t.ToFeedOne)
}
