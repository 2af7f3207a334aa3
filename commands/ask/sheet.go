package ask

import (
	"slices"
	"strconv"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
	"huntbot/rules/trail"
)

// A Field is one thing on a sheet: its option, and what is assumed where it is blank.
type Field struct {
	*engine.Option
	assume assumption
	// forAll marks a field that, when typed for a party, is everyone's and not just the first hunter's.
	forAll bool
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

// scores is what a reply calls any of the numbers that it had to assume.
const scores = "scores"

func sayProficiency(slots string) string {
	switch slots {
	case "0":
		return "no hunting proficiency"
	case "1":
		return "hunting proficiency"
	}
	return "hunting proficiency (" + slots + " slots)"
}

func (f Field) saying(says func(string) string) Field {
	f.Says = says
	return f
}

func score(name, label, help string, assume assumption) Field {
	option := &engine.Option{
		Name:    name,
		Kind:    engine.Number,
		Label:   label,
		Help:    help,
		Min:     1,
		Max:     50,
		Routine: scores,
	}
	return Field{Option: option, assume: assume}
}

func flag(name, help string) Field {
	return Field{Option: &engine.Option{Name: name, Kind: engine.YesNo, Help: help}, assume: always(engine.No)}
}

// magic is a field that feeds the party with no roll, so a player's needs Confirm even at an open table.
func magic(name, help, unit string) Field {
	option := &engine.Option{
		Name:    name,
		Kind:    engine.Number,
		Help:    help,
		Max:     1000,
		Says:    func(amount string) string { return engine.Counting("conjures ", unit)(amount) + " a day" },
		Confirm: engine.UnlessTrusted,
		Usual:   []string{"0"},
	}
	return Field{Option: option, assume: always("0")}
}

// The fields of a sheet.
var (
	Weapon = Field{
		Option: engine.NewText(engine.Option{
			Name:  "weapon",
			Help:  "The weapon, such as long-bow",
			Among: func(b *configs.Book) []string { return b.WeaponNames },
			Says:  func(weapon string) string { return prose.If(weapon == "none", "no weapon", words.Spaced(weapon)) },
		}).Option,
		assume: word("assumed.weapon", func(b *configs.Book) string { return b.Assumed.Weapon }),
		forAll: true,
	}
	NightVision = Field{
		Option: flag("night-vision", "Can see in the dark (infravision or ultravision)").Option,
		assume: always(engine.No),
		forAll: true,
	}
	Proficiency = Field{
		Option: &engine.Option{
			Name: "proficiency",
			Kind: engine.Number,
			Help: "AD&D: slots spent on the hunting proficiency; 0 for none",
			Max:  5,
			Says: sayProficiency,
		},
		assume: number("wsg.assumed.proficiency", func(b *configs.Book) int { return b.WSG.Assumed.Slots }).
			except(camp.OA, number("oa.assumed.proficiency", func(b *configs.Book) int { return b.OA.Assumed.Slots })),
	}
	Wis = score("wis", "Wisdom", "AD&D: Wisdom, which helps a hunter who has the proficiency",
		number("wsg.assumed.wis", func(b *configs.Book) int { return b.WSG.Assumed.Wis }))
	AC5 = score("ac5", "", "AD&D: the d20 roll that hits armour class 5, for finishing wounded game",
		number("wsg.assumed.ac5", func(b *configs.Book) int { return b.WSG.Assumed.AC5 })).
		saying(func(roll string) string { return "hits on " + roll })
	Dex = score("dex", "Dexterity", "Dexterity, for butchering and skinning, and for hunting by the percentile rules",
		number("butchering.assumed.dex", func(b *configs.Book) int { return b.Butchering.Assumed.Dex }).
			except(camp.Percentile, number("percentile.assumed.dex", func(b *configs.Book) int { return b.Percentile.Assumed.Dex })))
	Rank = Field{
		Option: &engine.Option{Name: "rank", Kind: engine.Number, Help: "Percentile rules: rank in hunting", Max: 30, Routine: scores},
		assume: number("percentile.assumed.rank", func(b *configs.Book) int { return b.Percentile.Assumed.Rank }),
	}
	Per = score("per", "Perception", "Percentile rules: Perception, for sizing up hunting grounds",
		number("percentile.assumed.per", func(b *configs.Book) int { return b.Percentile.Assumed.Per }))
	Know = score("know", "Knowledge", "Percentile rules: Knowledge, for butchering and sizing up hunting grounds",
		number("percentile.assumed.know", func(b *configs.Book) int { return b.Percentile.Assumed.Know }))
	Luck = score("luck", "Luck", "Percentile rules: Luck, for escaping a grievous wound",
		number("percentile.assumed.luck", func(b *configs.Book) int { return b.Percentile.Assumed.Luck }))
	Race = Field{
		Option: &engine.Option{Name: "race", Help: "For following trails: human, elf or another", Suggest: suggestRace},
		assume: word("trail.assumed.race", func(b *configs.Book) string { return b.Trail.Assumed.Race }),
	}
	Skill = Field{
		Option: &engine.Option{
			Name:    "skill",
			Label:   "secondary skill",
			Help:    "For following trails: the secondary skill",
			Choices: trail.Skills,
		},
		assume: word("trail.assumed.skill", func(b *configs.Book) string { return b.Trail.Assumed.Skill }),
	}

	Job = Field{
		Option: &engine.Option{
			Name:    "job",
			Help:    "What they do on a day of travel; auto picks what feeds best",
			Choices: camp.JobNames,
			Confirm: engine.Never,
			Says: func(job string) string {
				return "job: " + prose.If(job == string(camp.Auto), "whatever feeds best", job)
			},
		},
		assume: always(string(camp.Auto)),
	}
	Forager = flag("forager", "Has the foraging proficiency")
	Fisher  = flag("fisher", "Has the fishing proficiency")
	Net     = flag("net", "Has a fishing net")
	Str     = score("str", "Strength", "Strength, for how long they can go hungry",
		number("hunger.assumed.str", func(b *configs.Book) int { return b.Hunger.Assumed.Str }))
	Con = score("con", "Constitution", "Constitution, for how long they can go hungry",
		number("hunger.assumed.con", func(b *configs.Book) int { return b.Hunger.Assumed.Con }))

	ConjuresFood  = magic("conjures-food", "Person-days of food that their magic makes each day", "person-day")
	ConjuresWater = magic("conjures-water", "Gallons of water that their magic makes each day", "gallon")

	// Fields is all that a hunter can have saved.
	Fields = []Field{
		Weapon, Job, Proficiency, Wis, Dex, Forager, Fisher, Net, Str, Con,
		Rank, AC5, NightVision, Per, Know, Luck, Race, Skill, ConjuresFood, ConjuresWater,
	}
)

func suggestRace(in engine.Input, typed string) []engine.Suggestion {
	return engine.SuggestFrom(typed, in.Book.Trail.Races)
}

// Outlandish reports whether a value is more than a new character is likely to have.
func (f Field) Outlandish(value string) bool {
	number, _ := strconv.Atoi(value)
	switch f.Key() {
	case sheet.AC5:
		return number < 5
	case sheet.Rank:
		return number > 10
	case sheet.Proficiency:
		return number > 2
	}
	return f.Routine == scores && number > 20
}

// Key is what the field is called on a saved sheet.
func (f Field) Key() sheet.Field { return sheet.Field(f.Name) }

// FieldCalled finds a field.
func FieldCalled(key sheet.Field) Field {
	return Fields[slices.IndexFunc(Fields, func(f Field) bool { return f.Key() == key })]
}

// FieldOptions gives fields as a command lists them.
func FieldOptions(fields ...Field) (options []engine.Declared) {
	for _, field := range fields {
		options = append(options, field)
	}
	return options
}
