// Package party is who goes out: saved hunters, their sheets, and the options that name them.
package party

import (
	"slices"
	"strconv"

	"huntbot/commands/call"
	"huntbot/configs"
	"huntbot/rules/camp"
	"huntbot/rules/trail"
)

// A Field is one thing on a sheet: its option, and what is assumed where it is blank.
type Field struct {
	*call.Option
	assume assumption
	// forAll marks a field that, when typed for a party, is everyone's and not just the first hunter's.
	forAll bool
	// Free marks a field that a player may change with no leave.
	Free bool
}

// An assumption gives a value, and the dotted path of the rule that it comes from.
type assumption func(*configs.Book, camp.System) (value, path string)

func number(path string, in func(*configs.Book) int) assumption {
	return func(b *configs.Book, _ camp.System) (string, string) { return strconv.Itoa(in(b)), path }
}

func word(path string, in func(*configs.Book) string) assumption {
	return func(b *configs.Book, _ camp.System) (string, string) { return in(b), path }
}

func always(value string) assumption {
	return func(*configs.Book, camp.System) (string, string) { return value, "" }
}

// except has one system assume otherwise.
func (usual assumption) except(system camp.System, special assumption) assumption {
	return func(b *configs.Book, inPlay camp.System) (string, string) {
		if inPlay == system {
			return special(b, inPlay)
		}
		return usual(b, inPlay)
	}
}

func score(name, label, help string, assume assumption) Field {
	return Field{Option: &call.Option{Name: name, Kind: call.Number, Label: label, Help: help, Min: 1, Max: 50}, assume: assume}
}

func flag(name, help string) Field {
	return Field{Option: &call.Option{Name: name, Kind: call.YesNo, Help: help}, assume: always(call.No)}
}

// The fields of a sheet.
var (
	Weapon = Field{
		Option: call.NewText(call.Option{
			Name:  "weapon",
			Help:  "The weapon, such as long-bow",
			Among: func(b *configs.Book) []string { return b.WeaponNames },
		}).Option,
		assume: word("assumed.weapon", func(b *configs.Book) string { return b.Assumed.Weapon }),
		forAll: true,
	}
	NightVision = Field{Option: flag("night-vision", "Has infravision or ultravision").Option, assume: always(call.No), forAll: true}
	Proficiency = Field{
		Option: &call.Option{Name: "proficiency", Kind: call.Number, Help: "AD&D: slots in the hunting proficiency", Max: 5},
		assume: number("wsg.assumed.proficiency", func(b *configs.Book) int { return b.WSG.Assumed.Slots }).
			except(camp.OA, number("oa.assumed.proficiency", func(b *configs.Book) int { return b.OA.Assumed.Slots })),
	}
	Wis = score("wis", "WIS", "AD&D: Wisdom, for the proficiency check",
		number("wsg.assumed.wis", func(b *configs.Book) int { return b.WSG.Assumed.Wis }))
	AC5 = score("ac5", "", "AD&D: the d20 roll needed to hit armour class 5",
		number("wsg.assumed.ac5", func(b *configs.Book) int { return b.WSG.Assumed.AC5 }))
	Dex = score("dex", "DEX", "Dexterity",
		number("butchering.assumed.dex", func(b *configs.Book) int { return b.Butchering.Assumed.Dex }).
			except(camp.Percentile, number("percentile.assumed.dex", func(b *configs.Book) int { return b.Percentile.Assumed.Dex })))
	Rank = Field{
		Option: &call.Option{Name: "rank", Kind: call.Number, Help: "Percentile: rank in hunting", Max: 30},
		assume: number("percentile.assumed.rank", func(b *configs.Book) int { return b.Percentile.Assumed.Rank }),
	}
	Per = score("per", "PER", "Percentile: Perception",
		number("percentile.assumed.per", func(b *configs.Book) int { return b.Percentile.Assumed.Per }))
	Know = score("know", "KNOW", "Percentile: Knowledge",
		number("percentile.assumed.know", func(b *configs.Book) int { return b.Percentile.Assumed.Know }))
	Luck = score("luck", "LUCK", "Percentile: Luck",
		number("percentile.assumed.luck", func(b *configs.Book) int { return b.Percentile.Assumed.Luck }))
	Race = Field{
		Option: &call.Option{Name: "race", Help: "For following trails: human, elf or another", Suggest: suggestRace},
		assume: word("trail.assumed.race", func(b *configs.Book) string { return b.Trail.Assumed.Race }),
	}
	Skill = Field{
		Option: &call.Option{Name: "skill", Label: "secondary skill", Help: "For following trails: the secondary skill", Choices: trail.Skills},
		assume: word("trail.assumed.skill", func(b *configs.Book) string { return b.Trail.Assumed.Skill }),
	}

	Job = Field{
		Option: &call.Option{Name: "job", Label: "job", Help: "What they do on a day of travel; auto picks what feeds best", Choices: camp.JobNames},
		assume: always(string(camp.Auto)),
		Free:   true,
	}
	Forager = flag("forager", "Has the foraging proficiency")
	Fisher  = flag("fisher", "Has the fishing proficiency")
	Net     = flag("net", "Has a fishing net")
	Str     = score("str", "STR", "Strength, for how long they can go hungry",
		number("hunger.assumed.str", func(b *configs.Book) int { return b.Hunger.Assumed.Str }))
	Con = score("con", "CON", "Constitution, for how long they can go hungry",
		number("hunger.assumed.con", func(b *configs.Book) int { return b.Hunger.Assumed.Con }))

	// Sheet is all that a hunter can have saved.
	Sheet = []Field{Weapon, Job, Proficiency, Wis, Dex, Forager, Fisher, Net, Str, Con, Rank, AC5, NightVision, Per, Know, Luck, Race, Skill}
)

func suggestRace(in call.Input, typed string) []call.Suggestion {
	return call.SuggestFrom(typed, in.Book.Trail.Races)
}

// Among reports whether the field is one of these.
func (f Field) Among(fields []Field) bool {
	return slices.ContainsFunc(fields, func(other Field) bool { return other.Option == f.Option })
}

// Options gives fields as a command lists them.
func Options(fields ...Field) (options []call.Declared) {
	for _, field := range fields {
		options = append(options, field)
	}
	return options
}
