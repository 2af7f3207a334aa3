// Package party is who goes hunting: saved hunters, their sheets, and the options that name them.
package party

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/trail"
	"huntbot/store"
)

func score(name, label, help string) call.Int {
	return call.NewInt(call.Option{Name: name, Label: label, Help: help, Min: 1, Max: 50})
}

// The options of a sheet.
var (
	Weapon = call.NewText(call.Option{Name: "weapon", Help: "The weapon, such as long-bow", Suggest: func(c *call.Call, typed string) []call.Suggestion {
		return call.SuggestFrom(typed, c.Book.WeaponNames)
	}})
	NightVision = call.NewFlag(call.Option{Name: "night-vision", Help: "Has infravision or ultravision"})
	Proficiency = call.NewInt(call.Option{Name: "proficiency", Help: "AD&D: slots in the hunting proficiency", Max: 5})
	Wis         = score("wis", "WIS", "AD&D: Wisdom, for the proficiency check")
	AC5         = score("ac5", "", "AD&D: the d20 roll needed to hit armour class 5")
	Dex         = score("dex", "DEX", "Dexterity")
	Rank        = call.NewInt(call.Option{Name: "rank", Help: "Percentile: rank in hunting", Max: 30})
	Per         = score("per", "PER", "Percentile: Perception")
	Know        = score("know", "KNOW", "Percentile: Knowledge")
	Luck        = score("luck", "LUCK", "Percentile: Luck")
	Race        = call.NewText(call.Option{Name: "race", Help: "For following trails: human, elf or another", Suggest: func(c *call.Call, typed string) []call.Suggestion {
		return call.SuggestFrom(typed, c.Book.Trail.Races)
	}})
	Skill = call.NewText(call.Option{Name: "skill", Label: "secondary skill", Help: "For following trails: the secondary skill", Choices: trail.Skills})

	// Sheet is all that a hunter can have saved.
	Sheet = []call.Declared{Weapon, Proficiency, Wis, Dex, Rank, AC5, NightVision, Per, Know, Luck, Race, Skill}
)

// A Hunter is a saved sheet. Owner is a person's number, Since is the entry that made it, and Sheet
// is keyed by option name.
type Hunter struct {
	Name  string            `json:"name"`
	Owner int               `json:"owner"`
	Since int               `json:"since"`
	Away  bool              `json:"away,omitempty"`
	Sheet map[string]string `json:"sheet,omitempty"`
}

// Hunters holds a campaign's hunters, each under its folded name.
var Hunters = store.Define[Hunter]("hunter")

// MostHunters is the most that a campaign can save.
const MostHunters = 200

// Check vets an imported hunter.
func (h Hunter) Check() error {
	if name, err := Name.Parse(h.Name); err != nil || name == "" || name != h.Name {
		return fmt.Errorf("a hunter's name is not allowed")
	}
	for _, declared := range Sheet {
		o := declared.Declaration()
		if value, err := o.Parse(h.Sheet[o.Name]); err != nil || value != h.Sheet[o.Name] {
			return fmt.Errorf("a hunter's %s is not allowed", o.Name)
		}
	}
	return nil
}

// Roster lists the saved hunters in party order, which is the order that they were saved in.
func Roster(c *call.Call) (roster []Hunter) {
	for _, record := range Hunters.All(c.Campaign) {
		roster = append(roster, record.Value)
	}
	slices.SortFunc(roster, func(a, b Hunter) int { return cmp.Compare(a.Since, b.Since) })
	return roster
}

// A Member is a hunter on one command, saved or not. Reading a value notes where it came from.
type Member struct {
	Hunter
	Saved bool

	c *call.Call
	// A leader takes every typed sheet option; the others take only weapon and night-vision.
	leader bool
	// A lone member is a command's only hunter, and a numbered one has no name of their own.
	lone, numbered bool
}

// Join takes a saved hunter along.
func Join(c *call.Call, hunter Hunter) *Member { return &Member{Hunter: hunter, Saved: true, c: c} }

// Word is the member's value of an option: typed, else saved, else assumed.
func (m *Member) Word(o *call.Option, assumed string) string {
	typed := ""
	if m.leader || o == Weapon.Option || o == NightVision.Option {
		typed = o.Value(m.c)
	}
	return m.c.Layered(o, typed, m.Sheet[o.Name], assumed)
}

// Int is [Member.Word] for a number.
func (m *Member) Int(o call.Int, assumed int) int {
	number, _ := strconv.Atoi(m.Word(o.Option, strconv.Itoa(assumed)))
	return number
}

// SeesInTheDark reports whether the member has night vision.
func (m *Member) SeesInTheDark() bool { return m.Word(NightVision.Option, "no") == "yes" }

// Armed gives the member's weapon and its name. One that house rules have since removed is no weapon.
func (m *Member) Armed() (rules.Weapon, string) {
	name := m.Word(Weapon.Option, m.c.Book.Assumed.Weapon)
	m.c.Consult("weapons", name)
	weapon, known := m.c.Book.Weapons[name]
	if !known {
		weapon.Kind = rules.Unarmed
	}
	return weapon, words.Spaced(name)
}

// Identity is who a limit on tries applies to. A player cannot shed theirs by making up a name.
func (m *Member) Identity() string {
	if m.lone && !m.Saved && !(m.c.Actor == m.c.Me && m.c.IsGM()) {
		return reply.Person(m.Owner)
	}
	return words.Fold(m.Name)
}

// A Group is members who hunt together, in party order.
type Group []*Member

// Names lists the group's names.
func (g Group) Names() (names []string) {
	for _, member := range g {
		names = append(names, member.Name)
	}
	return names
}

// HasName reports whether the member has a name that can be typed, not just a number or their player's.
func (m *Member) HasName() bool { return !m.numbered && m.Name != reply.Person(m.Owner) }

// Leads reports whether typed numbers are this member's.
func (m *Member) Leads() bool { return m.leader }

// Describe names the group, or counts it if its hunters have only numbers.
func (g Group) Describe() string {
	if g[0].numbered {
		return "A party of " + strconv.Itoa(len(g))
	}
	return prose.And(g.Names()...)
}
