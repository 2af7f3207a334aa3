package tell

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"huntbot/commands/prose"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/pack"
)

// A Company is those who live on the stores.
type Company struct {
	Rules *camp.Rules
	camp.Diners
}

// A sufferer is a saved hunter, or everyone who has no sheet, with how long they have gone without.
type sufferer struct {
	camp.Want
	name   string
	bears  int
	plural bool
}

func (c Company) sufferers(wants camp.Wants) (all []sufferer) {
	for _, w := range wants {
		at := slices.IndexFunc(c.Hunters, func(h *camp.Hunter) bool { return h.Since == w.Since })
		if w.Since > 0 && at >= 0 {
			all = append(all, sufferer{Want: w.Want, name: c.Hunters[at].Name, bears: c.Hunters[at].Bears})
			continue
		}
		tables := c.Rules.Hunger
		bears := tables.LimitOf(tables.Assumed.Str, tables.Assumed.Con)
		all = append(all, sufferer{Want: w.Want, name: "the followers", bears: bears, plural: true})
	}
	return all
}

// areEveryone reports whether nobody present is left out of some sufferers.
func (c Company) areEveryone(some []sufferer) bool {
	saved := 0
	for _, hunter := range c.Hunters {
		if hunter.Since > 0 {
			saved++
		}
	}
	hasTheFollowers := slices.ContainsFunc(some, func(s sufferer) bool { return s.plural })
	if hasTheFollowers {
		return len(some) > saved
	}
	return len(some) == saved && c.Mouths <= saved
}

// name says who some sufferers are, in at most so many names, and gives the verb that fits.
func (c Company) name(some []sufferer, most int, singular, plural string) string {
	if !some[0].plural && len(some) == 1 {
		return some[0].name + " " + singular
	}
	if c.areEveryone(some) && (len(some) > most || some[0].plural) {
		return "the party " + singular
	}
	var names []string
	for _, s := range some {
		names = append(names, s.name)
	}
	return prose.UpTo(most, names) + " " + plural
}

// sentence is [Company.name] for the start of one, which leaves the case of a hunter's name alone.
func (c Company) sentence(some []sufferer, singular, plural string) string {
	const named = 8
	text := c.name(some, named, singular, plural)
	if some[0].plural || (len(some) > named && c.areEveryone(some)) {
		return prose.Capital(text)
	}
	return text
}

func (c Company) starving(wants camp.Wants) []sufferer {
	return slices.DeleteFunc(c.sufferers(wants), func(s sufferer) bool { return s.Hunger.Days() <= s.bears })
}

func (c Company) parched(wants camp.Wants) []sufferer {
	return slices.DeleteFunc(c.sufferers(wants), func(s sufferer) bool { return s.Thirst <= c.Rules.Water.ThirstyDays })
}

// groupBy sorts sufferers by a number, highest first, and leaves out those for whom it is 0.
func groupBy(all []sufferer, number func(sufferer) int) (groups [][]sufferer) {
	byNumber := map[int][]sufferer{}
	for _, s := range all {
		byNumber[number(s)] = append(byNumber[number(s)], s)
	}
	delete(byNumber, 0)
	for _, n := range slices.Backward(slices.Sorted(maps.Keys(byNumber))) {
		groups = append(groups, byNumber[n])
	}
	return groups
}

// describe gives each count that is not 0, and names whoever is past a limit.
func (c Company) describe(now camp.Condition) (lines []string) {
	all := c.sufferers(now.People)
	counts := slices.Concat(
		c.count("hungry", all, func(s sufferer) int { return s.Hunger.Days() }),
		c.count("thirsty", all, func(s sufferer) int { return s.Thirst }),
	)
	if now.AnimalsShort > 0 {
		counts = append(counts, "animals short for "+prose.Count(now.AnimalsShort, "day"))
	}
	if len(counts) > 0 {
		lines = []string{prose.Capital(strings.Join(counts, "; "))}
	}
	return append(lines, c.pastLimits(now.People, "has gone", "have gone")...)
}

// count writes "Hungry for 3 days", or if not everyone is alike, "Hungry for 5 days (Ana and Bo), 1 day (Dee)".
func (c Company) count(word string, all []sufferer, days func(sufferer) int) []string {
	const mostGroups, named = 3, 3
	var parts []string
	for _, group := range groupBy(all, days) {
		part := prose.Count(days(group[0]), "day")
		if !c.areEveryone(group) {
			part += " (" + strings.TrimSpace(c.name(group, named, "", "")) + ")"
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return nil
	}
	if len(parts) > mostGroups {
		parts = append(parts[:mostGroups], "and others for less")
	}
	return []string{word + " for " + strings.Join(parts, ", ")}
}

func (c Company) pastLimits(wants camp.Wants, singular, plural string) (lines []string) {
	for _, group := range slices.Backward(groupBy(c.starving(wants), func(s sufferer) int { return s.bears })) {
		who := c.sentence(group, singular, plural)
		lines = append(lines, fmt.Sprintf("%s hungry past their limit of %s", who, prose.Count(group[0].bears, "day")))
	}
	if parched := c.parched(wants); len(parched) > 0 {
		who := c.sentence(parched, singular, plural)
		lines = append(lines, fmt.Sprintf("%s thirsty past their limit of %s", who, prose.Count(c.Rules.Water.ThirstyDays, "day")))
	}
	if len(lines) > 0 {
		lines[len(lines)-1] += ": the GM rules on what follows."
	}
	return lines
}

// animals names those that need anything, as "the mules", and gives the verb that fits.
func (c Company) animals(singular, plural string) string {
	needy := slices.DeleteFunc(slices.Clone(c.Animals), func(team pack.Team) bool { return c.Rules.Pack.Kinds[team.Kind].Times == 0 })
	return nameAnimals(needy, singular, plural)
}

func nameAnimals(train pack.Train, singular, plural string) string {
	switch {
	case len(train) != 1:
		return "the animals " + plural
	case train[0].Count == 1:
		return "the " + words.Spaced(train[0].Kind) + " " + singular
	}
	return "the " + prose.Plural(words.Spaced(train[0].Kind)) + " " + plural
}
