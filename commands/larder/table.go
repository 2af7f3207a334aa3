package larder

import (
	"fmt"
	"maps"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
	"huntbot/rules/hunger"
)

// Half is the smaller of the rations.
const Half = "half"

// Rations is the option that says how much each mouth eats.
var Rations = call.NewText(call.Option{Name: "rations", Help: "Full or half rations; by default full", Choices: []string{"full", Half}})

// A Table is who sits down to eat: the hunters who are Present, and any followers.
type Table struct {
	Diners  camp.Diners
	Present party.Group
}

// TableOf seats the saved hunters who are not away, or with nobody saved the assumed party, and the followers.
func TableOf(in call.Input) Table {
	present, _ := party.For(in, scene.SavedSystem(in)).Present(saved.Roster(in.Campaign))
	diners := camp.Diners{Mouths: len(present) + in.Settings.Followers, Half: Rations.Value(in.Typed) == Half}
	return Table{Diners: diners, Present: present}
}

// Fed says how the table fared, when so much was lacking of its need.
func (t Table) Fed(short int) string {
	switch {
	case short > 0:
		return "the party is " + prose.Count(short, "meal") + " short"
	case t.Diners.Half:
		return "everyone has half rations"
	}
	return "everyone is fed"
}

// Hunger is the party's count before and after some days.
type Hunger struct{ Before, After hunger.Count }

// Lines gives the count, if there is one, and names whoever the days have taken past their limit.
func (h Hunger) Lines(v *call.Voice, table Table) (lines []string) {
	if h.Before == 0 && h.After == 0 {
		return nil
	}
	v.Notes.RestsOn("hunger")
	lines = []string{describeHunger(h.After)}
	byLimit := table.byLimit(v.Rules.Hunger)
	for _, limit := range slices.Sorted(maps.Keys(byLimit)) {
		if h.Before.Days() > limit || h.After.Days() <= limit {
			continue
		}
		const named = 8
		names := byLimit[limit]
		who := prose.And(prose.AndMore(names, named, len(names))...)
		have := prose.If(len(names) == 1 && names[0] != theRest, "has", "have")
		lines = append(lines, fmt.Sprintf("%s %s gone hungry past their limit of %s: the GM rules on what follows.", who, have, prose.Count(limit, "day")))
	}
	return lines
}

// theRest names the mouths that have no sheet.
const theRest = "Followers"

// byLimit lists who is at the table by the hungry days that they can bear.
func (t Table) byLimit(tables *hunger.Tables) map[int][]string {
	names := map[int][]string{}
	for _, member := range t.Present {
		names[member.Bears] = append(names[member.Bears], member.Name)
	}
	if t.Diners.Mouths > len(t.Present) {
		limit := tables.LimitOf(tables.Assumed.Str, tables.Assumed.Con)
		names[limit] = append(names[limit], prose.If(len(names[limit]) == 0, theRest, "the followers"))
	}
	return names
}

func describeHunger(count hunger.Count) string {
	if count == 0 {
		return "Nobody is hungry any more"
	}
	return "Hungry for " + prose.Count(count.Days(), "day")
}
