package tell

import (
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// animals is how the wounded or the stalked ones are offered.
type animals[T camp.Waiting] struct {
	// command settles one, and action is its option for what to do.
	command, action string
	describe        func(T) string
	// choices lists the moves, with lines that explain them.
	choices func(T) (explanation []string, moves []move)
}

// A move is one thing to do about an animal.
type move struct {
	action, label string
	style         reply.Style
}

// The groups of buttons, as stored cards name them.
const (
	movesGroup = "quarry"
	menuGroup  = "menu"
)

// offer gives r the buttons for the last of the animals, and a menu that reaches the others.
func (a *animals[T]) offer(r *reply.Reply, waiting ...T) {
	if len(waiting) == 0 {
		return
	}
	last := len(waiting) - 1
	explanation, moves := a.choices(waiting[last])
	r.Offer = append(r.Offer, explanation...)
	var buttons []reply.Button
	for _, m := range moves {
		buttons = append(buttons, a.button(waiting[last], m, movesGroup))
	}
	for _, other := range waiting[max(0, last-reply.MostChoices):last] {
		look := move{action: string(camp.Look), label: prose.Heading(other.ID()) + a.describe(other), style: reply.InMenu}
		buttons = append(buttons, a.button(other, look, menuGroup))
	}
	r.Buttons = append(buttons, r.Buttons...)
}

func (a *animals[T]) button(animal T, m move, group string) reply.Button {
	options := map[string]string{"animal": prose.Label(animal.ID()), a.action: m.action}
	return reply.Button{Label: m.label, Style: m.style, Command: a.command, Options: options, Group: group}
}

// offerOthers follows a settled animal with the others from its outing.
func (a *animals[T]) offerOthers(r *reply.Reply, others []T) {
	if len(others) > 0 {
		r.Offer = append(r.Offer, "Another animal is waiting.")
	}
	a.offer(r, others...)
}

// waitingOutcome starts a reply which says that an animal waits.
func (a *animals[T]) waitingOutcome(animal T) reply.Reply {
	return reply.Reply{Outcome: "The " + a.describe(animal) + " is waiting", Tone: reply.Mixed}
}

// show answers a look at an animal.
func (a *animals[T]) show(animal T) reply.Reply {
	r := a.waitingOutcome(animal)
	r.Logging = reply.Unlogged
	a.offer(&r, animal)
	return r
}

// WoundedWaits answers a look at a wounded animal.
func WoundedWaits(w camp.Wounded) reply.Reply { return woundedAnimals.show(w) }

// StalkedWaits answers a look at a stalked animal.
func StalkedWaits(s camp.Stalked) reply.Reply { return stalkedAnimals.show(s) }
