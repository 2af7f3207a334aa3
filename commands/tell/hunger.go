package tell

import (
	"fmt"
	"maps"
	"slices"

	"huntbot/commands/prose"
	"huntbot/rules/camp"
	"huntbot/rules/hunger"
)

// hungerByDay is the party's count before some days, and then after each of them.
type hungerByDay []hunger.Count

// now is the count after the last day.
func (h hungerByDay) now() hunger.Count { return h[len(h)-1] }

// passes reports whether any of the days took the count past a limit.
func (h hungerByDay) passes(limit int) bool {
	for day := 1; day < len(h); day++ {
		if h[day-1].Days() <= limit && h[day].Days() > limit {
			return true
		}
	}
	return false
}

// lines gives the count, if there has been one, and names whoever the days have taken past their limit.
func (h hungerByDay) lines(v *prose.Voice, diners camp.Diners) (lines []string) {
	if slices.Max(h) == 0 {
		return nil
	}
	v.RestsOn("hunger")
	lines = []string{describeHunger(h.now())}
	byLimit := dinersByLimit(diners, v.Rules.Hunger)
	for _, limit := range slices.Sorted(maps.Keys(byLimit)) {
		if h.passes(limit) {
			lines = append(lines, tellPastLimit(byLimit[limit], limit))
		}
	}
	return lines
}

func tellPastLimit(names []string, limit int) string {
	const named = 8
	who := prose.UpTo(named, names)
	have := prose.If(len(names) == 1 && names[0] != followers, "has", "have")
	return fmt.Sprintf("%s %s gone hungry past their limit of %s: the GM rules on what follows.", who, have, prose.Count(limit, "day"))
}

// followers names the mouths that have no sheet.
const followers = "Followers"

// dinersByLimit lists the diners by the hungry days that they can bear.
func dinersByLimit(diners camp.Diners, tables *hunger.Tables) map[int][]string {
	names := map[int][]string{}
	for _, member := range diners.Hunters {
		names[member.Bears] = append(names[member.Bears], member.Name)
	}
	if diners.Mouths > len(diners.Hunters) {
		limit := tables.LimitOf(tables.Assumed.Str, tables.Assumed.Con)
		names[limit] = append(names[limit], prose.If(len(names[limit]) == 0, followers, "the followers"))
	}
	return names
}

func describeHunger(count hunger.Count) string {
	if count == 0 {
		return "Nobody is hungry any more"
	}
	return "Hungry for " + prose.Count(count.Days(), "day")
}

// fed says how the diners fared, when so much was lacking of their need.
func fed(diners camp.Diners, short int) string {
	switch {
	case short > 0:
		return "the party is " + prose.Count(short, "meal") + " short"
	case diners.Half:
		return "everyone has half rations"
	}
	return "everyone is fed"
}
