package ask

import (
	"huntbot/commands/engine"
	"huntbot/rules/camp"
)

// HalfRations is a value of [Rations].
const HalfRations = "half"

// Rations is the option that says how much each mouth eats.
var Rations = engine.NewText(engine.Option{
	Name:    "rations",
	Help:    "Full or half rations; by default full",
	Choices: []string{"full", HalfRations},
	Says:    func(rations string) string { return rations + " rations" },
})

// The options that say how long a day's work is.
var (
	Hours = engine.NewInt(engine.Option{
		Name: "hours",
		Help: "Hours of work for each; by default 2, or 8 on a halt",
		Max:  12,
		Says: engine.Counting("", "hour"),
	})
	Halt = engine.NewFlag(engine.Option{Name: "halt", Help: "The party stays put: it works longer, and smokes what is left"})
)

// Mouths is the option that stands for everyone who eats.
var Mouths = engine.NewInt(engine.Option{
	Name: "mouths",
	Help: "How many eat; by default the hunters who are not away, and the followers",
	Max:  1000,
})

// Followers is the option that counts the mouths with no sheet.
var Followers = engine.NewInt(engine.Option{Name: "followers", Help: "Mouths to feed beyond the saved hunters", Max: 1000})

// MostGallons is the most that a party's skins can hold.
const MostGallons = 100_000

// Diners finds who the larder feeds: the saved hunters who are not away, or else the assumed party, and the followers.
// Typed `mouths` stand for them all, and assume no party.
func Diners(in engine.Input) (d camp.Diners) {
	roster := in.Camp.Roster.All()
	if len(roster) > 0 || !Mouths.In(in.Typed) {
		present, _ := MusterFor(in, SavedSystem(in)).Present(roster)
		d.Hunters = present.Hunters()
	}
	d.Mouths = Mouths.Or(in.Typed, len(d.Hunters)+in.Camp.Followers)
	d.Animals = *in.Camp.Train.Get()
	d.Half = Rations.Value(in.Typed) == HalfRations
	return d
}

// Hands readies the diners for work that is the whole party's, and so no one player's. If none of them has a sheet,
// it finds one hand for the butchering.
func Hands(in engine.Input, diners camp.Diners) camp.Group {
	hands := diners.Hunters
	if len(hands) == 0 {
		hands = MusterFor(in, SavedSystem(in)).Numbered(1).Hunters()
		hands[0].Job = camp.InCamp
	}
	for _, hand := range hands {
		hand.Player = ""
	}
	return hands
}

// DailyNeeds works out what a day takes where the party now is, and what it would on the road.
func DailyNeeds(in engine.Input, diners camp.Diners) (here, onTheRoad camp.Needs) {
	if in.Camp.Scene.Terrain == "" {
		in.Notes.RestsOn("assumed.scene.terrain")
	}
	scene := savedScene(in)
	r := &in.Camp.Rules
	return r.NeedsOf(diners, scene, in.Camp.Water, false), r.NeedsOnTheRoad(diners, scene, in.Camp.Water)
}
