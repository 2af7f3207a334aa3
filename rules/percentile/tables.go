// Package percentile is hunting by the Blue Mountain rules: an open-ended d100 plus a skill.
package percentile

import (
	"fmt"

	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/dressing"
)

// Tables is every number and switch of the system.
type Tables struct {
	Assumed   Sheet           `yaml:"assumed"`
	Skill     SkillRules      `yaml:"skill"`
	OpenEnded bool            `yaml:"open_ended"`
	AddsFrom  int             `yaml:"adds_from" range:"81 100"`
	TakesUpTo int             `yaml:"subtracts_up_to" range:"0 20"`
	Bands     map[string]Band `yaml:"bands"`
	GameDie   int             `yaml:"game_die" range:"2 100"`
	GameTable []Game          `yaml:"game_table" range:"1 100"`
	// HomeTerrains are the temperate terrains where the Game Table's own animals live.
	HomeTerrains []string `yaml:"home_terrains" range:"0 50"`
	Grounds      Grounds  `yaml:"grounds"`
}

// A Sheet is a hunter's numbers.
type Sheet struct {
	Dex  int `yaml:"dex" range:"1 50"`
	Per  int `yaml:"per" range:"1 50"`
	Know int `yaml:"know" range:"1 50"`
	Luck int `yaml:"luck" range:"1 50"`
	Rank int `yaml:"rank" range:"0 30"`
}

// SkillRules turn a sheet into skills. A skill of two stats gives each half of PerPoint.
type SkillRules struct {
	Average  int    `yaml:"average_stat" range:"0 50"`
	PerPoint int    `yaml:"per_point" range:"0 20"`
	PerRank  int    `yaml:"per_rank" range:"0 20"`
	Halves   string `yaml:"halves_round" oneof:"down up"`
}

// What a band tells of the hunting grounds, if it tells anything.
const (
	TellsQuality = "quality"
	TellsIfPoor  = "if-below-decent"
)

// A Band is a row of the table of results. With FindsGame, Game modifies the Game Table. With
// Damage, a d100 over GrievousOver plus GrievousLuck times LUCK is a grievous wound.
type Band struct {
	Total        rules.Span `yaml:"total"`
	FindsGame    bool       `yaml:"finds_game,omitempty"`
	Game         int        `yaml:"game,omitempty" range:"-100 100"`
	Damage       dice.Expr  `yaml:"damage,omitempty"`
	GrievousOver int        `yaml:"grievous_over,omitempty" range:"0 100"`
	GrievousLuck int        `yaml:"grievous_over_luck_times,omitempty" range:"0 100"`
	Meat         int        `yaml:"meat" range:"0 1000"`
	Hide         string     `yaml:"hide" oneof:"intact flawed ruined"`
	Tells        string     `yaml:"tells" oneof:"quality if-below-decent nothing"`
}

// Dressed is what the band recovers from a carcass.
func (b Band) Dressed() dressing.Result { return dressing.Result{Meat: b.Meat, Hide: b.Hide} }

// Game is a row of the Game Table. Food is for all Count of the animals together.
type Game struct {
	Total  rules.Span `yaml:"total"`
	Count  int        `yaml:"count" range:"1 50"`
	Animal string     `yaml:"animal" text:"name"`
	Food   int        `yaml:"food" range:"1 1000"`
	Bird   bool       `yaml:"bird,omitempty"`
}

// Grounds is what each quality of hunting grounds adds to a hunt.
type Grounds struct {
	Barren int `yaml:"barren" range:"-100 100"`
	Poor   int `yaml:"poor" range:"-100 100"`
	Decent int `yaml:"decent" range:"-100 100"`
	Good   int `yaml:"good" range:"-100 100"`
	Rich   int `yaml:"rich" range:"-100 100"`
}

// Decent is the quality of grounds that nobody has set.
const Decent = "decent"

// Qualities lists the qualities of grounds, worst first.
var Qualities = []string{"barren", "poor", Decent, "good", "rich"}

// Of gives the modifier of one quality.
func (g Grounds) Of(quality string) int {
	return map[string]int{"barren": g.Barren, "poor": g.Poor, Decent: g.Decent, "good": g.Good, "rich": g.Rich}[quality]
}

// BelowDecent is what a near or partial success learns of a quality.
func BelowDecent(quality string) bool { return quality == "barren" || quality == "poor" }

// Check finds what is wrong between the tables' cells.
func (t *Tables) Check() []rules.Flaw {
	const mostBands = 20
	if len(t.Bands) > mostBands {
		return []rules.Flaw{{Path: "bands", Problem: fmt.Sprintf("use at most %d bands", mostBands)}}
	}
	var bands, games []rules.Span
	for _, band := range t.Bands {
		bands = append(bands, band.Total)
	}
	for _, game := range t.GameTable {
		games = append(games, game.Total)
	}
	return append(rules.Covers("bands", rules.Everything, bands), rules.Covers("game_table", rules.Everything, games)...)
}
