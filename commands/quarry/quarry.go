// Package quarry is what wounded and stalked animals share: they wait for their hunters' next move,
// are found by name or number, and are offered as buttons.
package quarry

import (
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs/words"
	"huntbot/rules/camp"
)

// A Kind is one kind of waiting animal, and the command that settles it.
type Kind[T camp.Waiting] struct {
	Queue   saved.Queue[T]
	Command string
	// Action is the name of the command's option for what to do, which has [camp.Look] among its choices.
	Action string
	// None is the refusal when nothing waits.
	None string
	// Describe names an animal and its hunters, for a list, and Owners are the people who may act on it.
	Describe func(T) string
	Owners   func(T) []int
	// Choices lists the moves, with lines that explain them.
	Choices func(T) (explanation []string, moves []Move)
}

// A Move is one thing to do about an animal.
type Move struct {
	Action, Label string
	Style         reply.Style
}

const (
	optionName = "animal"
	// searched is how far back a command looks when it is not given a number.
	searched = 100
)

// Option declares the option that says which animal.
func (k *Kind[T]) Option(help string) call.Text {
	return call.NewText(call.Option{Name: optionName, Help: help, Max: call.LongestLabel, Suggest: k.suggest, Evident: true})
}

func (k *Kind[T]) suggest(in call.Input, typed string) (suggestions []call.Suggestion) {
	for _, animal := range k.open(in.Asker, k.mentioning(in, typed)) {
		suggestions = append(suggestions, call.Suggestion{Label: k.label(animal), Value: saved.Label(animal.Tagged())})
	}
	return suggestions
}

func (k *Kind[T]) label(animal T) string {
	return saved.Heading(animal.Tagged()) + k.Describe(animal)
}

// mentioning finds the latest animals that mention typed.
func (k *Kind[T]) mentioning(in call.Input, typed string) []T {
	latest := k.Queue.Latest(in.Campaign, in.Settings.Day(), searched)
	if typed == "" {
		return latest
	}
	typed = words.Fold(typed)
	return slices.DeleteFunc(latest, func(animal T) bool {
		return !strings.Contains(words.Fold(saved.Label(animal.Tagged())+" "+k.label(animal)), typed)
	})
}

func (k *Kind[T]) isOwn(asker call.Asker, animal T) bool {
	return slices.Contains(k.Owners(animal), asker.Number)
}

// open keeps the animals that the asker may act on.
func (k *Kind[T]) open(asker call.Asker, animals []T) []T {
	return slices.DeleteFunc(animals, func(animal T) bool { return !asker.GM && !k.isOwn(asker, animal) })
}

// Find finds the animal that typed numbers or names, and by default the asker's latest.
func (k *Kind[T]) Find(in call.Input, typed string) (none T, err error) {
	if label, isLabel := saved.ParseLabel(typed); isLabel {
		return k.labelled(in, typed, label)
	}
	found := k.open(in.Asker, k.mentioning(in, typed))
	switch {
	case len(found) > 0:
		own := slices.IndexFunc(found, func(animal T) bool { return k.isOwn(in.Asker, animal) })
		return found[max(own, 0)], nil
	case typed == "":
		return none, &reply.Refusal{Reason: reply.Marked(k.None)}
	}
	return none, notWaiting(typed)
}

func notWaiting(typed string) error {
	return reply.Refuse("No animal “%s” is waiting for you. Pick one from the suggestions for `animal`, or leave it out for your latest.", typed)
}

func (k *Kind[T]) labelled(in call.Input, typed string, label camp.Tag) (none T, err error) {
	found := k.Queue.Labelled(in.Campaign, label, 1)
	if len(found) == 0 {
		if entry := k.Queue.SettledBy(in.Campaign, label); entry > 0 {
			return none, reply.Refuse("That animal was settled in entry %d. `/log show entry:%d` has it.", entry, entry)
		}
		return none, notWaiting(typed)
	}
	animal := found[0]
	if animal.GoodUntil() < in.Settings.Day() {
		return none, reply.Refuse("The %s was gone after day %d, and it is now day %d. `/hunt` finds another.",
			k.Describe(animal), animal.GoodUntil(), in.Settings.Day())
	}
	if !in.Asker.GM && !k.isOwn(in.Asker, animal) {
		return none, reply.Refuse("That is the %s. Only its hunters or a GM can choose what to do.", k.Describe(animal))
	}
	return animal, nil
}

// Fellows finds the other animals from the same outing that the asker may act on, oldest first.
func (k *Kind[T]) Fellows(in call.Input, of camp.Tag) []T {
	all := k.Queue.Labelled(in.Campaign, camp.Tag{Entry: of.Entry}, call.MostSuggestions+2)
	slices.Reverse(all)
	return k.open(in.Asker, slices.DeleteFunc(all, func(animal T) bool { return animal.Tagged() == of || animal.GoodUntil() < in.Settings.Day() }))
}
