package tracking

import (
	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/camp"
)

// The groups of buttons, as stored cards name them.
const (
	movesGroup = "quarry"
	menuGroup  = "menu"
)

// Offer gives r the buttons for the last of the animals, and a menu that reaches the others.
func (a *Animals[T]) Offer(r *reply.Reply, animals ...T) {
	if len(animals) == 0 {
		return
	}
	last := len(animals) - 1
	explanation, moves := a.Choices(animals[last])
	r.Next = append(r.Next, explanation...)
	var buttons []reply.Button
	for _, move := range moves {
		buttons = append(buttons, a.button(animals[last], move, movesGroup))
	}
	for _, other := range animals[max(0, last-call.MostSuggestions):last] {
		look := Move{Action: string(camp.Look), Label: a.label(other), Style: reply.InMenu}
		buttons = append(buttons, a.button(other, look, menuGroup))
	}
	r.Buttons = append(buttons, r.Buttons...)
}

func (a *Animals[T]) button(animal T, move Move, group string) reply.Button {
	options := map[string]string{animalOption: saved.Label(animal.Tagged()), a.Action: move.Action}
	return reply.Button{Label: move.Label, Style: move.Style, Command: a.Command, Options: options, Group: group}
}

// OfferOthers follows a settled animal with the others from its outing.
func (a *Animals[T]) OfferOthers(r *reply.Reply, others []T) {
	if len(others) > 0 {
		r.Next = append(r.Next, "Another animal is waiting.")
	}
	a.Offer(r, others...)
}

// Show answers a look at an animal.
func (a *Animals[T]) Show(animal T) reply.Reply {
	r := reply.Reply{Outcome: "The " + a.Describe(animal) + " is waiting", Tone: reply.Mixed, Logging: reply.Unlogged}
	a.Offer(&r, animal)
	return r
}
