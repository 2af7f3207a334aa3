package larder

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/dressing"
)

// suggestHides offers the animals whose hides the party has, then any other.
func suggestHides(in call.Input, typed string) []call.Suggestion {
	held := skinned(saved.HidesOf(in.Campaign))
	named := slices.DeleteFunc(held, func(name string) bool { return name == "" })
	suggestions := call.SuggestFrom(typed, named)
	for _, other := range scene.SuggestAnimal(in, typed) {
		if !slices.Contains(suggestions, other) {
			suggestions = append(suggestions, other)
		}
	}
	return suggestions
}

// skinned lists the animals that hides are from.
func skinned(hides map[camp.Hide]int) (animals []string) {
	for _, hide := range camp.SortedHides(hides) {
		animals = append(animals, hide.Animal)
	}
	return slices.Compact(animals)
}

// listHides has a line for each animal.
func listHides(hides map[camp.Hide]int) (lines []string) {
	const shown = 15
	for _, animal := range skinned(hides) {
		var kinds []string
		for _, quality := range []string{dressing.Intact, dressing.Flawed} {
			if count := hides[camp.Hide{Quality: quality, Animal: animal}]; count > 0 {
				kinds = append(kinds, fmt.Sprintf("%d %s", count, quality))
			}
		}
		if len(kinds) > 0 {
			lines = append(lines, prose.Capital(cmp.Or(animal, "other"))+": "+prose.And(kinds...))
		}
	}
	return prose.AndMore(lines, shown, len(lines))
}

func describeHides(count int, animal string) string {
	return prose.Count(count, strings.TrimSpace(animal+" hide"))
}

func countHides(held map[camp.Hide]int, animals ...string) (total int) {
	for hide, count := range held {
		if slices.Contains(animals, hide.Animal) {
			total += count
		}
	}
	return total
}

// typedAnimal is the animal that was typed, spelt as the party's hides have it, or else nothing.
func typedAnimal(in call.Input, held []string) string {
	if !animal.In(in.Typed) {
		return ""
	}
	name := scene.AnimalCalled(in, animal.Value(in.Typed)).Name
	if known, has := words.Match(name, held); has {
		return known
	}
	return name
}

// whoseHides settles which animals' hides are added or taken.
func whoseHides(in call.Input, held map[camp.Hide]int, change int) ([]string, error) {
	const tooFew = "The party has only %s. Take away no more than that."
	animals := skinned(held)
	name := typedAnimal(in, animals)
	ofThatAnimal := countHides(held, name)
	inAll := countHides(held, animals...)
	var refusal *reply.Refusal
	switch taken := -change; {
	case ofThatAnimal >= taken:
		return []string{name}, nil
	case name != "":
		refusal = reply.Refuse(tooFew, describeHides(ofThatAnimal, name))
	case inAll < taken:
		refusal = reply.Refuse(tooFew, describeHides(inAll, ""))
	case len(animals) == 1 || inAll == taken:
		return animals, nil
	default:
		refusal = reply.Refuse("The party has hides of more than one kind. Say which with `animal`.")
	}
	refusal.Details = listHides(held)
	return nil, refusal
}
