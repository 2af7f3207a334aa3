package quarry

import (
	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/rules/camp"
)

// Offer gives r the buttons for the last of the animals, and a menu that reaches the others.
func (k *Kind[T]) Offer(r *reply.Reply, animals ...T) {
	if len(animals) == 0 {
		return
	}
	last := len(animals) - 1
	explanation, moves := k.Choices(animals[last])
	r.Next = append(r.Next, explanation...)
	var buttons []reply.Button
	for _, move := range moves {
		buttons = append(buttons, k.button(animals[last], move, "quarry"))
	}
	for _, other := range animals[max(0, last-call.MostSuggestions):last] {
		look := Move{Action: string(camp.Look), Label: k.label(other), Style: reply.InMenu}
		buttons = append(buttons, k.button(other, look, "menu"))
	}
	r.Buttons = append(buttons, r.Buttons...)
}

func (k *Kind[T]) button(animal T, move Move, group string) reply.Button {
	options := map[string]string{optionName: saved.Label(animal.Tagged()), k.Action: move.Action}
	return reply.Button{Label: move.Label, Style: move.Style, Command: k.Command, Options: options, Group: group}
}

// OfferFellows follows a settled animal with the others from its outing.
func (k *Kind[T]) OfferFellows(r *reply.Reply, fellows []T) {
	if len(fellows) > 0 {
		r.Next = append(r.Next, "Another animal is waiting.")
	}
	k.Offer(r, fellows...)
}

// Show answers a look at an animal.
func (k *Kind[T]) Show(animal T) reply.Reply {
	r := reply.Reply{Outcome: "The " + k.Describe(animal) + " is waiting", Tone: reply.Mixed, Logging: reply.Unlogged}
	k.Offer(&r, animal)
	return r
}
