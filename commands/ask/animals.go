package ask

import (
	"slices"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/camp"
)

// Animals are the wounded or the stalked ones, which wait for their hunters' next move.
type Animals[T camp.Waiting] struct {
	Queue *saved.Queue[T]
	// None is the refusal when nothing waits.
	None string
	// Describe names an animal and its hunters, for a list.
	Describe func(T) string
	// Owners are the people who may act on an animal.
	Owners func(T) []int
}

const (
	animalOption = "animal"
	// searched is how far back a command looks when it is not given a number.
	searched = 100
)

// Option declares the option that says which animal.
func (a *Animals[T]) Option(help string) engine.Text {
	return engine.NewText(engine.Option{
		Name:    animalOption,
		Help:    help,
		Max:     engine.LongestLabel,
		Suggest: a.suggest,
		Evident: true,
		Confirm: engine.Never,
	})
}

func (a *Animals[T]) suggest(in engine.Input, typed string) (suggestions []engine.Suggestion) {
	for _, animal := range a.openTo(in.Asker, a.mentioning(in, typed)) {
		label := prose.Heading(animal.ID()) + a.Describe(animal)
		suggestions = append(suggestions, engine.Suggestion{Label: label, Value: prose.Label(animal.ID())})
	}
	return suggestions
}

// mentioning finds the latest animals that mention typed.
func (a *Animals[T]) mentioning(in engine.Input, typed string) []T {
	latest := a.Queue.Latest(in.Saved, in.Camp.Day(), searched)
	return Mentioning(latest, typed, a.Describe)
}

func (a *Animals[T]) isOwn(asker *engine.Asker, animal T) bool {
	return slices.Contains(a.Owners(animal), asker.Number)
}

func (a *Animals[T]) mayAct(asker *engine.Asker, animal T) bool {
	return asker.GM || a.isOwn(asker, animal)
}

// openTo keeps the animals that the asker may act on.
func (a *Animals[T]) openTo(asker *engine.Asker, animals []T) []T {
	return slices.DeleteFunc(animals, func(animal T) bool { return !a.mayAct(asker, animal) })
}

// Find finds the animal that typed numbers or names, and by default the asker's latest.
func (a *Animals[T]) Find(in engine.Input, typed string) (none T, err error) {
	if label, isLabel := ParseLabel(typed); isLabel {
		return a.labelled(in, typed, label)
	}
	found := a.openTo(in.Asker, a.mentioning(in, typed))
	switch {
	case len(found) > 0:
		own := slices.IndexFunc(found, func(animal T) bool { return a.isOwn(in.Asker, animal) })
		return found[max(own, 0)], nil
	case typed == "":
		return none, &reply.Refusal{Reason: reply.Marked(a.None)}
	}
	return none, notWaiting(typed)
}

func notWaiting(typed string) error {
	return reply.Refuse("No animal “%s” is waiting for you. "+
		"Pick one from the suggestions for `animal`, or leave it out for your latest.", typed)
}

func (a *Animals[T]) labelled(in engine.Input, typed string, label camp.Tag) (none T, err error) {
	found := a.Queue.Labelled(in.Saved, label, 1)
	if len(found) == 0 {
		if entry := a.Queue.SettledBy(in.Saved, label); entry > 0 {
			return none, reply.Refuse("That animal was settled in entry %d. `/log show entry:%d` has it.", entry, entry)
		}
		return none, notWaiting(typed)
	}
	animal := found[0]
	if animal.GoodUntil() < in.Camp.Day() {
		return none, reply.Refuse("The %s was gone after day %d, and it is now day %d. `/hunt` finds another.",
			a.Describe(animal), animal.GoodUntil(), in.Camp.Day())
	}
	if !a.mayAct(in.Asker, animal) {
		return none, reply.Refuse("That is the %s. Only its hunters or a GM can choose what to do.", a.Describe(animal))
	}
	return animal, nil
}

// Others finds the other animals from the same outing that the asker may act on, oldest first.
func (a *Animals[T]) Others(in engine.Input, of camp.Tag) []T {
	all := a.Queue.Labelled(in.Saved, camp.Tag{Entry: of.Entry}, engine.MostSuggestions+2)
	slices.Reverse(all)
	others := slices.DeleteFunc(all, func(animal T) bool {
		return animal.ID() == of || animal.GoodUntil() < in.Camp.Day()
	})
	return a.openTo(in.Asker, others)
}
