// Package hunting is the commands that every rule system shares: /hunt, /forage-hunt, /odds,
// /butcher and /skin. Each system plugs into them as a [System].
package hunting

import (
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/dice"
	"huntbot/rules/odds"
)

// A System is one rule system's narration and its use of the options.
type System struct {
	Name string
	// Implied are options whose being typed means this system.
	Implied []call.Declared
	// ByLand says that the odds depend on climate, terrain and season, ByDaylight that the time of day
	// matters and night needs night vision, and Solo that hunters never roll together.
	ByLand, ByDaylight, Solo bool

	// Unfit says why a group cannot hunt and how to put that right, or returns "".
	Unfit func(*call.Call, party.Group) (why, cure string)
	// Plan reads the limits that the system has a use for.
	Plan func(*call.Call) rules.Plan
	// Hunt plays an outing and narrates it.
	Hunt func(*call.Call, *Outing) (reply.Reply, error)
	// Forecast prepares to enumerate attempts.
	Forecast func(*call.Call, rules.Scene, *dice.Enumerator) Forecast

	// Dress rolls to butcher or skin, using the sheet options in DressesWith.
	Dress       func(*call.Call, *party.Member, Task) Dressed
	DressesWith []call.Declared
	// Worth is the listed food of one animal, where the system does not go by size, or else 0.
	Worth func(*call.Call, rules.Animal) int

	// Describe says what a sheet comes to in this system.
	Describe func(*call.Call, *party.Member) string
	// Commands are those that only this system has.
	Commands []*call.Command
}

// A Forecast is what /odds needs of a system.
type Forecast struct {
	Attempt func(party.Group) odds.Attempt
	// Remark is something to know in reading the odds, and ForGM is its secret counterpart.
	Remark, ForGM string
}

// Systems are the rule systems on offer. The first is assumed.
type Systems struct {
	All    []*System
	Option call.Text
}

// Offer declares the system option for a list of systems.
func Offer(all ...*System) Systems {
	option := call.NewText(call.Option{Name: "system", Help: "The rules to hunt by"})
	for _, system := range all {
		option.Choices = append(option.Choices, system.Name)
	}
	return Systems{all, option}
}

func (s Systems) named(name string) *System {
	return s.All[max(0, slices.Index(s.Option.Choices, name))]
}

// asked is the system that was typed, or else implied by another option, or else "".
func (s Systems) asked(c *call.Call) string {
	if s.Option.Typed(c) {
		return s.Option.Value(c)
	}
	for _, system := range s.All {
		if slices.ContainsFunc(system.Implied, func(o call.Declared) bool { return o.Declaration().Typed(c) }) {
			return system.Name
		}
	}
	return ""
}

// InPlay is the system for this call.
func (s Systems) InPlay(c *call.Call) *System {
	return s.named(c.Layered(s.Option.Option, s.asked(c), c.Campaign.Settings.Scene[s.Option.Name], s.All[0].Name))
}

// For lists the systems that a sheet is meant for: the campaign's, and any that its numbers imply.
func (s Systems) For(c *call.Call, hunter party.Hunter) []*System {
	campaigns := s.named(c.Campaign.Settings.Scene[s.Option.Name])
	return slices.DeleteFunc(slices.Clone(s.All), func(system *System) bool {
		return system != campaigns && !slices.ContainsFunc(system.Implied, func(o call.Declared) bool { return hunter.Sheet[o.Declaration().Name] != "" })
	})
}

// SceneOptions are the options that a campaign can save.
func (s Systems) SceneOptions() []call.Declared {
	return []call.Declared{Terrain, Climate, Season, Time, s.Option}
}

// Commands lists the commands that belong to single systems.
func (s Systems) Commands() (commands []*call.Command) {
	for _, system := range s.All {
		commands = append(commands, system.Commands...)
	}
	return commands
}
