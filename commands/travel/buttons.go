package travel

import (
	"slices"
	"strconv"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// addButtons gives a card its buttons. Dice is the only one narrow enough to share a phone's row
// with a wounded animal's two choices, so with those it goes first.
func (r run) addButtons(card *reply.Reply, p played, entry int) {
	var dice []reply.Button
	if len(card.Account) > 0 {
		dice = []reply.Button{reply.DiceButton(entry)}
	}
	if len(p.Waiting) == 0 {
		card.Buttons = slices.Concat(r.onwardButtons(p), dice, r.playersButtons())
		return
	}
	card.Buttons = slices.Concat(dice, card.Buttons, r.onwardButtons(p), r.playersButtons())
}

// onwardButtons are the GM's ways to go on, of which only one can be used.
func (r run) onwardButtons(p played) []reply.Button {
	const group = "onward"
	next := reply.Button{Label: "Next day", Command: dayName, Options: r.keeping(ask.Rations), Group: group}
	if p.Stop == camp.Arrived {
		next.Style = reply.Primary
		return []reply.Button{next}
	}
	options := r.keeping(ask.Rations, ask.Fishing, halt, hours)
	options[daysToPlay.Name] = strconv.Itoa(r.days - len(p.Days))
	options[carryOn.Name] = engine.Yes
	rest := reply.Button{Label: "Carry on", Command: dayName, Options: options, Group: group, Style: reply.Primary}
	return []reply.Button{rest, next}
}

// playersButtons give any player a turn of their own.
func (r run) playersButtons() (buttons []reply.Button) {
	commands := []string{"hunt", "forage"}
	if r.hasSpot {
		commands = append(commands, "fish")
	}
	for _, command := range commands {
		buttons = append(buttons, reply.Button{Label: prose.Capital(command), Command: command, Group: reply.TurnGroup})
	}
	return buttons
}

// keeping gives those of the options that were typed.
func (r run) keeping(options ...engine.Declared) map[string]string {
	kept := map[string]string{}
	for _, declared := range options {
		if o := declared.Declaration(); o.In(r.typed) {
			kept[o.Name] = o.Value(r.typed)
		}
	}
	return kept
}
