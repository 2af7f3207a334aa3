package larder

import (
	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
)

const halfRations = "half"

// Rations is the option that says how much each mouth eats.
var Rations = call.NewText(call.Option{
	Name:    "rations",
	Help:    "Full or half rations; by default full",
	Choices: []string{"full", halfRations},
})

var mouths = call.NewInt(call.Option{
	Name: "mouths",
	Help: "How many eat; by default the hunters who are not away, and the followers",
	Max:  1000,
})

// Eaters are who the larder feeds: the hunters who are Present, and any followers.
type Eaters struct {
	Diners  camp.Diners
	Present party.Group
}

// EatersOf finds the saved hunters who are not away, or with nobody saved the assumed party, and the followers.
// Typed `mouths` stand for them all, and assume no party.
func EatersOf(in call.Input) (e Eaters) {
	roster := saved.Roster(in.Campaign)
	if len(roster) > 0 || !mouths.In(in.Typed) {
		e.Present, _ = party.For(in, scene.SavedSystem(in)).Present(roster)
	}
	e.Diners.Mouths = mouths.Or(in.Typed, len(e.Present)+in.Settings.Followers)
	e.Diners.Half = Rations.Value(in.Typed) == halfRations
	return e
}

// Fed says how they fared, when so much was lacking of their need.
func (e Eaters) Fed(short int) string {
	switch {
	case short > 0:
		return "the party is " + prose.Count(short, "meal") + " short"
	case e.Diners.Half:
		return "everyone has half rations"
	}
	return "everyone is fed"
}
