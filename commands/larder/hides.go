package larder

import (
	"slices"
	"strings"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/configs/words"
	"huntbot/rules/camp"
)

// suggestHides offers the animals whose hides the party has, then any other.
func suggestHides(in engine.Input, typed string) []engine.Suggestion {
	held := skinned(in.Camp.SortedHides())
	named := slices.DeleteFunc(held, func(name string) bool { return name == "" })
	suggestions := engine.SuggestFrom(typed, named)
	for _, other := range ask.SuggestAnimal(in, typed) {
		if !slices.Contains(suggestions, other) {
			suggestions = append(suggestions, other)
		}
	}
	return suggestions
}

// skinned lists the animals that hides are from.
func skinned(hides []camp.Hides) (animals []string) {
	for _, hide := range hides {
		animals = append(animals, hide.Animal)
	}
	return slices.Compact(animals)
}

func describeHides(count int, animal string) string {
	return prose.Count(count, strings.TrimSpace(animal+" hide"))
}

func countHides(held []camp.Hides, animals ...string) (total int) {
	for _, hide := range held {
		if slices.Contains(animals, hide.Animal) {
			total += hide.Count
		}
	}
	return total
}

// typedAnimal is the animal that was typed, spelt as the party's hides have it, or else nothing.
func typedAnimal(in engine.Input, held []string) string {
	if !animal.In(in.Typed) {
		return ""
	}
	name := ask.AnimalCalled(in, animal.Value(in.Typed)).Name
	if known, has := words.Match(name, held); has {
		return known
	}
	return name
}

// whoseHides settles which animals' hides are added or taken.
func whoseHides(in engine.Input, held []camp.Hides, change int) ([]string, error) {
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
	refusal.Details = tell.Hides(held)
	return nil, refusal
}
